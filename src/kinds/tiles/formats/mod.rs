//! The formats, other than our YAML, in which boards of sliding tiles can be read.

mod numbers;
mod tatham;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(in crate::kinds) static FORMATS: &[Format] = &[
    Format(LevelFormat::Tiles, Grammar::Grid(numbers::read)),
    Format(LevelFormat::Tatham, Grammar::Lines(tatham::read)),
];
