//! Reads files into checked levels, and writes levels back to text.
//!
//! Every format translates its text into the keys of our YAML. From there on all formats share one
//! path: `check` makes a [`Listed`] level of the keys, and that becomes an [`Entry`].
//!
//! `detect` first tells four sorts of file apart:
//!
//! - A picture, of whose board `picture` makes a level.
//! - YAML, which `yaml` reads.
//! - A workbook, whose sheets `workbook` turns into CSV, which is then read as text.
//! - Any other text. `scanner` slides a `window` over its lines and has `search` find one level
//!   after another, for which `judge` asks every format for its reading.
//!
//! `class_list` stands apart from all that, and reads the names of pupils.
//!
//! The reader has three things to say about a level. An *error* refuses it. A *note* tells what was
//! assumed or passed over. A *question* is a note that could change the puzzle: it becomes an error
//! unless the user allows a guess.

mod check;
mod class_list;
mod detect;
mod entry;
mod found;
mod grid;
mod grid_level;
mod judge;
mod link;
mod listed;
mod options;
pub(crate) mod packs;
#[cfg(feature = "scan")]
mod picture;
mod scanner;
mod search;
mod start_and_goal;
mod surroundings;
mod window;
mod workbook;
mod write;
mod yaml;

pub(crate) use class_list::{Ability, MOST_PUPILS, Pupil, read_class_list};
pub(crate) use detect::{levels_of, read_file};
pub use entry::{BadLevel, Entry};
pub use link::{from_game_link, from_link, to_game_link, to_link};
pub(crate) use link::{is_link, read_link};
pub(crate) use listed::{Entries, Listed};
pub use options::ReadOptions;
#[cfg(feature = "scan")]
pub use picture::Scan;
pub use write::{to_classic, to_yaml};

#[cfg(feature = "system")]
pub(crate) use listed::failed;
