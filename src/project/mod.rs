//! From levels to documents: what the commands and a browser app share.

mod book;
mod chapter;
mod collection;
mod designer;
mod file;
mod kept;

pub use book::{BookDocuments, BookProject};
pub use chapter::{Chapter, ChapterLevels};
pub use collection::{Collection, Event, ProjectError};
pub use designer::Designer;
pub use file::{BoardSize, BookFile};
