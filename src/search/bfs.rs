//! Breadth-first search.

use super::seen::Seen;
use super::{Limit, Meter, Outcome, Space};

/// The first shortest way in the order of the space's successors, as states from start to goal.
pub(crate) fn breadth_first<S: Space>(space: &S, meter: &mut Meter) -> Outcome<Vec<S::State>> {
    // Stopped while filling a layer, the search has seen all the layers before it and no goal.
    spread(space, meter)
        .unwrap_or_else(|limit| Outcome::GaveUp { limit, lower_bound: meter.stats.depth })
}

fn spread<S: Space>(space: &S, meter: &mut Meter) -> Result<Outcome<Vec<S::State>>, Limit> {
    if space.is_goal(&space.start()) {
        return Ok(Outcome::Found { way: vec![space.start()], shortest: true });
    }
    let mut seen = Seen::starting_at(space.start(), meter)?;
    let mut successors = Vec::new();
    let (mut id, mut layer_end) = (0, 0);
    while id < seen.len() {
        if id == layer_end {
            layer_end = seen.len();
            meter.stats.depth += 1;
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
        meter.stats.stored = seen.len().into();
        if let Some(goal) = goal {
            return Ok(Outcome::Found { way: seen.way_to(goal), shortest: true });
        }
        id += 1;
    }
    // The last layer that was begun stayed empty.
    meter.stats.depth -= 1;
    Ok(Outcome::Exhausted)
}
