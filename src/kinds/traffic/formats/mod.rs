//! Other programs' files of traffic levels.

mod car_list;
mod database;
mod jams;
mod letters;
mod marked_exit;
mod parking;
mod sheet;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(super) static FORMATS: &[Format] = &[
    Format(LevelFormat::Classic, Grammar::Grid(letters::read)),
    Format(LevelFormat::Database, Grammar::Grid(database::read_grid)),
    Format(LevelFormat::Database, Grammar::Record(database::skim, database::read)),
    Format(LevelFormat::Jams, Grammar::Lines(jams::read)),
    Format(LevelFormat::CarTable, Grammar::Lines(car_list::read)),
    Format(LevelFormat::CarTable, Grammar::Tree(car_list::read_json)),
    Format(LevelFormat::MarkedExit, Grammar::Lines(marked_exit::read)),
];
