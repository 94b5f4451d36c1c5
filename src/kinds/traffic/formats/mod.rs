//! Other programs' files of traffic levels.

mod car_table;
mod database;
mod jams;
mod marked_exit;
mod parking;

use crate::puzzle::Format;

pub(crate) use database::two_targets;

pub(super) const FORMATS: &[Format] =
    &[database::FORMAT, car_table::FORMAT, jams::FORMAT, marked_exit::FORMAT];
