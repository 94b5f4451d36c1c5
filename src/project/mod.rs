//! From levels to documents: what the commands and a browser app share.

mod book;
mod collection;
mod designer;

pub use book::{BookDocuments, BookProject};
pub use collection::{Collection, Event, ProjectError};
pub use designer::Designer;
