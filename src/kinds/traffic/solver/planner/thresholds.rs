//! The planner's view of a board: what must hold for a car to go one cell.
//!
//! Between each two neighbouring offsets of a car lies a *threshold*. A *step* takes a car across
//! one of its thresholds. All that a plan knows of a position is on which *side* of some thresholds
//! the cars are. For example, a car of length 2 is off cell 3 of its lane if it is short of the
//! threshold between the offsets 1 and 2, or past the one between 3 and 4.

use crate::kinds::traffic::solver::ranges::{RangedCar, RangedLevel, Stop};

/// A car on one side of one of its thresholds. It also names the step that takes the car there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Side {
    /// The threshold's number. Those of one car have consecutive numbers, by rising offset.
    pub threshold: u16,
    /// Whether this is the side of the higher offsets, to which a forward step leads.
    pub is_past: bool,
}

/// Where one car must be when a step is made.
#[derive(Clone, Copy)]
pub(super) enum Precondition {
    /// The car is in the way wherever it goes.
    Impossible,
    /// The car must be on this side.
    On(Side),
    /// The car must be off a cell, and may be short of it or beyond it.
    Either(Side, Side),
}

/// The two sides on which a car is off some cell of its lane. A side is `None` if the car's range
/// does not reach that far.
struct OffCell {
    short: Option<Side>,
    beyond: Option<Side>,
}

/// The thresholds of all cars of a level.
pub(super) struct Thresholds<'a> {
    cars: &'a [RangedCar<'a>],
    /// For each threshold, its car at the offset just past it.
    stops_past: Vec<Stop>,
    /// For each car, the number of its first threshold.
    first_thresholds: Vec<usize>,
    /// The horizontal cars of each row, up to the last row that has any.
    cars_by_row: Vec<Vec<usize>>,
    /// The vertical cars of each column, up to the last column that has any.
    cars_by_column: Vec<Vec<usize>>,
}

impl<'a> Thresholds<'a> {
    pub fn new(level: &'a RangedLevel) -> Self {
        let mut stops_past = Vec::new();
        let mut first_thresholds = Vec::new();
        let mut cars_by_row = Vec::new();
        let mut cars_by_column = Vec::new();
        for (index, RangedCar { car, range, .. }) in level.cars.iter().enumerate() {
            first_thresholds.push(stops_past.len());
            for offset in range.clone().skip(1) {
                stops_past.push(Stop { car: index, offset });
            }

            let lanes = if car.is_horizontal() { &mut cars_by_row } else { &mut cars_by_column };
            if lanes.len() <= car.lane {
                lanes.resize(car.lane + 1, Vec::new());
            }
            lanes[car.lane].push(index);
        }
        Self { cars: &level.cars, stops_past, first_thresholds, cars_by_row, cars_by_column }
    }

    pub fn count(&self) -> usize {
        self.stops_past.len()
    }

    /// The index of the car that a side is about.
    pub fn car(&self, side: Side) -> usize {
        self.stops_past[usize::from(side.threshold)].car
    }

    /// Where the car stands right after a step.
    pub fn stop_after(&self, step: Side) -> Stop {
        let past = self.stops_past[usize::from(step.threshold)];
        Stop { car: past.car, offset: past.offset - usize::from(!step.is_past) }
    }

    /// Whether the car is on this side in the start position.
    pub fn holds_at_start(&self, side: Side) -> bool {
        let past = self.stops_past[usize::from(side.threshold)];
        let starts_past = self.cars[past.car].start >= past.offset;
        starts_past == side.is_past
    }

    /// The step that brings a car to an offset, going forward or back. Returns `None` if that step
    /// would start or end outside the car's range.
    pub fn step_to(&self, car: usize, offset: usize, is_forward: bool) -> Option<Side> {
        let range = &self.cars[car].range;
        let offset_past = if is_forward { offset } else { offset + 1 };
        if offset_past <= *range.start() || offset_past > *range.end() {
            return None;
        }
        let threshold = self.first_thresholds[car] + (offset_past - range.start() - 1);
        Some(Side { threshold: threshold as u16, is_past: is_forward })
    }

    /// Calls `add` with all that must hold when a step is made: the car has come as far as the
    /// threshold, and no other car is on the cell that it enters.
    pub fn for_each_precondition(&self, step: Side, mut add: impl FnMut(Precondition)) {
        let Stop { car: index, offset } = self.stop_after(step);
        let RangedCar { car, start, .. } = self.cars[index];
        let is_forward = step.is_past;

        let offset_before = if is_forward { offset - 1 } else { offset + 1 };
        if let Some(at_threshold) = self.step_to(index, offset_before, is_forward) {
            add(Precondition::On(at_threshold));
        }

        let entered_cell = if is_forward { offset + car.length - 1 } else { offset };
        let (parallel_lanes, crossing_lanes) = if car.is_horizontal() {
            (&self.cars_by_row, &self.cars_by_column)
        } else {
            (&self.cars_by_column, &self.cars_by_row)
        };

        // Cars of one lane cannot pass each other, so a car ahead can only get away further ahead.
        for &other in &parallel_lanes[car.lane] {
            let is_ahead = other != index && (self.cars[other].start > start) == is_forward;
            if is_ahead && let Some(OffCell { short, beyond }) = self.off_cell(other, entered_cell)
            {
                let further_ahead = if is_forward { beyond } else { short };
                add(further_ahead.map_or(Precondition::Impossible, Precondition::On));
            }
        }

        // A car that crosses the lane can get away to either side.
        let Some(crossing_cars) = crossing_lanes.get(entered_cell) else { return };
        for &other in crossing_cars {
            if let Some(OffCell { short, beyond }) = self.off_cell(other, car.lane) {
                add(match (short, beyond) {
                    (Some(short), Some(beyond)) => Precondition::Either(short, beyond),
                    (Some(side), None) | (None, Some(side)) => Precondition::On(side),
                    (None, None) => Precondition::Impossible,
                });
            }
        }
    }

    /// The sides on which a car is off the cell `along` of its lane. Returns `None` if the car can
    /// never be on that cell.
    fn off_cell(&self, index: usize, along: usize) -> Option<OffCell> {
        let RangedCar { car, range, .. } = &self.cars[index];
        let coverable_cells = *range.start()..range.end() + car.length;
        if !coverable_cells.contains(&along) {
            return None;
        }
        let offset_short = along.checked_sub(car.length);
        Some(OffCell {
            short: offset_short.and_then(|offset| self.step_to(index, offset, false)),
            beyond: self.step_to(index, along + 1, true),
        })
    }
}
