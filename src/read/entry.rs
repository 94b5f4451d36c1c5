//! The outcome of reading one level, as users of the library see it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::message::Message;
use crate::puzzle::Level;
use crate::source::InputError;

/// One level of a file. It is either ready to solve, or comes with all that is wrong with it.
pub type Entry = Result<Level, BadLevel>;

/// A level, or a whole file, that could not be read.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", one_to_a_line(errors))]
#[non_exhaustive]
pub struct BadLevel {
    /// The level's id. A fault of the whole file has none.
    pub id: Option<String>,
    /// The level's kind, if that much could be read.
    pub kind: Option<&'static str>,
    /// What is wrong. There is at least one error.
    pub errors: Vec<InputError>,
    /// The levels for [`readings`](Self::readings). An error should be unwind-safe, and it is right
    /// to assert that of these levels, since they never change.
    pub(crate) readings: Arc<AssertUnwindSafe<Vec<Level>>>,
}

impl BadLevel {
    /// The levels that the text may mean, with the likeliest first. There are none unless the
    /// errors are [questions](InputError::is_question).
    pub fn readings(&self) -> &[Level] {
        &self.readings
    }

    pub(super) fn with_readings(self, levels: Vec<Level>) -> Self {
        Self { readings: Arc::new(AssertUnwindSafe(levels)), ..self }
    }

    /// Refuses a level that is valid in itself, but does not go with what was asked of it.
    pub(crate) fn unsuited(level: &Level, cause: impl Into<Message>) -> Self {
        let errors = vec![InputError::whole(&format!("level {}", level.id), cause)];
        Self::of(level, errors)
    }

    /// Refuses a level that could be read, for these reasons.
    pub(super) fn of(level: &Level, errors: Vec<InputError>) -> Self {
        Self { id: Some(level.id.clone()), kind: Some(level.puzzle.kind().name()), ..errors.into() }
    }
}

fn one_to_a_line(errors: &[InputError]) -> String {
    let lines: Vec<_> = errors.iter().map(ToString::to_string).collect();
    lines.join("\n")
}

impl From<Vec<InputError>> for BadLevel {
    fn from(errors: Vec<InputError>) -> Self {
        Self { id: None, kind: None, errors, readings: Arc::default() }
    }
}

impl From<InputError> for BadLevel {
    fn from(error: InputError) -> Self {
        vec![error].into()
    }
}
