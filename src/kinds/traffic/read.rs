//! Turns the keys `board`, `target` and `exit` into a traffic level, or says what is wrong with
//! them. Every file format fills these keys, so this is the one place where a level is checked.

use std::collections::HashSet;

use super::model::{Car, TOY_TARGET_LABELS, Traffic};
use crate::message::{Message, Phrase, Setting};
use crate::puzzle::{AnyState, Cell, Direction, Extent, Notation};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems};

/// The marks that may stand for an empty cell. Only one of them does so on any one board.
const EMPTY_MARKS: [&str; 4] = [".", "_", "-", "0"];

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let empty_mark = grid.first_of(&EMPTY_MARKS);

    let mut problems = Problems::default();
    let mut walls = Vec::new();
    let mut cars = Vec::new();
    let mut offsets = Vec::new();
    let mut first_marks = Vec::new();
    for marks in grid.by_mark() {
        if marks[0].text == "#" {
            walls.extend(marks.into_iter().map(Cell::from));
        } else if Some(marks[0].text) != empty_mark
            && let Some((car, offset)) = problems.record(read_car(&marks, &grid))
        {
            cars.push(car);
            offsets.push(Some(offset));
            first_marks.push(marks[0]);
        }
    }
    problems.or(())?;

    // The targets are looked up by their labels, so they and the exit are filled in afterwards.
    let mut traffic = Traffic {
        extent: Extent::of(&grid),
        walls,
        case_matters: labels_differ_only_by_case(&cars),
        cars,
        exit: Direction::Right,
        notation: Notation::default(),
    };
    let targets = match fields.get("target") {
        Some(named) => named_targets(&traffic, named, &first_marks)?,
        None => default_targets(&traffic, &grid)?,
    };
    traffic.exit = read_exit(fields.get("exit"), &traffic.cars[targets[0]])?;
    for target in targets {
        traffic.cars[target].is_target = true;
    }
    Ok(AnyState::new(traffic, offsets))
}

/// Whether putting all labels into one case would make two of them equal.
fn labels_differ_only_by_case(cars: &[Car]) -> bool {
    // Most boards have ASCII labels in one case, and are settled without building a set.
    let any_label_has = |test: fn(char) -> bool| cars.iter().any(|car| car.label.contains(test));
    let has_both_cases = any_label_has(char::is_lowercase) && any_label_has(char::is_uppercase);
    if !has_both_cases && !any_label_has(|c| !c.is_ascii()) {
        return false;
    }

    let merges_labels = |change_case: fn(&str) -> String| {
        let distinct: HashSet<_> = cars.iter().map(|car| change_case(&car.label)).collect();
        distinct.len() < cars.len()
    };
    merges_labels(str::to_lowercase) || merges_labels(str::to_uppercase)
}

/// Reads a car and its offset from `marks`: all the cells that bear its label, in reading order.
fn read_car(marks: &[&Mark], grid: &Grid) -> Result<(Car, u8), Problem> {
    let first = marks[0];
    let Some(second) = marks.get(1) else { return Err(car_too_short(first, grid)) };
    let forward = if second.row == first.row { Direction::Right } else { Direction::Down };
    require_straight_run(marks, forward)?;

    let (lane, offset) =
        if forward.is_horizontal() { (first.row, first.column) } else { (first.column, first.row) };
    let label = first.text.to_owned();
    let car = Car { label, forward, lane, length: marks.len(), is_target: false };
    Ok((car, offset as u8))
}

/// Fails unless each of a car's marks lies one cell `forward` of the one before.
fn require_straight_run(marks: &[&Mark], forward: Direction) -> Result<(), Problem> {
    let cells: Vec<_> = marks.iter().map(|mark| Cell::from(*mark)).collect();
    let is_out_of_line = |index: &usize| cells[*index] != cells[0].moved(forward, *index);
    let Some(stray) = (0..cells.len()).find(is_out_of_line) else { return Ok(()) };

    let label = marks[0].text;
    let span = &marks[stray].span;
    let is_connected = Cell::first_disconnected(&cells).is_none();
    let problem = if is_connected {
        Problem::new(span, format!("car {label} bends")).help(
            "a car is one straight run of cells; if these are two cars, give each its own letter",
        )
    } else {
        Problem::new(span, format!("car {label} appears twice"))
            .help("give each car its own letter")
    };
    Err(problem.related(&marks[0].span, format!("car {label} starts here")))
}

/// The error for a label that only one cell bears.
fn car_too_short(mark: &Mark, grid: &Grid) -> Problem {
    let label = mark.text;
    let is_other_case =
        |other: &&Mark| other.text != label && other.text.to_lowercase() == label.to_lowercase();
    let help = match grid.marks.iter().find(is_other_case) {
        Some(other) => {
            format!("`{label}` and `{}` are different cars; use one case for one car", other.text)
        }
        None => "a car covers 2 cells or more; write `#` for a wall and `.` for an empty cell"
            .to_owned(),
    };
    Problem::new(&mark.span, format!("car {label} is only one cell long")).help(help)
}

/// The targets of a level that names none. On a board of the toy's size they are those of `x`, `y`
/// and `z` that lie in the exit's row. Failing that, and on any other board, the target is `x`.
fn default_targets(traffic: &Traffic, grid: &Grid) -> Result<Vec<usize>, Problem> {
    let in_either_case =
        |label: &str| traffic.car_named(label).or_else(|| traffic.car_named(&label.to_uppercase()));

    if traffic.has_toy_size() {
        let mut targets: Vec<_> =
            TOY_TARGET_LABELS.into_iter().filter_map(in_either_case).collect();
        targets.retain(|&car| traffic.cars[car].is_in_toy_exit_row());
        if !targets.is_empty() {
            return Ok(targets);
        }
    }
    match in_either_case("x") {
        Some(target) => Ok(vec![target]),
        None => Err(no_target(traffic, grid)),
    }
}

/// The error for a board without an `x`. Its help suggests a car in the row of the toy's exit.
fn no_target(traffic: &Traffic, grid: &Grid) -> Problem {
    let in_exit_row = traffic.cars.iter().find(|car| car.is_in_toy_exit_row());
    let suggestion = in_exit_row.map_or("LETTER", |car| &car.label);
    let help = Message::new(
        "mark your own car with x, or name it with `{}` or `target: {}`",
        [Setting::TARGET.set_to(suggestion), suggestion.into()],
    );
    let cause = "there is no red car: no car on this board is marked x";
    Problem::new(&grid.span, cause).help(help).omission()
}

/// The cars that the key `target` names. `first_marks` has the first cell of each car, for an error
/// to point at.
fn named_targets(
    traffic: &Traffic,
    named: &Node,
    first_marks: &[&Mark],
) -> Result<Vec<usize>, Problem> {
    let mut targets: Vec<usize> = Vec::new();
    for (label, span) in named.words("`target`")? {
        let Some(index) = traffic.car_named(label) else {
            let labels: Vec<_> = traffic.cars.iter().map(|car| car.label.as_str()).collect();
            let cause = format!("the target, car {label}, is not on the board");
            let help = format!("the cars are: {}", labels.join(" "));
            return Err(Problem::new(&span, cause).help(help));
        };
        targets.push(index);

        let first = &traffic.cars[targets[0]];
        if !traffic.cars[index].shares_lane_with(first) {
            let cause = format!("the targets {} and {label} are not in one lane", first.label);
            return Err(Problem::new(&span, cause)
                .related(&first_marks[index].span, format!("car {label}"))
                .help("there is one exit, so all targets must share a row or a column")
                .refusal(Phrase::new("traffic.refused.targets-apart")));
        }
    }

    if targets.is_empty() {
        return Err(Problem::new(&named.span, "`target` names no car")
            .refusal(Phrase::new("traffic.refused.no-target")));
    }
    Ok(targets)
}

/// Reads the key `exit`. Without it, the exit is at the forward end of the target's lane.
fn read_exit(named: Option<&Node>, target: &Car) -> Result<Direction, Problem> {
    let Some(named) = named else { return Ok(target.forward) };
    let sides = Direction::ALL.map(|direction| (direction.side(), direction));
    let exit = named.choice("`exit`", &sides)?;
    if exit.is_horizontal() == target.is_horizontal() {
        return Ok(exit);
    }

    let forward = target.forward;
    let back = forward.opposite();
    let cause = format!(
        "car {} moves {} and {}, so it cannot reach an exit at the {}",
        target.label,
        back.name(),
        forward.name(),
        exit.side()
    );
    let help = format!("use `exit: {}` or `exit: {}`", forward.side(), back.side());
    let refusal = Phrase::new("traffic.refused.exit")
        .with("back", back.phrase())
        .with("forward", forward.phrase());
    Err(Problem::new(&named.span, cause).help(help).refusal(refusal))
}
