//! A board typed into the cells of a spreadsheet.
//!
//! An empty cell is an empty cell of the board, but a sheet also has empty rows and columns
//! around its board. They are dropped only where the board's own edges are plain to see.

use std::ops::Range;

use crate::source::text::remarks;
use crate::source::{SEPARATORS, sheet_cells};

pub type Rows<'a> = Vec<Vec<&'a str>>;

/// The side of the toy's board.
const TOY: usize = 6;

/// More letters than this are a row or a word, and not one car's label.
const LONGEST_LABEL: usize = 3;

/// The separator of a line whose cells could be those of a board.
pub fn separator_of(line: &str) -> Option<char> {
    // Tabs that only indent a row part nothing.
    let parts = |separator: &char| {
        if line.trim().is_empty() { line } else { line.trim() }.contains(*separator)
    };
    let is_label = |cell: &&str| cell.chars().count() <= LONGEST_LABEL;
    let lone_cell = || (line.contains('\t') && line.trim().chars().count() == 1).then_some('\t');
    let separator = [';', ',', '\t'].into_iter().find(parts).or_else(lone_cell)?;
    sheet_cells(line, separator).iter().all(is_label).then_some(separator)
}

/// The one filled cell of a line, as when a whole row of the board was typed into it.
pub fn only_cell(line: &str) -> &str {
    let only = SEPARATORS.into_iter().find_map(|separator| {
        let mut filled = sheet_cells(line, separator).into_iter().filter(|cell| !cell.is_empty());
        filled.next().filter(|cell| filled.next().is_none() && cell.len() < line.trim().len())
    });
    only.unwrap_or(line.trim())
}

/// The cells of some lines, if most of them are rows of a sheet.
pub fn rows_of<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let votes = |separator: &char| {
        lines
            .iter()
            .filter(|line| separator_of(line) == Some(*separator) && !remarks::is_empty_row(line))
            .count()
    };
    let separator = SEPARATORS.into_iter().max_by_key(votes)?;
    let filled = lines.iter().filter(|line| !remarks::is_empty_row(line)).count();
    (2 * votes(&separator) > filled)
        .then(|| lines.iter().map(|line| sheet_cells(line, separator)).collect())
}

/// The rows and the columns that hold anything.
fn extent(rows: &Rows) -> Option<(Range<usize>, Range<usize>)> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let has_any = |row: &Vec<&str>| row.iter().any(is_filled);
    let left = rows.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max()?;
    Some((rows.iter().position(has_any)?..rows.iter().rposition(has_any)? + 1, left..right + 1))
}

fn cut<'a>(rows: &Rows<'a>, (down, across): (Range<usize>, Range<usize>)) -> Rows<'a> {
    rows[down]
        .iter()
        .map(|row| row.iter().take(across.end).skip(across.start).copied().collect())
        .collect()
}

/// Some programs leave out the empty cells at the end of a row. Where any row has them, a short
/// row has lost a cell, and is left to be reported.
fn pad(rows: &mut Rows) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_trimmed = rows.iter().all(|row| row.len() < 2 || row.last() != Some(&""));
    if is_trimmed && !rows.iter().flatten().any(|cell| is_empty_mark(cell)) {
        for row in rows {
            let last = row[row.len() - 1];
            row.resize(width, &last[last.len()..]);
        }
    }
}

fn is_empty_mark(cell: &str) -> bool {
    matches!(cell, "." | "-" | "_" | "0")
}

/// The rectangle that holds everything.
pub fn filled_part<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let mut rows = rows_of(lines)?;
    pad(&mut rows);
    Some(cut(&rows, extent(&rows)?))
}

/// The board on a sheet, or none if it is open which empty rows and columns belong to it.
/// `is_whole` knows a board that is complete without any of them.
pub fn board<'a>(mut rows: Rows<'a>, is_whole: impl Fn(&Rows) -> bool) -> Option<Rows<'a>> {
    pad(&mut rows);
    let Some((down, across)) = extent(&rows) else { return Some(rows) };
    let is_blank = |row: &Vec<&str>| row.iter().all(|cell| cell.is_empty());
    let mut filled = cut(&rows, (down.clone(), across.clone()));
    let inner_blanks = filled.iter().filter(|row| is_blank(row)).count();
    // Whoever marks the empty cells has marked them all.
    if rows.iter().flatten().any(|cell| is_empty_mark(cell))
        && filled.iter().all(|row| is_blank(row) || !row.contains(&""))
    {
        filled.retain(|row| !is_blank(row));
        return Some(filled);
    }
    if is_whole(&filled) && !is_whole(&rows) {
        return Some(filled);
    }
    let (height, width) = (rows.len(), rows[down.start].len());
    if rows.iter().any(|row| row.len() != width && !is_blank(row)) {
        return Some(rows);
    }
    let starts = |used: &Range<usize>, length: usize, side: usize| {
        used.end.saturating_sub(side)..(used.start + 1).min((length + 1).saturating_sub(side))
    };
    let has_red_car =
        |row: usize| rows[row].iter().filter(|cell| cell.eq_ignore_ascii_case("x")).count() > 1;
    let tops: Vec<_> = starts(&down, height, TOY).collect();
    let top = tops.iter().copied().find(|top| has_red_car(top + 2)).or(if let [only] = tops[..] {
        Some(only)
    } else {
        None
    });
    // A stray separator adds columns on the right, so those go first.
    let toy = top.zip(starts(&across, width, TOY).next());
    let side = height.min(width);
    let holds_square =
        !starts(&down, height, side).is_empty() && !starts(&across, width, side).is_empty();
    match toy {
        _ if is_whole(&rows) || (height, width) == (TOY, TOY) => Some(rows),
        // A larger square is a likely board too.
        Some(_) if height == width => None,
        Some((top, left)) => Some(cut(&rows, (top..top + TOY, left..left + TOY))),
        None if height == width => Some(rows),
        // Spreadsheets leave out the empty rows and columns at the end, so this may be the toy's.
        None if height.max(width) == TOY && height > 2 && has_red_car(2) => None,
        None if holds_square || (height > width && down.len() - inner_blanks <= width) => None,
        None => Some(rows),
    }
}
