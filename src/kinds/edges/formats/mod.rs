//! The text formats, other than our YAML, from which edge-matching levels are read.
//!
//! Each has a grammar that offers a *reading* of some text: the keys of a YAML level, with the
//! faults and doubts that it has met. A grammar returns `None` if the text does not look like its
//! format. The kind's own `read` then checks the keys. `docs/formats.md` has an example of each
//! format.

mod eternity;
mod halves;
mod piece_list;
mod tetravex;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(in crate::kinds) static FORMATS: &[Format] = &[
    Format(LevelFormat::Halves, Grammar::Lines(halves::read)),
    Format(LevelFormat::Tetravex, Grammar::Lines(tetravex::read)),
    Format(LevelFormat::Eternity, Grammar::Lines(eternity::read)),
];
