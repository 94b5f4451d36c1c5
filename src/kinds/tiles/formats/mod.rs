//! Other programs' files of sliding tiles.

mod numbers;
mod tatham;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(super) static FORMATS: &[Format] = &[
    Format(LevelFormat::Tiles, Grammar::Grid(numbers::read)),
    Format(LevelFormat::Tatham, Grammar::Lines(tatham::read)),
];
