//! Types out the frame that cell borders draw around a board on a sheet.
//!
//! The frame shows where the board ends, even if its outer cells are blank. A gap in it is the
//! exit.

use std::ops::Range;

use super::sheet::{Address, Area, Sheet, Side};
use crate::source::LONGEST_SIDE;

/// Along how many cells a frame may lack its border. With a wider gap it is no frame.
const WIDEST_EXIT: usize = 2;

/// The fewest rows and columns inside a frame.
const SHORTEST_SIDE: usize = 3;

/// The most characters in the label of a piece, a row or a column. A longer text is words.
const LONGEST_LABEL: usize = 3;

/// If these rows hold a board in a frame, gives its blank cells a `.`, removes the words beside it,
/// and notes its exit in a comment.
pub fn type_out(sheet: &mut Sheet, rows: Range<usize>) {
    let Some(frame) = framed_area(sheet, rows) else { return };
    let gaps = gaps(sheet, &frame);
    if gaps.len() > WIDEST_EXIT || frame.addresses().all(|address| sheet.is_blank(address)) {
        return;
    }

    for address in without_coordinates(sheet, &frame).addresses() {
        if sheet.is_blank(address) {
            sheet.write(address, ".");
        }
    }
    remove_words_beside(sheet, &frame);

    // A car leaves to the right or at the bottom anyway, so only the other sides need a comment.
    let exit = match gaps[..] {
        [Side::Left] => "left",
        [Side::Top] => "top",
        _ => return,
    };
    sheet.comments.insert(frame.rows.end - 1, format!("[exit: {exit}]"));
}

/// The cells inside the outermost borders of some rows, if they could be a board.
fn framed_area(sheet: &Sheet, rows: Range<usize>) -> Option<Area> {
    // The corners are not collected, since a sheet may have millions of borders.
    let corners = sheet.cells_in_rows(rows).flat_map(|(address, cell)| {
        let borders = Side::ALL.into_iter().filter(|side| cell.style.has_border(*side));
        borders.flat_map(move |side| ends_of_border(address, side))
    });

    // A row of cells has one corner more than it has cells, and so has a column.
    let Area { rows, columns } = Area::around(corners)?;
    let area = Area { rows: rows.start..rows.end - 1, columns: columns.start..columns.end - 1 };
    (area.shortest_side() >= SHORTEST_SIDE && area.longest_side() <= LONGEST_SIDE).then_some(area)
}

/// The two corners that a cell's border joins. A corner has the address of the cell to its lower
/// right.
fn ends_of_border(cell: Address, side: Side) -> [Address; 2] {
    let corner = |down, right| Address { row: cell.row + down, column: cell.column + right };
    match side {
        Side::Top => [corner(0, 0), corner(0, 1)],
        Side::Right => [corner(0, 1), corner(1, 1)],
        Side::Bottom => [corner(1, 0), corner(1, 1)],
        Side::Left => [corner(0, 0), corner(1, 0)],
    }
}

/// The side of each gap in the border around an area. A gap that is two cells wide counts twice.
fn gaps(sheet: &Sheet, area: &Area) -> Vec<Side> {
    let mut gaps = Vec::new();
    for address in area.addresses() {
        for side in Side::ALL {
            let neighbour = address.neighbour(side);
            if neighbour.is_some_and(|neighbour| area.contains(neighbour)) {
                continue;
            }
            // Either of the two cells that a border parts may hold it.
            let has_border = sheet.style(address).has_border(side)
                || neighbour.is_some_and(|other| sheet.style(other).has_border(side.opposite()));
            if !has_border {
                gaps.push(side);
            }
        }
    }
    gaps
}

/// The frame without its first row and column, if those are coordinates such as `A B C` and
/// `1 2 3`.
fn without_coordinates(sheet: &Sheet, frame: &Area) -> Area {
    let Address { row, column } = frame.top_left();
    let across = [1, 2].map(|step| sheet.text(Address { row, column: column + step }));
    let down = [1, 2].map(|step| sheet.text(Address { row: row + step, column }));

    if sheet.is_blank(frame.top_left()) && starts_counting(across) && starts_counting(down) {
        Area { rows: row + 1..frame.rows.end, columns: column + 1..frame.columns.end }
    } else {
        frame.clone()
    }
}

fn starts_counting(texts: [&str; 2]) -> bool {
    matches!(texts, ["a" | "A", "b" | "B"] | ["1", "2"] | ["0", "1"])
}

/// Blanks the words and arrows to the left and the right of a frame. A short text there may be the
/// label of a row or a stray piece, so it stays for the reader of the CSV to judge.
fn remove_words_beside(sheet: &mut Sheet, frame: &Area) {
    let mut words = Vec::new();
    for (address, cell) in sheet.cells_in_rows(frame.rows.clone()) {
        let is_arrow = cell.text.contains(['→', '←', '>', '<']);
        if !frame.contains(address) && (is_arrow || cell.text.chars().count() > LONGEST_LABEL) {
            words.push(address);
        }
    }
    for address in words {
        sheet.write(address, "");
    }
}
