//! Reads the YAML value of a board into a rectangle of marks.
//!
//! A *mark* is the text of one cell, such as `a`, `.` or `15`. What it means is up to the kind of
//! puzzle. A board may be one text, a list with a text for each row, or a list of lists of cells.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::problem::{Problem, Problems, bail};
use super::span::Span;
use super::spanned::SpannedString;
use super::text::{Token, commonest};
use super::yaml::{Node, Value};

/// The most rows or columns that a board may have.
pub(crate) const LONGEST_SIDE: usize = 32;

/// The most bytes that a row may take, whatever its labels are.
const LONGEST_ROW: usize = 64 * 1024;

/// How many hyphens an en dash and an em dash may each stand for, in the order in which they are
/// tried. Word processors differ in this.
const HYPHENS_PER_DASH: [(usize, usize); 5] = [(1, 1), (2, 2), (2, 3), (1, 2), (1, 3)];

/// What was typed for one cell. Rows and columns count from 0 at the top left.
#[derive(Debug, Clone)]
pub(crate) struct Mark<'a> {
    pub text: &'a str,
    pub span: Span,
    pub row: usize,
    pub column: usize,
}

/// A board whose rows are all equally long, and which is within the limit on size.
#[derive(Debug)]
pub(crate) struct Grid<'a> {
    pub rows: usize,
    pub columns: usize,
    /// The mark of every cell, in reading order.
    pub marks: Vec<Mark<'a>>,
    /// The place of the first row, at which errors about the whole board point.
    pub span: Span,
}

/// A row that is not yet known to be as long as the others.
struct Row<'a> {
    span: Span,
    /// The text and the place of each cell.
    cells: Vec<(&'a str, Span)>,
}

impl<'a> Grid<'a> {
    /// Reads a board from its value. `what` names it in errors, as in "the board".
    pub fn read(node: &'a Node, what: &str) -> Result<Self, Problems> {
        let items = node.one_or_more();
        let rows = if is_filled_list(node) && items.iter().all(is_filled_list) {
            rows_from_lists(items, what)?
        } else {
            rows_from_texts(items, what)?
        };
        let Some(first_row) = rows.first() else {
            let problem = Problem::new(&node.span, format!("{what} has no rows"));
            return Err(problem.help("write each row on a line of its own").into());
        };
        let span = first_row.span.clone();

        let columns = commonest_width(&rows);
        if columns > LONGEST_SIDE {
            let help = "a board on one line needs `/` between its rows, unless it is square";
            return Err(too_large(what, &span, &format!("{columns} columns")).help(help).into());
        }

        let row_count = rows.len();
        let mut problems = Problems::default();
        let mut marks = Vec::with_capacity(row_count * columns);
        for (row, typed) in rows.into_iter().enumerate() {
            if typed.cells.len() != columns {
                problems.push(uneven_row(&typed, row + 1, columns));
            }
            for (column, (text, span)) in typed.cells.into_iter().enumerate() {
                marks.push(Mark { text, span, row, column });
            }
        }
        problems.or(Self { rows: row_count, columns, marks, span })
    }

    /// The first of these marks that occurs in the grid. Of the marks that people use for an empty
    /// cell, a board means only one, and the others are free to be labels.
    pub fn first_of(&self, marks: &[&'static str]) -> Option<&'static str> {
        marks.iter().copied().find(|wanted| self.marks.iter().any(|mark| mark.text == *wanted))
    }

    /// Groups the cells by their text. The groups come in the order of their first cells.
    pub fn by_mark(&self) -> Vec<Vec<&Mark<'a>>> {
        let mut groups: IndexMap<&str, Vec<&Mark<'a>>, _> =
            IndexMap::with_capacity_and_hasher(LONGEST_SIDE, RandomState::default());
        for mark in &self.marks {
            groups.entry(mark.text).or_default().push(mark);
        }
        groups.into_values().collect()
    }
}

fn is_filled_list(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if !items.is_empty())
}

/// The width that most rows have, or the greatest of several such. By this measure an odd row is
/// blamed even when it is the first.
fn commonest_width(rows: &[Row]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    commonest(widths).unwrap_or(0)
}

/// Reads rows that are typed as text. A single item holds all the rows. If there are several items,
/// each is one row.
fn rows_from_texts<'a>(items: &'a [Node], what: &str) -> Result<Vec<Row<'a>>, Problems> {
    let is_one_text = items.len() == 1;
    let item_name = if is_one_text { what.to_owned() } else { format!("a row of {what}") };

    // Each row comes with the string that it is a part of, and its span is relative to that string.
    let mut lines: Vec<(&SpannedString, Token)> = Vec::new();
    let mut problems = Problems::default();
    for item in items {
        let string = item.text(&item_name)?;
        // An invisible character would count as a cell, and put the blame on a correct row.
        problems.record(string.require_visible());
        if is_one_text {
            lines.extend(rows_of(string.text()).into_iter().map(|line| (string, line)));
        } else {
            let line = Token::whole(string.text()).trimmed();
            if !line.is_empty() {
                lines.push((string, line));
            }
        }
    }

    // The limits are checked here, since a huge board would take long to split.
    if let Some((string, line)) = lines.get(LONGEST_SIDE) {
        return Err(too_large(what, &string.span_of(line), "too many rows").into());
    }
    if let Some((string, line)) = lines.iter().find(|(_, line)| line.len() > LONGEST_ROW) {
        return Err(too_large(what, &string.span_of(line), "a row of over 64 KiB").into());
    }

    let tokens: Vec<_> = lines.iter().map(|(_, line)| *line).collect();
    let mut rows = Vec::with_capacity(lines.len());
    for ((string, line), cells) in lines.into_iter().zip(split_rows(&tokens)) {
        let span_in_source = |part: Token| string.span_of(&string.text()[part.span()]);
        let cells = cells.into_iter().map(|cell| (cell.text, span_in_source(cell))).collect();
        rows.push(Row { span: span_in_source(line), cells });
    }
    problems.or(rows)
}

/// Reads rows that are each a list of cells.
fn rows_from_lists<'a>(lists: &'a [Node], what: &str) -> Result<Vec<Row<'a>>, Problems> {
    if let Some(excess) = lists.get(LONGEST_SIDE) {
        return Err(too_large(what, &excess.span, "too many rows").into());
    }

    let cell_name = format!("a cell of {what}");
    let mut problems = Problems::default();
    let mut rows = Vec::with_capacity(lists.len());
    for list in lists {
        let mut cells = Vec::new();
        for node in list.one_or_more() {
            if let Some(text) = problems.record(cell_text(node, &cell_name)) {
                cells.push((text, node.span.clone()));
            }
        }
        rows.push(Row { span: list.span.clone(), cells });
    }
    problems.or(rows)
}

/// The text of one cell in a list, which must be a single visible word.
fn cell_text<'a>(node: &'a Node, what: &str) -> Result<&'a str, Problem> {
    let string = node.text(what)?;
    string.require_visible()?;
    let text = string.text();
    if text.is_empty() || text.contains(char::is_whitespace) {
        bail!(string, "`{text}` cannot be a label, since it is written in moves";
            "put one word in each cell");
    }
    Ok(text)
}

/// Splits a text into its rows, which are its lines. In a text of one line, slashes part the rows,
/// or else spaces do if every word has more than two characters.
pub(crate) fn rows_of(text: &str) -> Vec<Token<'_>> {
    let content = text.trim();
    let is_separator: fn(char) -> bool = if content.contains('\n') {
        |c| c == '\n'
    } else if content.contains('/') {
        |c| c == '/'
    } else if content.split_whitespace().all(|word| word.chars().count() > 2) {
        char::is_whitespace
    } else {
        // The words are the cells of a single row, as in `1 0`.
        |c| c == '\n'
    };
    let rows = Token::whole(text).parts(is_separator);
    rows.map(Token::trimmed).filter(|row| !row.is_empty()).collect()
}

/// Splits rows into their cells.
///
/// A word processor makes one character of three dots, or of a few hyphens, and this undoes it. The
/// shape of the board tells how many hyphens a dash stands for.
pub(crate) fn split_rows<'a>(rows: &[Token<'a>]) -> Vec<Vec<Token<'a>>> {
    if rows.iter().all(|row| row.is_ascii()) {
        return rows.iter().map(|row| row.marks()).collect();
    }

    let boards = HYPHENS_PER_DASH.map(|(en_dash, em_dash)| -> Vec<_> {
        rows.iter().map(|row| expanded_cells(*row, en_dash, em_dash)).collect()
    });
    let usual = boards.iter().find(|board| is_rectangle(board) && has_usual_shape(board));
    let rectangle = boards.iter().find(|board| is_rectangle(board));
    usual.or(rectangle).unwrap_or(&boards[0]).clone()
}

/// The cells of a row, with three dots for an ellipsis and so many hyphens for each sort of dash.
fn expanded_cells(row: Token<'_>, en_dash: usize, em_dash: usize) -> Vec<Token<'_>> {
    let mut cells = Vec::new();
    for mark in row.marks() {
        let (cell, count) = match mark.text {
            "…" => (mark.meaning("."), 3),
            "–" => (mark.meaning("-"), en_dash),
            "—" => (mark.meaning("-"), em_dash),
            _ => (mark, 1),
        };
        cells.extend(std::iter::repeat_n(cell, count));
    }
    cells
}

fn is_rectangle(board: &[Vec<Token>]) -> bool {
    board.iter().all(|row| row.len() == board[0].len())
}

/// Whether a rectangle is a square, a board of 6×6 cells on one line, or Klotski's tray.
fn has_usual_shape(board: &[Vec<Token>]) -> bool {
    let (columns, rows) = (board[0].len(), board.len());
    columns == rows || matches!((columns, rows), (36, 1) | (4, 5))
}

fn too_large(what: &str, span: &Span, excess: &str) -> Problem {
    Problem::new(span, format!("{what} has {excess}, and the limit is 32×32 cells"))
        .help("if these are several boards, put an empty line between them")
}

/// The error for a row that does not have so many `columns`. Its `number` counts from 1.
fn uneven_row(row: &Row, number: usize, columns: usize) -> Problem {
    let count = row.cells.len();
    let (fault, help) = if count > columns {
        ("long", "every row needs the same number of cells")
    } else if row.cells.iter().any(|(text, _)| text.chars().count() > 1) {
        ("short", "a space parts cells; write `.` for an empty cell")
    } else {
        ("short", "write `.` for every empty cell")
    };
    let cells = if count == 1 { "cell" } else { "cells" };
    let detail = format!("it has {count} {cells}, and the board is {columns} wide");
    Problem::new(&row.span, format!("row {number} is too {fault}: {detail}")).help(help)
}
