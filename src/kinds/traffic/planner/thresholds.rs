//! What must hold for a car to go one cell.
//!
//! Between each two offsets of a car lies a *line*, and all that a plan knows of a position is on
//! which side of some lines the cars are.

use crate::kinds::traffic::ranges::{Ranged, Ranges};

/// A car on one side of one of its lines. It also names the step that takes the car there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Condition {
    /// The lines of one car are numbered in a row, by rising offset.
    pub line: u16,
    pub is_past: bool,
}

/// A car must be out of the way, on either of these sides. With none, it never is.
pub(super) type Precondition = [Option<Condition>; 2];

pub(super) struct Thresholds<'a> {
    cars: &'a [Ranged<'a>],
    /// For each line its car, and the offset just past it.
    lines: Vec<(usize, usize)>,
    /// For each car the number of its first line.
    firsts: Vec<usize>,
    /// The cars of each row, and of each column.
    lanes: [Vec<Vec<usize>>; 2],
}

impl<'a> Thresholds<'a> {
    pub fn new(ranges: &'a Ranges) -> Self {
        let (mut lines, mut firsts, mut lanes) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for (index, Ranged { car, range, .. }) in ranges.cars.iter().enumerate() {
            firsts.push(lines.len());
            lines.extend(range.clone().skip(1).map(|offset| (index, offset)));
            let lanes = &mut lanes[usize::from(!car.forward.is_horizontal())];
            lanes.resize(lanes.len().max(car.lane + 1), Vec::new());
            lanes[car.lane].push(index);
        }
        Self { cars: &ranges.cars, lines, firsts, lanes }
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    pub fn car(&self, side: Condition) -> usize {
        self.lines[usize::from(side.line)].0
    }

    /// The car, and its offset right after the step to this side.
    pub fn stop(&self, side: Condition) -> (usize, usize) {
        let (car, past) = self.lines[usize::from(side.line)];
        (car, past - usize::from(!side.is_past))
    }

    pub fn holds_at_start(&self, side: Condition) -> bool {
        let (car, past) = self.lines[usize::from(side.line)];
        (self.cars[car].start >= past) == side.is_past
    }

    /// The step that brings a car to an offset, going forward or back. None if its range has no
    /// such step.
    pub fn arrival(&self, car: usize, offset: usize, is_forward: bool) -> Option<Condition> {
        let range = &self.cars[car].range;
        let past = offset + usize::from(!is_forward);
        (*range.start() < past && past <= *range.end()).then(|| Condition {
            line: (self.firsts[car] + past - range.start() - 1) as u16,
            is_past: is_forward,
        })
    }

    /// All that must hold when this step is made: the car is at the line, and no other is on the
    /// cell that it enters.
    pub fn preconditions(&self, step: Condition, mut add: impl FnMut(Precondition)) {
        let (index, stop) = self.stop(step);
        let Ranged { car, start, .. } = self.cars[index];
        let (before, entered) =
            if step.is_past { (stop - 1, stop + car.length - 1) } else { (stop + 1, stop) };
        if let Some(at_line) = self.arrival(index, before, step.is_past) {
            add([Some(at_line), None]);
        }

        let is_vertical = !car.forward.is_horizontal();
        let lane = |is_vertical, lane| {
            self.lanes[usize::from(is_vertical)].get(lane).into_iter().flatten()
        };
        for &other in lane(is_vertical, car.lane) {
            let is_ahead = other != index && (self.cars[other].start > start) == step.is_past;
            if is_ahead && let Some(sides) = self.off_cell(other, entered) {
                add([sides[usize::from(step.is_past)], None]);
            }
        }
        lane(!is_vertical, entered)
            .filter_map(|other| self.off_cell(*other, car.lane))
            .for_each(add);
    }

    /// A car short of a cell of its lane, or beyond it. None if it can never be on it.
    fn off_cell(&self, index: usize, along: usize) -> Option<Precondition> {
        let Ranged { car, range, .. } = &self.cars[index];
        (*range.start()..range.end() + car.length).contains(&along).then(|| {
            let short = along.checked_sub(car.length);
            [
                short.and_then(|stop| self.arrival(index, stop, false)),
                self.arrival(index, along + 1, true),
            ]
        })
    }
}
