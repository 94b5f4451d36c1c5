//! What can go wrong with pages, and what the user would want to know about them.

use super::MOST_PAGES;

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
    #[error(
        "a card with its cut marks does not fit the paper; use larger paper, or --layout single"
    )]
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

/// Something about the pages that the user would want to know.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// No font has these characters, so each prints as a box.
    #[error("no font has {}, so a box is printed instead; give one with --font FILE", named(.0))]
    MissingGlyphs(Vec<char>),
    /// A level fits only with letters under the template's smallest size.
    #[error(
        "level {id} fits only with letters of {size:.1} pt; give it more room, such as larger paper"
    )]
    #[non_exhaustive]
    SmallLabels {
        /// The level's id.
        id: String,
        /// The size of the letters, in points.
        size: f64,
    },
    /// This id does not fit its place.
    #[error("the id {0} is too long, and is cut short; use a shorter one, or --renumber")]
    LongId(String),
    /// Two levels have this id.
    #[error("two levels have the id {0}, so all are numbered anew from 1")]
    Renumbered(String),
    /// A booklet has so many sheets.
    #[error("{0} sheets are too thick to staple well; choose fewer levels, or --solutions strings")]
    TooThick(usize),
    /// The book breaks this rule of print on demand.
    #[error("a print-on-demand service may refuse this book: {0}")]
    PressRule(String),
    /// The playset's cells have only so many millimetres.
    #[error(
        "the board fits the paper only with cells of {0:.0} mm; larger paper gives larger pieces"
    )]
    SmallPlayset(f64),
    /// A map holds only so many moves from the start.
    #[error("only the first {0} moves fit within --max-states")]
    ShallowMap(usize),
}

fn named(characters: &[char]) -> String {
    let names: Vec<_> =
        characters.iter().take(12).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
    names.join(", ") + if characters.len() > names.len() { " and more" } else { "" }
}
