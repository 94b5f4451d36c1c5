//! Grids of numbers for sliding tiles, with or without a size above and `#` comments.
//!
//! ```text
//! 3
//! 1 2 3   # the top row
//! 4 0 6
//! 7 5 8
//! ```

use std::collections::HashSet;

use super::spreadsheet;
use crate::level::draft::check_as;
use crate::level::text::{Excerpt, remarks, size_of};
use crate::source::{Fields, Node, Problem, Problems, whole_number};

type Rows<'a> = Vec<Vec<&'a str>>;

pub fn without_comment(line: &str) -> &str {
    &line[..line.find('#').unwrap_or(line.len())]
}

fn cells(text: &str) -> Vec<&str> {
    let cells =
        without_comment(text).split(|c: char| c.is_whitespace() || ",;|/[](){}\"".contains(c));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// The number of a tile, or 0 for any of the marks of the gap.
fn tile(cell: &str) -> Option<usize> {
    let is_gap = matches!(cell, "." | "_" | "__" | "-" | "--" | "–" | "—" | "*" | "x" | "X" | "");
    if is_gap { Some(0) } else { whole_number(cell) }
}

/// Whether a line is mostly numbers, so that it is never taken for a title.
pub fn is_row(line: &str) -> bool {
    let cells = cells(line);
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

fn is_square(count: usize) -> bool {
    count >= 4 && count.isqrt().pow(2) == count
}

/// Whether a line is a whole board, and not the first row of a wide one.
pub fn is_one_line(line: &str, next: &str) -> bool {
    if !is_row(line) {
        return false;
    }
    let own = rows_of(&[line]).concat();
    let fitting = |cells: &[&str]| {
        cells.iter().filter(|cell| tile(cell).is_some_and(|tile| tile < own.len())).count()
    };
    let below = cells(next);
    let is_first_row =
        below.len() == own.len() && is_row(next) && 2 * fitting(&below) < below.len();
    own.len() >= 9
        && is_square(own.len())
        && fitting(&own) + 1 >= own.len()
        && are_mostly_distinct(&own)
        && !is_first_row
}

/// The cells of some lines, which are the rows unless there is only one.
fn rows_of<'a>(lines: &[&'a str]) -> Rows<'a> {
    let mut rows: Rows = lines.iter().map(|line| cells(line)).collect();
    if let [line] = lines {
        let parted = ['/', ']', '|', ';', ','].into_iter().find_map(|mark| {
            let rows: Rows = without_comment(line)
                .split(mark)
                .map(cells)
                .filter(|row| !row.is_empty())
                .collect();
            let is_rows = mark == '/' || rows.iter().all(|row| row.len() > 1);
            (rows.len() > 1 && is_rows).then_some(rows)
        });
        rows = parted.unwrap_or(rows);
    }
    // Up to 3×3 the digits need no spaces.
    let all = rows.concat();
    let is_packed = |cell: &&str| {
        cell.len() == all[0].len() && cell.len() > 1 && cell.is_ascii() && !cell.contains(".0")
    };
    let is_column = rows.iter().all(|row| row.len() == 1);
    if !all.is_empty()
        && all.iter().all(is_packed)
        && (is_column || (rows.len() == 1 && all[0].len() > 2))
    {
        return all.into_iter().map(|row| row.split_inclusive(|_| true).collect()).collect();
    }
    rows
}

/// The size that a line gives, if it is not a row.
fn size_in(line: &str) -> Option<(usize, usize)> {
    let side = if let [side] = cells(line)[..] {
        whole_number(side).filter(|_| side.len() < 3)
    } else {
        None
    };
    side.map(|side| (side, side)).or(size_of(without_comment(line)))
}

/// A grid of numbers, with the line that gives its size.
pub struct Tray<'a> {
    size: Option<(&'a str, (usize, usize))>,
    rows: Rows<'a>,
}

impl<'a> Tray<'a> {
    /// None if the lines are not mostly numbers.
    pub fn of(lines: &[&'a str]) -> Option<Self> {
        let is_data = |line: &&str| is_row(line) || size_in(line).is_some();
        let lines: Vec<_> = lines.iter().copied().filter(|line| !cells(line).is_empty()).collect();
        let (first, last) = (lines.iter().position(is_data)?, lines.iter().rposition(is_data)?);
        // Beside the numbers there may be words, but no rows of letters.
        let mut others = lines[..first].iter().chain(&lines[last + 1..]);
        let lines = &lines[first..=last];
        if !others.all(|line| remarks::is_remark(without_comment(line)))
            || 2 * lines.iter().copied().filter(is_data).count() <= lines.len()
        {
            return None;
        }
        // `1,,3` is a row with the gap in it, and no size.
        let sheet = spreadsheet::filled_part(lines).map(|rows| Self { size: None, rows });
        if let Some(sheet) = sheet.filter(|sheet| sheet.rows.len() > 1 && sheet.is_whole()) {
            return Some(sheet);
        }
        let mut tray = Self { size: None, rows: rows_of(lines) };
        let mut body = lines;
        if let [first, rest @ ..] = lines
            && !rest.is_empty()
            && let Some((rows, columns)) = size_in(first)
        {
            // Two numbers are a row too, in a tray that is two wide.
            let below = rows_of(rest);
            let is_row = tray.rows.iter().all(|row| row.len() == tray.rows[0].len());
            if !is_row || (below.concat().len() == rows.saturating_mul(columns) && !tray.is_whole())
            {
                (tray, body) =
                    (Self { size: Some((first.trim(), (rows, columns))), rows: below }, rest);
            }
        }
        // In a spreadsheet the gap may be an empty cell.
        if !tray.rows.concat().into_iter().any(|cell| tile(cell) == Some(0)) {
            let body: Vec<_> = body.iter().map(|line| without_comment(line)).collect();
            tray.rows = spreadsheet::filled_part(&body).unwrap_or(tray.rows);
        }
        Some(tray)
    }

    pub fn has_tiles(&self) -> bool {
        are_mostly_distinct(&self.rows.concat())
    }

    /// Whether it has every number from the gap up, once.
    pub fn is_whole(&self) -> bool {
        let mut tiles: Vec<_> = self.rows.concat().into_iter().map(tile).collect();
        tiles.sort_unstable();
        tiles.len() > 1 && tiles.into_iter().enumerate().all(|(index, tile)| tile == Some(index))
    }

    pub fn fields(mut self, excerpt: &Excerpt) -> Result<Fields, Problems> {
        let place = self.rows.iter().flatten().next().copied().unwrap_or(excerpt.lines()[0]);
        let mut problems = Problems::default();
        let is_shaped = problems.keep(self.shape(excerpt, place)).is_some();
        let cell = |cell: &&str| {
            excerpt.meaning(
                cell,
                tile(cell).map_or_else(|| (*cell).to_owned(), |tile| tile.to_string()),
            )
        };
        let list = |items| Node::list_of(items, &excerpt.span(place));
        let mut fields = excerpt.fields(place, "tiles");
        fields.supply(
            "board",
            list(self.rows.iter().map(|row| list(row.iter().map(cell).collect())).collect()),
        );
        if !is_shaped
            && self.rows.len() > 1
            && self.rows.iter().any(|row| row.len() != self.rows[0].len())
        {
            problems.keep(check_as("tiles", &fields));
        }
        problems.or(fields)
    }

    /// Breaks one line into rows, and holds the rows against the size.
    fn shape(&mut self, excerpt: &Excerpt, place: &str) -> Result<(), Problem> {
        let mut all = self.rows.concat();
        let is_line = self.rows.len() == 1 || self.rows.iter().all(|row| row.len() == 1);
        if is_line
            && self.size.is_none()
            && all.first().and_then(|side| tile(side)?.checked_pow(2))
                == Some(all.len().saturating_sub(1))
            && all.len() > 4
        {
            all.remove(0);
        }
        if is_line && self.size.is_none_or(|(_, (rows, columns))| rows.min(columns) > 1) {
            if !is_square(all.len())
                || self.size.is_some_and(|(_, (rows, columns))| rows != columns)
            {
                let problem = excerpt.problem(
                    place,
                    format!(
                        "these {} numbers make no square, and nothing shows where a row ends",
                        all.len()
                    ),
                );
                return Err(problem.help("look for a missing number, or give each row its own line, or put `/` between the rows"));
            }
            self.rows = all.chunks(all.len().isqrt()).map(<[_]>::to_vec).collect();
        }
        let own = (self.rows.len(), self.rows.iter().map(Vec::len).max().unwrap_or(0));
        match self.size {
            Some((line, (rows, columns))) if own != (rows, columns) && own != (columns, rows) => {
                let cause = format!(
                    "the size says {rows}×{columns}, but the board has {} rows of {}",
                    own.0, own.1
                );
                Err(excerpt
                    .problem(line, cause)
                    .help("look for a missing row, or correct the size"))
            }
            _ => Ok(()),
        }
    }
}
