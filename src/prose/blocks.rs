//! A text is held as a flat list of [`Block`]s. Lists and quotations are not blocks themselves:
//! each block only records how deep it lies in them, and which bullets or numbers stand before it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::puzzle::Illustration;
use crate::scene::{Artwork, RichText};
use crate::source::{InputError, Source};

/// The most blocks that one text may have. So many would fill thousands of pages.
pub(super) const MOST_BLOCKS: usize = 100_000;

/// The error for a text with more than [`MOST_BLOCKS`] blocks.
pub(super) fn too_many_blocks(source: &Source) -> InputError {
    InputError::whole(&source.name, "has more than 100,000 paragraphs, the limit for a text")
}

/// A part of a text that starts on a new line.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub content: Content,
    /// The number of lists and quotations that the block lies in.
    pub depth: usize,
    /// The depth and the bullet or number of each list item that starts with this block. There can
    /// be several: the paragraph in `1. - text` has `(1, "1.")` and `(2, "–")`.
    pub markers: Vec<(usize, String)>,
}

/// What a block shows.
#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// A heading's level, from 1 to 6, and its text.
    Heading(usize, RichText),
    /// A paragraph in two forms, of which the layout chooses one.
    Paragraph {
        /// The paragraph as running text, which has only the line breaks that the author forced.
        flowing: RichText,
        /// The paragraph with every line break that the author typed, as for a dedication.
        typed: RichText,
    },
    /// Lines that keep their spaces and their breaks, as code does.
    Verbatim(String),
    Table(Table),
    /// A horizontal line.
    Rule,
    /// A figure and its caption, which may be empty.
    Figure(Figure, String),
}

/// A table of short texts.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    /// For each column, the share of a cell's spare width that lies to the left of its text.
    pub alignments: Vec<f64>,
    /// The rows, of which the first is the header. Each has a cell for every column.
    pub rows: Vec<Vec<RichText>>,
}

/// An illustration within a text.
#[derive(Debug, Clone)]
pub(crate) enum Figure {
    /// A PNG or JPEG picture.
    Picture(Artwork),
    /// The name of a file, and a level from it that need not be in the book.
    ///
    /// The public options that hold texts must be unwind-safe. An illustration is so, since it never
    /// changes, but the compiler cannot tell.
    Level(String, Arc<AssertUnwindSafe<Illustration>>),
    /// One of the book's own puzzles, which is looked up only when the book is laid out.
    Puzzle {
        /// The id that the puzzle has in the book.
        id: String,
        /// Where the text names the puzzle, for the error if the book has no such id.
        place: String,
    },
}

impl Figure {
    /// The figure of a level from the file with this name.
    pub(super) fn level(file_name: String, illustration: Illustration) -> Self {
        Self::Level(file_name, Arc::new(AssertUnwindSafe(illustration)))
    }
}
