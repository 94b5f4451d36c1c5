//! From a typed board to cars, targets and an exit, or to what is wrong with it.

use std::collections::HashSet;

use super::model::{Car, Traffic};
use crate::message::{Message, Setting};
use crate::puzzle::{AnyState, Cell, Direction, Extent, Notation};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems};

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let empty = grid.first_of(&[".", "_", "-", "0"]);
    let mut problems = Problems::default();
    let (mut walls, mut cars, mut offsets, mut fronts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for marks in grid.by_mark() {
        if marks[0].text == "#" {
            walls.extend(marks.into_iter().map(Cell::from));
        } else if Some(marks[0].text) != empty
            && let Some((car, offset)) = problems.record(read_car(&marks, &grid))
        {
            cars.push(car);
            offsets.push(Some(offset));
            fronts.push(marks[0]);
        }
    }
    problems.or(())?;

    let distinct = |cased: fn(&str) -> String| {
        cars.iter().map(|car| cased(&car.label)).collect::<HashSet<_>>().len()
    };
    let has = |is_case: fn(char) -> bool| cars.iter().any(|car| car.label.contains(is_case));
    let is_mixed = (has(char::is_lowercase) && has(char::is_uppercase)) || has(|c| !c.is_ascii());
    let mut traffic = Traffic {
        extent: Extent::of(&grid),
        walls,
        case_matters: is_mixed
            && distinct(str::to_lowercase).min(distinct(str::to_uppercase)) < cars.len(),
        cars,
        exit: Direction::Right,
        notation: Notation::default(),
    };
    let targets = match fields.get("target") {
        Some(named) => named_targets(&traffic, named, &fronts)?,
        None => usual_targets(&traffic, &grid)?,
    };
    traffic.exit = read_exit(fields.get("exit"), &traffic.cars[targets[0]])?;
    for target in targets {
        traffic.cars[target].is_target = true;
    }
    Ok(AnyState::new(traffic, offsets))
}

/// A car and its offset, from all the cells that bear its label, in reading order.
fn read_car(marks: &[&Mark], grid: &Grid) -> Result<(Car, u8), Problem> {
    let (first, label) = (marks[0], marks[0].text);
    let Some(second) = marks.get(1) else { return Err(too_short(first, grid)) };
    let forward = if second.row == first.row { Direction::Right } else { Direction::Down };
    let cells: Vec<_> = marks.iter().map(|mark| Cell::from(*mark)).collect();
    if let Some(index) =
        (0..cells.len()).find(|&index| cells[index] != cells[0].moved(forward, index))
    {
        let stray = marks[index];
        let problem = if Cell::first_disconnected(&cells).is_none() {
            Problem::new(&stray.span, format!("car {label} bends"))
                .help("a car is one straight run of cells; if these are two cars, give each its own letter")
        } else {
            Problem::new(&stray.span, format!("car {label} appears twice"))
                .help("give each car its own letter")
        };
        return Err(problem.related(&first.span, format!("car {label} starts here")));
    }
    let (lane, offset) =
        if forward.is_horizontal() { (first.row, first.column) } else { (first.column, first.row) };
    Ok((
        Car { label: label.to_owned(), forward, lane, length: marks.len(), is_target: false },
        offset as u8,
    ))
}

fn too_short(mark: &Mark, grid: &Grid) -> Problem {
    let label = mark.text;
    let other_case =
        |other: &&Mark| other.text != label && other.text.to_lowercase() == label.to_lowercase();
    let help = match grid.marks.iter().find(other_case) {
        Some(other) => {
            format!("`{label}` and `{}` are different cars; use one case for one car", other.text)
        }
        None => "a car covers 2 cells or more; write `#` for a wall and `.` for an empty cell"
            .to_owned(),
    };
    Problem::new(&mark.span, format!("car {label} is only one cell long")).help(help)
}

/// On the toy, whichever of the own cars lie in the exit's row; elsewhere `x`.
fn usual_targets(traffic: &Traffic, grid: &Grid) -> Result<Vec<usize>, Problem> {
    let own =
        |label: &str| traffic.car_named(label).or_else(|| traffic.car_named(&label.to_uppercase()));
    let in_exit_row = |car: &Car| car.forward.is_horizontal() && car.lane == 2;
    let is_toy = traffic.extent == Extent { rows: 6, columns: 6 };
    let mut targets: Vec<_> = ["x", "y", "z"].into_iter().filter_map(own).collect();
    targets.retain(|&car| is_toy && in_exit_row(&traffic.cars[car]));
    if targets.is_empty() {
        targets.extend(own("x"));
    }
    if targets.is_empty() {
        let likely =
            traffic.cars.iter().find(|car| in_exit_row(car)).map_or("LETTER", |car| &car.label);
        let help = Message::new(
            "mark your own car with x, or name it with `{}` or `target: {}`",
            [Setting::Target.set_to(likely), likely.into()],
        );
        return Err(Problem::new(
            &grid.span,
            "there is no red car: no car on this board is marked x",
        )
        .help(help)
        .omission());
    }
    Ok(targets)
}

fn named_targets(traffic: &Traffic, named: &Node, fronts: &[&Mark]) -> Result<Vec<usize>, Problem> {
    let mut targets: Vec<usize> = Vec::new();
    for (label, span) in named.words("`target`")? {
        let Some(index) = traffic.car_named(label) else {
            let labels: Vec<_> = traffic.cars.iter().map(|car| car.label.as_str()).collect();
            let problem =
                Problem::new(&span, format!("the target, car {label}, is not on the board"));
            return Err(problem.help(format!("the cars are: {}", labels.join(" "))));
        };
        let (car, first) =
            (&traffic.cars[index], &traffic.cars[*targets.first().unwrap_or(&index)]);
        if (car.forward, car.lane) != (first.forward, first.lane) {
            let cause = format!("the targets {} and {label} are not in one lane", first.label);
            let problem =
                Problem::new(&span, cause).related(&fronts[index].span, format!("car {label}"));
            return Err(
                problem.help("there is one exit, so all targets must share a row or a column")
            );
        }
        targets.push(index);
    }
    if targets.is_empty() {
        return Err(Problem::new(&named.span, "`target` names no car"));
    }
    Ok(targets)
}

fn read_exit(named: Option<&Node>, target: &Car) -> Result<Direction, Problem> {
    let Some(named) = named else { return Ok(target.forward) };
    let exit =
        named.choice("`exit`", &Direction::ALL.map(|direction| (direction.side(), direction)))?;
    if exit.is_horizontal() != target.forward.is_horizontal() {
        let (back, forward) = (target.forward.opposite(), target.forward);
        let cause = format!(
            "car {} moves {} and {}, so it cannot reach an exit at the {}",
            target.label,
            back.name(),
            forward.name(),
            exit.side()
        );
        let help = format!("use `exit: {}` or `exit: {}`", forward.side(), back.side());
        return Err(Problem::new(&named.span, cause).help(help));
    }
    Ok(exit)
}
