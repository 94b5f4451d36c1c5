//! Finds a good path by [beam search](https://en.wikipedia.org/wiki/Beam_search) with iterative
//! widening.
//!
//! Beam search goes breadth first, but of each layer it keeps only the states that seem nearest to
//! a goal. The number that it keeps is the beam's *width*. A beam *dies out* when a layer has no
//! new successors, and the search then starts again with a wider one.

use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{Id, START, VisitedSet};

const FIRST_WIDTH: usize = 8192;

/// Each beam is this many times as wide as the one that died out before it.
const WIDENING: usize = 4;

/// A successor that competes for a place in the next layer.
struct Candidate<State> {
    /// The state's greedy heuristic.
    estimate: u32,
    parent: Id,
    state: State,
}

/// Runs ever wider beams until one gives an answer.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `meter` limits the search.
///
/// Given the time and the memory, this finds a path whenever there is one. The path is known to be
/// shortest only if the beam never had to drop a state.
pub(super) fn beam<S: StateSpace>(space: &S, meter: &mut Meter) -> SearchResult<S> {
    let mut width = FIRST_WIDTH;
    loop {
        if let Some(outcome) = meter.scoped(|meter| beam_of_width(space, width, meter))? {
            return Ok(outcome);
        }
        width *= WIDENING;
    }
}

/// Runs one beam that keeps at most `width` states of each layer. Returns `None` if it died out
/// after it had dropped states, since that proves nothing.
pub(super) fn beam_of_width<S: StateSpace>(
    space: &S,
    width: usize,
    meter: &mut Meter,
) -> Result<Option<Outcome<Vec<S::State>>>, Limit> {
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    let mut candidates = Vec::new();
    let mut buffer = Vec::new();
    // The states of a layer have consecutive ids.
    let mut layer = START..visited.len();
    let mut depth = 0;
    let mut has_dropped_states = false;

    while !layer.is_empty() {
        depth += 1;
        for id in layer {
            let successors =
                expand(&mut buffer, meter, |out| space.successors(visited.state(id), out))?;
            if let Some(goal) = successors.iter().find(|next| space.is_goal(next)) {
                meter.record_depth(depth);
                let mut path = visited.path_to(id);
                path.push(*goal);
                return Ok(Some(Outcome::Found { path, shortest: !has_dropped_states }));
            }

            meter.reserve(&mut candidates, successors.len())?;
            for next in successors.iter().filter(|next| !visited.contains(next)) {
                meter.count_work::<S::State>(1)?;
                let estimate = space.greedy_heuristic(next);
                candidates.push(Candidate { estimate, parent: id, state: *next });
            }
        }

        sort_best_first(&mut candidates, meter)?;
        let layer_start = visited.len();
        visited.reserve(candidates.len().min(width), meter)?;
        for candidate in candidates.drain(..) {
            let kept = (visited.len() - layer_start) as usize;
            if kept == width {
                has_dropped_states = true;
                break;
            }
            visited.insert(candidate.state, candidate.parent);
            meter.record_depth(depth);
        }
        meter.record_stored(visited.len() as usize);
        layer = layer_start..visited.len();
    }

    Ok(if has_dropped_states { None } else { Some(Outcome::Exhausted) })
}

/// Sorts candidates by their estimates, and keeps the order of equal ones.
fn sort_best_first<State>(
    candidates: &mut [Candidate<State>],
    meter: &mut Meter,
) -> Result<(), Limit> {
    // A state may take kilobytes, so the sort works on a temporary list of keys and indices.
    meter.scoped(|meter| {
        meter.claim(candidates.len() * size_of::<(u32, usize)>())?;
        candidates.sort_by_cached_key(|candidate| candidate.estimate);
        Ok(())
    })
}
