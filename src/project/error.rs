//! The error that says why a collection of levels or a book gives nothing.

use crate::choose::NotFound;
use crate::layout::LayoutError;
use crate::message::{Message, Setting};
use crate::source::Diagnostic;

/// Why a [`Collection`](crate::Collection) or a [`BookProject`](crate::BookProject) gives nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.diagnostic())]
#[non_exhaustive]
pub enum ProjectError {
    /// There are more levels than this.
    TooManyLevels(usize),
    /// A whole file could not be read. It may hold any number of levels, so it is never skipped.
    Unreadable,
    /// The levels that were asked for are not there.
    NotFound(#[from] NotFound),
    /// So many levels are bad or have no solution.
    BadLevels(usize),
    /// The solver's [`Monitor`](crate::Monitor) cancelled the work.
    Cancelled,
    /// A chapter could not be filled, for this reason.
    Unfilled(String),
    /// Kept levels are no longer what the book asks for, and the book is no
    /// [draft](crate::BookProject::draft).
    Question(Message),
    /// One of the other errors has happened in a chapter.
    #[non_exhaustive]
    Chapter {
        /// The chapter's place in its file, or its title.
        place: String,
        /// What has happened.
        error: Box<Self>,
    },
    /// The pages could not be laid out.
    Layout(#[from] LayoutError),
}

impl ProjectError {
    /// The error with its remedy, for a job to tell.
    pub(crate) fn diagnostic(&self) -> Diagnostic {
        match self {
            Self::TooManyLevels(most) => Diagnostic::error(Message::new(
                "more than {} levels would pass the limit of 5000 pages; choose some with {} or {}",
                [most.to_string().into(), Setting::LEVEL.named(), Setting::SAMPLE.named()],
            )),
            Self::Unreadable => {
                Diagnostic::error("nothing was written, since a whole file could not be read")
            }
            Self::NotFound(not_found) => {
                let error = Diagnostic::error(not_found.cause.clone());
                if not_found.is_undecided { error.about_unsolved() } else { error }
            }
            Self::BadLevels(count) => {
                let (levels_are, them) =
                    if *count == 1 { ("level is", "it") } else { ("levels are", "them") };
                let subject = format!("{count} {levels_are}");
                let message = Message::new(
                    "nothing was written, since {} bad or unsolved; {} leaves {} out",
                    [subject.into(), Setting::SKIP_BAD.named(), them.into()],
                );
                Diagnostic::error(message).about_unsolved()
            }
            Self::Cancelled => Diagnostic::error("the work was cancelled"),
            Self::Unfilled(cause) => Diagnostic::error(cause.as_str()).about_unsolved(),
            Self::Question(message) => Diagnostic::question(message.clone()),
            Self::Chapter { place, error } => error.diagnostic().at(place),
            Self::Layout(error @ LayoutError::Unfit(_)) => Diagnostic::question(error.message()),
            Self::Layout(error) => Diagnostic::error(error.message()),
        }
    }
}
