//! A* in turns with a solver of another sort, for puzzles where either may be far the faster.

use super::best_first::{Priority, best_first_with};
use super::strategy::{EFFORT_FOR_PROOF, conclude};
use super::{Attempt, Limit, Meter, Outcome, Space, beam::beam};

/// The expansions of both together, before a search for any solution stops trying for a proof.
const EFFORT_IN_TURNS: u64 = 20 * EFFORT_FOR_PROOF;
/// By how many moves such a search then lets the partner exceed the lower bound, try after try.
const SLACKS: [u32; 5] = [2, 4, 8, 16, 32];

/// A solver that needs next to no memory, and cannot tell when there is no way. Each of its turns
/// lasts until the meter calls a halt.
pub(crate) trait Partner<S: Space> {
    /// A shortest way. It starts from the meter's lower bound, and raises it as it goes.
    fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<S::State>>;

    /// Any way of at most so many moves.
    fn any(&mut self, bound: u32, meter: &mut Meter) -> Option<Vec<S::State>>;
}

/// The states from a start that is no goal to a goal. Turns are counted in expansions, so the same
/// solver wins on every machine.
pub(crate) fn search_in_turns<S: Space>(
    space: &S,
    partner: &mut impl Partner<S>,
    any: bool,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    meter.prove(space.estimate(&space.start()).max(1));
    let attempt =
        if any { good_way(space, partner, meter) } else { shortest_way(space, partner, meter) };
    conclude(attempt, meter)
}

fn shortest_way<S: Space>(
    space: &S,
    partner: &mut impl Partner<S>,
    meter: &mut Meter,
) -> Attempt<S> {
    let (mut expanded, mut next_turn) = (0, EFFORT_FOR_PROOF);
    let pause = |meter: &mut Meter| {
        expanded += 1;
        if expanded < next_turn {
            return None;
        }
        next_turn *= 2;
        meter.within(expanded / 2, |meter| partner.shortest(meter)).flatten()
    };
    let attempt =
        meter.apart(|meter| best_first_with(space, Priority::MovesAndEstimate, meter, pause));
    if matches!(attempt, Err(Limit::Memory)) {
        // The last turn is long but has an end, since there may be no way to find.
        if let Some(way) = meter.within(10 * next_turn, |meter| partner.shortest(meter)).flatten() {
            return Ok(Outcome::Found { way, shortest: true });
        }
        meter.check_time()?;
    }
    attempt
}

fn good_way<S: Space>(space: &S, partner: &mut impl Partner<S>, meter: &mut Meter) -> Attempt<S> {
    if let Some(Ok(outcome)) =
        meter.within(EFFORT_IN_TURNS, |meter| shortest_way(space, partner, meter))
    {
        return Ok(outcome);
    }
    for bound in SLACKS.map(|slack| meter.lower_bound() + slack) {
        if let Some(way) =
            meter.within(2 * EFFORT_FOR_PROOF, |meter| partner.any(bound, meter)).flatten()
        {
            return Ok(Outcome::Found { way, shortest: false });
        }
    }
    beam(space, meter)
}
