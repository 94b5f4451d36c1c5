//! The blocking heuristic, two levels deep: an admissible lower bound on the moves that a position
//! needs.
//!
//! It adds up three things. Each target must leave. Each *blocker*, a car that crosses the targets'
//! way to the exit, must move out of that way. And the cars that stand where a blocker has to go
//! must make room for it.
//!
//! ```text
//! ..a...
//! xxa...    x must leave, a must clear its way, and before that b must make room for a:
//! .bb...    three moves at least
//! ......
//! ```
//!
//! In a *lane mask*, bit `n` stands for cell `n` of one lane.

use super::bitboard::{Bitboard, CarLane};
use super::space::TrafficSpace;
use crate::search::Key;

/// The lane mask of the cells from `first` up to but not including `end`.
fn cells_between(first: usize, end: usize) -> u64 {
    (1 << end) - (1 << first)
}

impl<const BOARD: usize, const WORDS: usize> TrafficSpace<BOARD, WORDS> {
    pub(super) fn blocking_heuristic(&self, state: &Key<WORDS>) -> u32 {
        let slide_cost = |cells: usize| if self.by_steps { cells as u32 } else { 1 };
        let mut bound = 0;

        let mut way_to_exit = 0;
        for &index in &self.targets {
            let target = &self.cars[index];
            let offset = state.get(target.field);
            if offset == target.out_offset {
                continue;
            }
            bound += slide_cost(offset.abs_diff(target.exit_offset));
            way_to_exit |= if self.exit_is_forward {
                target.whole_lane >> offset << offset
            } else {
                cells_between(0, offset)
            };
        }

        // All targets share one lane, so any of them stands for it.
        let target = &self.cars[self.targets[0]];
        let exit_lane = target.first_bit / Bitboard::<BOARD>::BITS_PER_LANE;

        // One car may be in the way of several blockers, so only the worst blocker's cars count.
        let mut most_obstructing_cars = 0;
        for car in &self.cars {
            let is_blocker = car.is_vertical != target.is_vertical
                && self.footprint(car, state).along(target) & way_to_exit != 0;
            if !is_blocker {
                continue;
            }

            let escapes = self.escapes(car, exit_lane, state);
            let lengths = escapes.iter().flatten().map(|cells| cells.count_ones() as usize);
            bound += slide_cost(lengths.min().unwrap_or(1));

            let counts = escapes.iter().flatten().map(|cells| self.cars_on(car, *cells, state));
            most_obstructing_cars = most_obstructing_cars.max(counts.min().unwrap_or(0));
        }
        bound + most_obstructing_cars
    }

    /// The cells that a blocker must enter to get clear of the row or column `exit_lane`, as lane
    /// masks: one for going back and one for going forward. A way that a wall or the edge of the
    /// board shuts is `None`.
    #[inline]
    fn escapes(&self, blocker: &CarLane, exit_lane: usize, state: &Key<WORDS>) -> [Option<u64>; 2] {
        let offset = state.get(blocker.field);
        let back = exit_lane.checked_sub(blocker.length).map(|stop| cells_between(stop, offset));
        // No lane reaches bit 63, so the limit only keeps the shift from overflowing.
        let forward_end = (exit_lane + 1 + blocker.length).min(63);
        let forward = Some(cells_between(offset + blocker.length, forward_end));

        let shut = self.walls.along(blocker) | !blocker.whole_lane;
        let is_open = |cells: &u64| cells & shut == 0;
        [back.filter(is_open), forward.filter(is_open)]
    }

    /// Counts the cars that stand on any of `cells`, which is a lane mask for the blocker's lane.
    fn cars_on(&self, blocker: &CarLane, cells: u64, state: &Key<WORDS>) -> u32 {
        let is_on_cells = |car: &&CarLane| self.footprint(car, state).along(blocker) & cells != 0;
        self.cars.iter().filter(is_on_cells).count() as u32
    }
}
