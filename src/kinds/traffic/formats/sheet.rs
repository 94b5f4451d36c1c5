//! Where a board lies on a spreadsheet whose empty cells are blank.
//!
//! A sheet may have a margin of empty rows and columns before its board, and it loses those at its
//! end. So the board's edges are plain to see only where its cars leave no other place for them.

use std::ops::Range;

use super::parking::TOY;
use crate::source::{Drawing, Hints, LONGEST_SIDE, Token};

/// The likeliest board of a sheet.
pub struct Placed<'a> {
    pub board: Drawing<'a>,
    /// Whether its edges could lie elsewhere too.
    pub is_open: bool,
}

/// Any other drawing than a sheet is its own board.
pub fn place<'a>(sheet: &Drawing<'a>, hints: Hints) -> Placed<'a> {
    let shape = sheet.size().zip(sheet.bounds()).filter(|_| sheet.is_sheet);
    let as_typed = |is_open| Placed { board: sheet.clone(), is_open };
    let Some(([width, height], [across, down])) = shape else { return as_typed(false) };
    let size @ [columns, rows] = hints.size.unwrap_or([TOY; 2]);
    if hints.takes_every_cell {
        let holds_all = hints.size.is_some() && width <= columns && height <= rows;
        let board = cut_out(sheet, [0, 0], if holds_all { size } else { [width, height] });
        return Placed { board, is_open: false };
    }

    let lefts = starts(&across, columns);
    let mut tops = starts(&down, rows);
    if lefts.is_empty() || tops.is_empty() {
        // The board is larger than was assumed. It is all of the sheet, unless that has a margin.
        let has_margin = (across.start > 0 && down.start > 0)
            || (width != height && across.len().max(down.len()) <= width.min(height));
        return as_typed(has_margin && hints.size.is_none());
    }
    // The red car lies in the exit's row, if the sheet lets it.
    let target = hints.target.unwrap_or("x");
    let is_target = |cell: &&Token| cell.eq_ignore_ascii_case(target);
    let lane = sheet.rows.iter().position(|row| row.iter().filter(is_target).count() > 1);
    let usual_top = lane.and_then(|lane| lane.checked_sub(rows.saturating_sub(1) / 2));
    if let Some(top) = usual_top.filter(|top| tops.contains(top)) {
        tops = top..top + 1;
    }

    // Where the board starts in the first row, nothing speaks of a margin.
    let is_flush = tops.start == 0 && lefts.start == 0 && (tops.len() == 1 || across.start == 0);
    let is_placed = is_flush || (tops.len() == 1 && lefts.len() == 1);
    let top = tops.start;
    let left = top.clamp(lefts.start, lefts.end - 1);
    let is_whole = hints.size.is_some() || (left + columns <= width && top + rows <= height);
    if !is_whole && top == 0 && width == height {
        // A small square is a small board, or the toy's without its last rows and columns.
        return as_typed(true);
    }
    // Empty rows that were saved below the board, and as many columns, may be its own.
    let may_be_larger = hints.size.is_none() && top == 0 && width == height && height > TOY;
    // One row to spare may be the board's own, pushed out by a row that was typed twice.
    let has_spare_row = height == top + rows + 1 || [width, height] == [columns, rows + 1];
    let may_be_doubled = hints.size.is_none() && has_spare_row && sheet.filled().has_doubled_row();
    let is_open = !is_placed || !is_whole || may_be_larger || may_be_doubled;
    Placed { board: cut_out(sheet, [left, top], size), is_open }
}

/// The first rows, or columns, of all boards with such a side that hold the used ones.
fn starts(used: &Range<usize>, side: usize) -> Range<usize> {
    used.end.saturating_sub(side)..used.start + 1
}

/// The board of this size that starts at this column and row, with the cells that the sheet lacks.
fn cut_out<'a>(sheet: &Drawing<'a>, [left, top]: [usize; 2], size: [usize; 2]) -> Drawing<'a> {
    // A board past the limit is refused whatever its size is.
    let [columns, rows] = size.map(|side| side.min(LONGEST_SIDE + 1));
    let cell = |row: usize, column: usize| {
        let typed = sheet.rows.get(row).and_then(|cells| cells.get(column));
        typed.copied().unwrap_or(sheet.place.after())
    };
    let row = |row| (left..left + columns).map(|column| cell(row, column)).collect();
    let rows = (top..top + rows).map(row).collect();
    Drawing { rows, is_sheet: false, has_size: true, ..sheet.clone() }
}
