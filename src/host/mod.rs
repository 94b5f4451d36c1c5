//! The only library code that touches files, the clock, threads, the environment and system fonts.
//!
//! The modules below it take bytes, or a trait that is implemented here. Without the feature
//! `system` only the clock is left: there is one thread, files lie in memory, and there is no cache
//! and no installed font.
//!
//! An output reaches a disk through three layers. `disk_sink.rs` decides which files may be
//! replaced, `file_set.rs` writes a set of files, and `staging.rs` puts them in place all at once.

mod computer;
mod file_source;
mod input;
mod level_folder;
mod names;
mod output;
mod storage;
mod write_error;

pub(crate) use computer::machine;
pub(crate) use file_source::{FileSource, Folder};
pub use input::Input;
pub(crate) use names::{
    MOST_NAMED, has_extension, is_pattern, list_paths, path_for_level, path_for_page,
    relative_path, with_suffix,
};
pub use output::Output;
pub(crate) use output::{Delivery, Replaces, Sink};
pub(crate) use storage::{Memory, Storage};
pub(crate) use write_error::WriteError;

#[cfg(not(feature = "system"))]
mod bare;
#[cfg(feature = "system")]
mod cache;
#[cfg(feature = "system")]
mod disk;
#[cfg(feature = "system")]
mod disk_sink;
#[cfg(feature = "system")]
mod environment;
#[cfg(feature = "system")]
mod file_set;
#[cfg(feature = "system")]
mod files;
#[cfg(feature = "system")]
mod fonts;
#[cfg(feature = "system")]
mod ledger;
#[cfg(feature = "system")]
mod parallel;
#[cfg(feature = "system")]
mod staging;
#[cfg(feature = "system")]
mod streams;
#[cfg(feature = "system")]
mod temporary_paths;

#[cfg(not(feature = "system"))]
pub(crate) use bare::{cache_folder, cores, installed_fonts, locale, map_in_order, random_seed};
#[cfg(feature = "system")]
pub use file_set::FileSet;
#[cfg(feature = "system")]
pub(crate) use {
    disk::Disk,
    environment::{cache_folder, cores, has_true_colour, locale, random_seed},
    files::read_bytes,
    fonts::installed_fonts,
    parallel::map_in_order,
};
