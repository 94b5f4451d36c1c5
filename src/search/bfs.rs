//! Breadth-first search.

use super::seen::Seen;
use super::{Attempt, Meter, Outcome, Space};

/// The first shortest way in the order of the space's successors.
pub(super) fn breadth_first<S: Space>(space: &S, meter: &mut Meter) -> Attempt<S> {
    let mut seen = Seen::starting_at(space.start(), meter)?;
    let mut successors = Vec::new();
    let (mut id, mut layer_end, mut depth) = (0, 0, 0);
    while id < seen.len() {
        if id == layer_end {
            meter.reach(depth);
            (layer_end, depth) = (seen.len(), depth + 1);
            // Every state nearer than the layer that is now filled has been seen.
            meter.prove(depth);
        }
        meter.expand()?;
        successors.clear();
        match id {
            0 => space.successors(seen.state(id), &mut successors),
            _ => {
                space.fresh_successors(seen.state(id), seen.state(seen.parent(id)), &mut successors)
            }
        }
        meter.stats.generated += successors.len() as u64;
        seen.reserve(successors.len(), meter)?;
        let goal = successors.iter().find_map(|next| {
            let (next_id, is_new) = seen.insert(*next, id);
            (is_new && space.is_goal(next)).then_some(next_id)
        });
        meter.store(seen.len() as usize);
        if let Some(goal) = goal {
            meter.reach(depth);
            return Ok(Outcome::Found { way: seen.way_to(goal), shortest: true });
        }
        id += 1;
    }
    Ok(Outcome::Exhausted)
}
