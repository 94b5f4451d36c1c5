//! Other programs' files of edge-matching levels.

mod eternity;
mod halves;
mod pieces;
mod tetravex;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(super) static FORMATS: &[Format] = &[
    Format(LevelFormat::Halves, Grammar::Lines(halves::read)),
    Format(LevelFormat::Tetravex, Grammar::Lines(tetravex::read)),
    Format(LevelFormat::Eternity, Grammar::Lines(eternity::read)),
];
