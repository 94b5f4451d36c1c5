//! The preconditions for a car to go one cell.
//!
//! Between each two offsets of a car lies a *threshold*, and all that a plan knows of a position is
//! on which side of some thresholds the cars are.

use crate::kinds::traffic::ranges::{Ranged, Ranges};

/// A car on one side of one of its thresholds. It also names the step that takes the car there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Side {
    /// The thresholds of one car are numbered in a row, by rising offset.
    pub threshold: u16,
    pub is_past: bool,
}

/// A car must be out of the way, on either of these sides. With none, it never is.
pub(super) type Precondition = [Option<Side>; 2];

pub(super) struct Thresholds<'a> {
    cars: &'a [Ranged<'a>],
    /// For each threshold its car, and the offset just past it.
    thresholds: Vec<(usize, usize)>,
    /// For each car the number of its first threshold.
    firsts: Vec<usize>,
    /// The cars of each row, and of each column.
    lanes: [Vec<Vec<usize>>; 2],
}

impl<'a> Thresholds<'a> {
    pub fn new(ranges: &'a Ranges) -> Self {
        let (mut thresholds, mut firsts, mut lanes) =
            (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for (index, Ranged { car, range, .. }) in ranges.cars.iter().enumerate() {
            firsts.push(thresholds.len());
            thresholds.extend(range.clone().skip(1).map(|offset| (index, offset)));
            let lanes = &mut lanes[usize::from(!car.forward.is_horizontal())];
            lanes.resize(lanes.len().max(car.lane + 1), Vec::new());
            lanes[car.lane].push(index);
        }
        Self { cars: &ranges.cars, thresholds, firsts, lanes }
    }

    pub fn count(&self) -> usize {
        self.thresholds.len()
    }

    pub fn car(&self, side: Side) -> usize {
        self.thresholds[usize::from(side.threshold)].0
    }

    /// The car, and its offset right after the step to this side.
    pub fn stop(&self, side: Side) -> (usize, usize) {
        let (car, past) = self.thresholds[usize::from(side.threshold)];
        (car, past - usize::from(!side.is_past))
    }

    pub fn holds_at_start(&self, side: Side) -> bool {
        let (car, past) = self.thresholds[usize::from(side.threshold)];
        (self.cars[car].start >= past) == side.is_past
    }

    /// The step that brings a car to an offset, going forward or back. None if its range has no
    /// such step.
    pub fn arrival(&self, car: usize, offset: usize, is_forward: bool) -> Option<Side> {
        let range = &self.cars[car].range;
        let past = offset + usize::from(!is_forward);
        (*range.start() < past && past <= *range.end()).then(|| Side {
            threshold: (self.firsts[car] + past - range.start() - 1) as u16,
            is_past: is_forward,
        })
    }

    /// All that must hold when this step is made: the car is at the threshold, and no other is on
    /// the cell that it enters.
    pub fn preconditions(&self, step: Side, mut add: impl FnMut(Precondition)) {
        let (index, stop) = self.stop(step);
        let Ranged { car, start, .. } = self.cars[index];
        let (before, entered) =
            if step.is_past { (stop - 1, stop + car.length - 1) } else { (stop + 1, stop) };
        if let Some(at_threshold) = self.arrival(index, before, step.is_past) {
            add([Some(at_threshold), None]);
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
