//! [Beam search](https://en.wikipedia.org/wiki/Beam_search) with iterative widening: breadth first,
//! but keeping only the best states of each layer.

use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{Id, VisitedSet};

const FIRST_WIDTH: usize = 8192;

/// A good path, not proved shortest. A beam that dies out is widened, so given the time and the
/// memory it finds a path whenever there is one.
pub(super) fn beam<S: StateSpace>(space: &S, meter: &mut Meter) -> SearchResult<S> {
    let mut width = FIRST_WIDTH;
    loop {
        if let Some(outcome) = meter.scoped(|meter| beam_of_width(space, width, meter))? {
            return Ok(outcome);
        }
        width *= 4;
    }
}

/// None if the beam died out after dropping states.
pub(super) fn beam_of_width<S: StateSpace>(
    space: &S,
    width: usize,
    meter: &mut Meter,
) -> Result<Option<Outcome<Vec<S::State>>>, Limit> {
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    let mut candidates: Vec<(u32, Id, S::State)> = Vec::new();
    let mut buffer = Vec::new();
    let (mut layer, mut depth, mut has_dropped) = (0..1, 0, false);
    while !layer.is_empty() {
        depth += 1;
        for id in layer {
            let successors =
                expand(&mut buffer, meter, |out| space.successors(visited.state(id), out))?;
            if let Some(goal) = successors.iter().find(|next| space.is_goal(next)) {
                meter.reach(depth);
                let path = visited.path_to(id).into_iter().chain([*goal]).collect();
                return Ok(Some(Outcome::Found { path, shortest: !has_dropped }));
            }
            meter.reserve(&mut candidates, successors.len())?;
            for next in successors.iter().filter(|next| !visited.contains(next)) {
                meter.handle::<S::State>(1)?;
                candidates.push((space.greedy_heuristic(next), id, *next));
            }
        }
        // Only the keys are sorted, since a state may be kilobytes.
        meter.scoped(|meter| {
            meter.claim(candidates.len() * size_of::<(u32, usize)>())?;
            candidates.sort_by_cached_key(|(greedy_heuristic, ..)| *greedy_heuristic);
            Ok(())
        })?;
        let first = visited.len();
        visited.reserve(candidates.len().min(width), meter)?;
        for (_, parent, state) in candidates.drain(..) {
            if (visited.len() - first) as usize == width {
                has_dropped = true;
                break;
            }
            visited.insert(state, parent);
            meter.reach(depth);
        }
        meter.store(visited.len() as usize);
        layer = first..visited.len();
    }
    Ok((!has_dropped).then_some(Outcome::Exhausted))
}
