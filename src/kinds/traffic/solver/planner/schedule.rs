//! Linearises a plan that has no flaws: puts its steps into one order, in which they make few
//! moves.
//!
//! Each step is a move of its own, unless it directly follows a step of the same car in the same
//! direction. So every such *pair* that is *joined*, with no other car's step between its two,
//! saves a move. Joining one pair can force a step between the two of another, so the pairs to join
//! are found by backtracking.

use super::order::{PartialOrder, StepId, StepSet, members};
use super::plan::PartialPlan;
use super::thresholds::Side;
use crate::search::{Limit, Meter};

/// Two consecutive steps of one car in one direction.
struct Pair {
    first: StepId,
    second: StepId,
    /// All steps of the pair's car.
    car_steps: StepSet,
}

/// The plan's steps in an order that makes at most `bound` moves of them, if there is one.
pub(super) fn schedule(
    plan: &PartialPlan,
    bound: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Side>>, Limit> {
    let mut steps = Vec::new();
    let mut pairs = Vec::new();
    for mover in &plan.movers {
        // The order is transitive, so a later step has more steps before it than an earlier one.
        let mut in_order: Vec<_> = members(mover.steps).collect();
        in_order.sort_by_key(|step| plan.order.before(*step).count_ones());

        for &[first, second] in in_order.array_windows() {
            if plan.side(first).is_past == plan.side(second).is_past {
                pairs.push(Pair { first, second, car_steps: mover.steps });
            }
        }
        steps.extend(in_order);
    }

    let moves_if_all_joined = (steps.len() - pairs.len()) as u32;
    let Some(spare_moves) = bound.checked_sub(moves_if_all_joined) else { return Ok(None) };
    let Some(order) = join_pairs(&plan.order, &pairs, spare_moves, meter)? else { return Ok(None) };

    // Joined steps have the same key, and the sort is stable, so they stay together.
    steps.sort_by_key(|step| (order.before(*step) | (1 << step)).count_ones());
    Ok(Some(steps.into_iter().map(|step| plan.side(step)).collect()))
}

/// Extends `order` so that all but at most `spare_moves` of the pairs are joined, if that can be
/// done.
fn join_pairs(
    order: &PartialOrder,
    pairs: &[Pair],
    spare_moves: u32,
    meter: &mut Meter,
) -> Result<Option<PartialOrder>, Limit> {
    let Some((pair, other_pairs)) = pairs.split_first() else { return Ok(Some(order.clone())) };
    meter.count_expansion()?;

    let can_join = order.between(pair.first, pair.second) & !pair.car_steps == 0;
    if can_join {
        let mut joined = order.clone();
        joined.join(pair.first, pair.second);
        if let Some(complete) = join_pairs(&joined, other_pairs, spare_moves, meter)? {
            return Ok(Some(complete));
        }
    }

    // Otherwise the car halts between the two steps, which costs a move.
    if spare_moves == 0 {
        return Ok(None);
    }
    join_pairs(order, other_pairs, spare_moves - 1, meter)
}
