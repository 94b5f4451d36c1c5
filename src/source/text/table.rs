//! Tables whose columns are known by the names above them.

use super::token::Token;
use crate::source::problem::{Problem, Problems, bail, problem};

/// For each column of a format, a letter for its role, and its names with the usual one first.
pub(crate) type Roles = &'static [(char, &'static [&'static str])];

pub(crate) struct Header {
    pub separator: char,
    /// The role of each column, or `-` for one that the format has no use for.
    pub roles: Vec<char>,
}

/// `Start_Row`, `startRow` and `**start row**` are one name.
fn is_named(cell: &str, name: &str) -> bool {
    let letters = cell.chars().filter(|c| !['*', '#', '_', '-', ' '].contains(c));
    letters.map(|c| c.to_ascii_lowercase()).eq(name.chars())
}

impl Header {
    /// The header that a line is, if it names at least so many of the columns.
    pub fn of(line: Token, known: Roles, least: usize) -> Option<Self> {
        line.find(char::is_alphabetic)?;
        [',', ';', '\t', '|', ' '].into_iter().filter(|c| line.contains(*c)).find_map(|separator| {
            let mut cells = line.cells(separator);
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
            let roles = Self::roles_of(&cells, known);
            let found = roles.iter().filter(|role| **role != '-').count();
            // A sentence may have the names among its words.
            let is_sentence = separator == ' ' && roles.len() > found + 1;
            let is_row = || cells.iter().filter_map(|cell| cell.number()).count() > 1;
            (found >= least && !is_sentence && !is_row()).then_some(Self { separator, roles })
        })
    }

    /// The usual name wins, so that a column `id` does not hide the column `car`.
    pub fn roles_of(cells: &[Token], known: Roles) -> Vec<char> {
        let mut roles = vec!['-'; cells.len()];
        for (role, names) in known {
            let column = |name: &&str| cells.iter().position(|cell| is_named(cell, name));
            names.iter().find_map(column).into_iter().for_each(|column| roles[column] = *role);
        }
        roles
    }

    /// Fails unless the header has these roles, and no column twice.
    pub fn require(&self, line: Token, known: Roles, needed: &str) -> Result<(), Problems> {
        let (mut problems, cells) = (Problems::default(), line.cells(self.separator));
        for (role, names) in known {
            let column = self.roles.iter().position(|own| own == role);
            let again =
                |at: usize| cells[at + 1..].iter().find(|c| c.eq_ignore_ascii_case(&cells[at]));
            if column.is_none() && needed.contains(*role) {
                let problem = problem!(line, "this table has no column `{}`", names[0]);
                problems.push(problem.help(format!("call it one of: {}", names.join(", "))));
            } else if let Some(again) = column.and_then(again) {
                problems.push(problem!(again, "the column `{again}` appears twice"; "remove one"));
            }
        }
        problems.or(())
    }

    /// The cells of a row. It fails if there are too many, since they may then have shifted.
    pub fn row<'a>(&self, line: Token<'a>) -> Result<Vec<Token<'a>>, Problem> {
        let mut cells = line.cells(self.separator);
        if let Some(extra) = cells.iter().skip(self.roles.len()).find(|cell| !cell.is_empty()) {
            bail!(extra, "this row has more cells than the table has columns";
                "remove the cell, or give its column a name");
        }
        cells.resize(self.roles.len(), line.after());
        Ok(cells)
    }

    /// The header that would give columns these roles.
    pub fn names(roles: &str, known: Roles) -> String {
        let name = |role| Some(known.iter().find(|(own, _)| *own == role)?.1[0]);
        Vec::from_iter(roles.chars().filter_map(name)).join(" ")
    }

    pub fn cell<'a>(roles: &[char], cells: &[Token<'a>], role: char) -> Option<Token<'a>> {
        cells.get(roles.iter().position(|own| *own == role)?).copied()
    }
}
