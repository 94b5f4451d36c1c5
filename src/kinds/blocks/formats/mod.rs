//! Other programs' files of sliding blocks.

mod gnome;
mod letters;
mod shape_codes;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(super) static FORMATS: &[Format] = &[
    Format(LevelFormat::ShapeCodes, Grammar::Grid(shape_codes::read)),
    Format(LevelFormat::Classic, Grammar::Grid(letters::read)),
    Format(LevelFormat::Gnome, Grammar::Lines(gnome::read)),
];
