//! Chooses the levels of a band from a larger pool.
//!
//! The chosen levels should form a *ramp*, whose lengths rise evenly. For each step of the ramp, a
//! level is chosen by maximal marginal relevance: its score adds how well it suits that step and
//! how much it differs from the levels that are chosen already.

use std::ops::RangeInclusive;

use super::attempt::Proved;
use super::recipe::Quota;
use crate::puzzle::{DemandMeasure, Kind};

/// For each grade, how many levels are drawn for each one that is kept. Long levels take the
/// longest to find, and few of them are dull.
const DRAWS_PER_LEVEL: [f64; 5] = [3.0, 3.0, 2.5, 1.5, 1.5];
/// A pool is drawn as if its band had up to this many more levels, so that a small band has a
/// choice too.
const MOST_SPARE: usize = 10;
/// How many of the levels that suit a step best are compared with the chosen ones.
const SHORTLIST: usize = 48;
/// How many of the levels that were chosen last each of those is compared with.
const RECENT: usize = 48;
/// The score for being wholly unlike the chosen levels. Having the most insight scores about 1.
const VARIETY_WEIGHT: f64 = 3.0;
/// Along a ramp by backtracks, their number should double with every so many pieces.
const PIECES_TO_DOUBLE: f64 = 1.7;
/// The penalty for needing fewer backtracks than a level of an easier band. It outweighs all else.
const STEP_BACK_PENALTY: f64 = 100.0;

/// A level of the pool.
struct Contender {
    proved: Proved,
    /// The share of the pool that demands less per move than this level, from 0 to 1.
    percentile: f64,
}

/// A place on the ramp that is to be filled.
struct RampStep {
    /// The ideal length. A level matches it if it has the length that this rounds down to.
    length: f64,
    /// The highest demand among the chosen levels that are shorter than the whole ramp.
    demand_to_exceed: f64,
}

/// How many levels to draw for a band.
pub(super) fn pool_size(kind: &Kind, quota: &Quota) -> usize {
    let (spare, draws_per_level) = match kind.demand_measure {
        DemandMeasure::Insight => {
            let grade = kind.grade(*quota.aims.end());
            (MOST_SPARE.min(quota.count), DRAWS_PER_LEVEL[grade as usize])
        }
        // Such levels are quick to make, and their backtracks are widely scattered.
        DemandMeasure::Backtracks => (MOST_SPARE, DRAWS_PER_LEVEL[0]),
    };
    ((quota.count + spare) as f64 * draws_per_level) as usize
}

/// Moves as many levels as the quota asks for from `pool` to `chosen`, which holds those of the
/// earlier bands.
pub(super) fn choose(kind: &Kind, quota: &Quota, pool: Vec<Proved>, chosen: &mut Vec<Proved>) {
    let Some(ramp) = ramp(quota, &pool) else { return };
    let span = f64::from(ramp.end() - ramp.start() + 1);
    let count = quota.count.min(pool.len());
    let shorter = chosen.iter().filter(|other| other.length < *ramp.start());
    let demand_to_exceed = shorter.map(|other| other.merit.demand).fold(0.0, f64::max);

    let mut pool = ranked(pool);
    for nth in 0..count {
        let length = f64::from(*ramp.start()) + span * (nth as f64 + 0.5) / count as f64;
        let step = RampStep { length, demand_to_exceed };
        if let Some(index) = best_for(&step, kind.demand_measure, &pool, chosen) {
            chosen.push(pool.swap_remove(index).proved);
        }
    }
}

/// The range of the lengths in a pool, as far as they were aimed at. An empty pool has none.
fn ramp(quota: &Quota, pool: &[Proved]) -> Option<RangeInclusive<u32>> {
    let lengths =
        pool.iter().map(|level| level.length.clamp(*quota.aims.start(), *quota.aims.end()));
    Some(lengths.clone().min()?..=lengths.max()?)
}

/// Sorts a pool by the demand per move, and gives each level its percentile.
fn ranked(mut pool: Vec<Proved>) -> Vec<Contender> {
    let per_move = |level: &Proved| level.merit.demand / f64::from(level.length);
    pool.sort_by(|a, b| per_move(a).total_cmp(&per_move(b)));

    let demands: Vec<f64> = pool.iter().map(per_move).collect();
    let mut contenders = Vec::new();
    for (proved, demand) in pool.into_iter().zip(&demands) {
        let rank = demands.partition_point(|other| other < demand);
        contenders.push(Contender { proved, percentile: rank as f64 / demands.len() as f64 });
    }
    contenders
}

/// The index of the contender with the highest score for a step.
fn best_for(
    step: &RampStep,
    measure: DemandMeasure,
    pool: &[Contender],
    chosen: &[Proved],
) -> Option<usize> {
    let scores = pool.iter().map(|contender| suitability(contender, step, measure));
    let mut shortlist: Vec<(usize, f64)> = scores.enumerate().collect();
    shortlist.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    shortlist.truncate(SHORTLIST);

    for (index, score) in &mut shortlist {
        *score += VARIETY_WEIGHT * novelty(&pool[*index].proved, chosen);
    }
    shortlist.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

/// How well a level suits a step, whichever others are chosen. Higher is better.
fn suitability(contender: &Contender, step: &RampStep, measure: DemandMeasure) -> f64 {
    let Proved { length, merit, .. } = &contender.proved;
    let length_miss = (f64::from(*length) - step.length.floor()).abs();
    match measure {
        // The more insight the better. Among long puzzles a move more or less is hardly felt.
        DemandMeasure::Insight => contender.percentile - length_miss * 10.0 / step.length.min(20.0),
        // The backtracks should grow exponentially along the ramp, which matters more than the
        // length.
        DemandMeasure::Backtracks => {
            let doublings = ((merit.demand + 1.0).log2() * 100.0).round() / 100.0;
            let doublings_miss = (doublings - step.length / PIECES_TO_DOUBLE).abs();
            let penalty =
                if merit.demand < step.demand_to_exceed { STEP_BACK_PENALTY } else { 0.0 };
            -doublings_miss * 2.0 - length_miss / 4.0 - penalty
        }
    }
}

/// The distance from a level to the most similar of those that were chosen last, from 0 to 1.
fn novelty(level: &Proved, chosen: &[Proved]) -> f64 {
    let recent = chosen.iter().rev().take(RECENT);
    recent.map(|other| other.merit.distance(&level.merit)).fold(1.0, f64::min)
}
