//! Gathering new levels into a pack, without repeats, and keeping count of what is missing.

use foldhash::HashSet;

use super::attempt::{AttemptOutcome, Proved};
use super::curate;
use super::recipe::{Quota, Recipe};
use super::shortfall::Shortfall;
use crate::puzzle::Level;

/// A band is running dry if at the rate of its last 32 levels it would need this many times more.
const DRY_ROUNDS: usize = 4;
/// After so many levels in a row that are of no use, it is dry.
const DRY_AFTER: usize = 1500;
/// A pool that could fill its band gets so many attempts for each level that it should have.
const TRIES: usize = 6;

/// The levels so far.
pub(super) struct PackBuilder<'a> {
    recipe: &'a Recipe,
    pools: Vec<Pool<'a>>,
    fingerprints: HashSet<u64>,
}

/// The levels of one band. Unless the pack is curated, all of them are kept.
struct Pool<'a> {
    quota: &'a Quota,
    size: usize,
    levels: Vec<Proved>,
    tally: Shortfall,
    attempts: usize,
    /// A bit for each of the last levels, set if it was new.
    recent: u32,
    /// The levels since the last new one.
    barren: usize,
    has_warned: bool,
}

impl Pool<'_> {
    fn is_running_dry(&self) -> bool {
        let (new, missing) =
            (self.recent.count_ones() as usize, self.tally.wanted - self.tally.found);
        (new <= 8 && missing > new * DRY_ROUNDS) || (missing > 0 && self.barren >= DRY_AFTER / 5)
    }
}

impl<'a> PackBuilder<'a> {
    pub fn new(recipe: &'a Recipe, quotas: &'a [Quota]) -> Self {
        let pool = |quota| Pool {
            quota,
            size: if recipe.curate { curate::pool_size(recipe.kind, quota) } else { quota.count },
            levels: Vec::new(),
            tally: Shortfall::new(quota),
            attempts: 0,
            recent: u32::MAX,
            barren: 0,
            has_warned: false,
        };
        Self { recipe, pools: quotas.iter().map(pool).collect(), fingerprints: HashSet::default() }
    }

    /// Gives the band's tally the first time that it is seen to be running dry.
    pub fn take(&mut self, quota: usize, outcome: AttemptOutcome) -> Option<&Shortfall> {
        let pool = &mut self.pools[quota];
        let is_known = |own: &[u64]| {
            self.recipe.exclude.shares(own) || own.iter().any(|own| self.fingerprints.contains(own))
        };
        pool.attempts += 1;
        match outcome {
            AttemptOutcome::Missed(nearest) => {
                let misses = pool.tally.nearest.into_iter().chain(nearest);
                pool.tally.nearest = pool.quota.constraints.nearest_miss(misses);
            }
            AttemptOutcome::Routine => {
                pool.tally.routine += 1;
                pool.barren += 1;
            }
            AttemptOutcome::Proved(new) if is_known(&new.fingerprints) => {
                pool.tally.repeats += 1;
                (pool.recent, pool.barren) = (pool.recent << 1, pool.barren + 1);
            }
            AttemptOutcome::Proved(mut new) => {
                self.fingerprints.extend(std::mem::take(&mut new.fingerprints));
                pool.levels.push(*new);
                pool.tally.found = pool.levels.len().min(pool.tally.wanted);
                (pool.recent, pool.barren) = (pool.recent << 1 | 1, 0);
            }
        }
        (pool.is_running_dry() && !std::mem::replace(&mut pool.has_warned, true))
            .then_some(&pool.tally)
    }

    /// Whether a band takes no more levels.
    pub fn is_closed(&self, quota: usize) -> bool {
        let Pool { size, levels, tally, attempts, barren, .. } = &self.pools[quota];
        // A plain recipe goes on to its time limit, since it is promised the pack that it gave before.
        let may_give_up = self.recipe.curate || !self.recipe.exclude.is_empty();
        levels.len() == *size
            || (tally.found == tally.wanted && *attempts >= TRIES * size)
            || (may_give_up && *barren >= DRY_AFTER)
    }

    /// How many of the pack's levels the work so far is worth.
    pub fn progress(&self) -> usize {
        let of_pool = |(nth, pool): (usize, &Pool)| match self.is_closed(nth) {
            true => pool.tally.found,
            false => pool.tally.wanted * pool.levels.len() / pool.size,
        };
        self.pools.iter().enumerate().map(of_pool).sum()
    }

    /// The levels, easiest first and numbered, and the bands that are not full.
    pub fn finish(self) -> (Vec<Level>, Vec<Shortfall>) {
        let (recipe, mut chosen, mut shortfalls) = (self.recipe, Vec::new(), Vec::new());
        for Pool { quota, levels, tally, .. } in self.pools {
            match recipe.curate {
                true => curate::choose(recipe.kind, quota, levels, &mut chosen),
                false => chosen.extend(levels),
            }
            shortfalls.extend((tally.found < tally.wanted).then_some(tally));
        }
        chosen.sort_by(|a, b| {
            let (length, demand) =
                (a.length.cmp(&b.length), a.merit.demand.total_cmp(&b.merit.demand));
            let order =
                if recipe.kind.has_moves { length.then(demand) } else { demand.then(length) };
            order.then(a.turn.cmp(&b.turn))
        });
        let numbered = |(own, id): (Proved, usize)| Level {
            id: id.to_string(),
            pack: recipe.title(),
            ..own.level
        };
        (chosen.into_iter().zip(1..).map(numbered).collect(), shortfalls)
    }
}
