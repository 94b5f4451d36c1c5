//! What a format's reader gives: the keys of a level, before its kind has checked them.

use std::rc::Rc;

use crate::source::fields::Fields;
use crate::source::problem::InputError;
use crate::source::span::Source;

/// One level of a text file.
pub(crate) struct Draft {
    pub source: Rc<Source>,
    /// In its file, from 1.
    pub position: usize,
    pub line: usize,
    /// None if the rest of the file is lost too.
    pub id: Option<String>,
    pub fields: Result<Fields, Vec<InputError>>,
    /// What was taken in a way that the writer may not have meant.
    pub notes: Vec<InputError>,
}

/// A level that is drafted only when it is wanted, which makes choosing a few lines of a large
/// database fast.
pub(crate) struct Deferred {
    pub position: usize,
    pub line: usize,
    /// The length of the shortest solution, if the file states it.
    pub moves: Option<u32>,
    pub draft: Box<dyn FnOnce() -> Draft>,
}

pub(crate) enum Record {
    Draft(Draft),
    Deferred(Deferred),
}

pub(crate) type Records = Box<dyn Iterator<Item = Record>>;

/// What the user has said about a file.
#[derive(Clone)]
pub(crate) struct Hints {
    /// The piece that the puzzle is about.
    pub target: Option<String>,
    /// Whether the format was named, and not just recognised.
    pub is_format_named: bool,
}
