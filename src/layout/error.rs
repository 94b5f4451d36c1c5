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
    /// Pictures for the web can hold only so many moves on this board.
    #[error(
        "pictures of this board can hold {0} moves, which is the limit; choose a range, or a shorter solution"
    )]
    TooManyMoves(usize),
    /// A text shows a puzzle that the book does not have.
    #[error("{place}: the book has no puzzle {id}")]
    #[non_exhaustive]
    NoSuchPuzzle {
        /// The id that it names.
        id: String,
        /// Its file, line and column.
        place: String,
    },
    /// The press has no formula for the spine of a book of so many pages, and none was given.
    #[error("{}", self.message())]
    NoSpine(usize),
    /// A book that is folded and stapled has no spine for a cover to wrap.
    #[error("{}", self.message())]
    CoverOfBooklet,
    /// The blurb does not fit the back of the cover.
    #[error("the blurb does not fit the back of the cover, even in small type; shorten it")]
    LongBlurb,
    /// A book for a press has these faults, and is no [draft](crate::BookProject::draft).
    #[error("{}", self.message())]
    Unfit(Vec<Message>),
    /// A solution has too many moves to print, for the size of its board.
    #[error(
        "level {id} takes {moves} moves, and the limit for printing it so is {most}; solve it as text, or leave it out"
    )]
    #[non_exhaustive]
    LongSolution {
        /// The level's id.
        id: String,
        /// The moves of its solution.
        moves: usize,
        /// The limit.
        most: usize,
    },
}

/// The most pages that a document may have.
pub(super) const MOST_PAGES: usize = 5000;

impl LayoutError {
    /// The error and its remedy, for a front end to spell.
    pub fn message(&self) -> Message {
        match self {
            Self::CardTooLarge => Message::new(
                "a card with its cut marks does not fit the paper; use larger paper, or {}",
                [Setting::LAYOUT.set_to("single")],
            ),
            Self::NoSpine(pages) => Message::new(
                "only this printer knows how thick its paper is; ask it or its calculator for the spine of {} pages, and give that as {}",
                [
                    pages.to_string().into(),
                    Setting::SPINE.set_to(&format!("WIDTH for {pages} pages")),
                ],
            ),
            Self::CoverOfBooklet => Message::new(
                "a wrap-around cover is for a book with a spine, and does not go with {}",
                [Setting::IMPOSE.named()],
            ),
            Self::Unfit(faults) => {
                let list = faults.iter().fold(Message::default(), |list, fault| {
                    Message::new("{}\n  - {}", [list, fault.clone()])
                });
                Message::new(
                    "this book is not fit for the press:{}\nMend that, or take it as it is with {}",
                    [list, Setting::DRAFT.named()],
                )
            }
            other => other.to_string().into(),
        }
    }
}
