//! Turns levels into documents. This is the layer of the library just below a job.
//!
//! A [`Collection`] chooses and solves levels, and a [`Designer`] lays them out. A [`BookProject`]
//! does both for a whole book, whose chapters may also have newly generated levels.

mod book;
mod chapter;
mod collection;
mod dealing;
mod designer;
mod error;
mod examples;
mod kept;
mod web_pictures;

pub use book::{BookDocuments, BookProject};
pub(crate) use chapter::{Chapter, ChapterLevels};
pub use collection::Collection;
pub(crate) use dealing::Dealing;
pub use designer::Designer;
pub use error::ProjectError;
