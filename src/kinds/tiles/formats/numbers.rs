//! Reads a board that is a plain grid of numbers, with any of the usual marks for the gap.
//!
//! ```text
//! 1 2 3
//! 4 _ 6
//! 7 5 8
//! ```

use crate::source::{Assumptions, Drawing, Reading, Token, problem};

/// A single row of up to this many numbers may be anything. It is reported as a faulty board only
/// if the user has named the kind or the format.
const MAX_STRAY_NUMBERS: usize = 4;

/// Returns a reading of the grid as tiles, or `None` if it does not look like tiles.
pub fn read<'a>(drawn: &Drawing<'a>, assumptions: Assumptions) -> Option<Reading<'a>> {
    let board = drawn.filled();
    let count = board.cells().count();
    let is_named = assumptions.is_kind_named || assumptions.is_format_named;
    let is_one_tile_and_gap = count == 2 && board.count("1") == 1;
    if !(is_named || board.is_numbered() || is_one_tile_and_gap) {
        return None;
    }

    // A list of numbers that fills a square has been folded into rows before it gets here.
    let is_shapeless_list = board.rows.len() == 1 && !board.has_size && !board.place.contains('/');
    if is_shapeless_list {
        if !is_named && count <= MAX_STRAY_NUMBERS {
            return None;
        }
        let fault = problem!(board.place, "these {count} numbers make no square";
            "look for a missing number, or part the rows with line breaks or `/`");
        return Some(Reading::new(board.place, 0, |_| Err(fault.into())));
    }

    Some(board.reading(normalised_mark))
}

/// Returns a cell's mark as our YAML has it. A mark that is neither a gap nor a number is passed on
/// as it is, for the kind's reader to report.
fn normalised_mark(cell: Token) -> String {
    if matches!(cell.text, "" | "." | "_" | "__" | "-" | "--" | "*" | "x" | "X") {
        return "0".to_owned();
    }
    match cell.number() {
        Some(tile) => tile.to_string(),
        None => cell.text.to_owned(),
    }
}
