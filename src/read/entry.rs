//! The outcome of reading one level.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::message::Message;
use crate::puzzle::Level;
use crate::source::InputError;

/// One level of a file: ready to solve, or with all that is wrong with it.
pub type Entry = Result<Level, BadLevel>;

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
    /// An error must be unwind-safe, and these are, as they never change.
    pub(crate) readings: Arc<AssertUnwindSafe<Vec<Level>>>,
}

impl BadLevel {
    /// Where the errors are [questions](InputError::is_question), the levels that the text may
    /// mean, with the likeliest first.
    pub fn readings(&self) -> &[Level] {
        &self.readings
    }

    pub(super) fn with_readings(self, levels: Vec<Level>) -> Self {
        Self { readings: Arc::new(AssertUnwindSafe(levels)), ..self }
    }

    /// A level that is sound in itself, but that does not go with what was asked of it.
    #[doc(hidden)]
    pub fn unsuited(level: &Level, cause: impl Into<Message>) -> Self {
        let errors = vec![InputError::whole(&format!("level {}", level.id), cause)];
        Self::of(level, errors)
    }

    /// A level that was read, and is refused for these reasons.
    pub(super) fn of(level: &Level, errors: Vec<InputError>) -> Self {
        Self { id: Some(level.id.clone()), kind: Some(level.puzzle.kind().name()), ..errors.into() }
    }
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
