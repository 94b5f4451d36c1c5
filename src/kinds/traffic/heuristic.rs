//! The blocking heuristic, two levels deep: an admissible bound on the moves that a position needs.
//!
//! ```text
//! ..a...
//! xxa...    x must leave, a must clear its way, and before that b must make room for a:
//! .bb...    three moves at least
//! ......
//! ```

use super::bitboard::{Bitboard, Lane};
use super::space::TrafficSpace;
use crate::search::Key;

/// The bits from `first` up to but not including `end`.
fn run(first: usize, end: usize) -> u64 {
    (1 << end) - (1 << first)
}

impl<const BOARD: usize, const WORDS: usize> TrafficSpace<BOARD, WORDS> {
    pub(super) fn blocking_heuristic(&self, state: &Key<WORDS>) -> u32 {
        let cost = |cells: usize| if self.by_steps { cells as u32 } else { 1 };
        let targets = self.targets.iter().map(|&car| &self.lanes[car]);
        let (mut needed, mut exit_cells) = (0, 0);
        for (lane, offset) in targets
            .map(|lane| (lane, state.get(lane.field)))
            .filter(|(lane, offset)| *offset != lane.out)
        {
            needed += cost(offset.abs_diff(lane.at_exit));
            exit_cells |=
                if self.exit_is_forward { lane.cells >> offset << offset } else { run(0, offset) };
        }

        let exit_lane = &self.lanes[self.targets[0]];
        let crossing = exit_lane.first_bit / Bitboard::<BOARD>::LANE;
        let is_blocker = |lane: &&Lane| {
            lane.vertical != exit_lane.vertical
                && self.cells_of(lane, state).along(exit_lane) & exit_cells != 0
        };
        // One car may be in the way of several blockers, so only the worst blocker's cars count.
        let mut most_beyond = 0;
        for blocker in self.lanes.iter().filter(is_blocker) {
            let (offset, length) = (state.get(blocker.field), blocker.length);
            let back = crossing.checked_sub(length).map(|stop| run(stop, offset));
            let forward = Some(run(offset + length, (crossing + 1 + length).min(63)));
            let is_open = |cells: &u64| cells & (self.walls.along(blocker) | !blocker.cells) == 0;
            let ways = || [back, forward].into_iter().flatten().filter(is_open);
            needed += cost(ways().map(|cells| cells.count_ones() as usize).min().unwrap_or(1));
            most_beyond = most_beyond
                .max(ways().map(|cells| self.cars_on(blocker, cells, state)).min().unwrap_or(0));
        }
        needed + most_beyond
    }

    fn cells_of(&self, lane: &Lane, state: &Key<WORDS>) -> &Bitboard<BOARD> {
        &self.covered[lane.first_offset + state.get(lane.field)]
    }

    /// How many cars stand on some cells of a lane.
    fn cars_on(&self, lane: &Lane, cells: u64, state: &Key<WORDS>) -> u32 {
        self.lanes
            .iter()
            .filter(|other| self.cells_of(other, state).along(lane) & cells != 0)
            .count() as u32
    }
}
