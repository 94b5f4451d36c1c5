//! [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search), with the goal test
//! on generation.

use super::meter::Meter;
use super::outcome::Outcome;
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::VisitedSet;

/// The first shortest path in the order of the space's successors.
pub(super) fn breadth_first<S: StateSpace>(space: &S, meter: &mut Meter) -> SearchResult<S> {
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    let mut buffer = Vec::new();
    let (mut id, mut layer_end, mut depth) = (0, 0, 0);
    while id < visited.len() {
        if id == layer_end {
            meter.reach(depth);
            (layer_end, depth) = (visited.len(), depth + 1);
            // Every state nearer than the layer that is now filled has been seen.
            meter.prove(depth);
        }
        let successors = expand(&mut buffer, meter, |out| match id {
            0 => space.successors(visited.state(id), out),
            _ => space.pruned_successors(visited.state(id), visited.state(visited.parent(id)), out),
        })?;
        visited.reserve(successors.len(), meter)?;
        let goal = successors.iter().find_map(|next| {
            let (next_id, is_new) = visited.insert(*next, id);
            (is_new && space.is_goal(next)).then_some(next_id)
        });
        meter.store(visited.len() as usize);
        if let Some(goal) = goal {
            meter.reach(depth);
            return Ok(Outcome::Found { path: visited.path_to(goal), shortest: true });
        }
        id += 1;
    }
    Ok(Outcome::Exhausted)
}
