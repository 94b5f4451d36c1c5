//! Solving a generator's candidates within a node limit.

use crate::puzzle::{AnyMove, AnyState, Method, Metric, SolutionSet};
use crate::search::{Meter, Outcome};

/// The proved shortest solution by the kind's own solver, unless there is none or finding it takes
/// more than so many expansions.
pub(crate) fn solve(
    state: &AnyState,
    method: &Method,
    effort: u64,
    meter: &Meter,
) -> Option<SolutionSet<AnyMove>> {
    if state.obstacle().is_some() {
        return None;
    }
    // A meter of its own, since a meter keeps the bounds that were proved for its puzzle.
    let mut own = meter.sibling(meter.time_left());
    match own.with_node_limit(effort, |own| state.shared().search(&[], method, own))? {
        Outcome::Found { path, shortest: true } => Some(path),
        _ => None,
    }
}

/// The length of that solution in moves.
pub(crate) fn shortest(state: &AnyState, effort: u64, meter: &Meter) -> Option<u32> {
    let solution = solve(state, &Method::default(), effort, meter)?.first;
    Some(solution.iter().map(|chosen| chosen.cost(Metric::Moves)).sum())
}
