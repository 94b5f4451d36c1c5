//! The parts of a text, as a flat list.

use crate::scene::{Artwork, RichText};

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub content: Content,
    /// How many lists and quotations it lies in.
    pub depth: usize,
    /// The bullet or number of each item that it starts, with the depth of that item.
    pub markers: Vec<(usize, String)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// With its level, from 1.
    Heading(usize, RichText),
    /// As running text, and with the line breaks that were typed.
    Paragraph {
        flowing: RichText,
        typed: RichText,
    },
    /// Lines that keep their spaces.
    Verbatim(String),
    Rule,
    /// With its caption.
    Figure(Figure, String),
}

#[derive(Debug, Clone)]
pub(crate) enum Figure {
    Picture(Artwork),
    /// A level file that was found to be valid. A level itself is not unwind-safe, as options must be.
    Level(String, Vec<u8>),
    /// The id of one of the book's puzzles, and where the text names it.
    Puzzle {
        id: String,
        place: String,
    },
}
