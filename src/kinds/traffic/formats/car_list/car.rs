//! Reads one car of a list from its values, given the role of each value.

use super::role;
use crate::source::{Header, LONGEST_SIDE, Problem, Token, bail};

/// The labels of the toy's lorries, which are three cells long where a list gives no length.
const LORRY_LABELS: &str = "OPQRopqr";

/// The text that lists one car.
pub struct CarRecord<'a> {
    /// The text to point at in a message about the whole car. It is usually the car's line.
    pub place: Token<'a>,
    pub values: Vec<Token<'a>>,
}

/// A cell of the board, counted from 0 at the top left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ListedCell {
    pub column: usize,
    pub row: usize,
}

/// A car that has been read, but not yet checked against the board or the other cars.
pub(super) struct ListedCar<'a> {
    /// The label, or `?` if the list has none.
    pub label: String,
    /// The text to point at in a message about the car.
    pub place: Token<'a>,
    /// The cells that the car covers, in reading order. There are at least two.
    pub cells: Vec<ListedCell>,
}

impl<'a> ListedCar<'a> {
    /// `roles` has the role of each of the record's values. `origin` is the number that the list
    /// gives to the first row and the first column: 0 or 1.
    pub fn read(record: &CarRecord<'a>, roles: &[char], origin: usize) -> Result<Self, Problem> {
        let place = record.place;
        if record.values.len() != roles.len() {
            bail!(
                place,
                "a car has {} values, and this line has {}",
                roles.len(),
                record.values.len()
            );
        }
        let value = |role| Header::cell(roles, &record.values, role);
        let number =
            |role, what, least| read_number(value(role).unwrap_or(place.after()), what, least);

        let label = value(role::LABEL).unwrap_or(place.meaning("?"));
        if matches!(label.text, "" | "." | "#" | "-" | "_") {
            bail!(label, "`{label}` cannot be a car's label"; "use a letter or two");
        }

        let column = number(role::COLUMN, "column", origin)? - origin;
        let row = number(role::ROW, "row", origin)? - origin;
        let start = ListedCell { column, row };

        let end = if value(role::END_COLUMN).is_some() {
            ListedCell {
                column: number(role::END_COLUMN, "column", origin)? - origin,
                row: number(role::END_ROW, "row", origin)? - origin,
            }
        } else if let Some(orientation) = value(role::ORIENTATION) {
            let Some(is_horizontal) = is_horizontal(&orientation) else {
                bail!(orientation, "`{orientation}` is not an orientation"; "write H or V");
            };
            let length = match value(role::LENGTH) {
                Some(length) => read_number(length, "length", 2)?,
                None => toy_length(&label),
            };
            if is_horizontal {
                ListedCell { column: column + length - 1, row }
            } else {
                ListedCell { column, row: row + length - 1 }
            }
        } else {
            ListedCell {
                column: column + number(role::WIDTH, "width", 1)? - 1,
                row: row + number(role::HEIGHT, "height", 1)? - 1,
            }
        };

        let is_one_column = start.column == end.column;
        let is_one_row = start.row == end.row;
        if is_one_column == is_one_row {
            bail!(place, "this car is not two cells or more of one row or one column");
        }
        Ok(Self { label: label.to_string(), place, cells: cells_between(start, end) })
    }

    /// The row that the car lies along, or `None` if it is vertical.
    pub fn row(&self) -> Option<usize> {
        let row = self.cells[0].row;
        (self.cells[1].row == row).then_some(row)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }
}

/// The length of the toy's car or lorry with this label.
fn toy_length(label: &str) -> usize {
    if label.len() == 1 && LORRY_LABELS.contains(label) { 3 } else { 2 }
}

/// The cells from one end of a car to the other, in reading order. Either end may come first.
fn cells_between(one: ListedCell, other: ListedCell) -> Vec<ListedCell> {
    let mut cells = Vec::new();
    for row in one.row.min(other.row)..=one.row.max(other.row) {
        for column in one.column.min(other.column)..=one.column.max(other.column) {
            cells.push(ListedCell { column, row });
        }
    }
    cells
}

/// Reads an orientation, in either case. Returns `None` if the word is not one. The words `true`
/// and `false` come from a column that is called `horizontal`.
pub fn is_horizontal(word: &str) -> Option<bool> {
    let is_one_of = |names: [&str; 3]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_one_of(["h", "horizontal", "true"]) {
        Some(true)
    } else if is_one_of(["v", "vertical", "false"]) {
        Some(false)
    } else {
        None
    }
}

/// Reads a whole number from `least` up to the longest side of a board. `what` names the number in
/// an error.
pub fn read_number(word: Token, what: &str, least: usize) -> Result<usize, Problem> {
    match word.number() {
        Some(n) if n < least => bail!(word, "the {what} is {n}, but must be at least {least}"),
        Some(n) if n > LONGEST_SIDE => bail!(word, "the {what} is {n}, and the limit is 32×32"),
        Some(n) => Ok(n),
        None if word.is_empty() => bail!(word, "the {what} is missing"),
        None => bail!(word, "the {what} must be a whole number, but is `{word}`"),
    }
}
