//! The grammars of other programs' files of traffic levels. `docs/formats.md` has an example of
//! each.
//!
//! A grammar returns `None` for text that is not in its format. Otherwise it offers a *reading*:
//! the keys that our YAML would have for the level, with its *faults* against the format and its
//! *notes* on what it assumed. A note is a *question* if another answer would give another puzzle.
//! Whether the keys make a valid level is decided afterwards, in the same way for all formats.

mod car_list;
mod database;
mod jams;
mod letters;
mod marked_exit;
mod notes;
mod sheet;

use crate::puzzle::{Format, Grammar, LevelFormat};

pub(in crate::kinds) static FORMATS: &[Format] = &[
    Format(LevelFormat::Classic, Grammar::Grid(letters::read)),
    Format(LevelFormat::Database, Grammar::Grid(database::read_grid)),
    Format(LevelFormat::Database, Grammar::Record(database::skim, database::read_line)),
    Format(LevelFormat::Jams, Grammar::Lines(jams::read)),
    Format(LevelFormat::CarTable, Grammar::Lines(car_list::read_lines)),
    Format(LevelFormat::CarTable, Grammar::Tree(car_list::read_json)),
    Format(LevelFormat::MarkedExit, Grammar::Lines(marked_exit::read)),
];
