//! Finds where the hiker can walk without moving a plank, by breadth-first search over the stumps.
//!
//! A *walk* is the list of the stumps that he passes, with both its ends.

use std::collections::VecDeque;

use super::model::{GapId, River, RiverState, StumpId};

/// The shortest walk between two stumps. `planks` has the gaps that planks lie in, in rising order.
pub(super) fn shortest_walk(
    river: &River,
    planks: &[GapId],
    from: StumpId,
    to: StumpId,
) -> Option<Vec<StumpId>> {
    // The search spreads from the walk's end, so each stump learns which one comes after it.
    let mut next_on_walk = vec![None; river.stumps.len()];
    let mut queue = VecDeque::from([to]);
    while let Some(stump) = queue.pop_front() {
        if stump == from {
            return Some(std::iter::successors(Some(from), |stump| next_on_walk[*stump]).collect());
        }
        for neighbour in neighbours(river, planks, stump) {
            if neighbour != to && next_on_walk[neighbour].is_none() {
                next_on_walk[neighbour] = Some(stump);
                queue.push_back(neighbour);
            }
        }
    }
    None
}

/// The hiker's shortest walk to the goal.
pub(super) fn walk_to_goal(river: &River, at: &RiverState) -> Option<Vec<StumpId>> {
    shortest_walk(river, &at.planks, at.hiker, river.goal)
}

/// The stumps that the hiker can walk to, from his own to the farthest.
pub(super) fn reachable_stumps(river: &River, at: &RiverState) -> Vec<StumpId> {
    let mut is_reached = vec![false; river.stumps.len()];
    is_reached[at.hiker] = true;

    // The list is its own queue.
    let mut reached = vec![at.hiker];
    let mut expanded = 0;
    while let Some(&stump) = reached.get(expanded) {
        for neighbour in neighbours(river, &at.planks, stump) {
            if !is_reached[neighbour] {
                is_reached[neighbour] = true;
                reached.push(neighbour);
            }
        }
        expanded += 1;
    }
    reached
}

/// The stumps that one of the sorted `planks` joins to this one.
fn neighbours(river: &River, planks: &[GapId], stump: StumpId) -> impl Iterator<Item = StumpId> {
    let bridged = river.gaps_at[stump].iter().filter(|gap| planks.binary_search(gap).is_ok());
    bridged.map(move |gap| river.gaps[*gap].other_end(stump))
}
