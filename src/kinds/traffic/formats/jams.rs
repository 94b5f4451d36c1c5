//! Reads Princeton's `jams.txt`. Columns and rows count from 0, and the first car is the target.
//!
//! ```text
//! jam = [name] side {column row ("h" | "v") length} ["."]
//! ```

use super::car_list::{CarRecord, ListedBoard, is_horizontal, read_number, role};
use crate::source::{Assumptions, List, Reading, Token, prose};

/// What the four values of a car's line mean.
const ROLES: [char; 4] = [role::COLUMN, role::ROW, role::ORIENTATION, role::LENGTH];

/// The most lines to look through for the next few that are not blank.
const LOOK_AHEAD: usize = 12;

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let side_index = find_side_line(lines)?;
    let side = lines[side_index].words()[0];
    let has_name = side_index > 0;

    // Where the full stop was forgotten, the next level's name and side end this one.
    let ends_list =
        |_: &[Token], rest: &[Token]| is_full_stop(rest[0]) || find_side_line(rest).is_some();
    let list = List::of(&lines[side_index + 1..], true, is_car, ends_list)?;

    let mut line_count = side_index + 1 + list.lines;
    let mut has_full_stop = false;
    if let Some((index, line)) = filled_lines(&lines[line_count..]).next()
        && is_full_stop(line)
    {
        line_count += index + 1;
        has_full_stop = true;
    }

    // What looks like a name and a side may be the size and the count above a plain list of cars.
    let may_be_size_and_count =
        has_name && lines[0].size().is_some() && side.number() == Some(list.items.len());
    if may_be_size_and_count && !has_full_stop && !assumptions.is_expected {
        return None;
    }

    Some(Reading::new(side, line_count, |reading| {
        if has_name {
            reading.id = Some(lines[0].trim_by(|c| " \t,;".contains(c)));
        }
        reading.notes.extend(list.notes());

        let side = read_number(side, "side of the board", 2)?;
        let assumptions = Assumptions { size: Some([side, side]), ..assumptions };
        let record = |line: &Token<'a>| CarRecord { place: line.trimmed(), values: line.words() };
        let records: Vec<_> = list.items.iter().map(record).collect();

        let mut board = ListedBoard::new(&records, &ROLES, 0, assumptions);
        // The format itself says which car is the target.
        board.is_target_named = true;
        board.fill(reading)
    }))
}

/// The index of the line that gives the board's side, if the lines begin like a jam. It is the
/// first line that is not blank, or the second if the first is a name. A name may be a number too.
fn find_side_line(lines: &[Token]) -> Option<usize> {
    let first_four: Vec<_> = filled_lines(lines).take(4).collect();
    let side = first_four.iter().take(2).rposition(|(_, line)| line.lone_number().is_some())?;

    // Two lines are tried, since the first car may be mistyped.
    let has_cars = first_four.iter().skip(side + 1).take(2).any(|(_, line)| is_car(*line));
    let (index, _) = first_four[side];
    (has_cars && !is_car(lines[0])).then_some(index)
}

/// Those of the next lines that are not blank, each with its index.
fn filled_lines<'a>(lines: &[Token<'a>]) -> impl Iterator<Item = (usize, Token<'a>)> {
    lines.iter().copied().enumerate().take(LOOK_AHEAD).filter(|(_, line)| !prose::is_blank(line))
}

fn is_car(line: Token) -> bool {
    let [column, row, orientation, length] = line.words()[..] else { return false };
    is_horizontal(&orientation).is_some()
        && [column, row, length].iter().all(|value| value.number().is_some())
}

fn is_full_stop(line: Token) -> bool {
    matches!(line.words()[..], [word] if word.text == ".")
}
