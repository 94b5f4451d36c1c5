//! Other programs' files of edge-matching levels.

mod eternity;
mod halves;

use crate::puzzle::Format;

pub(super) const FORMATS: &[Format] = &[halves::FORMAT, eternity::FORMAT];
