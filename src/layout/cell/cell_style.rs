//! What goes into the cells of a page, and what a finished cell holds.

use kurbo::Point;

use crate::layout::solved::SolvedLevel;
use crate::layout::statement::Statement;
use crate::layout::style::Style;
use crate::scene::{Colour, Picture};

/// What all cells of a page have in common.
#[derive(Clone)]
pub(in crate::layout) struct CellStyle<'a> {
    /// The number of lines to write moves on.
    pub lines: usize,
    /// Whether more lines fill any room that the board leaves.
    pub has_spare_lines: bool,
    pub boxes: Boxes,
    /// Whether there is a box for the reader's own number of moves.
    pub has_box: bool,
    /// Whether a length that is not proved shortest is printed too.
    pub shows_upper_bounds: bool,
    /// The width to keep free for each reference, at the foot of the aside.
    pub references: Vec<f64>,
    /// The name of the chapter, which a puzzle's difficulty need not repeat.
    pub chapter: &'a str,
    /// The colour of the puzzle's id and of the marks for its difficulty.
    pub colour: Colour,
    pub style: &'a Style,
}

/// Whether a cell has the look's boxes for moves, in place of lines.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::layout) enum Boxes {
    Never,
    /// It has them if they leave the board enough room.
    IfRoom,
    /// A puzzle whose boxes would crowd its cell gets a larger one, up to a page of this height.
    Within(f64),
}

pub(in crate::layout) struct Cell {
    pub picture: Picture,
    pub label_size: f64,
    pub references: Vec<ReferencePlace>,
}

/// The room that is kept free for a reference to another page.
#[derive(Clone, Copy)]
pub(in crate::layout) struct ReferencePlace {
    /// The right end of its baseline.
    pub end: Point,
    pub width: f64,
    /// Whether the text starts at the left end of the room, and does not end at its right.
    pub is_flush_left: bool,
}

impl CellStyle<'_> {
    pub(super) fn statement<'s>(&'s self, entry: &'s SolvedLevel) -> Statement<'s> {
        Statement::of(&entry.level.puzzle, self.style).with_qr_code(entry.qr_code(self.style))
    }
}

/// The distance between two lines to write on by hand, in points.
pub(in crate::layout) fn writing_pitch(style: &Style) -> f64 {
    (style.body_size() * 1.7).max(21.0)
}

/// The most lines that a cell of this height can have, and still leave about half of it to the
/// board.
pub(in crate::layout) fn most_lines(height: f64, style: &Style) -> usize {
    (height * 0.4 / writing_pitch(style)) as usize
}
