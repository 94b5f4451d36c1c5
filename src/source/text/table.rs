//! Tables whose columns are known by the names above them.

use super::excerpt::Excerpt;
use super::remarks;
use crate::source::cells::sheet_cells;
use crate::source::problem::{Problem, Problems};

/// For each column of a format, its name and the other names that it goes by.
pub type Names<const N: usize> = [&'static [&'static str]; N];

/// Where a header has the columns of a format.
#[derive(Clone, Copy)]
pub struct Header<const N: usize> {
    names: &'static Names<N>,
    separator: char,
    pub columns: [Option<usize>; N],
    /// How many cells the header has, up to its last name.
    width: usize,
}

fn is_named(cell: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(cell.trim_matches(['*', '#', ' '])))
}

impl<const N: usize> Header<N> {
    /// The header that a line is, if it names at least so many of the columns.
    pub fn of(line: &str, names: &'static Names<N>, least: usize) -> Option<Self> {
        [',', ';', '\t', '|', ' ']
            .into_iter()
            .filter(|separator| line.contains(*separator))
            .find_map(|separator| {
                let cells = sheet_cells(line, separator);
                // The usual name wins, so that a column `id` does not hide the column `car`.
                let column = |names: &[&str]| {
                    names
                        .iter()
                        .find_map(|name| cells.iter().position(|cell| is_named(cell, &[name])))
                };
                let columns = names.map(column);
                let (found, width) = (
                    columns.iter().flatten().count(),
                    cells.iter().rposition(|cell| !cell.is_empty())? + 1,
                );
                // A sentence may have the names among its words.
                let is_sentence = separator == ' ' && width > found + 1;
                (found >= least && !is_sentence).then_some(Self {
                    names,
                    separator,
                    columns,
                    width,
                })
            })
    }

    /// For a table that has no header.
    pub fn assumed(names: &'static Names<N>, separator: char, columns: [Option<usize>; N]) -> Self {
        Self { names, separator, columns, width: usize::MAX }
    }

    /// Fails unless the header has these columns, and none twice.
    pub fn require(
        &self,
        excerpt: &Excerpt,
        line: &str,
        needed: std::ops::Range<usize>,
    ) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let help = format!("the columns are {}", self.names.map(|names| names[0]).join(", "));
        for index in needed.filter(|index| self.columns[*index].is_none()) {
            let cause = format!("this table has no column `{}`", self.names[index][0]);
            problems.push(excerpt.problem(line.trim(), cause).help(help.as_str()));
        }
        let cells = sheet_cells(line, self.separator);
        for column in self.columns.into_iter().flatten() {
            if let Some(again) =
                cells[column + 1..].iter().find(|cell| cell.eq_ignore_ascii_case(cells[column]))
            {
                let problem = excerpt.problem(again, format!("the column `{again}` appears twice"));
                problems.push(problem.help("remove or rename one of them"));
            }
        }
        problems.or(())
    }

    /// A row's cell in each column. One that is not there is an empty slice at the row's end.
    pub fn cells<'a>(&self, line: &'a str) -> [&'a str; N] {
        let cells = sheet_cells(line, self.separator);
        self.columns.map(|column| {
            column.and_then(|column| cells.get(column).copied()).unwrap_or(&line[line.len()..])
        })
    }

    /// Whether a line among the rows is none: it is empty, a rule, or words in one cell. A row
    /// that was typed with another separator is in one cell too, but has numbers or slashes.
    pub fn passes_over(&self, line: &str) -> bool {
        let cells = sheet_cells(line, self.separator);
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let marks = line.matches(|c: char| c.is_ascii_digit() || c == '/').count();
        let is_words = (filled == 1 || self.separator == ' ' || cells.len() == 2)
            && marks < 3
            && remarks::is_remark(line);
        filled == 0 || remarks::is_rule(line) || line.trim_start().starts_with("# ") || is_words
    }

    /// Fails if a row has more cells than the header, since its cells may then have shifted.
    pub fn fit(&self, excerpt: &Excerpt, line: &str) -> Result<(), Problem> {
        let cells = sheet_cells(line, self.separator);
        let Some(extra) = cells.iter().skip(self.width).find(|cell| !cell.is_empty()) else {
            return Ok(());
        };
        let problem = excerpt.problem(extra, "this row has more cells than the header");
        Err(problem.help("remove the cell, or give its column a name"))
    }
}
