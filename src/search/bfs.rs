//! Finds a shortest path by
//! [breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search).
//!
//! States are expanded in the order in which they were first seen, so one layer is finished before
//! the next begins. Each state is tested for the goal as soon as it is generated, which saves
//! expanding most of a layer.

use super::meter::Meter;
use super::outcome::Outcome;
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{START, VisitedSet};

/// Searches breadth first, and keeps every state that it sees.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `meter` limits the search, and receives the lower bound as each layer begins.
///
/// Of several shortest paths, this returns the first in the order of the space's successors.
pub(super) fn breadth_first<S: StateSpace>(space: &S, meter: &mut Meter) -> SearchResult<S> {
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    let mut buffer = Vec::new();
    // The queue is all the visited states from `id` on.
    let mut id = START;
    let mut next_layer_start = START;
    let mut successor_depth = 0;

    while id < visited.len() {
        if id == next_layer_start {
            meter.record_depth(successor_depth);
            next_layer_start = visited.len();
            successor_depth += 1;
            // Every state that is nearer than the successors has been seen, and none is a goal.
            meter.prove(successor_depth);
        }

        let successors = expand(&mut buffer, meter, |out| {
            let state = visited.state(id);
            if id == START {
                space.successors(state, out);
            } else {
                space.pruned_successors(state, visited.state(visited.parent(id)), out);
            }
        })?;

        visited.reserve(successors.len(), meter)?;
        for next in successors.iter() {
            let (next_id, is_new) = visited.insert(*next, id);
            if is_new && space.is_goal(next) {
                meter.record_stored(visited.len() as usize);
                meter.record_depth(successor_depth);
                return Ok(Outcome::Found { path: visited.path_to(next_id), shortest: true });
            }
        }
        meter.record_stored(visited.len() as usize);
        id += 1;
    }
    Ok(Outcome::Exhausted)
}
