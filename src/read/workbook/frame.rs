//! The border around a board on a sheet, which shows where the board ends and where its exit is.

use std::ops::Range;

use super::sheet::{Area, Place, Sheet};
use crate::source::LONGEST_SIDE;

/// A frame may lack its border along so many cells, which are its exit.
const WIDEST_EXIT: usize = 2;

/// Where [`Look::borders`](super::sheet::Look::borders) has each side.
const TOP: usize = 0;
const RIGHT: usize = 1;
const BOTTOM: usize = 2;
const LEFT: usize = 3;

/// If some rows hold a board in a frame, its blank cells get a `.` and the words beside it go.
pub fn type_out(sheet: &mut Sheet, rows: Range<usize>) {
    let Some(frame) = outline(sheet, rows) else { return };
    let gaps = gaps(sheet, &frame);
    if gaps.len() > WIDEST_EXIT || frame.places().all(|place| sheet.text(place).is_empty()) {
        return;
    }
    for place in without_headings(sheet, &frame).places() {
        if sheet.text(place).is_empty() {
            sheet.write(place, ".");
        }
    }
    // A short text beside the frame may be a heading or a stray piece, and is left to the reader.
    let is_word = |text: &str| text.chars().count() > 3 || text.contains(['→', '←', '>', '<']);
    let beside = sheet.in_rows(frame.rows.clone()).filter(|(at, _)| !frame.contains(*at));
    let words: Vec<_> = beside.filter(|(_, cell)| is_word(&cell.text)).map(|(at, _)| at).collect();
    words.into_iter().for_each(|place| sheet.write(place, ""));

    // Without a word, a car leaves to the right or at the bottom.
    let exit = match gaps[..] {
        [LEFT] => "left",
        [TOP] => "top",
        _ => return,
    };
    sheet.comments.insert(frame.rows.end - 1, format!("[exit: {exit}]"));
}

/// The cells inside the outermost borders of some rows, if they could be a board.
fn outline(sheet: &Sheet, rows: Range<usize>) -> Option<Area> {
    // Each border joins two corners. A corner has the place of the cell to its lower right.
    const ENDS: [[(usize, usize); 2]; 4] =
        [[(0, 0), (0, 1)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(0, 0), (1, 0)]];
    let corners = sheet.in_rows(rows).flat_map(|(at, cell)| {
        let drawn = ENDS.into_iter().zip(cell.look.borders).filter(|(_, is_drawn)| *is_drawn);
        let corner = move |(down, right)| Place { row: at.row + down, column: at.column + right };
        drawn.flat_map(move |(ends, _)| ends.map(corner))
    });
    let Area { rows, columns } = Area::around(corners)?;
    let area = Area { rows: rows.start..rows.end - 1, columns: columns.start..columns.end - 1 };
    let shortest_side = area.rows.len().min(area.columns.len());
    (shortest_side > 2 && area.longest_side() <= LONGEST_SIDE).then_some(area)
}

/// The side of each cell along the edge of an area that has no border there.
fn gaps(sheet: &Sheet, area: &Area) -> Vec<usize> {
    let mut gaps = Vec::new();
    for place @ Place { row, column } in area.places() {
        let neighbours = [
            (TOP, Place { row: row.wrapping_sub(1), column }),
            (RIGHT, Place { row, column: column + 1 }),
            (BOTTOM, Place { row: row + 1, column }),
            (LEFT, Place { row, column: column.wrapping_sub(1) }),
        ];
        for (side, outside) in neighbours.into_iter().filter(|(_, at)| !area.contains(*at)) {
            // Either of the two cells that a border parts may hold it.
            let opposite = (side + 2) % 4;
            if !sheet.look(place).borders[side] && !sheet.look(outside).borders[opposite] {
                gaps.push(side);
            }
        }
    }
    gaps
}

/// The frame without its first row and column, if those count the others, as `A B C` and `1 2 3` do.
fn without_headings(sheet: &Sheet, frame: &Area) -> Area {
    let Place { row, column } = frame.first();
    let across = [1, 2].map(|step| sheet.text(Place { row, column: column + step }).to_lowercase());
    let down = [1, 2].map(|step| sheet.text(Place { row: row + step, column }).to_lowercase());
    let counts =
        |two: &[String; 2]| [["a", "b"], ["1", "2"], ["0", "1"]].iter().any(|at| two == at);
    match sheet.text(frame.first()).is_empty() && counts(&across) && counts(&down) {
        true => Area { rows: row + 1..frame.rows.end, columns: column + 1..frame.columns.end },
        false => frame.clone(),
    }
}
