//! Why a job could not be read, or did not run to its end.

use crate::export::ExportError;
use crate::host::WriteError;
use crate::layout::LayoutError;
use crate::message::{Message, Remedy};
use crate::project::ProjectError;
use crate::read::BadLevel;
use crate::source::{Diagnostic, InputError, Status};

/// Why a [`Job`](crate::Job) could not be read, or did not run to its end. None of its documents
/// has been written, except that `generate` keeps a pack which is not full.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct JobError {
    /// The errors and questions. There are none if the job's observer has ended it.
    pub diagnostics: Vec<Diagnostic>,
    /// The worst of these and of what the job had told its observer before.
    pub status: Status,
}

impl JobError {
    pub(crate) fn new(diagnostics: Vec<Diagnostic>) -> Self {
        let status = diagnostics.iter().map(Diagnostic::status).max().unwrap_or_default();
        Self { diagnostics, status }
    }

    /// The input or the options are wrong.
    pub(crate) fn refused(message: impl Into<Message>) -> Self {
        Diagnostic::error(message).into()
    }

    /// The input is sound, but a puzzle was not solved or not found.
    pub(crate) fn unsolved(message: impl Into<Message>) -> Self {
        Diagnostic::error(message).about_unsolved().into()
    }

    /// The observer has asked the job to end.
    pub(crate) fn stopped() -> Self {
        Self::new(Vec::new())
    }

    pub(crate) fn spelt(self, spelling: fn(&Remedy) -> String) -> Self {
        let diagnostics = self.diagnostics.iter().map(|own| own.spelt(spelling)).collect();
        Self { diagnostics, ..self }
    }
}

impl From<Diagnostic> for JobError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::new(vec![diagnostic])
    }
}

impl From<Vec<InputError>> for JobError {
    fn from(errors: Vec<InputError>) -> Self {
        Self::new(errors.into_iter().map(Diagnostic::from).collect())
    }
}

impl From<InputError> for JobError {
    fn from(error: InputError) -> Self {
        vec![error].into()
    }
}

impl From<BadLevel> for JobError {
    fn from(bad: BadLevel) -> Self {
        bad.errors.into()
    }
}

impl From<WriteError> for JobError {
    fn from(error: WriteError) -> Self {
        match &error {
            // Whoever read from a named pipe has stopped, as `head` does. That is no fault.
            WriteError::Io { source, .. } if source.kind() == std::io::ErrorKind::BrokenPipe => {
                Self::stopped()
            }
            WriteError::OverWork(_) | WriteError::LeftOver(_) => {
                Diagnostic::question(error.message()).into()
            }
            _ => Self::refused(error.message()),
        }
    }
}

impl From<ExportError> for JobError {
    fn from(error: ExportError) -> Self {
        Self::refused(error.message())
    }
}

impl From<LayoutError> for JobError {
    fn from(error: LayoutError) -> Self {
        ProjectError::from(error).into()
    }
}

impl From<ProjectError> for JobError {
    fn from(error: ProjectError) -> Self {
        error.diagnostic().into()
    }
}
