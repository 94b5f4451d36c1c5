//! Chooses the levels of a band from a larger pool.
//!
//! The chosen levels should form a *ramp*, whose lengths rise evenly. For each step of the ramp, a
//! level is chosen by maximal marginal relevance: its score adds how well it suits that step and
//! how much it differs from the levels that are chosen already. A level whose [idea](super::idea)
//! is new comes first, as long as it is near its step, and no level is put next to one that shares
//! its idea while there is another to take.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::attempt::Proved;
use super::idea::IdeaCounts;
use super::recipe::Quota;
use crate::puzzle::{DemandMeasure, Kind};

/// For each grade, how many levels are drawn for each one that is kept. Long levels take the
/// longest to find, and few of them are dull.
const DRAWS_PER_LEVEL: [f64; 5] = [3.0, 2.5, 2.0, 1.2, 1.2];
/// A pool is drawn as if its band had up to this many more levels, so that a small band has a
/// choice too.
const MOST_SPARE: usize = 10;
/// How many of the levels that suit a step best are compared with the chosen ones.
const SHORTLIST: usize = 48;
/// How many of the chosen levels before and after its place each of those is compared with.
const NEARBY: usize = 24;
/// The penalty for a level whose pieces move in the order of one that is chosen already.
const WORN_IDEA_PENALTY: f64 = 8.0;
/// A level is near its step if their lengths differ by at most this share of the step's.
const NEAR_SHARE: f64 = 0.2;
/// The penalty for each move by which a level is further off than that. It outweighs a worn idea.
const OFF_STEP_PENALTY: f64 = 100.0;
/// The penalty for sharing an idea with a neighbour. It outweighs all else.
const NEIGHBOUR_PENALTY: f64 = 1000.0;
/// Shorter puzzles than this have so few ideas that neighbours must be allowed to share one.
const SHORTEST_WITH_MANY_IDEAS: f64 = 6.0;
/// The score for being wholly unlike the chosen levels. Having the most insight scores about 1.
const VARIETY_WEIGHT: f64 = 3.0;
/// Along a ramp by backtracks, their number should double with every so many pieces.
const PIECES_TO_DOUBLE: f64 = 1.7;
/// The penalty for being shorter than the whole ramp, or for needing fewer backtracks than a level of
/// an easier band.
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
    /// The length at which the ramp starts. A shorter level is too easy, however new its idea is.
    shortest: u32,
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

/// The levels that have been chosen so far.
pub(super) struct Selection {
    measure: DemandMeasure,
    /// The levels in the order of the pack.
    pub levels: Vec<Proved>,
    ideas: IdeaCounts,
}

impl Selection {
    pub fn new(kind: &Kind) -> Self {
        Self { measure: kind.demand_measure, levels: Vec::new(), ideas: IdeaCounts::default() }
    }

    /// Adds a level at its place.
    fn add(&mut self, level: Proved) {
        if let Some(idea) = &level.merit.idea {
            self.ideas.add(idea);
        }
        self.levels.insert(self.place_of(&level), level);
    }

    /// Adds as many levels of a pool as the quota asks for.
    pub fn choose(&mut self, quota: &Quota, pool: Vec<Proved>) {
        let Some(ramp) = ramp(quota, &pool) else { return };
        let span = f64::from(ramp.end() - ramp.start() + 1);
        let count = quota.count.min(pool.len());
        let shorter = self.levels.iter().filter(|other| other.length < *ramp.start());
        let demand_to_exceed = shorter.map(|other| other.merit.demand).fold(0.0, f64::max);

        let mut pool = ranked(pool);
        for nth in 0..count {
            let length = f64::from(*ramp.start()) + span * (nth as f64 + 0.5) / count as f64;
            let step = RampStep { length, shortest: *ramp.start(), demand_to_exceed };
            if let Some(index) = self.best_for(&step, &pool) {
                self.add(pool.swap_remove(index).proved);
            }
        }
    }

    /// The index that a level would get.
    fn place_of(&self, level: &Proved) -> usize {
        self.levels.partition_point(|other| easiest_first(other, level, self.measure).is_lt())
    }

    /// The chosen levels that would stand at most so many places before or after a level.
    fn around(&self, level: &Proved, reach: usize) -> &[Proved] {
        let place = self.place_of(level);
        &self.levels[place.saturating_sub(reach)..self.levels.len().min(place + reach)]
    }

    /// The index of the contender with the highest score for a step.
    fn best_for(&self, step: &RampStep, pool: &[Contender]) -> Option<usize> {
        let score = |contender: &Contender| {
            let wear = contender.proved.merit.idea.as_ref().map(|idea| self.ideas.wear(idea));
            suitability(contender, step, self.measure) - WORN_IDEA_PENALTY * wear.unwrap_or(0.0)
        };
        let mut shortlist: Vec<(usize, f64)> = pool.iter().map(score).enumerate().collect();
        shortlist.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        shortlist.truncate(SHORTLIST);

        for (index, score) in &mut shortlist {
            let level = &pool[*index].proved;
            *score += VARIETY_WEIGHT * self.novelty(level);
            if self.around(level, 1).iter().any(|next| next.merit.shares_idea_with(&level.merit)) {
                let is_avoidable = step.length >= SHORTEST_WITH_MANY_IDEAS;
                *score -= if is_avoidable { NEIGHBOUR_PENALTY } else { WORN_IDEA_PENALTY };
            }
        }
        shortlist.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }

    /// The distance from a level to the most similar of those around its place, from 0 to 1.
    fn novelty(&self, level: &Proved) -> f64 {
        let nearby = self.around(level, NEARBY).iter();
        nearby.map(|other| other.merit.distance(&level.merit)).fold(1.0, f64::min)
    }
}

/// The order of the levels of any pack, whether it is curated or not.
pub(super) fn easiest_first(a: &Proved, b: &Proved, measure: DemandMeasure) -> Ordering {
    let by_length = a.length.cmp(&b.length);
    let by_demand = a.merit.demand.total_cmp(&b.merit.demand);
    let order = match measure {
        // Insight can be compared only between levels of one length.
        DemandMeasure::Insight => by_length.then(by_demand),
        DemandMeasure::Backtracks => by_demand.then(by_length),
    };
    order.then(a.turn.cmp(&b.turn))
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

/// How well a level suits a step, whichever others are chosen. Higher is better.
fn suitability(contender: &Contender, step: &RampStep, measure: DemandMeasure) -> f64 {
    let Proved { length, merit, .. } = &contender.proved;
    let length_miss = (f64::from(*length) - step.length.floor()).abs();
    match measure {
        // The more insight the better. Among long puzzles a move more or less is hardly felt.
        DemandMeasure::Insight => {
            let too_far = (length_miss - (step.length.floor() * NEAR_SHARE).floor()).max(0.0);
            let step_back = if *length < step.shortest { STEP_BACK_PENALTY } else { 0.0 };
            let penalty = too_far * OFF_STEP_PENALTY + step_back;
            contender.percentile - length_miss * 10.0 / step.length.min(20.0) - penalty
        }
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
