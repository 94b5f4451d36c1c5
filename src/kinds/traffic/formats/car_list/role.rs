//! The roles that a value can have in a list of cars, and the names by which a header gives them.
//! A role is a letter, since that is how [`Header`](crate::source::Header) tells columns apart.

use crate::source::Roles;

pub const LABEL: char = 'l';
/// Whether the car is horizontal or vertical.
pub const ORIENTATION: char = 'o';
/// The column of the car's left end, or of either end if the other is given too.
pub const COLUMN: char = 'c';
/// The row of the car's top end, or of either end if the other is given too.
pub const ROW: char = 'r';
pub const LENGTH: char = 'n';
pub const WIDTH: char = 'w';
pub const HEIGHT: char = 'h';
/// The column of the car's other end.
pub const END_COLUMN: char = 'C';
/// The row of the car's other end.
pub const END_ROW: char = 'R';

/// The names of each role, with the usual one first.
pub static NAMES: Roles = &[
    (LABEL, &["car", "vehicle", "label", "name", "letter", "id", "colour", "color"]),
    (ORIENTATION, &["orientation", "direction", "dir", "horizontal", "ishorizontal"]),
    (COLUMN, &["col", "column", "x", "startcol", "startx", "col1", "x1"]),
    (ROW, &["row", "y", "startrow", "starty", "row1", "y1"]),
    (LENGTH, &["length", "len", "size"]),
    (WIDTH, &["width", "w"]),
    (HEIGHT, &["height", "h"]),
    (END_COLUMN, &["endcol", "endx", "col2", "x2"]),
    (END_ROW, &["endrow", "endy", "row2", "y2"]),
];

/// The three ways to say which cells a car covers, beside its column and its row.
const BY_OTHER_END: [char; 2] = [END_COLUMN, END_ROW];
const BY_ORIENTATION: [char; 2] = [ORIENTATION, LENGTH];
const BY_SIDES: [char; 2] = [WIDTH, HEIGHT];

/// Whether a value with this role is the number of a column or a row.
pub fn is_coordinate(role: char) -> bool {
    matches!(role, COLUMN | ROW | END_COLUMN | END_ROW)
}

/// The roles that a list must have, given those that it has: the column, the row, and one way to
/// say which cells a car covers. If it has none of those ways in full, it is asked for the
/// orientation and the length.
pub fn required(present: &[char]) -> [char; 4] {
    let is_present = |way: &[char; 2]| way.iter().all(|role| present.contains(role));
    let way = [BY_OTHER_END, BY_ORIENTATION, BY_SIDES].into_iter().find(is_present);
    let [first, second] = way.unwrap_or(BY_ORIENTATION);
    [COLUMN, ROW, first, second]
}
