//! The only library code that touches files, the clock, threads, the environment and system fonts.
//!
//! The modules below it take bytes, or a trait that is implemented here. Without the feature
//! `system` only the clock is left: there is one thread, and no file, cache or installed font.

mod computer;
mod input;

pub(crate) use computer::machine;
pub use input::Input;

#[cfg(not(feature = "system"))]
mod bare;
#[cfg(feature = "system")]
mod cache;
#[cfg(feature = "system")]
mod environment;
#[cfg(feature = "system")]
mod file_set;
#[cfg(feature = "system")]
mod files;
#[cfg(feature = "system")]
mod folder;
#[cfg(feature = "system")]
mod fonts;
#[cfg(feature = "system")]
mod names;
#[cfg(feature = "system")]
mod parallel;
#[cfg(feature = "system")]
mod streams;
#[cfg(feature = "system")]
mod unfinished;

#[cfg(not(feature = "system"))]
pub(crate) use bare::{cache_folder, cores, installed_fonts, locale, map_in_order};
#[cfg(feature = "system")]
pub(crate) use {
    environment::{cache_folder, cores, locale},
    files::{open, others_like, read_bytes},
    folder::Folder,
    fonts::installed_fonts,
    parallel::map_in_order,
};
#[cfg(feature = "system")]
pub use {
    file_set::{FileSet, WriteError},
    files::read_text,
    names::{numbered_beside, path_for_level},
};
