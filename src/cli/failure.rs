//! The ways in which a command ends.

use std::io;

use stepbook::{
    BadBook, BadLevel, BadTemplate, ExportError, InputError, LayoutError, Message, ProjectError,
    WriteError,
};

/// The exit status. Of several, the highest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// A level is unsolvable, the search gave up, or a checked solution is wrong.
    Unsolved = 1,
    /// Bad input or usage, or a file could not be written.
    Refused = 2,
}

/// What ends a command early.
#[derive(Debug)]
pub enum Failure {
    /// Whoever read the output has stopped, as `head` does. That is no fault.
    ClosedPipe,
    Input(Vec<InputError>),
    Message(Status, String),
    /// A refusal that names settings, which the command spells in its own way.
    Advice(Message),
}

impl Failure {
    pub fn refused(message: impl ToString) -> Self {
        Self::Message(Status::Refused, message.to_string())
    }

    /// With the place in a book file that it is about.
    pub fn at(self, place: &str) -> Self {
        match self {
            Self::Message(status, message) => Self::Message(status, format!("{place}: {message}")),
            other => other,
        }
    }

    pub fn of_standard_output(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::refused(format!("cannot write to standard output: {error}")),
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(vec![error])
    }
}

impl From<BadLevel> for Failure {
    fn from(bad: BadLevel) -> Self {
        Self::Input(bad.errors)
    }
}

impl From<BadBook> for Failure {
    fn from(bad: BadBook) -> Self {
        Self::Input(bad.errors)
    }
}

impl From<BadTemplate> for Failure {
    fn from(bad: BadTemplate) -> Self {
        Self::Input(bad.errors)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match &error {
            WriteError::Io { source, .. } if source.kind() == io::ErrorKind::BrokenPipe => {
                Self::ClosedPipe
            }
            WriteError::Export(error) => error.clone().into(),
            _ => Self::refused(error),
        }
    }
}

impl From<LayoutError> for Failure {
    fn from(error: LayoutError) -> Self {
        Self::Advice(error.message())
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        Self::Advice(error.message())
    }
}

impl From<ProjectError> for Failure {
    fn from(error: ProjectError) -> Self {
        match error {
            ProjectError::Layout(error) => error.into(),
            ProjectError::Question(message) => Self::Advice(message),
            ProjectError::TooManyLevels(most) => too_many(most),
            ProjectError::Chapter { .. } => Self::Message(Status::Unsolved, error.to_string()),
            ProjectError::BadLevels(count) => {
                let them = if count == 1 { "it" } else { "them" };
                Self::Message(
                    Status::Unsolved,
                    format!("nothing was written, since {error}; --skip-bad leaves {them} out"),
                )
            }
            _ => Self::refused(format!("nothing was written, since {error}")),
        }
    }
}

pub fn too_many(most: usize) -> Failure {
    Failure::refused(match most {
        1 => "this is for one level, and the input has several; choose one with --level".to_owned(),
        _ => format!(
            "more than {most} levels would pass the limit of 5000 pages; choose some with --level or --sample"
        ),
    })
}
