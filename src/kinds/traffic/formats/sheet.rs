//! Finds where a board lies on a spreadsheet whose empty cells are blank.
//!
//! A sheet may have a margin of empty rows and columns before its board, and a saved sheet loses
//! the empty ones at its end. So the board's edges are certain only where its cars leave no other
//! place for them. The *used* rows and columns are those from the first to the last that hold
//! anything.

use std::ops::Range;

use crate::kinds::traffic::model::TOY_SIDE;
use crate::source::{Assumptions, Drawing, LONGEST_SIDE, Token};

/// The likeliest board of a sheet.
pub struct LocatedBoard<'a> {
    pub board: Drawing<'a>,
    /// Whether the board's edges could lie elsewhere too.
    pub is_uncertain: bool,
}

/// Cuts the board out of a sheet. Its size is the stated one, or else is taken to be the toy's. A
/// drawing that is no sheet is its own board.
pub fn locate_board<'a>(sheet: &Drawing<'a>, assumptions: Assumptions) -> LocatedBoard<'a> {
    let whole_sheet = |is_uncertain| LocatedBoard { board: sheet.clone(), is_uncertain };
    if !sheet.is_sheet {
        return whole_sheet(false);
    }
    let Some([sheet_columns, sheet_rows]) = sheet.size() else { return whole_sheet(false) };
    let Some([used_columns, used_rows]) = sheet.bounds() else { return whole_sheet(false) };
    let is_square = sheet_columns == sheet_rows;

    let has_size = assumptions.size.is_some();
    let size @ [columns, rows] = assumptions.size.unwrap_or([TOY_SIDE, TOY_SIDE]);

    if assumptions.takes_every_cell {
        // A stated size may add the empty rows and columns that the sheet has lost.
        let size_holds_sheet = has_size && sheet_columns <= columns && sheet_rows <= rows;
        let size = if size_holds_sheet { size } else { [sheet_columns, sheet_rows] };
        return LocatedBoard { board: cut_out(sheet, 0, 0, size), is_uncertain: false };
    }

    let lefts = possible_starts(&used_columns, columns);
    let mut tops = possible_starts(&used_rows, rows);
    if lefts.is_empty() || tops.is_empty() {
        // The board is larger than was assumed. It is all of the sheet, unless that has a margin.
        let has_top_left_margin = used_columns.start > 0 && used_rows.start > 0;
        let used_side = used_columns.len().max(used_rows.len());
        let could_be_cut_square = !is_square && used_side <= sheet_columns.min(sheet_rows);
        return whole_sheet(!has_size && (has_top_left_margin || could_be_cut_square));
    }

    if let Some(top) = top_by_target(sheet, assumptions.target.unwrap_or("x"), rows)
        && tops.contains(&top)
    {
        tops = top..top + 1;
    }
    let top = tops.start;
    // A margin is most likely as wide as it is high.
    let left = top.clamp(lefts.start, lefts.end - 1);

    let is_size_plausible =
        has_size || (left + columns <= sheet_columns && top + rows <= sheet_rows);
    if !is_size_plausible && top == 0 && is_square {
        // A small square is a small board, or the toy's without its last rows and columns.
        return whole_sheet(true);
    }

    // A board that can start in the sheet's first cell is taken to, if its top row is certain or
    // the first column is used. Nothing then speaks of a margin.
    let is_in_corner = top == 0 && lefts.start == 0 && (tops.len() == 1 || used_columns.start == 0);
    let is_place_certain = is_in_corner || (tops.len() == 1 && lefts.len() == 1);

    // Empty rows that were saved below the board, and as many columns, may be its own.
    let may_be_larger = !has_size && top == 0 && is_square && sheet_rows > TOY_SIDE;

    // One row to spare may be the board's own, pushed out by a row that was typed twice.
    let has_spare_row =
        sheet_rows == top + rows + 1 || (sheet_columns == columns && sheet_rows == rows + 1);
    let may_have_doubled_row = !has_size && has_spare_row && sheet.filled().has_doubled_row();

    LocatedBoard {
        board: cut_out(sheet, left, top, size),
        is_uncertain: !is_place_certain
            || !is_size_plausible
            || may_be_larger
            || may_have_doubled_row,
    }
}

/// The rows at which a board of `side` rows could start and still hold all the used ones. It serves
/// for columns too. The range is empty if the board is too small.
fn possible_starts(used: &Range<usize>, side: usize) -> Range<usize> {
    used.end.saturating_sub(side)..used.start + 1
}

/// The row at which a board of so many `rows` starts, if a horizontal target lies in its usual exit
/// row: the middle one, or the upper of two middle ones.
fn top_by_target(sheet: &Drawing, target: &str, rows: usize) -> Option<usize> {
    let is_target = |cell: &&Token| cell.eq_ignore_ascii_case(target);
    let target_row = sheet.rows.iter().position(|row| row.iter().filter(is_target).count() > 1)?;
    let exit_row = rows.saturating_sub(1) / 2;
    target_row.checked_sub(exit_row)
}

/// The board that starts at the column `left` and the row `top`. `size` is its columns and rows.
/// Cells that lie beyond the sheet are empty.
fn cut_out<'a>(sheet: &Drawing<'a>, left: usize, top: usize, size: [usize; 2]) -> Drawing<'a> {
    // A board that is too large is refused later, and one cell too many is enough for that.
    let [columns, rows] = size.map(|side| side.min(LONGEST_SIDE + 1));
    let cell = |row: usize, column: usize| {
        let typed = sheet.rows.get(row).and_then(|cells| cells.get(column));
        typed.copied().unwrap_or(sheet.place.after())
    };

    let mut board = Vec::with_capacity(rows);
    for row in top..top + rows {
        board.push((left..left + columns).map(|column| cell(row, column)).collect());
    }
    Drawing { rows: board, is_sheet: false, has_size: true, ..sheet.clone() }
}
