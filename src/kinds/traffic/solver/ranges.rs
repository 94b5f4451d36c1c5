//! The form in which the special solvers take a level and give a solution.
//!
//! A car's *range* is the offsets that it could have if no car ever crossed its lane. Only walls,
//! the edges of the board and the other cars of its lane limit it:
//!
//! ```text
//! .aa.bb.#..    Neither car passes the other or the wall,
//!               so a has the offsets 0 to 3, and b 2 to 5.
//! ```

use std::ops::RangeInclusive;

use crate::kinds::traffic::model::{Car, Offsets, ParkedCar, Slide, Traffic};
use crate::puzzle::Direction;

/// A level with one target, whose range reaches the exit.
pub(super) struct RangedLevel<'a> {
    /// All cars, in the order of [`Traffic::cars`].
    pub cars: Vec<RangedCar<'a>>,
    /// The target's index in `cars`.
    pub target: usize,
    /// The offset at which the target touches the exit.
    pub exit_offset: usize,
}

pub(super) struct RangedCar<'a> {
    pub car: &'a Car,
    /// The car's offset in the start position.
    pub start: usize,
    pub range: RangeInclusive<usize>,
}

/// A car at one of its offsets. A solution is the list of the stops at which its moves end. The
/// last is the target at the exit, which drives on and out in the same move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stop {
    /// The car's index in [`RangedLevel::cars`].
    pub car: usize,
    pub offset: usize,
}

impl<'a> RangedLevel<'a> {
    /// Returns `None` if there are several targets, if a car has left already, or if a wall or a
    /// car of its own lane keeps the target from the exit.
    pub fn new(traffic: &'a Traffic, from: &'a Offsets) -> Option<Self> {
        if traffic.targets().count() != 1 || from.contains(&None) {
            return None;
        }

        let mut cars = Vec::with_capacity(from.len());
        for ParkedCar { car, offset, .. } in traffic.parked(from) {
            let range = range_of(traffic, from, car, offset);
            cars.push(RangedCar { car, start: offset, range });
        }

        let target = cars.iter().position(|ranged| ranged.car.is_target)?;
        let exit_offset = traffic.exit_offset(cars[target].car);
        let can_reach_exit = cars[target].range.contains(&exit_offset);
        can_reach_exit.then_some(Self { cars, target, exit_offset })
    }

    /// The stop with which every solution ends.
    pub fn target_at_exit(&self) -> Stop {
        Stop { car: self.target, offset: self.exit_offset }
    }

    /// Turns the stops of a solution into its moves.
    pub fn slides(&self, stops: &[Stop], exit: Direction) -> Vec<Slide> {
        let mut offsets: Vec<_> = self.cars.iter().map(|ranged| ranged.start).collect();
        let mut slides = Vec::with_capacity(stops.len());
        for (index, &Stop { car, offset }) in stops.iter().enumerate() {
            let before = std::mem::replace(&mut offsets[car], offset);
            let forward = self.cars[car].car.forward;
            let leaves = index + 1 == stops.len();
            let direction = if leaves {
                exit
            } else if offset > before {
                forward
            } else {
                forward.opposite()
            };
            slides.push(Slide { car, direction, cells: before.abs_diff(offset), leaves });
        }
        slides
    }
}

/// The range of a car that has the offset `start` in the position `from`.
fn range_of(traffic: &Traffic, from: &Offsets, car: &Car, start: usize) -> RangeInclusive<usize> {
    // Walls cut the lane into stretches, and the car never leaves its own.
    let is_wall = |along: &usize| traffic.walls.contains(&car.cell(*along));
    let lane_length = traffic.lane_length(car);
    let stretch_start = (0..start).rfind(is_wall).map_or(0, |wall| wall + 1);
    let stretch_end = (start..lane_length).find(is_wall).unwrap_or(lane_length);
    let stretch = stretch_start..stretch_end;

    // The cars of the stretch keep their order. The car itself counts among those ahead, since its
    // offset is that of its rear end.
    let mut cells_behind = 0;
    let mut cells_ahead = 0;
    for other in traffic.parked(from) {
        if other.car.shares_lane_with(car) && stretch.contains(&other.offset) {
            if other.offset < start {
                cells_behind += other.car.length;
            } else {
                cells_ahead += other.car.length;
            }
        }
    }
    stretch_start + cells_behind..=stretch_end - cells_ahead
}
