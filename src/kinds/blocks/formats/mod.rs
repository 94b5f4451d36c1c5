//! The text formats, other than our YAML, from which sliding-block levels are read.
//!
//! Each has a grammar that offers a *reading* of some text: the keys of a YAML level, with the
//! faults and doubts that it has met. A grammar returns `None` if the text does not look like its
//! format. The kind's own `read` then checks the keys. `docs/formats.md` has an example of each
//! format.

mod gnome;
mod letters;
mod shape_codes;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(in crate::kinds) static FORMATS: &[Format] = &[
    Format(LevelFormat::ShapeCodes, Grammar::Grid(shape_codes::read)),
    Format(LevelFormat::Classic, Grammar::Grid(letters::read)),
    Format(LevelFormat::Gnome, Grammar::Lines(gnome::read)),
];
