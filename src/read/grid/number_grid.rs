//! Grids of numbers for sliding tiles, with or without a size above and `#` comments.
//!
//! ```text
//! 3
//! 1 2 3   # the top row
//! 4 0 6
//! 7 5 8
//! ```

use super::spreadsheet;
use crate::read::check::check_as;
use crate::source::text::remarks;
use crate::source::{
    Excerpt, Fields, Node, Problem, Problems, are_mostly_distinct, is_row, number_cells, size_of,
    tile, whole_number, without_comment,
};

type Rows<'a> = Vec<Vec<&'a str>>;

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
    let below = number_cells(next);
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
    let mut rows: Rows = lines.iter().map(|line| number_cells(line)).collect();
    if let [line] = lines {
        let parted = ['/', ']', '|', ';', ','].into_iter().find_map(|mark| {
            let rows: Rows = without_comment(line)
                .split(mark)
                .map(number_cells)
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
    let side = if let [side] = number_cells(line)[..] {
        whole_number(side).filter(|_| side.len() < 3)
    } else {
        None
    };
    side.map(|side| (side, side)).or(size_of(without_comment(line)))
}

/// A grid of numbers, with the line that gives its size.
pub struct NumberGrid<'a> {
    size: Option<(&'a str, (usize, usize))>,
    rows: Rows<'a>,
}

impl<'a> NumberGrid<'a> {
    /// None if the lines are not mostly numbers.
    pub fn of(lines: &[&'a str]) -> Option<Self> {
        let is_data = |line: &&str| is_row(line) || size_in(line).is_some();
        let lines: Vec<_> =
            lines.iter().copied().filter(|line| !number_cells(line).is_empty()).collect();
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
        let is_shaped = problems.record(self.shape(excerpt, place)).is_some();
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
            problems.record(check_as("tiles", &fields));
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
