//! Reads tables whose columns are known by the names in a header, and may come in any order.
//!
//! A format gives each column that it uses a *role*, which is one letter, such as `r` for the row
//! of a car. A role may go by several names.

use super::token::Token;
use crate::source::problem::{Problem, Problems, bail, problem};

/// The columns of a format: each role with its names. The usual name comes first, and all are in
/// lower case and without punctuation.
pub(crate) type Roles = &'static [(char, &'static [&'static str])];

/// The role of a column that the format has no use for.
const UNUSED: char = '-';

/// What may part the columns of a table, in the order in which they are tried.
const COLUMN_SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

/// What the first line of a table says about its columns.
pub(crate) struct Header {
    pub separator: char,
    /// The role of each column, or `-` for one that the format has no use for.
    pub roles: Vec<char>,
}

impl Header {
    /// Reads a line as a header, if it names at least `least` of the known columns.
    pub fn of(line: Token, known: Roles, least: usize) -> Option<Self> {
        if !line.contains(char::is_alphabetic) {
            return None;
        }
        COLUMN_SEPARATORS
            .into_iter()
            .filter(|separator| line.contains(*separator))
            .find_map(|separator| Self::with_separator(line, separator, known, least))
    }

    fn with_separator(line: Token, separator: char, known: Roles, least: usize) -> Option<Self> {
        let mut cells = line.cells(separator);
        let last_filled = cells.iter().rposition(|cell| !cell.is_empty())?;
        cells.truncate(last_filled + 1);

        let roles = Self::roles_of(&cells, known);
        let named = roles.iter().filter(|role| **role != UNUSED).count();
        // A sentence may have the names among its words.
        let is_sentence = separator == ' ' && roles.len() > named + 1;
        if named < least || is_sentence {
            return None;
        }

        // A line with several numbers is a row of data, whatever its other cells say.
        let numbers = cells.iter().filter_map(|cell| cell.number()).count();
        (numbers < 2).then_some(Self { separator, roles })
    }

    /// The role of each cell of a header. Of the names for a role, the earliest that occurs wins,
    /// so that a column `id` does not hide the column `car`.
    pub fn roles_of(cells: &[Token], known: Roles) -> Vec<char> {
        let column_named = |name: &&str| cells.iter().position(|cell| is_named(cell, name));
        let mut roles = vec![UNUSED; cells.len()];
        for (role, names) in known {
            if let Some(column) = names.iter().find_map(column_named) {
                roles[column] = *role;
            }
        }
        roles
    }

    /// Fails if the header lacks one of the roles in `needed`, or has a known column twice. `line`
    /// is the line that the header was read from.
    pub fn require(&self, line: Token, known: Roles, needed: &str) -> Result<(), Problems> {
        let cells = line.cells(self.separator);
        let mut problems = Problems::default();
        for (role, names) in known {
            if let Some(column) = column_of(&self.roles, *role) {
                let is_repeat = |cell: &&Token| cell.eq_ignore_ascii_case(&cells[column]);
                if let Some(repeat) = cells[column + 1..].iter().find(is_repeat) {
                    let problem = problem!(repeat, "the column `{repeat}` appears twice");
                    problems.push(problem.help("remove one"));
                }
            } else if needed.contains(*role) {
                let problem = problem!(line, "this table has no column `{}`", names[0]);
                problems.push(problem.help(format!("call it one of: {}", names.join(", "))));
            }
        }
        problems.or(())
    }

    /// Cuts a row into one cell for each column, and pads a short row with empty cells. It fails if
    /// the row has too many cells, since they may then have shifted.
    pub fn row<'a>(&self, line: Token<'a>) -> Result<Vec<Token<'a>>, Problem> {
        let mut cells = line.cells(self.separator);
        if let Some(extra) = cells.iter().skip(self.roles.len()).find(|cell| !cell.is_empty()) {
            bail!(extra, "this row has more cells than the table has columns";
                "remove the cell, or give its column a name");
        }
        cells.resize(self.roles.len(), line.after());
        Ok(cells)
    }

    /// Writes the header that would give columns these roles, for a message to suggest.
    pub fn names(roles: &str, known: Roles) -> String {
        let mut usual_names = Vec::new();
        for role in roles.chars() {
            if let Some((_, names)) = known.iter().find(|(known_role, _)| *known_role == role) {
                usual_names.push(names[0]);
            }
        }
        usual_names.join(" ")
    }

    /// The cell of a row that has this role, given the roles of all columns.
    pub fn cell<'a>(roles: &[char], cells: &[Token<'a>], role: char) -> Option<Token<'a>> {
        cells.get(column_of(roles, role)?).copied()
    }
}

fn column_of(roles: &[char], role: char) -> Option<usize> {
    roles.iter().position(|own| *own == role)
}

/// Whether a cell spells a name. `Start_Row`, `startRow` and `**start row**` all spell `startrow`.
fn is_named(cell: &str, name: &str) -> bool {
    let letters = cell.chars().filter(|c| !matches!(c, '*' | '#' | '_' | '-' | ' '));
    letters.map(|c| c.to_ascii_lowercase()).eq(name.chars())
}
