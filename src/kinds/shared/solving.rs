//! Solves a generator's candidates, and the changed levels that prove a hint, with the kind's own
//! solver.
//!
//! The work is limited by a number of expansions and not by time, so that a seed gives the same
//! puzzles, and a puzzle the same hints, on every machine.

use crate::puzzle::{AnyMove, AnyState, Method, Metric, SolutionSet};
use crate::search::{BareMachine, Budget, Meter, Monitor, Outcome};

/// Returns a solution of `state` that is proved shortest. Returns `None` if there is no solution,
/// if finding it takes more than `max_expansions`, or if one of the meter's limits ends the search.
pub(crate) fn solve(
    state: &AnyState,
    method: &Method,
    max_expansions: u64,
    meter: &Meter,
) -> Option<SolutionSet<AnyMove>> {
    if state.obstacle().is_some() {
        return None;
    }
    // Each candidate needs a meter of its own, since a meter keeps the bounds of its puzzle.
    let mut own_meter = meter.sibling(meter.time_left());
    let search = |meter: &mut Meter| state.shared().search(&[], method, meter);
    match own_meter.with_node_limit(max_expansions, search)? {
        Outcome::Found { path, shortest: true } => Some(path),
        _ => None,
    }
}

/// Returns the number of moves in the solution that [`solve`] finds by the default method.
pub(crate) fn shortest_length(state: &AnyState, max_expansions: u64, meter: &Meter) -> Option<u32> {
    let solution = solve(state, &Method::default(), max_expansions, meter)?.first;
    Some(solution.iter().map(|chosen| chosen.cost(Metric::Moves)).sum())
}

/// Runs a search that nothing limits but `max_expansions`. The search returns the length of the
/// solution that it finds. The result is `None` at the limit, and `Some(None)` if it is proved that
/// there is no solution.
pub(crate) fn bounded_length(
    max_expansions: u64,
    search: &dyn Fn(&mut Meter) -> Option<Outcome<usize>>,
) -> Option<Option<usize>> {
    let budget = Budget::new(usize::MAX, Box::new(BareMachine), Monitor::default());
    match Meter::new(&budget, None).with_node_limit(max_expansions, search)?? {
        Outcome::Found { path: length, .. } => Some(Some(length)),
        Outcome::Exhausted => Some(None),
        Outcome::GaveUp { .. } => None,
    }
}
