//! One way to take some lines for a drawn grid, with the size line and the comment around it.

use std::ops::Range;

use super::comment;
use crate::read::window::View;
use crate::source::{Drawing, Problem, Reading, Token, problem};

/// A grid that has been cut into cells, but that no format has read yet.
pub(in crate::read) struct GridCandidate<'a> {
    pub drawing: Drawing<'a>,
    /// The indices of its lines in the view, from its size line to the end of its comment.
    pub lines: Range<usize>,
    /// The error for a size line that the rows do not bear out.
    size_error: Option<Problem>,
    /// The lines of the comment, of which the first starts with a dash.
    pub(super) comment: Vec<Token<'a>>,
}

impl<'a> GridCandidate<'a> {
    pub(super) fn new(drawing: Drawing<'a>, lines: Range<usize>) -> Self {
        Self { drawing, lines, size_error: None, comment: Vec::new() }
    }

    /// Compares the rows with the size line above them, which may give either side first. A sheet
    /// may have that size with its blank margin or without it.
    pub(super) fn apply_size_line(&mut self, line: Token) {
        let Some([first, second]) = line.size() else { return };
        // Uneven rows get an error of their own from the kind of puzzle.
        let Some([columns, rows]) = self.drawing.size() else { return };

        let fits = |drawing: &Drawing| {
            drawing.size().is_some_and(|size| size == [first, second] || size == [second, first])
        };
        if !fits(&self.drawing) {
            let without_margin = self.drawing.filled();
            if !fits(&without_margin) {
                self.size_error = Some(problem!(line,
                    "the size says {first}×{second}, but the board has {rows} rows of {columns}";
                    "look for a missing row, or correct the size"));
                return;
            }
            self.drawing = without_margin;
        }
        self.drawing.has_size = true;
        self.drawing.is_sheet = false;
    }

    /// Whether the comment names a target, which our own writer does to rule out other formats.
    pub fn names_target(&self) -> bool {
        comment::settings(&self.comment).any(|(key, _)| key == "target")
    }

    /// Adds what the size line and the comment say to a format's reading of the grid.
    pub fn complete(&self, reading: &mut Reading<'a>, view: &View<'a>) {
        reading.faults.extend(self.size_error.clone());

        let first_row = self.drawing.place;
        let as_typed: Vec<_> =
            self.comment.iter().map(|line| view.as_typed(*line, first_row)).collect();
        comment::apply(&as_typed, reading);

        let width = self.drawing.rows.first().map_or(0, Vec::len);
        reading.notes.extend(comment::note_on_hidden_row(&self.comment, width));
    }
}
