//! A list of cars as a board, for the formats that give each car's place.

use crate::source::{Excerpt, LONGEST_SIDE, Node, Problem, Problems, whole_number};

pub struct ListedCar<'a> {
    pub label: String,
    /// The line that lists it.
    pub line: &'a str,
    pub is_horizontal: bool,
    /// Of its top left cell, from 0.
    pub column: usize,
    pub row: usize,
    pub length: usize,
}

impl ListedCar<'_> {
    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let cell = |along| {
            if self.is_horizontal {
                (self.row, self.column + along)
            } else {
                (self.row + along, self.column)
            }
        };
        (0..self.length).map(cell)
    }

    /// The side of the smallest square board that holds it.
    pub fn reach(&self) -> usize {
        self.cells().last().map_or(0, |(row, column)| row.max(column) + 1)
    }
}

/// Whether `H` or `V` says that a car lies along a row.
pub fn is_horizontal(word: &str) -> Option<bool> {
    let is = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    is("horizontal").then_some(true).or(is("vertical").then_some(false))
}

pub fn read_orientation(excerpt: &Excerpt, word: &str) -> Result<bool, Problem> {
    is_horizontal(word).ok_or_else(|| {
        let cause = if word.is_empty() {
            "the orientation is missing".to_owned()
        } else {
            format!("`{word}` is not an orientation")
        };
        excerpt
            .problem(word, cause)
            .help("write H for a car along a row, or V for one along a column")
    })
}

/// A number of cells that is at least `least`. `help` says why.
pub fn read_number(
    excerpt: &Excerpt,
    word: &str,
    what: &str,
    least: usize,
    help: &str,
) -> Result<usize, Problem> {
    let cause = match whole_number(word) {
        Some(number) if (least..=LONGEST_SIDE).contains(&number) => return Ok(number),
        Some(number) if number < least => {
            format!("the {what} is {number}, but must be at least {least}")
        }
        Some(number) => {
            format!("the {what} is {number}, and the limit is {LONGEST_SIDE}×{LONGEST_SIDE} cells")
        }
        None if word.is_empty() => format!("the {what} is missing"),
        None => format!("the {what} must be a whole number, but is `{word}`"),
    };
    Err(excerpt.problem(word, cause).help(help))
}

/// A square board with the cars on it. Its empty cells lie at `place`.
pub fn board(
    excerpt: &Excerpt,
    place: &str,
    side: usize,
    cars: &[ListedCar],
) -> Result<Node, Problems> {
    let mut problems = Problems::default();
    let mut owners: Vec<Vec<Option<&ListedCar>>> = vec![vec![None; side]; side];
    for car in cars {
        let problem = |cause: String| {
            excerpt
                .problem(car.line.trim(), cause)
                .help("check its place, its orientation and its length")
        };
        if car.reach() > side {
            let limit = if side == LONGEST_SIDE { ", which is the limit" } else { "" };
            problems.push(problem(format!(
                "car {} sticks out of a board of {side}×{side} cells{limit}",
                car.label
            )));
        } else if let Some(other) = car.cells().find_map(|(row, column)| owners[row][column]) {
            let overlap = problem(format!("car {} overlaps car {}", car.label, other.label));
            problems.push(
                overlap.related(&excerpt.span(other.line.trim()), format!("car {}", other.label)),
            );
        } else {
            car.cells().for_each(|(row, column)| owners[row][column] = Some(car));
        }
    }
    let cell = |owner: Option<&ListedCar>| match owner {
        Some(car) => excerpt.meaning(car.line.trim(), &*car.label),
        None => excerpt.meaning(place, "."),
    };
    let list = |items| Node { span: excerpt.span(place), ..Node::list_of(items, &(0..0)) };
    problems
        .or(list(owners.into_iter().map(|row| list(row.into_iter().map(cell).collect())).collect()))
}
