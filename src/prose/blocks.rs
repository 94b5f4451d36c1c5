//! The parts of a text, as a flat list.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::puzzle::Puzzle;
use crate::scene::{Artwork, RichText};
use crate::source::{InputError, Source};

/// So many fill thousands of pages.
pub(super) const MOST_BLOCKS: usize = 100_000;

pub(super) fn too_many_blocks(source: &Source) -> InputError {
    InputError::whole(&source.name, "has more than 100,000 paragraphs, the limit for a text")
}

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
    /// With the name of its file. Options must be unwind-safe, and a puzzle is, as it never changes.
    Level(String, Arc<AssertUnwindSafe<Puzzle>>),
    /// The id of one of the book's puzzles, and where the text names it.
    Puzzle {
        id: String,
        place: String,
    },
}
