//! Files to checked levels. Each format turns its text into the keys of our YAML, and from there
//! on all formats share one path.

mod classic;
mod draft;
mod input;
mod packs;
mod write;
mod yaml;

pub use input::Input;
pub use write::to_yaml;

use crate::puzzle::{Kind, Level};
use crate::source::{InputError, Lines};

/// One level of a file: ready to solve, or with all that is wrong with it.
pub type Entry = Result<Level, BadLevel>;

type Entries = Box<dyn Iterator<Item = Entry>>;

/// What to assume where a file does not say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The car that must leave, or several parted by commas.
    pub target: Option<String>,
    /// The kind of puzzle.
    pub kind: Option<&'static Kind>,
    /// The goal, as a level file would have it.
    pub goal: Option<String>,
}

/// A level, or a whole file, that could not be read.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadLevel {
    /// The level's id. A fault of the whole file has none.
    pub id: Option<String>,
    /// The level's kind, if that much could be read.
    pub kind: Option<&'static str>,
    /// At least one.
    pub errors: Vec<InputError>,
}

impl BadLevel {
    /// A level that is sound in itself, but that does not go with what was asked of it.
    pub fn unsuited(level: &Level, cause: impl Into<String>) -> Self {
        let error = InputError::whole(&format!("level {}", level.id), cause);
        Self {
            id: Some(level.id.clone()),
            kind: Some(level.puzzle.kind().name()),
            errors: vec![error],
        }
    }
}

impl From<Vec<InputError>> for BadLevel {
    fn from(errors: Vec<InputError>) -> Self {
        Self { id: None, kind: None, errors }
    }
}

impl From<InputError> for BadLevel {
    fn from(error: InputError) -> Self {
        vec![error].into()
    }
}

fn failed(error: impl Into<BadLevel>) -> Entries {
    Box::new(std::iter::once(Err(error.into())))
}

/// The levels of one file, in whichever format its text shows. There is at least one entry.
fn read_lines(mut lines: Lines, options: &ReadOptions) -> Entries {
    let nothing = InputError::whole(lines.name(), "holds no level");
    let mut entries = if yaml::recognise(&mut lines) {
        yaml::read(lines, options)
    } else {
        classic::read(lines, options)
    };
    match entries.next() {
        Some(first) => Box::new(std::iter::once(first).chain(entries)),
        None => failed(nothing),
    }
}
