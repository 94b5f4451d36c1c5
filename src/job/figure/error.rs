//! Why a figure cannot be drawn.

use crate::job::error::JobError;
use crate::read::BadLevel;
use crate::source::{Diagnostic, InputError};

#[derive(Debug)]
pub(crate) enum FigureError {
    /// The level or the options are wrong.
    Bad(Vec<InputError>),
    /// They are sound, but the search has found no solution that the figure could show.
    Unsolved(InputError),
}

impl FigureError {
    pub fn into_errors(self) -> Vec<InputError> {
        match self {
            Self::Bad(errors) => errors,
            Self::Unsolved(error) => vec![error],
        }
    }
}

impl From<Vec<InputError>> for FigureError {
    fn from(errors: Vec<InputError>) -> Self {
        Self::Bad(errors)
    }
}

impl From<InputError> for FigureError {
    fn from(error: InputError) -> Self {
        Self::Bad(vec![error])
    }
}

impl From<BadLevel> for FigureError {
    fn from(bad: BadLevel) -> Self {
        Self::Bad(bad.errors)
    }
}

impl From<FigureError> for JobError {
    fn from(error: FigureError) -> Self {
        match error {
            FigureError::Bad(errors) => errors.into(),
            FigureError::Unsolved(error) => Diagnostic::from(error).about_unsolved().into(),
        }
    }
}
