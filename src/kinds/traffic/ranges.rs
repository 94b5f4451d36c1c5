//! How far each car could ever go.
//!
//! ```text
//! .aa.bb.#..    Neither car passes the other or the wall, so a has the offsets 0 to 3, and b 2 to 5.
//! ```

use std::ops::RangeInclusive;

use super::model::{Car, Offsets, Traffic};

/// A car of a level with one target.
pub(super) struct Ranged<'a> {
    pub car: &'a Car,
    pub start: usize,
    pub range: RangeInclusive<usize>,
}

/// A level as the special solvers take it.
pub(super) struct Ranges<'a> {
    pub cars: Vec<Ranged<'a>>,
    pub target: usize,
    /// The target's offset at the exit, which is within its range.
    pub at_exit: usize,
}

impl<'a> Ranges<'a> {
    /// None unless there is one target, and only crossing cars are in its way.
    pub fn new(traffic: &'a Traffic, from: &'a Offsets) -> Option<Self> {
        if traffic.targets().count() != 1 || from.contains(&None) {
            return None;
        }
        let ranged =
            |(_, car, start)| Ranged { car, start, range: range(traffic, from, car, start) };
        let cars: Vec<_> = traffic.parked(from).map(ranged).collect();
        let target = cars.iter().position(|ranged| ranged.car.is_target)?;
        let at_exit =
            if traffic.exit.is_forward() { traffic.last_offset(cars[target].car) } else { 0 };
        cars[target].range.contains(&at_exit).then_some(Self { cars, target, at_exit })
    }
}

fn range(traffic: &Traffic, from: &Offsets, car: &Car, start: usize) -> RangeInclusive<usize> {
    let is_wall = |along: &usize| traffic.walls.contains(&car.cell(*along));
    let lane_end = traffic.last_offset(car) + car.length;
    let first = (0..start).rfind(is_wall).map_or(0, |wall| wall + 1);
    let end = (start..lane_end).find(is_wall).unwrap_or(lane_end);
    let (mut behind, mut ahead) = (0, 0);
    for (_, other, offset) in traffic.parked(from) {
        if (other.forward, other.lane) == (car.forward, car.lane) && (first..end).contains(&offset)
        {
            *(if offset < start { &mut behind } else { &mut ahead }) += other.length;
        }
    }
    // The car itself is among those ahead.
    first + behind..=end - ahead
}
