//! Choosing how much to spend on a heuristic.
//!
//! Better tables take longer to make, so each grade gets a turn before the next is made. IDA*
//! finds the same solution under all of them.

use super::patterns::{Grade, Layout};
use super::space::{self, Guide};
use super::table::MOST_PLACES;
use super::{Heuristic, Method, Order, Tiles, batches, by_hand};
use crate::search::{Meter, Outcome, Plan, Strategy};

/// Expansions that take about as long as it does to build the small tables, and to build a fifth
/// of the large ones, which later runs gain from too.
const WORTH_SMALL: u64 = 200_000;
const WORTH_LARGE: u64 = 4_000_000;
/// About so many expansions in batches take the time of a plain one.
const BATCH_GAIN: u64 = 6;

/// With more cells than this, a beam gets lost.
const LARGEST_FOR_BEAM: usize = 36;

/// The places of the gap, from the start to the goal.
pub(super) fn search(
    tiles: &Tiles,
    from: &Order,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let plan = &method.plan;
    let by = |guide: Guide, plan: &Plan, meter: &mut Meter| {
        let batched = match guide {
            Guide::Tables(patterns) if plan.strategy == Strategy::Auto && !plan.any => {
                batches::search(tiles, from, patterns, meter)
            }
            _ => None,
        };
        batched.unwrap_or_else(|| space::search(tiles, from, guide, plan, meter))
    };
    let wants_any = plan.any && plan.strategy == Strategy::Auto;
    if wants_any
        && tiles.extent.area() > LARGEST_FOR_BEAM
        && tiles.extent.rows.min(tiles.extent.columns) > 1
    {
        let proof = meter.within(WORTH_SMALL / 10, |meter| {
            by(Guide::Manhattan, &Plan { any: false, ..*plan }, meter)
        });
        return proof.unwrap_or_else(|| by_hand::search(tiles, from, meter));
    }
    match method.heuristic {
        Heuristic::Misplaced => return by(Guide::Misplaced, plan, meter),
        Heuristic::Tables if plan.strategy == Strategy::Auto || plan.strategy.is_informed() => {}
        Heuristic::Manhattan | Heuristic::Tables => return by(Guide::Manhattan, plan, meter),
    }

    let [small, large] = [Grade::Small, Grade::Large].map(|grade| Layout::new(tiles, grade));
    let is_deepening = matches!(plan.strategy, Strategy::Auto | Strategy::Idastar) && !wants_any;
    let large = large.filter(|_| is_deepening);
    let budget = meter.budget();
    let is_held =
        |layout: &Option<Layout>| layout.as_ref().is_some_and(|layout| layout.is_held(budget));
    // Whoever names a strategy wants to see what the tables do for it.
    if is_deepening
        && plan.strategy == Strategy::Auto
        && !is_held(&large)
        && !is_held(&small)
        && let Some(outcome) = meter.within(WORTH_SMALL, |meter| by(Guide::Manhattan, plan, meter))
    {
        return outcome;
    }
    // Loading the large tables takes no longer than building the small ones.
    if !is_held(&large) && !large.as_ref().is_some_and(|large| large.is_cached(budget)) {
        let patterns = small.as_ref().and_then(|small| small.patterns(meter));
        let guide = patterns.as_ref().map_or(Guide::Manhattan, Guide::Tables);
        let Some(large) = &large else { return by(guide, plan, meter) };
        let is_batched = plan.strategy == Strategy::Auto && tiles.extent.area() <= MOST_PLACES;
        let worth = WORTH_LARGE * if is_batched { BATCH_GAIN } else { 1 };
        // Many boards that are each a little hard are worth the large tables too.
        let effort = worth.saturating_sub(large.miss(budget, 0)).max(WORTH_SMALL);
        let before = meter.stats.expanded;
        let outcome = meter.within(effort, |meter| by(guide, plan, meter));
        large.miss(budget, meter.stats.expanded - before);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
    let patterns = [large, small].into_iter().flatten().find_map(|layout| layout.patterns(meter));
    by(patterns.as_ref().map_or(Guide::Manhattan, Guide::Tables), plan, meter)
}
