//! Reads a list of cars that has no header, by trying the usual orders of its values.
//!
//! The *shape* of a record says which of its values are labels, orientations and numbers. What each
//! number means is open, and so is whether rows and columns count from 0 or from 1. A *dialect* is
//! one answer to both. All usual dialects for the list's commonest shape are tried, and those that
//! put the target in the most plausible row each give a reading.

use lazy_regex::regex;

use super::board::{ListedBoard, TargetFit};
use super::car::{CarRecord, is_horizontal};
use super::role::{
    self, COLUMN, END_COLUMN, END_ROW, HEIGHT, LABEL, LENGTH, ORIENTATION, ROW, WIDTH,
};
use crate::message::Setting;
use crate::source::{Assumptions, Header, List, Problem, Reading, Token, commonest, problem};

/// With more mistakes than this, a list is more likely to be in an unknown dialect than mistyped.
const MOST_SLIPS: usize = 2;

pub(super) fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions) -> Option<Reading<'a>> {
    let ends_list = |items: &[Token], rest: &[Token]| {
        List::is_gap_next(items, rest) || List::is_size_next(rest, is_item)
    };
    let list = List::of(lines, false, is_item, ends_list)?;

    if let Some(wall) = list.items.iter().find(|line| is_wall(**line)) {
        let has_cars = list.items.iter().any(|line| !is_wall(*line));
        return has_cars.then(|| refuse_wall(*wall, list.lines));
    }

    let records: Vec<_> = list.items.iter().flat_map(|line| records_of(*line)).collect();
    let shape = commonest(records.iter().map(shape_of))?;
    if records.len() < 2 && !assumptions.is_expected {
        return None;
    }

    let heading = Heading::read(&list.head, records.len());
    let assumptions = Assumptions { size: heading.size.or(assumptions.size), ..assumptions };
    let place = lines[0].trimmed();

    let mut readings = best_dialects(&records, &shape, assumptions).into_iter().map(|dialect| {
        let mut reading = dialect.into_reading(place, &list, assumptions);
        if let Some(count) = heading.wrong_count {
            reading.faults.push(problem!(
                count,
                "the list has {} cars, not {count}",
                records.len()
            ));
        }
        reading
    });
    let first = readings.next()?;
    Some(Reading { others: readings.collect(), ..first })
}

/// Whether a line belongs to a list: it lists a car in some known shape, or a wall.
fn is_item(line: Token) -> bool {
    // A row of a drawn board may have such a shape too, but its only number is a lone 0.
    let has_other_number = line.contains(|c| matches!(c, '1'..='9')) || line.contains("00");
    let has_known_shape = |record: &CarRecord| !number_orders(&shape_of(record)).is_empty();
    has_other_number && (records_of(line).iter().any(has_known_shape) || is_wall(line))
}

/// Some programs list a wall as `#` and its place.
fn is_wall(line: Token) -> bool {
    regex!(r"^\s*#(?:[\s,;]+\d+){2}[\s,;]*$").is_match(&line)
}

fn refuse_wall(wall: Token<'_>, line_count: usize) -> Reading<'_> {
    let fault = problem!(wall.trimmed(), "this line lists a wall, which a list of cars cannot have";
        "draw the board as a grid, with `#` for each wall");
    Reading::new(wall, line_count, |_| Err(fault.into()))
}

/// The cars that a line lists. It is usually one, but may be several in brackets, or several that
/// are each packed into a word.
fn records_of(line: Token<'_>) -> Vec<CarRecord<'_>> {
    if line.matches("],").count() > 1 {
        let bracketed = line.parts(|c| c == ']');
        let records = bracketed.map(|place| CarRecord { place, values: place.words() });
        return records.filter(|record| !record.values.is_empty()).collect();
    }

    let words: Vec<_> = line.words().into_iter().map(|word| word.trim_by(|c| c == ':')).collect();
    let all_packed: Option<Vec<_>> = words.iter().copied().map(unpack).collect();
    all_packed.unwrap_or_else(|| vec![CarRecord { place: line.trimmed(), values: words }])
}

/// Cuts a packed car such as `X02H` or `O30V3` into its values. In this form the orientation may
/// also be `R` for right or `D` for down.
fn unpack(word: Token<'_>) -> Option<CarRecord<'_>> {
    let [label, first, second, orientation, length] =
        word.captures(regex!(r"^(?i)([a-z])(\d)(\d)([hvrd])(\d?)$"))?;
    let meant = if "hHrR".contains(orientation.text) { "h" } else { "v" };

    let mut values = vec![label, first, second, orientation.meaning(meant)];
    if !length.is_empty() {
        values.push(length);
    }
    Some(CarRecord { place: word, values })
}

/// What a value looks like, before its role is known.
#[derive(Clone, Copy, PartialEq)]
enum ValueType {
    Label,
    Orientation,
    Number,
}

fn shape_of(record: &CarRecord) -> Vec<ValueType> {
    let values = &record.values;
    let mut shape = Vec::with_capacity(values.len());
    for value in values {
        shape.push(if value.number().is_some() { ValueType::Number } else { ValueType::Label });
    }

    // A car may be called H or V. So only the last such word can be the orientation, and not even
    // that one if four numbers follow it, which are enough to place a car.
    if let Some(index) = values.iter().rposition(|value| is_horizontal(value).is_some())
        && !shape[index + 1..].starts_with(&[ValueType::Number; 4])
    {
        shape[index] = ValueType::Orientation;
    }
    shape
}

/// The roles that the numbers of a record of this shape may have, with the likeliest order first.
fn number_orders(shape: &[ValueType]) -> &'static [&'static [char]] {
    let count = |wanted| shape.iter().filter(|value_type| **value_type == wanted).count();
    let labels = count(ValueType::Label);
    let orientations = count(ValueType::Orientation);
    let numbers = count(ValueType::Number);

    match (labels, orientations, numbers) {
        (1, 1, 2) => &[&[COLUMN, ROW], &[ROW, COLUMN]],
        (0 | 1, 1, 3) => &[
            &[COLUMN, ROW, LENGTH],
            &[ROW, COLUMN, LENGTH],
            &[LENGTH, COLUMN, ROW],
            &[LENGTH, ROW, COLUMN],
        ],
        (0, 1, 4) => &[
            &[LABEL, COLUMN, ROW, LENGTH],
            &[LABEL, ROW, COLUMN, LENGTH],
            &[LABEL, LENGTH, COLUMN, ROW],
            &[LABEL, LENGTH, ROW, COLUMN],
        ],
        (1, 0, 4) if shape[0] == ValueType::Label => &[
            &[COLUMN, ROW, END_COLUMN, END_ROW],
            &[ROW, COLUMN, END_ROW, END_COLUMN],
            &[COLUMN, ROW, WIDTH, HEIGHT],
            &[ROW, COLUMN, HEIGHT, WIDTH],
        ],
        _ => &[],
    }
}

/// The role of each value of a shape, where its numbers have the roles `number_order`.
fn roles_of(shape: &[ValueType], number_order: &[char]) -> Vec<char> {
    let mut number_roles = number_order.iter();
    let role = |value_type: &ValueType| match value_type {
        ValueType::Label => LABEL,
        ValueType::Orientation => ORIENTATION,
        ValueType::Number => *number_roles.next().expect("an order has a role for each number"),
    };
    shape.iter().map(role).collect()
}

/// What the lines of numbers above a list say.
struct Heading<'a> {
    /// The columns and the rows.
    size: Option<[usize; 2]>,
    /// A count of the cars that is not the number of cars listed.
    wrong_count: Option<Token<'a>>,
}

impl<'a> Heading<'a> {
    /// A single line is the count if it matches the cars, and otherwise the size. Of more lines,
    /// the last two are the size and the count, unless the second only repeats the first.
    fn read(lines: &[Token<'a>], cars: usize) -> Self {
        let is_right_count = |line: Token| line.lone_number() == Some(cars);
        match *lines {
            [] => Self { size: None, wrong_count: None },
            [count] if is_right_count(count) => Self { size: None, wrong_count: None },
            [size] => Self { size: size.size(), wrong_count: None },
            [.., size, count] => {
                let is_wrong = count.text != size.text && !is_right_count(count);
                Self { size: size.size(), wrong_count: is_wrong.then_some(count) }
            }
        }
    }
}

/// One guess at what a list's values mean, with the board that it gives.
struct Dialect<'a> {
    /// The header that would give the values these roles.
    header: String,
    board: ListedBoard<'a>,
}

/// The dialects that put the target in the most plausible row, with the likeliest first.
fn best_dialects<'a>(
    records: &[CarRecord<'a>],
    shape: &[ValueType],
    assumptions: Assumptions,
) -> Vec<Dialect<'a>> {
    // The first value is left out, since a label may be 0 too.
    let has_zero =
        records.iter().any(|record| record.values.iter().skip(1).any(|value| value.text == "0"));

    let mut dialects = Vec::new();
    for number_order in number_orders(shape) {
        let roles = roles_of(shape, number_order);
        for origin in [1, 0] {
            let board = ListedBoard::new(records, &roles, origin, assumptions);
            // Counting from 0 needs some evidence: a zero, or a target in a plausible row.
            if origin == 1 || has_zero || board.target_fit != TargetFit::Elsewhere {
                let header = Header::names(&String::from_iter(&roles), role::NAMES);
                dialects.push(Dialect { header, board });
            }
        }
    }

    let best_fit = dialects.iter().map(|dialect| dialect.board.target_fit).min();
    dialects.retain(|dialect| Some(dialect.board.target_fit) == best_fit);
    dialects
}

impl<'a> Dialect<'a> {
    /// The reading of the list in this dialect, with a note or a question that names the dialect.
    fn into_reading(self, place: Token<'a>, list: &List, assumptions: Assumptions) -> Reading<'a> {
        let Self { header, board } = self;
        let notes = notes_on_dialect(&header, &board, place, assumptions);

        let mut reading = Reading::new(place, list.lines, |reading| board.fill(reading));
        if reading.faults.count() > MOST_SLIPS {
            let fault = problem!(place,
                "this looks like a list of cars, but no usual order of its columns makes a board \
                 with the first car, or X, in the exit's row";
                "name the columns in a header, and the red car with {}", Setting::TARGET.named());
            reading.faults = fault.into();
        }

        reading.notes.extend(list.notes());
        reading.notes.extend(notes);
        reading.choice = Some((format!("under the header `{header}`"), header.into()));
        reading.takes_heading = true;
        reading
    }
}

/// Says how a list was read, or asks if the evidence for that is weak. Only a stated size, or a
/// target in the row of the toy's exit, shows that an order of the values is the right one.
fn notes_on_dialect(
    header: &str,
    board: &ListedBoard,
    place: Token,
    assumptions: Assumptions,
) -> Vec<Problem> {
    let [columns, rows] = board.size;
    let dialect = format!("`{header}` from {}, on {columns}×{rows} cells", board.origin);

    let mut notes = Vec::new();
    if assumptions.size.is_none() {
        if board.target_fit != TargetFit::ToyExitRow {
            let problem = problem!(place,
                "this list has no header, and its cars fit no board of the toy's size";
                "name the columns in a line above, or give the size with {}", Setting::SIZE.named());
            return vec![problem.question(dialect)];
        }
        // A mere note on the size would repeat what the note on the dialect says.
        notes.extend(board.note_on_assumed_size(place).filter(Problem::is_question));
    }
    notes.push(problem!(place, "this list has no header, and is read as {dialect}";
        "a line above may name the columns"));
    notes
}
