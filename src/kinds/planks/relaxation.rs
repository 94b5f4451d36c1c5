//! A relaxed river crossing, in which a plank may be in many places at once and planks may cross.
//!
//! The hiker can then pass every gap that some plank fits, so the puzzle becomes a shortest path,
//! which Dijkstra's algorithm finds. Its cost is a lower bound for the real puzzle, and without
//! such a path the real puzzle has no solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{GapId, River, StumpId};

/// The cost of the cheapest route from a stump to the goal, over gaps that have one of the
/// `plank_lengths`. Returns `None` if there is no such route.
pub(super) fn cheapest_route(
    river: &River,
    from: StumpId,
    plank_lengths: &[u32],
    cost_of_gap: impl Fn(GapId) -> u32,
) -> Option<u32> {
    let mut is_settled = vec![false; river.stumps.len()];
    let mut queue = BinaryHeap::from([Reverse((0, from))]);
    while let Some(Reverse((cost, stump))) = queue.pop() {
        if stump == river.goal {
            return Some(cost);
        }
        if is_settled[stump] {
            continue;
        }
        is_settled[stump] = true;

        for &id in &river.gaps_at[stump] {
            let gap = &river.gaps[id];
            if plank_lengths.contains(&gap.length) {
                queue.push(Reverse((cost + cost_of_gap(id), gap.other_end(stump))));
            }
        }
    }
    None
}
