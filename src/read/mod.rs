//! Files to checked levels. Each format turns its text into the keys of our YAML, and from there
//! on all formats share one path.

mod check;
mod detect;
mod drawn;
mod entry;
mod grid;
mod judge;
mod link;
mod listed;
mod options;
pub(crate) mod packs;
mod pair;
mod scanner;
mod search;
mod window;
mod workbook;
mod write;
mod yaml;

pub(crate) use detect::{levels_of, read_file};
pub use entry::{BadLevel, Entry};
pub use link::{from_link, to_link};
pub(crate) use listed::{Entries, Listed};
pub use options::ReadOptions;
pub use write::{to_classic, to_yaml};

#[cfg(feature = "system")]
pub(crate) use listed::failed;
