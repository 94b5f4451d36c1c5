//! This module sets one puzzle in its *cell* of a page, for a book or a worksheet.
//!
//! A cell has a *head* with the puzzle's name, difficulty and length, a *statement* with its board,
//! and an *aside* with its own rules, room to write and references to other pages. The text takes
//! the room that it needs, and the board all the rest. The look chooses between a `plain` cell and
//! a `numbered` one.

mod aside;
mod cell_style;
mod move_boxes;
mod name_line;
mod numbered;
mod plain;

use kurbo::Size;

use super::solved::SolvedLevel;

pub(super) use cell_style::{Boxes, Cell, CellStyle, ReferencePlace, most_lines, writing_pitch};
pub(super) use move_boxes::{MoveBoxGrid, SPARE_ROUND_BOXES};
pub(super) use name_line::name_line;

impl CellStyle<'_> {
    /// The size that a puzzle's labels would have in a cell. It gives the same warnings about the
    /// text as drawing the cell would.
    pub fn label_size(&self, entry: &SolvedLevel, size: Size) -> f64 {
        if self.style.look().large_numbers {
            self.numbered_label_size(entry, size)
        } else {
            self.plain_label_size(entry, size)
        }
    }

    /// Draws a puzzle in a cell of this size.
    pub fn cell(&self, entry: &SolvedLevel, size: Size) -> Cell {
        if self.style.look().large_numbers {
            self.numbered_cell(entry, size)
        } else {
            self.plain_cell(entry, size)
        }
    }
}
