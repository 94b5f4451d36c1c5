//! An algorithm portfolio: A* interleaved with a solver of another sort, with doubling time slices,
//! for puzzles where either may be far the faster.

use super::beam::beam;
use super::best_first::{Priority, best_first_with};
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::strategy::{EFFORT_FOR_PROOF, conclude};

/// The expansions of both together, before a search for any solution stops trying for a proof.
const EFFORT_IN_TURNS: u64 = 20 * EFFORT_FOR_PROOF;
/// By how many moves such a search then lets the cosolver exceed the lower bound, try after try.
const SLACKS: [u32; 5] = [2, 4, 8, 16, 32];

/// A solver that needs next to no memory, and cannot tell when there is no path. Each of its turns
/// lasts until the meter calls a halt.
pub(crate) trait Cosolver<S: StateSpace> {
    /// A shortest path. It starts from the meter's lower bound, and raises it as it goes.
    fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<S::State>>;

    /// Any path of at most so many moves.
    fn any(&mut self, bound: u32, meter: &mut Meter) -> Option<Vec<S::State>>;
}

/// The states from a start that is no goal to a goal. Turns are counted in expansions, so the same
/// solver wins on every machine.
pub(crate) fn search_interleaved<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    any: bool,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    meter.prove(space.heuristic(&space.start()).max(1));
    let attempt =
        if any { any_path(space, cosolver, meter) } else { shortest_path(space, cosolver, meter) };
    conclude(attempt, meter)
}

fn shortest_path<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    meter: &mut Meter,
) -> SearchResult<S> {
    let (mut expanded, mut next_turn) = (0, EFFORT_FOR_PROOF);
    let pause = |meter: &mut Meter| {
        expanded += 1;
        if expanded < next_turn {
            return None;
        }
        next_turn *= 2;
        meter.with_node_limit(expanded / 2, |meter| cosolver.shortest(meter)).flatten()
    };
    let attempt = meter.scoped(|meter| best_first_with(space, Priority::AStar, meter, pause));
    if matches!(attempt, Err(Limit::Memory)) {
        // The last turn is long but has an end, since there may be no path to find.
        if let Some(path) =
            meter.with_node_limit(10 * next_turn, |meter| cosolver.shortest(meter)).flatten()
        {
            return Ok(Outcome::Found { path, shortest: true });
        }
        meter.check_time()?;
    }
    attempt
}

fn any_path<S: StateSpace>(
    space: &S,
    cosolver: &mut impl Cosolver<S>,
    meter: &mut Meter,
) -> SearchResult<S> {
    if let Some(Ok(outcome)) =
        meter.with_node_limit(EFFORT_IN_TURNS, |meter| shortest_path(space, cosolver, meter))
    {
        return Ok(outcome);
    }
    for bound in SLACKS.map(|slack| meter.lower_bound() + slack) {
        if let Some(path) = meter
            .with_node_limit(2 * EFFORT_FOR_PROOF, |meter| cosolver.any(bound, meter))
            .flatten()
        {
            return Ok(Outcome::Found { path, shortest: false });
        }
    }
    beam(space, meter)
}
