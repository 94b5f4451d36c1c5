//! The lines of a grid to its cells, by whatever parts them.

use std::collections::BTreeSet;

use lazy_regex::regex;

use super::frame;
use crate::source::{
    Drawing, LONGEST_SIDE, Rows, SEPARATORS, Token, commonest, fixed_width, is_empty_mark, prose,
    split_rows,
};

/// A row without the comment after its numbers, or the brackets of a program's list.
fn bare(line: Token) -> Token {
    let pattern = regex!(r"^([\d\s,;._\[\]-]*\s[\d\s,;._\[\]-]*)#.*[A-Za-z]{2}");
    let commented = line.contains('#').then(|| line.captures(pattern)).flatten();
    let line = commented.filter(|[data]| !data.trim().is_empty()).map_or(line, |[data]| data);
    let is_listed = line.trim_start().starts_with(['[', '(', '{', '\'']);
    if is_listed { line.trim_by(|c| c.is_whitespace() || "[](){},;'".contains(c)) } else { line }
}

/// What parts the cells of a spreadsheet's line. Tabs that only indent a row part nothing.
pub(super) fn separator_of(line: Token) -> Option<char> {
    let content = if line.trim().chars().count() > 1 { line.trim() } else { line.text };
    SEPARATORS.into_iter().find(|separator| content.contains(*separator))
}

/// The one filled cell of a line, as when a whole row was typed into it.
pub(super) fn only_cell(line: Token) -> Option<Token> {
    let cells = line.cells(separator_of(line).unwrap_or(';'));
    let mut filled = cells.into_iter().filter(|cell| !cell.is_empty());
    filled.next().filter(|_| filled.next().is_none())
}

/// How many cells a row has.
pub(super) fn width(line: Token) -> usize {
    let line = bare(line);
    match (only_cell(line).filter(|cell| cell.len() > 3), separator_of(line)) {
        (None, Some(separator)) => line.cells(separator).len(),
        (cell, _) => cell.unwrap_or(line).marks().len(),
    }
}

/// The rows of a line that is a whole board, so that the next line may be another.
pub(super) fn whole_board(line: Token) -> Option<Vec<Token>> {
    let line = Some(bare(line)).filter(|line| line.len() > 6)?;
    if line.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.') {
        return (line.len() > LONGEST_SIDE && !prose::is_words(line, &[])).then(|| vec![line]);
    }
    let line = only_cell(line).unwrap_or(line.trimmed());
    let is_row = |row: &Token| row.chars().count() > 2 && !row.contains([' ', ',']);
    let is_tiles = |row: &Token| row.len() > 2 && prose::is_numbers(*row);
    let has_cells = |row: &Token| row.contains(['.', '-', '_']) || row.contains("oo");
    let rows: Vec<_> = line.parts(|c| c == '/' || c == ']').map(bare_row).collect();
    let (words, is_words) = (line.words(), || prose::is_words(line, &[]));
    let usual = || commonest(words.iter().map(|word| word.chars().count()));
    let is_even = |usual| words.iter().filter(|at| Some(at.chars().count()) != usual).count() < 2;
    let tiles = words.iter().filter_map(|word| word.number()).filter(|tile| *tile < words.len());
    match words[..] {
        _ if rows.len() == 2 && rows.iter().all(is_tiles) => Some(rows),
        _ if rows.len() > 2 && (rows.iter().all(is_row) || !is_words()) => Some(rows),
        [run] if run.len() == 9 && "12345678".chars().all(|n| run.contains(n)) => Some(vec![line]),
        [run] if run.chars().count() > LONGEST_SIDE && !run.contains(':') && !is_words() => {
            prose::rule(&run).is_none().then(|| vec![line])
        }
        [_, _, _, _, ..] if words.iter().all(is_row) && words.iter().any(has_cells) => {
            let is_board = line.contains("xx") || line.contains("XX") || !is_words();
            (is_board && is_even(usual())).then_some(words)
        }
        _ if words.len() < 9 || !is_square(words.len()) => None,
        _ => (BTreeSet::from_iter(tiles).len() + 2 >= words.len()).then(|| vec![line]),
    }
}

fn bare_row(row: Token) -> Token {
    row.trim_by(|c| c.is_whitespace() || matches!(c, '[' | ']' | ','))
}

fn is_square(count: usize) -> bool {
    count >= 4 && count.isqrt().pow(2) == count
}

/// The rows of a board that is typed on one line, as far as any mark parts them.
fn rows_in(line: Token) -> Vec<Token> {
    let parted = || {
        ['/', ']', '|', ';', ',', ' '].into_iter().find_map(|mark| {
            let rows: Vec<_> = line.parts(|c| c == mark).map(bare_row).collect();
            let is_row = |row: &Token| row.chars().count() > 2 || mark == '/';
            (rows.len() > 1 && rows.iter().all(is_row)).then_some(rows)
        })
    };
    whole_board(line).filter(|rows| rows.len() > 1).or_else(parted).unwrap_or(vec![line])
}

/// The lines as a grid in a frame, if they can be, and as they stand.
pub(super) fn drawings<'a>(
    all: &[Token<'a>],
    columns: Option<usize>,
    empty: Option<&str>,
) -> Vec<Drawing<'a>> {
    let is_row = |line: &Token| !prose::is_blank(line) || separator_of(*line).is_some();
    let rows: Vec<_> = all.iter().map(|line| bare(*line)).filter(is_row).collect();
    let filled: Vec<_> = rows.iter().copied().filter(|line| !prose::is_blank(line)).collect();
    let Some(place) = filled.first().map(|first| first.trimmed()) else { return Vec::new() };
    let base = || Drawing { place, is_one_line: filled.len() == 1, ..Drawing::default() };

    let in_one_cell: Option<Vec<_>> = filled.iter().map(|line| only_cell(*line)).collect();
    let mut plain = match (&filled[..], in_one_cell) {
        _ if empty == Some(" ") => Drawing { rows: fixed_width(&filled, columns), ..base() },
        ([line], cell) => cells(&rows_in(cell.map_or(*line, |cell| cell[0])), base()),
        (_, in_one_cell) => cells(&in_one_cell.unwrap_or(rows), base()),
    };
    fold(&mut plain, &filled, columns);
    let framed = |(rows, openings)| Drawing { rows, openings, is_framed: true, ..base() };
    let mut both = Vec::from_iter(frame::inside(&filled, empty == Some(" ")).map(framed));
    // A ring of `#` with a `.` for its exit is a board with walls as it stands.
    let is_walled = place.starts_with('#') && both.iter().any(|at| !at.openings.is_empty());
    both.insert(if is_walled && plain.size().is_some() { 0 } else { both.len() }, plain);
    for cell in both.iter_mut().flat_map(|drawing| &mut drawing.rows).flatten() {
        let mark = cell.trim_by(|c| c == '\'' && cell.len() > 1);
        *cell = if Some(mark.text) == empty { mark.meaning(".") } else { mark };
    }
    both
}

fn cells<'a>(lines: &[Token<'a>], mut drawing: Drawing<'a>) -> Drawing<'a> {
    let filled = || lines.iter().copied().filter(|line| !prose::is_blank(line));
    let Some(separator) = commonest(filled().map(separator_of)).flatten() else {
        return Drawing { rows: split_rows(&Vec::from_iter(filled())), ..drawing };
    };
    let plain = |at: Token<'a>| if matches!(at.text, "–" | "—") { at.meaning("-") } else { at };
    let row = |line: &Token<'a>| line.cells(separator).into_iter().map(plain).collect();
    let mut rows: Rows = lines.iter().map(row).collect();
    let usual = commonest(rows.iter().map(Vec::len));
    let mut uneven = lines.iter().zip(&rows).filter(|(_, row)| Some(row.len()) != usual);
    drawing.uneven = uneven.next().filter(|_| uneven.next().is_none()).map(|(line, _)| *line);
    let has_marks = rows.iter().flatten().any(|cell| !cell.is_empty() && is_empty_mark(cell));
    // Some programs leave out the empty cells at the end of a row. Where any row has them, a
    // short row has lost a cell.
    let is_trimmed = rows.iter().all(|row| row.len() < 2 || !row[row.len() - 1].is_empty());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    for (row, line) in rows.iter_mut().zip(lines) {
        if (is_trimmed && !has_marks) || prose::is_blank(line) {
            row.resize(width, line.after());
        }
    }
    (drawing.rows, drawing.is_sheet) = (rows, true);
    // Whoever marks the empty cells has marked them all.
    let mut marked = drawing.filled();
    marked.rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    if has_marks && marked.cells().all(|cell| !cell.is_empty()) { marked } else { drawing }
}

/// Breaks one run of cells into rows: those of a square, or of Klotski's tray.
fn fold<'a>(drawing: &mut Drawing<'a>, lines: &[Token<'a>], columns: Option<usize>) {
    let column = lines.iter().filter(|_| lines.len() > 8);
    let numbers: Vec<_> = column.flat_map(|line| line.words()).collect();
    let is_tile = |number: &Token| number.len() < 3 && number.number().is_some();
    let is_column = numbers.len() == lines.len() && numbers.iter().all(is_tile);
    let mut run = match &drawing.rows[..] {
        _ if is_column && numbers.iter().any(|number| number.len() == 1) => &numbers[..],
        [row] if !lines[0].contains('/') => row,
        _ => return,
    };
    let is_numbers = run.iter().filter(|cell| cell.number().is_none()).count() < 2;
    let side = run.first().and_then(|side| side.number()?.checked_pow(2));
    if is_numbers && run.len() > 4 && side == Some(run.len() - 1) {
        run = &run[1..];
    }
    let width = match run.len() {
        _ if columns.is_some() => columns,
        count if is_square(count) && (is_numbers || count >= 16) => Some(count.isqrt()),
        20 if !is_numbers || run.iter().all(|cell| cell.len() == 1) => Some(4),
        _ => None,
    };
    drawing.is_one_line = true;
    drawing.rows = run.chunks(width.unwrap_or(run.len()).max(1)).map(<[_]>::to_vec).collect();
}
