//! This module draws an author's marks on a board of any kind, and words them.
//!
//! Each sort of mark has a shape of its own, so that no colour is needed to tell them apart:
//!
//! | mark | shape |
//! |---|---|
//! | a highlighted piece | a band along its outline |
//! | a highlighted cell | a ring |
//! | an arrow | a solid line ahead of its piece, or a dashed one if the move is not possible |
//! | a move that was tried | a line behind its piece, with its number in a disc |
//! | what stops such a move | a cross, and a dashed band around the piece in the way |
//! | a label | words on a plate, or there a number that refers to a note under the board |
//!
//! No mark hides a letter of the board. Plates and discs keep clear of the letters where they can,
//! and all marks are clipped around them.

mod coordinates;
mod lines;
mod notes;
mod overlay;
mod plates;

use super::style::Style;
use crate::puzzle::{Marks, Playfield, Puzzle};
use crate::scene::Picture;
use overlay::Overlay;

pub(super) use notes::{authored_lines, describe_marks};
pub(super) use plates::Footnote;

/// Draws the marks of one position.
pub(super) struct Marker<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: &'a Marks,
    /// The label size that the board is drawn in, to which all lines are in proportion.
    pub label_size: f64,
    /// The type size of labels, coordinates and notes.
    pub text_size: f64,
    /// Whether text beside the board needs paper under it, since the page may show through.
    pub needs_backing: bool,
    pub style: &'a Style,
}

/// A board with its marks and its coordinates.
pub(super) struct MarkedBoard<'a> {
    pub picture: Picture,
    /// The labels that had no room on the board, in the order of their numbers.
    pub footnotes: Vec<Footnote<'a>>,
}

impl<'a> Marker<'a> {
    /// Draws the marks on a picture of the position.
    pub fn draw(&self, board: Playfield) -> MarkedBoard<'a> {
        let marks = self.marks;
        if marks.is_empty() {
            return MarkedBoard { picture: board.picture, footnotes: Vec::new() };
        }

        let mut overlay = Overlay::new(&board, self.label_size, self.text_size, self.style);
        for spot in &marks.highlights {
            lines::add_highlight(&mut overlay, spot);
        }
        for arrow in &marks.arrows {
            lines::add_arrow(&mut overlay, arrow);
        }
        if let Some(line) = &marks.line {
            lines::add_line_of_play(&mut overlay, line, self.puzzle);
        }
        let footnotes = plates::add_labels(&mut overlay, &marks.labels);
        if marks.has_coordinates {
            coordinates::add_to_cells(&mut overlay, self.puzzle);
        }

        let drawn = overlay.finish();
        let Playfield { mut picture, transform, .. } = board;
        picture.items.extend(drawn);
        if marks.has_coordinates {
            let backing = self.needs_backing.then_some(self.style.theme().paper);
            let axes = coordinates::Axes { text_size: self.text_size, backing, style: self.style };
            picture = axes.around(picture, transform, self.puzzle);
        }
        MarkedBoard { picture, footnotes }
    }

    /// Sets what belongs under the board: the footnotes, and a line of play with its verdict.
    pub fn notes(&self, footnotes: &[Footnote], width: f64) -> Vec<Picture> {
        notes::rows(self.marks, footnotes, self.text_size, width, self.style)
    }
}
