//! A typed board as a rectangle of marks, before any puzzle gives them a meaning.

use std::collections::HashMap;

use super::{Node, Passage, Problem, Problems, Span};

/// The most rows or columns that a board may have.
pub(crate) const LONGEST_SIDE: usize = 32;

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

/// The rows of a board: its lines, or on a single line the parts between slashes or spaces.
fn rows_of(text: &str) -> Vec<&str> {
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

impl<'a> Grid<'a> {
    /// Reads text with a row to a line, or a list of rows. `what` names it in errors.
    pub fn read(node: &'a Node, what: &str) -> Result<Self, Problems> {
        let mut rows: Vec<(&Passage, &str)> = Vec::new();
        match node.one_or_more() {
            [whole] => {
                let passage = whole.text(what)?;
                rows.extend(rows_of(passage.text()).into_iter().map(|row| (passage, row)));
            }
            list => {
                for row in list {
                    let passage = row.text(&format!("a row of {what}"))?;
                    rows.push((passage, passage.text().trim()));
                }
            }
        }
        rows.retain(|(_, row)| !row.is_empty());
        let Some((passage, first)) = rows.first() else {
            return Err(Problem::new(&node.span, format!("{what} has no rows")).into());
        };
        let span = passage.span_of(first);
        let too_large = |span: &Span, count: usize, side: &str| {
            let limit = format!("{LONGEST_SIDE}×{LONGEST_SIDE}");
            Problem::new(span, format!("{what} has {count} {side}, and the limit is {limit} cells"))
        };
        if let Some((passage, row)) = rows.get(LONGEST_SIDE) {
            return Err(too_large(&passage.span_of(row), rows.len(), "rows").into());
        }
        // An invisible character would count as a cell, and put the blame on a sound row.
        let mut problems = Problems::default();
        for (passage, typed) in &rows {
            problems.keep(passage.require_visible(typed));
        }
        problems.or(())?;
        let cells: Vec<_> = rows.iter().map(|(_, row)| cells_of(row)).collect();
        let columns = usual_width(&cells);
        if columns > LONGEST_SIDE {
            return Err(too_large(&span, columns, "columns").into());
        }

        let mut problems = Problems::default();
        let mut marks = Vec::with_capacity(rows.len() * columns);
        for (row, ((passage, typed), cells)) in rows.iter().zip(&cells).enumerate() {
            if cells.len() != columns {
                problems.push(uneven_row(passage, typed, row, cells, columns));
                continue;
            }
            let mark = |(column, &text)| Mark { text, span: passage.span_of(text), row, column };
            marks.extend(cells.iter().enumerate().map(mark));
        }
        problems.or(Self { rows: rows.len(), columns, marks, span })
    }

    /// The first of these marks that the grid has. Of the marks that people use for an empty
    /// cell, a board means only one, and the others are free to be labels.
    pub fn first_of(&self, marks: &[&'static str]) -> Option<&'static str> {
        marks.iter().copied().find(|wanted| self.marks.iter().any(|mark| mark.text == *wanted))
    }

    /// The cells of each mark, with the marks in the order in which they first appear.
    pub fn by_mark(&self) -> Vec<Vec<&Mark<'a>>> {
        let mut index = HashMap::new();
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
fn usual_width(rows: &[Vec<&str>]) -> usize {
    let votes = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    rows.iter().map(Vec::len).max_by_key(|&width| (votes(width), width)).unwrap_or(0)
}

fn uneven_row(
    passage: &Passage,
    typed: &str,
    row: usize,
    cells: &[&str],
    columns: usize,
) -> Problem {
    let count = cells.len();
    let (fault, help) = if count > columns {
        ("long", "every row needs the same number of cells")
    } else if cells.iter().any(|cell| cell.chars().count() > 1) {
        ("short", "a space parts cells; write `.` for an empty cell")
    } else {
        ("short", "write `.` for every empty cell")
    };
    let noun = if count == 1 { "cell" } else { "cells" };
    let cause = format!(
        "row {} is too {fault}: it has {count} {noun}, and the board is {columns} wide",
        row + 1
    );
    Problem::new(&passage.span_of(typed), cause).help(help)
}
