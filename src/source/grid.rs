//! A typed board as a rectangle of marks, before any puzzle gives them a meaning.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::problem::{Problem, Problems, bail};
use super::span::Span;
use super::spanned::SpannedString;
use super::text::{Token, commonest};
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

/// The cells of some rows. A word processor makes one character of three dots, or of a few hyphens.
pub(crate) fn split_rows<'a>(rows: &[Token<'a>]) -> Vec<Vec<Token<'a>>> {
    if rows.iter().all(|row| row.is_ascii()) {
        return rows.iter().map(|row| row.marks()).collect();
    }
    let split = |(short, long): (usize, usize)| -> Vec<Vec<_>> {
        let meant = |typed: Token<'a>| match typed.text {
            "…" => std::iter::repeat_n(typed.meaning("."), 3),
            "–" => std::iter::repeat_n(typed.meaning("-"), short),
            "—" => std::iter::repeat_n(typed.meaning("-"), long),
            _ => std::iter::repeat_n(typed, 1),
        };
        rows.iter().map(|row| row.marks().into_iter().flat_map(meant).collect()).collect()
    };

    // Programs differ in how many hyphens make each dash, and the board's shape tells.
    let readings = [(1, 1), (2, 2), (2, 3), (1, 2), (1, 3)].map(split);
    let is_even = |rows: &&Vec<Vec<_>>| rows.iter().all(|row| row.len() == rows[0].len());
    let is_usual = |rows: &&Vec<Vec<_>>| {
        rows.len() == rows[0].len() || matches!((rows.len(), rows[0].len()), (1, 36) | (5, 4))
    };
    let even = || readings.iter().filter(is_even);
    even().find(is_usual).or(even().next()).unwrap_or(&readings[0]).clone()
}

/// The rows of a text: its lines, or on a single line the parts between slashes or spaces.
pub(crate) fn rows_of(text: &str) -> Vec<Token<'_>> {
    let whole = Token::new(text, 0..text.len());
    let mark = match whole.trimmed() {
        lines if lines.contains('\n') => '\n',
        line if line.contains('/') => '/',
        line if line.split_whitespace().all(|word| word.chars().count() > 2) => ' ',
        _ => '\n',
    };
    let rows = whole.parts(|c| c == mark || (mark == ' ' && c.is_whitespace()));
    rows.map(Token::trimmed).filter(|row| !row.is_empty()).collect()
}

/// The place of a row, and its cells before they are known to fit.
type Row<'a> = (Span, Vec<(&'a str, Span)>);

/// Rows that are typed as text.
fn written_rows<'a>(items: &'a [Node], what: &str) -> Result<Vec<Row<'a>>, Problems> {
    let (mut problems, mut rows) = (Problems::default(), Vec::new());
    for item in items {
        let spanned =
            item.text(&if items.len() == 1 { what.into() } else { format!("a row of {what}") })?;
        // An invisible character would count as a cell, and put the blame on a sound row.
        problems.record(spanned.require_visible());
        let whole = Token::new(spanned.text(), 0..spanned.text().len()).trimmed();
        let own = if items.len() == 1 { rows_of(spanned.text()) } else { vec![whole] };
        rows.extend(own.into_iter().filter(|row| !row.is_empty()).map(|row| (spanned, row)));
    }
    // Refused here, since a huge board would take long to split.
    if let Some((spanned, row)) = rows.get(LONGEST_SIDE) {
        return Err(too_large(what, &spanned.span_of(row), "too many rows").into());
    }
    if let Some((spanned, row)) = rows.iter().find(|(_, row)| row.len() > LONGEST_ROW) {
        return Err(too_large(what, &spanned.span_of(row), "a row of over 64 KiB").into());
    }
    let cells = split_rows(&Vec::from_iter(rows.iter().map(|(_, row)| *row)));
    let row = |((spanned, row), cells): ((&SpannedString, Token), Vec<Token<'a>>)| {
        let place = |part: Token| spanned.span_of(&spanned.text()[part.span()]);
        (place(row), cells.into_iter().map(|cell| (cell.text, place(cell))).collect())
    };
    problems.or(rows.into_iter().zip(cells).map(row).collect())
}

/// Rows that are lists of cells.
fn listed_rows<'a>(list: &'a [Node], what: &str) -> Result<Vec<Row<'a>>, Problems> {
    if let Some(row) = list.get(LONGEST_SIDE) {
        return Err(too_large(what, &row.span, "too many rows").into());
    }
    let (mut problems, what) = (Problems::default(), format!("a cell of {what}"));
    let cell = |node: &'a Node| -> Result<_, Problem> {
        let spanned = node.text(&what)?;
        let text = spanned.require_visible().map(|()| spanned.text())?;
        if text.is_empty() || text.contains(char::is_whitespace) {
            bail!(spanned, "`{text}` cannot be a label, since it is written in moves";
                "put one word in each cell");
        }
        Ok((text, node.span.clone()))
    };
    let mut cells = |row: &'a [_]| row.iter().filter_map(|at| problems.record(cell(at))).collect();
    let rows = list.iter().map(|row| (row.span.clone(), cells(row.one_or_more()))).collect();
    problems.or(rows)
}

fn too_large(what: &str, span: &Span, excess: &str) -> Problem {
    Problem::new(span, format!("{what} has {excess}, and the limit is 32×32 cells"))
        .help("if these are several boards, put an empty line between them")
}

impl<'a> Grid<'a> {
    /// Reads text with a row to a line, or a list of rows. `what` names it in errors.
    pub fn read(node: &'a Node, what: &str) -> Result<Self, Problems> {
        let is_list = |node: &Node| matches!(&node.value, Value::List(cells) if !cells.is_empty());
        let rows = match node.one_or_more() {
            list if is_list(node) && list.iter().all(is_list) => listed_rows(list, what)?,
            items => written_rows(items, what)?,
        };
        let Some((span, _)) = rows.first().cloned() else {
            let problem = Problem::new(&node.span, format!("{what} has no rows"));
            return Err(problem.help("write each row on a line of its own").into());
        };
        // The width that most rows have, so that the odd row is blamed even when it is the first.
        let mut widths: Vec<_> = rows.iter().map(|(_, cells)| cells.len()).collect();
        widths.sort_unstable();
        let (count, columns) = (rows.len(), commonest(widths).unwrap_or(0));
        if columns > LONGEST_SIDE {
            let help = "a board on one line needs `/` between its rows, unless it is square";
            return Err(too_large(what, &span, &format!("{columns} columns")).help(help).into());
        }
        let (mut problems, mut marks) = (Problems::default(), Vec::with_capacity(count * columns));
        for (row, typed) in rows.into_iter().enumerate() {
            problems
                .extend((typed.1.len() != columns).then(|| uneven_row(&typed, row + 1, columns)));
            let mark = |(column, (text, span))| Mark { text, span, row, column };
            marks.extend(typed.1.into_iter().enumerate().map(mark));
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
        let mut groups = IndexMap::with_capacity_and_hasher(LONGEST_SIDE, RandomState::default());
        self.marks.iter().for_each(|mark| groups.entry(mark.text).or_insert(Vec::new()).push(mark));
        groups.into_values().collect()
    }
}

fn uneven_row((span, cells): &Row, row: usize, columns: usize) -> Problem {
    let (fault, help) = if cells.len() > columns {
        ("long", "every row needs the same number of cells")
    } else if cells.iter().any(|(cell, _)| cell.chars().count() > 1) {
        ("short", "a space parts cells; write `.` for an empty cell")
    } else {
        ("short", "write `.` for every empty cell")
    };
    let count = format!("{} cell{}", cells.len(), if cells.len() == 1 { "" } else { "s" });
    let cause = format!("it has {count}, and the board is {columns} wide");
    Problem::new(span, format!("row {row} is too {fault}: {cause}")).help(help)
}
