//! A typed board as a rectangle of marks, before any puzzle gives them a meaning.

use foldhash::{HashMap, HashMapExt};

use super::pasted::LONG_DASHES;
use super::problem::{Problem, Problems};
use super::span::Span;
use super::spanned::SpannedString;
use super::yaml::{Node, Value};

/// The most rows or columns that a board may have.
pub(crate) const LONGEST_SIDE: usize = 32;

/// No row of a board takes more bytes, whatever its labels are.
const LONGEST_ROW: usize = 64 * 1024;

/// What was typed for one cell.
#[derive(Debug, Clone)]
pub(crate) struct Mark<'a> {
    pub text: &'a str,
    pub span: Span,
    pub row: usize,
    pub column: usize,
}

#[derive(Debug)]
pub(crate) struct Grid<'a> {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub marks: Vec<Mark<'a>>,
    /// The first row.
    pub span: Span,
}

/// The cells of one row: its words if spaces part them, and otherwise its characters.
pub(crate) fn cells_of(row: &str) -> Vec<&str> {
    let row = row.trim();
    if row.contains(char::is_whitespace) {
        row.split_whitespace().collect()
    } else {
        row.split_inclusive(|_| true).collect()
    }
}

/// The cells of some rows, each as what it means and the slice that it was typed in. The two
/// differ where a word processor made one character of three dots, or of a few hyphens.
pub(crate) fn split_rows<'a>(rows: &[&'a str]) -> Vec<Vec<(&'a str, &'a str)>> {
    let split = |(short, long): (usize, usize)| -> Vec<Vec<_>> {
        let cells = |row: &&'a str| {
            let meant = |typed| match typed {
                "…" => std::iter::repeat_n((".", typed), 3),
                "–" => std::iter::repeat_n(("-", typed), short),
                "—" => std::iter::repeat_n(("-", typed), long),
                _ => std::iter::repeat_n((typed, typed), 1),
            };
            let mut cells = Vec::with_capacity(row.len());
            cells.extend(cells_of(row).into_iter().flat_map(meant));
            cells
        };
        rows.iter().map(cells).collect()
    };
    if rows.iter().all(|row| row.is_ascii() || !row.contains(LONG_DASHES)) {
        return split((1, 1));
    }
    // Programs differ in how many hyphens make each dash, and the board's shape tells.
    let readings = [(1, 1), (2, 2), (2, 3), (1, 2), (1, 3)].map(split);
    let is_even = |rows: &&Vec<Vec<_>>| rows.iter().all(|row| row.len() == rows[0].len());
    let is_usual = |rows: &&Vec<Vec<_>>| {
        rows.len() == rows[0].len() || matches!((rows.len(), rows[0].len()), (1, 36) | (5, 4))
    };
    let even = || readings.iter().filter(is_even);
    even().find(is_usual).or(even().next()).unwrap_or(&readings[0]).clone()
}

/// The rows of a board: its lines, or on a single line the parts between slashes or spaces.
pub(crate) fn rows_of(text: &str) -> Vec<&str> {
    let mut rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    if let [line] = rows[..] {
        let words: Vec<_> = line.split_whitespace().collect();
        if line.contains('/') {
            rows = line.split('/').map(str::trim).filter(|row| !row.is_empty()).collect();
        } else if words.iter().all(|word| word.chars().count() > 2) {
            rows = words;
        }
    }
    rows
}

/// One row before it is known to fit.
struct Row<'a> {
    span: Span,
    cells: Vec<(&'a str, Span)>,
}

/// Rows that are typed as text.
fn written_rows<'a>(node: &'a Node, what: &str) -> Result<Vec<Row<'a>>, Problems> {
    let mut rows: Vec<(&SpannedString, &str)> = Vec::new();
    match node.one_or_more() {
        [whole] => {
            let spanned = whole.text(what)?;
            rows.extend(rows_of(spanned.text()).into_iter().map(|row| (spanned, row)));
        }
        list => {
            let what = format!("a row of {what}");
            for row in list {
                let spanned = row.text(&what)?;
                rows.push((spanned, spanned.text().trim()));
            }
        }
    }
    rows.retain(|(_, row)| !row.is_empty());
    // Refused here, since a huge board would take long to split.
    if let Some((spanned, row)) = rows.get(LONGEST_SIDE) {
        return Err(too_large(what, &spanned.span_of(row), rows.len(), "rows").into());
    }
    if let Some((spanned, row)) = rows.iter().find(|(_, row)| row.len() > LONGEST_ROW) {
        return Err(too_large(what, &spanned.span_of(row), row.len(), "bytes in a row").into());
    }
    // An invisible character would count as a cell, and put the blame on a sound row.
    let mut problems = Problems::default();
    for (spanned, typed) in &rows {
        problems.record(spanned.require_visible(typed));
    }
    let cells = split_rows(&rows.iter().map(|(_, row)| *row).collect::<Vec<_>>());
    let row = |((spanned, typed), cells): ((&SpannedString, &str), Vec<(&'a str, &str)>)| Row {
        span: spanned.span_of(typed),
        cells: cells.into_iter().map(|(text, typed)| (text, spanned.span_of(typed))).collect(),
    };
    problems.or(rows.into_iter().zip(cells).map(row).collect())
}

/// Rows that are lists of cells.
fn listed_rows<'a>(list: &'a [Node], what: &str) -> Result<Vec<Row<'a>>, Problems> {
    if let Some(row) = list.get(LONGEST_SIDE) {
        return Err(too_large(what, &row.span, list.len(), "rows").into());
    }
    let (mut problems, what) = (Problems::default(), format!("a cell of {what}"));
    let cell = |node: &'a Node| {
        let spanned = node.text(&what)?;
        let text = spanned.text();
        spanned.require_visible(text)?;
        if text.is_empty() || text.contains(char::is_whitespace) {
            let cause = format!("`{text}` cannot be a label, since it is written in moves");
            return Err(Problem::new(&node.span, cause).help("put one word in each cell"));
        }
        Ok((text, node.span.clone()))
    };
    let row = |row: &'a Node| Row {
        span: row.span.clone(),
        cells: row.one_or_more().iter().filter_map(|node| problems.record(cell(node))).collect(),
    };
    let rows = list.iter().map(row).collect();
    problems.or(rows)
}

fn too_large(what: &str, span: &Span, count: usize, side: &str) -> Problem {
    let limit = format!("{LONGEST_SIDE}×{LONGEST_SIDE}");
    Problem::new(span, format!("{what} has {count} {side}, and the limit is {limit} cells"))
        .help("if these are several boards, put an empty line between them")
}

impl<'a> Grid<'a> {
    /// Reads text with a row to a line, or a list of rows. `what` names it in errors.
    pub fn read(node: &'a Node, what: &str) -> Result<Self, Problems> {
        let is_list = |node: &Node| matches!(&node.value, Value::List(cells) if !cells.is_empty());
        let rows = match node.one_or_more() {
            list if is_list(node) && list.iter().all(is_list) => listed_rows(list, what)?,
            _ => written_rows(node, what)?,
        };
        let Some(span) = rows.first().map(|first| first.span.clone()) else {
            let problem = Problem::new(&node.span, format!("{what} has no rows"));
            return Err(problem.help("write each row on a line of its own").into());
        };
        let (count, columns) = (rows.len(), usual_width(&rows));
        if columns > LONGEST_SIDE {
            let help = "a board on one line needs `/` between its rows, unless it is square";
            return Err(too_large(what, &span, columns, "columns").help(help).into());
        }

        let mut problems = Problems::default();
        let mut marks = Vec::with_capacity(count * columns);
        for (row, typed) in rows.into_iter().enumerate() {
            if typed.cells.len() != columns {
                problems.push(uneven_row(&typed, row, columns));
                continue;
            }
            let mark = |(column, (text, span))| Mark { text, span, row, column };
            marks.extend(typed.cells.into_iter().enumerate().map(mark));
        }
        problems.or(Self { rows: count, columns, marks, span })
    }

    /// The first of these marks that the grid has. Of the marks that people use for an empty
    /// cell, a board means only one, and the others are free to be labels.
    pub fn first_of(&self, marks: &[&'static str]) -> Option<&'static str> {
        marks.iter().copied().find(|wanted| self.marks.iter().any(|mark| mark.text == *wanted))
    }

    /// The cells of each mark, with the marks in the order in which they first appear.
    pub fn by_mark(&self) -> Vec<Vec<&Mark<'a>>> {
        let mut index = HashMap::with_capacity(LONGEST_SIDE);
        let mut groups: Vec<Vec<_>> = Vec::new();
        for mark in &self.marks {
            let group = *index.entry(mark.text).or_insert(groups.len());
            if group == groups.len() {
                groups.push(Vec::new());
            }
            groups[group].push(mark);
        }
        groups
    }
}

/// The width that most rows have, so that the odd row is blamed even when it is the first.
fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(|row| row.cells.len());
    let votes = |width: usize| widths().filter(|other| *other == width).count();
    widths().max_by_key(|&width| (votes(width), width)).unwrap_or(0)
}

fn uneven_row(typed: &Row, row: usize, columns: usize) -> Problem {
    let count = typed.cells.len();
    let (fault, help) = if count > columns {
        ("long", "every row needs the same number of cells")
    } else if typed.cells.iter().any(|(cell, _)| cell.chars().count() > 1) {
        ("short", "a space parts cells; write `.` for an empty cell")
    } else {
        ("short", "write `.` for every empty cell")
    };
    let noun = if count == 1 { "cell" } else { "cells" };
    let cause = format!(
        "row {} is too {fault}: it has {count} {noun}, and the board is {columns} wide",
        row + 1
    );
    Problem::new(&typed.span, cause).help(help)
}
