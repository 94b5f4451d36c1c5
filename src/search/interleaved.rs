//! An algorithm portfolio, in which A* takes turns with a kind's own solver, the *cosolver*.
//!
//! On some puzzles A* is far the faster, and on others the cosolver, and nothing tells beforehand
//! which. So A* pauses at intervals that double, and the cosolver gets a turn in each pause. Turns
//! are measured in expansions and not in time, so the same solver wins on every machine.

use super::beam::beam;
use super::best_first::{Priority, best_first_with_hook};
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::strategy::{EFFORT_FOR_PROOF, conclude};

/// The expansions that A* makes before the cosolver's first turn.
const FIRST_PAUSE: u64 = EFFORT_FOR_PROOF;

/// When A* runs out of memory, the cosolver gets a last turn. Its length is this many times the
/// expansions at which A* would next have paused. It must have an end, as there may be no path.
const LAST_TURN_FACTOR: u64 = 10;

/// The expansions that both solvers together may spend on a shortest path, when any path will do.
const EFFORT_FOR_SHORTEST: u64 = 20 * EFFORT_FOR_PROOF;

/// The moves by which a path may exceed the lower bound, in each of the cosolver's tries for any
/// path.
const SLACKS: [u32; 5] = [2, 4, 8, 16, 32];

/// The expansions of each of the cosolver's tries for any path.
const EFFORT_PER_SLACK: u64 = 2 * EFFORT_FOR_PROOF;

/// A solver that needs next to no memory, but cannot tell when there is no path. Both methods
/// return `None` when the meter stops them, which is how a turn ends.
pub(crate) trait Cosolver<S: StateSpace> {
    /// Looks for a shortest path. It starts from the meter's lower bound and raises that as it
    /// goes, so the next turn need not start from the beginning.
    fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<S::State>>;

    /// Looks for any path of at most `bound` moves.
    fn any(&mut self, bound: u32, meter: &mut Meter) -> Option<Vec<S::State>>;
}

/// Finds a path by A* and a cosolver in turns.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `cosolver` is the other solver, for the same puzzle.
/// - `accepts_any` says that a good path will do if it would take long to prove one shortest.
/// - `meter` limits both solvers together, and holds the lower bound that either has proved.
pub(crate) fn search_interleaved<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    accepts_any: bool,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    meter.prove(space.heuristic(&space.start()).max(1));
    let result = if accepts_any {
        any_path(space, cosolver, meter)
    } else {
        shortest_path(space, cosolver, meter)
    };
    conclude(result, meter)
}

/// Runs A*, and in each pause gives the cosolver half as many expansions as A* has made so far.
fn shortest_path<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    meter: &mut Meter,
) -> SearchResult<S> {
    let mut a_star_expansions = 0;
    let mut next_pause = FIRST_PAUSE;
    let pause_if_due = |meter: &mut Meter| {
        a_star_expansions += 1;
        if a_star_expansions < next_pause {
            return None;
        }
        next_pause *= 2;
        meter.with_node_limit(a_star_expansions / 2, |meter| cosolver.shortest(meter)).flatten()
    };
    let result =
        meter.scoped(|meter| best_first_with_hook(space, Priority::AStar, meter, pause_if_due));

    if matches!(result, Err(Limit::Memory)) {
        let effort = LAST_TURN_FACTOR * next_pause;
        let last_turn = meter.with_node_limit(effort, |meter| cosolver.shortest(meter));
        if let Some(path) = last_turn.flatten() {
            return Ok(Outcome::Found { path, shortest: true });
        }
        // If the time ended the last turn, that is the limit to report.
        meter.check_time()?;
    }
    result
}

/// Tries for a shortest path, then for ever longer ones from the cosolver, and last runs a beam
/// search.
fn any_path<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    meter: &mut Meter,
) -> SearchResult<S> {
    let proof =
        meter.with_node_limit(EFFORT_FOR_SHORTEST, |meter| shortest_path(space, cosolver, meter));
    if let Some(Ok(outcome)) = proof {
        return Ok(outcome);
    }

    let lower_bound = meter.lower_bound();
    for slack in SLACKS {
        let bound = lower_bound + slack;
        let turn = meter.with_node_limit(EFFORT_PER_SLACK, |meter| cosolver.any(bound, meter));
        if let Some(path) = turn.flatten() {
            return Ok(Outcome::Found { path, shortest: false });
        }
    }

    beam(space, meter)
}
