//! Reads a list of cars whose columns have names, such as a table under a header.
//!
//! The names give the role of each value. What is left to guess is the *origin*: whether rows and
//! columns count from 0 or from 1.

use lazy_regex::regex;

use super::board::{ListedBoard, TargetFit};
use super::car::CarRecord;
use super::role;
use crate::message::Setting;
use crate::source::{Assumptions, Filled, Header, List, Problem, Reading, Token, problem};

/// What the names of a list's columns suggest about its origin.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum UsualOrigin {
    /// A table that speaks of rows usually counts from 1.
    One,
    /// A list with `x` and `y`, or in JSON, may as well count from 0.
    Unknown,
}

/// The header that a line is, if it names enough of the roles.
pub(super) fn header_of(line: Token) -> Option<Header> {
    // A comment may happen to mention a few of the names, so it must have one more.
    let fewest_names = if line.starts_with('#') { 4 } else { 3 };
    Header::of(line, role::NAMES, fewest_names)
}

/// Reads the table under `header`, which is the line at `header_index`.
pub(super) fn read<'a>(
    lines: &[Token<'a>],
    header_index: usize,
    header: &Header,
    assumptions: Assumptions<'a>,
) -> Option<Reading<'a>> {
    let header_line = lines[header_index];
    let list = List::of(&lines[header_index + 1..], true, is_row, |_, rest| starts_table(rest))?;

    Some(Reading::new(header_line, header_index + 1 + list.lines, |reading| {
        reading.notes.extend(list.notes());
        let required = String::from_iter(role::required(&header.roles));
        header.require(header_line, role::NAMES, &required)?;

        let mut records = Vec::new();
        for line in &list.items {
            if let Some(values) = reading.faults.record(header.row(*line)) {
                records.push(CarRecord { place: line.trimmed(), values });
            }
        }

        let names = header_line.cells(header.separator);
        reading.notes.extend(question_on_target_column(&names, &records, assumptions));

        let speaks_of_rows = header_line.to_lowercase().contains("row");
        let usual_origin = if speaks_of_rows { UsualOrigin::One } else { UsualOrigin::Unknown };
        fill(&records, &header.roles, usual_origin, assumptions, reading)
    }))
}

/// Whether a line could list a car, which takes at least two numbers.
fn is_row(line: Token) -> bool {
    line.words().iter().filter(|word| word.number().is_some()).count() > 1
}

/// Whether the lines begin with a header, or with a size and then a header.
fn starts_table(lines: &[Token]) -> bool {
    let header_index = usize::from(lines[0].size().is_some());
    lines.get(header_index).is_some_and(|line| header_of(*line).is_some())
}

/// Asks about a column such as `is_target`, which is not read, unless the user or a car called X
/// shows the target anyway.
pub(super) fn question_on_target_column(
    names: &[Token],
    records: &[CarRecord],
    assumptions: Assumptions,
) -> Option<Problem> {
    let marks_target = regex!(r"^(?i)(is[ _]?)?(target|red|main|goal|player|primary)([ _]?car)?$");
    let name = names.iter().find(|name| marks_target.is_match(name))?;

    let mut values = records.iter().flat_map(|record| &record.values);
    if assumptions.target.is_some() || values.any(|value| value.eq_ignore_ascii_case("x")) {
        return None;
    }
    let problem = problem!(name, "the column `{name}` may mark the target, but is not read";
        "call that car X, or name it with {}", Setting::TARGET.named());
    Some(problem.question("the red car, or else the first"))
}

/// Guesses the origin of cars whose roles are known, and gives the reading their board.
pub(super) fn fill(
    records: &[CarRecord],
    roles: &[char],
    usual_origin: UsualOrigin,
    assumptions: Assumptions,
    reading: &mut Reading,
) -> Filled {
    // Two zeros settle the origin. A single one may be a slip, so then, as without any zero in a
    // list of unknown habits, counting from 0 must put the target where the toy has it.
    let zeros = count_zero_coordinates(records, roles);
    let from_zero = ListedBoard::new(records, roles, 0, assumptions);
    let may_count_from_zero = zeros > 0 || usual_origin == UsualOrigin::Unknown;
    let counts_from_zero =
        zeros >= 2 || (may_count_from_zero && from_zero.target_fit == TargetFit::ToyExitRow);
    let board =
        if counts_from_zero { from_zero } else { ListedBoard::new(records, roles, 1, assumptions) };

    let is_origin_in_doubt = usual_origin == UsualOrigin::Unknown
        && zeros == 0
        && board.target_fit != TargetFit::ToyExitRow;
    if is_origin_in_doubt {
        reading.notes.push(board.question_on_size(reading.place));
    } else if assumptions.size.is_none() {
        reading.notes.extend(board.note_on_assumed_size(reading.place));
    }
    board.fill(reading)
}

fn count_zero_coordinates(records: &[CarRecord], roles: &[char]) -> usize {
    let mut zeros = 0;
    for record in records {
        for (value, role) in record.values.iter().zip(roles) {
            if role::is_coordinate(*role) && value.number() == Some(0) {
                zeros += 1;
            }
        }
    }
    zeros
}
