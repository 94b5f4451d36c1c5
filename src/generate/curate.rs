//! Choosing a band's levels from a larger pool, by maximal marginal relevance: for each step of an
//! even ramp, the level that is best in itself and least like those already chosen.

use std::ops::RangeInclusive;

use super::attempt::Proved;
use super::recipe::Quota;
use crate::puzzle::Kind;

/// For each grade, how many levels are drawn for each that is kept. The long ones take the longest
/// to find, and few of them are dull.
const DRAWS: [f64; 5] = [3.0, 3.0, 2.5, 1.5, 1.5];
/// Pools are drawn as if for twice the levels, but at most so many more, so that a small band has
/// a choice too.
const SPARE: usize = 10;
/// How many levels are weighed for a step, and how many of the last chosen each is compared with.
const SHORTLIST: usize = 48;
/// What it counts to be wholly unlike the others. The most insight counts 1.
const VARIETY: f64 = 3.0;
/// Where pieces are placed, the backtracks of the ramp double with so many more pieces.
const PIECES_TO_DOUBLE: f64 = 1.7;
/// And what it costs there to be easier than a level of an earlier band: more than all else.
const STEP_BACK: f64 = 100.0;

/// How many levels to draw for a band.
pub(super) fn pool_size(kind: &Kind, quota: &Quota) -> usize {
    let (grade, spare) = match kind.has_moves {
        true => (kind.grade(*quota.aims.end()) as usize, SPARE.min(quota.count)),
        // These are quick to make, and their efforts are widely scattered.
        false => (0, SPARE),
    };
    ((quota.count + spare) as f64 * DRAWS[grade]) as usize
}

/// Moves the band's share of its pool to `chosen`.
pub(super) fn choose(kind: &Kind, quota: &Quota, mut pool: Vec<Proved>, chosen: &mut Vec<Proved>) {
    let per_move = |level: &Proved| level.merit.demand / f64::from(level.length);
    pool.sort_by(|a, b| per_move(a).total_cmp(&per_move(b)));
    let rank = |level: &Proved| pool.partition_point(|less| per_move(less) < per_move(level));
    let percentiles = Vec::from_iter(pool.iter().map(|own| rank(own) as f64 / pool.len() as f64));
    let mut pool: Vec<_> = percentiles.into_iter().zip(pool).collect();

    let Some(lengths) = ramp(quota, pool.iter().map(|(_, level)| level.length)) else { return };
    let (count, span) =
        (quota.count.min(pool.len()), f64::from(lengths.end() - lengths.start() + 1));
    let shorter = chosen.iter().filter(|other| other.length < *lengths.start());
    let floor = shorter.map(|other| other.merit.demand).fold(0.0, f64::max);
    for step in 0..count {
        let wanted = f64::from(*lengths.start()) + span * (step as f64 + 0.5) / count as f64;
        let worth = |(percentile, level): &(f64, Proved)| {
            let miss = (f64::from(level.length) - wanted.floor()).abs();
            if kind.has_moves {
                // Among long puzzles a move more or less is hardly felt.
                return percentile - miss * 10.0 / wanted.min(20.0);
            }
            let doublings = ((level.merit.demand + 1.0).log2() * 100.0).round() / 100.0;
            let step_back = if level.merit.demand < floor { STEP_BACK } else { 0.0 };
            -(doublings - wanted / PIECES_TO_DOUBLE).abs() * 2.0 - miss / 4.0 - step_back
        };
        let mut shortlist: Vec<_> = pool.iter().map(worth).enumerate().collect();
        shortlist.sort_by(|a, b| b.1.total_cmp(&a.1));
        let with_variety = |(index, worth): (usize, f64)| {
            let recent = chosen.iter().rev().take(SHORTLIST);
            let distances = recent.map(|other| other.merit.distance(&pool[index].1.merit));
            (index, worth + VARIETY * distances.fold(1.0, f64::min))
        };
        let weighed = shortlist.into_iter().take(SHORTLIST).map(with_variety);
        let best = weighed.max_by(|a, b| a.1.total_cmp(&b.1));
        chosen.extend(best.map(|(index, _)| pool.swap_remove(index).1));
    }
}

/// The lengths that the pool has, as far as they were aimed at.
fn ramp(quota: &Quota, lengths: impl Iterator<Item = u32> + Clone) -> Option<RangeInclusive<u32>> {
    let aimed = lengths.map(|length| length.clamp(*quota.aims.start(), *quota.aims.end()));
    Some(aimed.clone().min()?..=aimed.max()?)
}
