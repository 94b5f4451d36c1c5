//! Choosing how much to spend on a heuristic.
//!
//! Better tables take longer to make, so each size gets a turn before the next is made. IDA*
//! finds the same solution under all of them.

use super::model::{Permutation, Tiles};
use super::pattern_database::{Partition, TableSize};
use super::space::{self, Estimator};
use super::table::MOST_PLACES;
use super::{batches, row_by_row};
use crate::puzzle::{Heuristic, Method};
use crate::search::{Meter, Outcome, SearchConfig, Strategy};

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
    from: &Permutation,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let config = &method.config;
    let by = |estimator: Estimator, config: &SearchConfig, meter: &mut Meter| {
        let batched = match estimator {
            Estimator::Tables(patterns) if config.strategy == Strategy::Auto && !config.any => {
                batches::search(tiles, from, patterns, meter)
            }
            _ => None,
        };
        batched.unwrap_or_else(|| space::search(tiles, from, estimator, config, meter))
    };
    let wants_any = config.any && config.strategy == Strategy::Auto;
    if wants_any
        && tiles.extent.area() > LARGEST_FOR_BEAM
        && tiles.extent.rows.min(tiles.extent.columns) > 1
    {
        let proof = meter.with_node_limit(WORTH_SMALL / 10, |meter| {
            by(Estimator::Manhattan, &SearchConfig { any: false, ..*config }, meter)
        });
        return proof.unwrap_or_else(|| row_by_row::search(tiles, from, meter));
    }
    match method.heuristic {
        Heuristic::Misplaced => return by(Estimator::Misplaced, config, meter),
        Heuristic::Tables if config.strategy == Strategy::Auto || config.strategy.is_informed() => {
        }
        Heuristic::Manhattan | Heuristic::Tables => return by(Estimator::Manhattan, config, meter),
    }

    let [small, large] =
        [TableSize::Small, TableSize::Large].map(|table_size| Partition::new(tiles, table_size));
    let is_deepening = matches!(config.strategy, Strategy::Auto | Strategy::Idastar) && !wants_any;
    let large = large.filter(|_| is_deepening);
    let budget = meter.budget();
    let is_held = |partition: &Option<Partition>| {
        partition.as_ref().is_some_and(|partition| partition.is_held(budget))
    };
    // Whoever names a strategy wants to see what the tables do for it.
    if is_deepening
        && config.strategy == Strategy::Auto
        && !is_held(&large)
        && !is_held(&small)
        && let Some(outcome) =
            meter.with_node_limit(WORTH_SMALL, |meter| by(Estimator::Manhattan, config, meter))
    {
        return outcome;
    }
    // Loading the large tables takes no longer than building the small ones.
    if !is_held(&large) && !large.as_ref().is_some_and(|large| large.is_cached(budget)) {
        let patterns = small.as_ref().and_then(|small| small.patterns(meter));
        let estimator = patterns.as_ref().map_or(Estimator::Manhattan, Estimator::Tables);
        let Some(large) = &large else { return by(estimator, config, meter) };
        let is_batched = config.strategy == Strategy::Auto && tiles.extent.area() <= MOST_PLACES;
        let worth = WORTH_LARGE * if is_batched { BATCH_GAIN } else { 1 };
        // Many boards that are each a little hard are worth the large tables too.
        let effort = worth.saturating_sub(large.miss(budget, 0)).max(WORTH_SMALL);
        let before = meter.stats.expanded;
        let outcome = meter.with_node_limit(effort, |meter| by(estimator, config, meter));
        large.miss(budget, meter.stats.expanded - before);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
    let patterns =
        [large, small].into_iter().flatten().find_map(|partition| partition.patterns(meter));
    by(patterns.as_ref().map_or(Estimator::Manhattan, Estimator::Tables), config, meter)
}
