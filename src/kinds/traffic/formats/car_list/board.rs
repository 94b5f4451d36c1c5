//! Puts the cars of a list on a board.
//!
//! A list often says neither how large the board is, nor which car is the target, nor whether it
//! counts from 0 or from 1. The best evidence for all three is the row in which the target ends up,
//! so a [`ListedBoard`] tells how well that fits, and its callers compare their guesses by it.

use super::car::{CarRecord, ListedCar};
use super::role;
use crate::kinds::traffic::formats::notes::{NAME_THE_TARGET, note_on_target};
use crate::kinds::traffic::model::{TOY_EXIT_ROW, TOY_SIDE};
use crate::message::Setting;
use crate::source::{
    Assumptions, Filled, LONGEST_SIDE, Problem, Problems, Reading, Token, bail, column_name,
    problem,
};

/// A stated side is cut down to this. Such a board is refused later for its size, and must not take
/// much memory until then.
const LONGEST_STATED_SIDE: usize = 99;

/// Where the target lies, from the most plausible place to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TargetFit {
    /// Along the row of the toy's exit, on a board with as many rows as the toy.
    ToyExitRow,
    /// Along a middle row, on a board with another number of rows.
    MiddleRow,
    Elsewhere,
}

impl TargetFit {
    /// `target_row` is `None` if the target is vertical, or if there is none.
    fn of(target_row: Option<usize>, rows: usize) -> Self {
        let Some(row) = target_row else { return Self::Elsewhere };
        // A board with an even number of rows has two middle ones.
        let is_middle = (2 * row + 1).abs_diff(rows) < 2;
        if rows == TOY_SIDE && row == TOY_EXIT_ROW {
            Self::ToyExitRow
        } else if rows != TOY_SIDE && is_middle {
            Self::MiddleRow
        } else {
            Self::Elsewhere
        }
    }
}

/// The board that a list of cars makes, under one guess at what its values mean.
pub struct ListedBoard<'a> {
    cars: Vec<ListedCar<'a>>,
    /// The mistakes in the records that could not be read.
    faults: Problems,
    target_label: String,
    /// Whether the user, the format or the label X says which car is the target.
    pub is_target_named: bool,
    /// The number that the list gives to the first row and the first column: 0 or 1.
    pub(super) origin: usize,
    /// The columns and the rows.
    pub(super) size: [usize; 2],
    /// The side of the smallest square board that holds all the cars.
    needed_side: usize,
    pub(super) target_fit: TargetFit,
}

impl<'a> ListedBoard<'a> {
    /// Reads the cars. `roles` has the role of each value of a record.
    ///
    /// Without a stated size, the board is the smallest square that holds the cars. If the target
    /// lies in the row of the toy's exit, it is at least as large as the toy.
    pub fn new(
        records: &[CarRecord<'a>],
        roles: &[char],
        origin: usize,
        assumptions: Assumptions,
    ) -> Self {
        let mut faults = Problems::default();
        let mut cars = Vec::new();
        for record in records {
            if let Some(car) = faults.record(ListedCar::read(record, roles, origin)) {
                cars.push(car);
            }
        }
        let has_labels = roles.contains(&role::LABEL);
        if !has_labels {
            give_labels(&mut cars);
        }

        let target = match assumptions.target {
            Some(label) => car_labelled(&cars, label),
            None => likeliest_target(&cars),
        };
        let target_label = match (assumptions.target, target) {
            (Some(label), _) => label.to_owned(),
            (None, Some(car)) => car.label.clone(),
            (None, None) => "X".to_owned(),
        };
        let is_target_named =
            assumptions.target.is_some() || (has_labels && car_labelled(&cars, "x").is_some());
        let target_row = target.and_then(ListedCar::row);

        let cells = cars.iter().flat_map(|car| &car.cells);
        let needed_side = cells.map(|cell| cell.column.max(cell.row) + 1).max().unwrap_or(0);
        let least_side = if target_row == Some(TOY_EXIT_ROW) { TOY_SIDE } else { 0 };
        let size @ [_, rows] = match assumptions.size {
            Some(size) => size.map(|side| side.min(LONGEST_STATED_SIDE)),
            None => [needed_side.clamp(least_side, LONGEST_SIDE); 2],
        };

        let target_fit = TargetFit::of(target_row, rows);
        Self { cars, faults, target_label, is_target_named, origin, size, needed_side, target_fit }
    }

    /// What to say of a size that was assumed. It is a question if the target's row does not show
    /// the size, and a note if the cars would fit on a smaller board than the toy's.
    pub(super) fn note_on_assumed_size(&self, place: Token) -> Option<Problem> {
        // The toy's exit row is also the middle row of a 5×5 board, which these cars would fill.
        let fits_two_sizes =
            self.target_fit == TargetFit::ToyExitRow && self.needed_side == TOY_SIDE - 1;
        if self.target_fit == TargetFit::Elsewhere || fits_two_sizes {
            return Some(self.question_on_size(place));
        }
        (self.needed_side < TOY_SIDE).then(|| self.describe_size(place))
    }

    /// Asks whether the origin and the size are the ones that were meant.
    pub(super) fn question_on_size(&self, place: Token) -> Problem {
        self.describe_size(place).question("that board")
    }

    fn describe_size(&self, place: Token) -> Problem {
        let Self { origin, needed_side, size: [columns, rows], .. } = *self;
        problem!(place,
            "counted from {origin}, these cars reach {needed_side}×{needed_side}, and the board is \
             taken to be {columns}×{rows}";
            "give its size with {}", Setting::SIZE.named())
    }

    /// Gives a reading its board and its target, or fails with all the mistakes in the list.
    pub fn fill(mut self, reading: &mut Reading) -> Filled {
        for index in 0..self.cars.len() {
            if let Some(fault) = self.placing_fault(index) {
                self.faults.push(fault);
            }
        }
        std::mem::take(&mut self.faults).or(())?;

        let place = reading.place;
        let is_target_implausible =
            !self.is_target_named && self.target_fit == TargetFit::Elsewhere;
        if self.cars.is_empty() || is_target_implausible {
            bail!(place,
                "there is no red car: no car in this list of cars is called X, and the first is \
                 not in the exit's row";
                NAME_THE_TARGET, Setting::TARGET.named());
        }
        if !self.is_target_named {
            reading.notes.extend(self.note_on_guessed_target(place));
        }

        // A later error about a cell points at its car's line, or for an empty cell at the list.
        let [columns, rows] = self.size;
        let mut grid = vec![vec![place.meaning("."); columns]; rows];
        for car in &self.cars {
            for cell in &car.cells {
                grid[cell.row][cell.column] = car.place.meaning(&car.label);
            }
        }
        let row_node = |row: &Vec<Token>| place.list(row.iter().map(|cell| cell.node(cell.text)));
        reading.fields.supply("board", place.list(grid.iter().map(row_node)));

        // The target is always named, since on a board of the toy's size Y and Z would leave too.
        reading.set("target", &*self.target_label);
        Ok(())
    }

    /// Why the car at this index cannot be put on the board beside the earlier ones, if it cannot.
    fn placing_fault(&self, index: usize) -> Option<Problem> {
        const HELP: &str = "check its place, its orientation and its length";
        let car @ ListedCar { label, place, cells } = &self.cars[index];
        let earlier = &self.cars[..index];

        if let Some(namesake) = earlier.iter().find(|other| other.label == *label) {
            let problem = problem!(place, "car {label} appears twice");
            return Some(problem.related(&namesake.place.span(), "first"));
        }

        let [columns, rows] = self.size;
        if cells.iter().any(|cell| cell.column >= columns || cell.row >= rows) {
            return Some(
                problem!(place, "car {label} sticks out of a board of {columns}×{rows} cells"; HELP),
            );
        }

        let other = earlier.iter().find(|other| other.overlaps(car))?;
        let problem = problem!(place, "car {label} overlaps car {}", other.label; HELP);
        Some(problem.related(&other.place.span(), &other.label))
    }

    /// Tells which car was taken for the target, and asks if another shares its row.
    fn note_on_guessed_target(&self, place: Token) -> Option<Problem> {
        let target = self.cars.iter().find(|car| car.label == self.target_label)?;

        // A car that is called red has no rival.
        let is_red = matches!(&*target.label.to_lowercase(), "r" | "red");
        let shares_row = |car: &&ListedCar| car.label != target.label && car.row() == target.row();
        let rival = if is_red { None } else { self.cars.iter().find(shares_row) };

        // An x here has its label from `give_labels`, and on the board that label says it all.
        if target.label.eq_ignore_ascii_case("x") && rival.is_none() {
            return None;
        }
        Some(note_on_target(place, &target.label, rival.map(|car| &*car.label)))
    }
}

/// Labels the cars of a list that has no labels. The first is `x`, and the others get the toy's
/// letters for cars and for lorries. When those run out come the spare letters, then `aa`, `ab` and
/// so on.
fn give_labels(cars: &mut [ListedCar]) {
    let mut car_letters = "abcdefghijk".chars();
    let mut lorry_letters = "opqr".chars();
    let mut spare_labels = "lmnstuvw".chars().map(String::from).chain((26..).map(column_name));

    for (index, car) in cars.iter_mut().enumerate() {
        let toy_letter = if index == 0 {
            Some('x')
        } else if car.cells.len() == 2 {
            car_letters.next()
        } else {
            lorry_letters.next()
        };
        car.label = match toy_letter {
            Some(letter) => letter.to_string(),
            None => spare_labels.next().expect("the spare labels have no end"),
        };
    }
}

/// The first car with this label, in either case.
fn car_labelled<'c, 'a>(cars: &'c [ListedCar<'a>], label: &str) -> Option<&'c ListedCar<'a>> {
    cars.iter().find(|car| car.label.eq_ignore_ascii_case(label))
}

/// The target where the user names none: X, or else the red car, or else the first.
fn likeliest_target<'c, 'a>(cars: &'c [ListedCar<'a>]) -> Option<&'c ListedCar<'a>> {
    let capital_x = cars.iter().find(|car| car.label == "X");
    // A longer R is one of the toy's lorries.
    let short_r = car_labelled(cars, "r").filter(|car| car.cells.len() == 2);
    capital_x.or(car_labelled(cars, "x")).or(car_labelled(cars, "red")).or(short_r).or(cars.first())
}
