//! Linearising a complete plan so that its steps join into few moves.

use super::order::{Id, PartialOrder, StepSet, each};
use super::plan::PartialPlan;
use super::thresholds::Side;
use crate::search::{Limit, Meter};

/// Two steps of one car in a row and in one direction, with all the steps of that car.
type Pair = (Id, Id, StepSet);

/// The steps in an order that makes at most `bound` moves of them, if there is one.
pub(super) fn schedule(
    plan: &PartialPlan,
    bound: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Side>>, Limit> {
    let (mut steps, mut pairs) = (Vec::new(), Vec::new());
    for &(_, own) in &plan.movers {
        let mut walk: Vec<_> = each(own).collect();
        walk.sort_by_key(|step| plan.order.before(*step).count_ones());
        let goes_on = |pair: &&[Id]| plan.side(pair[0]).is_past == plan.side(pair[1]).is_past;
        pairs.extend(walk.windows(2).filter(goes_on).map(|pair| (pair[0], pair[1], own)));
        steps.extend(walk);
    }
    let Some(halts) = bound.checked_sub((steps.len() - pairs.len()) as u32) else {
        return Ok(None);
    };
    Ok(join(&plan.order, &pairs, halts, meter)?.map(|order| {
        // Joined steps have one key, and the sort is stable, so they stay together.
        steps.sort_by_key(|step| (order.before(*step) | 1 << step).count_ones());
        steps.into_iter().map(|step| plan.side(step)).collect()
    }))
}

/// An order in which all but `halts` of the pairs happen at once. Joining one pair can put
/// another car's step between the two of another, so this too is a search.
fn join(
    order: &PartialOrder,
    pairs: &[Pair],
    halts: u32,
    meter: &mut Meter,
) -> Result<Option<PartialOrder>, Limit> {
    let Some((&(first, second, own), rest)) = pairs.split_first() else {
        return Ok(Some(order.clone()));
    };
    meter.expand()?;
    if order.between(first, second) & !own == 0 {
        let mut joined = order.clone();
        joined.join(first, second);
        if let Some(order) = join(&joined, rest, halts, meter)? {
            return Ok(Some(order));
        }
    }
    if halts == 0 { Ok(None) } else { join(order, rest, halts - 1, meter) }
}
