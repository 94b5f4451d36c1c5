//! Why pages cannot be laid out.

use crate::message::{Message, Setting};

/// Why pages could not be laid out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The margins and the text leave no room for a diagram.
    #[error(
        "the page has no room for a diagram; use larger paper, smaller margins or smaller text"
    )]
    NoRoom,
    /// The document would pass the limit on pages.
    #[error(
        "the document would have more than {MOST_PAGES} pages, which is the limit; choose fewer levels"
    )]
    TooManyPages,
    /// There is nothing to print.
    #[error("there is no level to print")]
    NoLevels,
    /// The level with this id has no solution to print.
    #[error("level {0} has no solution to print")]
    Unsolved(String),
    /// Not even one card fits the paper.
    #[error("{}", self.message())]
    CardTooLarge,
    /// The card's margins leave no room for a board.
    #[error("the card has no room for a board; use a larger card or a smaller margin")]
    CardTooSmall,
    /// The solution has only so many moves.
    #[error("there is no step {asked}; the moves are 1 to {moves}, and {} is the end", moves + 1)]
    #[non_exhaustive]
    NoSuchStep {
        /// The step that was asked for.
        asked: usize,
        /// The moves of the solution.
        moves: usize,
    },
    /// One picture cannot hold so many moves.
    #[error(
        "one picture can hold {0} moves, which is the limit; choose a range, or a shorter solution"
    )]
    TooManyMoves(usize),
}

/// The most pages that a document may have.
pub(super) const MOST_PAGES: usize = 5000;

impl LayoutError {
    /// The error and its remedy, for a front end to spell.
    pub fn message(&self) -> Message {
        match self {
            Self::CardTooLarge => Message::new(
                "a card with its cut marks does not fit the paper; use larger paper, or {}",
                [Setting::Layout.set_to("single")],
            ),
            other => other.to_string().into(),
        }
    }
}
