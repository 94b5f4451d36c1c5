//! Lines that are rows of numbers.

use std::collections::HashSet;

use crate::source::cells::whole_number;

pub fn without_comment(line: &str) -> &str {
    &line[..line.find('#').unwrap_or(line.len())]
}

pub(crate) fn number_cells(text: &str) -> Vec<&str> {
    let cells =
        without_comment(text).split(|c: char| c.is_whitespace() || ",;|/[](){}\"".contains(c));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// The number of a tile, or 0 for any of the marks of the gap.
pub(crate) fn tile(cell: &str) -> Option<usize> {
    let is_gap = matches!(cell, "." | "_" | "__" | "-" | "--" | "–" | "—" | "*" | "x" | "X" | "");
    if is_gap { Some(0) } else { whole_number(cell) }
}

/// Whether a line is mostly numbers, so that it is never taken for a title.
pub fn is_row(line: &str) -> bool {
    let cells = number_cells(line);
    let starts_with_word =
        cells.first().is_some_and(|first| first.matches(char::is_alphabetic).count() > 2);
    let is_digits = |cell: &str| {
        cell.len() > 1 && cell.bytes().all(|byte| byte.is_ascii_digit() || b"._".contains(&byte))
    };
    let tiles = cells.iter().filter(|cell| tile(cell).is_some() || is_digits(cell)).count();
    // One x may be the gap, but two are the red car.
    let has_red_car = cells.iter().filter(|cell| cell.eq_ignore_ascii_case("x")).count() > 1;
    line.contains(|c: char| c.is_ascii_digit())
        && !starts_with_word
        && !has_red_car
        && 2 * tiles > cells.len()
}

/// Cars that are labelled by digits have each digit at least twice.
pub fn are_mostly_distinct(cells: &[&str]) -> bool {
    2 * cells.iter().collect::<HashSet<_>>().len() > cells.len() + 1
        || matches!(cells, [first, second] if first != second)
}
