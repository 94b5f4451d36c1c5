//! Gathers new levels into a pack without repeats, and keeps count of what is still missing.
//!
//! Each band of difficulty has a *pool* of the levels that were found for it. A plain pack keeps
//! them all. A curated pack fills larger pools, and chooses from them at the end. A small board has
//! only so many puzzles, so a band may *run dry*: nearly all that is still found for it is of no
//! use.

use foldhash::HashSet;

use super::attempt::{AttemptOutcome, Proved};
use super::curate::{self, Selection, easiest_first};
use super::recipe::{Quota, Recipe};
use super::shortfall::Shortfall;
use crate::observer::Event;
use crate::puzzle::Level;
use crate::source::Diagnostic;

/// New levels have become rare in a band if at most this many of its last 32 were new.
const MOST_NEW_WHEN_DRY: usize = 8;
/// A band whose new levels are rare is running dry if it lacks more than this many levels for each
/// new one among its last 32.
const MISSING_PER_NEW_WHEN_DRY: usize = 4;
/// After this many useless levels in a row, the user is warned that a band is running dry.
const USELESS_TO_WARN: usize = 300;
/// After this many useless levels in a row, a band may be given up.
const USELESS_TO_GIVE_UP: usize = 1500;
/// A pool that can fill its band already gets at most this many attempts for each of its places.
const ATTEMPTS_PER_PLACE: usize = 6;

/// The levels that have been found so far.
pub(super) struct PackBuilder<'a> {
    recipe: &'a Recipe,
    /// A pool for each quota, in the same order.
    pools: Vec<Pool<'a>>,
    /// The fingerprints of all levels in the pools.
    fingerprints: HashSet<u64>,
}

/// The levels of one band.
struct Pool<'a> {
    quota: &'a Quota,
    /// How many levels the pool should get.
    size: usize,
    levels: Vec<Proved>,
    tally: Shortfall,
    attempts: usize,
    /// A bit for each of the last 32 proved levels, which is set if that was new and not a repeat.
    recent_news: u32,
    /// How many levels since the last new one were repeats or routine.
    useless_in_a_row: usize,
    has_warned: bool,
}

impl<'a> Pool<'a> {
    fn new(recipe: &Recipe, quota: &'a Quota) -> Self {
        Self {
            quota,
            size: if recipe.curate { curate::pool_size(recipe.kind, quota) } else { quota.count },
            levels: Vec::new(),
            tally: Shortfall::new(quota),
            attempts: 0,
            recent_news: u32::MAX,
            useless_in_a_row: 0,
            has_warned: false,
        }
    }

    fn add(&mut self, level: Proved) {
        self.levels.push(level);
        self.tally.found = self.levels.len().min(self.tally.wanted);
        self.recent_news = self.recent_news << 1 | 1;
        self.useless_in_a_row = 0;
    }

    fn note_repeat(&mut self) {
        self.tally.repeats += 1;
        self.recent_news <<= 1;
        self.useless_in_a_row += 1;
    }

    fn note_routine(&mut self) {
        self.tally.routine += 1;
        self.useless_in_a_row += 1;
    }

    fn note_miss(&mut self, length: Option<u32>) {
        let misses = self.tally.nearest.into_iter().chain(length);
        self.tally.nearest = self.quota.constraints.nearest_miss(misses);
    }

    fn is_running_dry(&self) -> bool {
        let new = self.recent_news.count_ones() as usize;
        let missing = self.tally.wanted - self.tally.found;
        let is_too_slow = new <= MOST_NEW_WHEN_DRY && missing > new * MISSING_PER_NEW_WHEN_DRY;
        let is_stuck = missing > 0 && self.useless_in_a_row >= USELESS_TO_WARN;
        is_too_slow || is_stuck
    }
}

impl<'a> PackBuilder<'a> {
    pub fn new(recipe: &'a Recipe, quotas: &'a [Quota]) -> Self {
        let pools = quotas.iter().map(|quota| Pool::new(recipe, quota)).collect();
        Self { recipe, pools, fingerprints: HashSet::default() }
    }

    /// Records the outcome of an attempt for the quota with this index. `observe` hears of a new
    /// level, and is warned the first time that the band is seen to be running dry.
    pub fn take(&mut self, quota: usize, outcome: AttemptOutcome, observe: &mut dyn FnMut(Event)) {
        match outcome {
            AttemptOutcome::Missed(nearest) => self.pools[quota].note_miss(nearest),
            AttemptOutcome::Routine => self.pools[quota].note_routine(),
            AttemptOutcome::Proved(level) if self.is_repeat(&level) => {
                self.pools[quota].note_repeat();
            }
            AttemptOutcome::Proved(mut level) => {
                self.fingerprints.extend(std::mem::take(&mut level.fingerprints));
                observe(Event::Found(&level.level));
                self.pools[quota].add(*level);
            }
        }

        let pool = &mut self.pools[quota];
        pool.attempts += 1;
        if !pool.has_warned && pool.is_running_dry() {
            pool.has_warned = true;
            observe(Event::Diagnostic(&Diagnostic::warning(pool.tally.warning())));
        }
    }

    /// Whether a level is like one in the pools, or like one that the recipe excludes.
    fn is_repeat(&self, level: &Proved) -> bool {
        self.recipe.exclude.shares(&level.fingerprints)
            || level.fingerprints.iter().any(|print| self.fingerprints.contains(print))
    }

    /// Whether the band of the quota with this index takes no more levels.
    pub fn is_closed(&self, quota: usize) -> bool {
        let pool = &self.pools[quota];
        let is_full = pool.levels.len() == pool.size;
        let has_tried_enough = pool.tally.found == pool.tally.wanted
            && pool.attempts >= ATTEMPTS_PER_PLACE * pool.size;
        // A plain recipe must give the pack that released versions gave, so it goes on until the
        // time is up.
        let may_give_up = self.recipe.curate || !self.recipe.exclude.is_empty();
        is_full || has_tried_enough || (may_give_up && pool.useless_in_a_row >= USELESS_TO_GIVE_UP)
    }

    /// The work so far, as a number of the pack's levels. A pool that is half full counts for half
    /// of the levels of its band.
    pub fn progress(&self) -> usize {
        let mut done = 0;
        for (quota, pool) in self.pools.iter().enumerate() {
            done += if self.is_closed(quota) {
                pool.tally.found
            } else {
                pool.tally.wanted * pool.levels.len() / pool.size
            };
        }
        done
    }

    /// The levels, numbered from the easiest, and the tallies of the bands that are not full.
    pub fn finish(self) -> (Vec<Level>, Vec<Shortfall>) {
        let recipe = self.recipe;
        let mut selection = Selection::new(recipe.kind);
        let mut shortfalls = Vec::new();
        for Pool { quota, levels, tally, .. } in self.pools {
            if recipe.curate {
                selection.choose(quota, levels);
            } else {
                selection.levels.extend(levels);
            }
            if tally.found < tally.wanted {
                shortfalls.push(tally);
            }
        }

        let mut chosen = selection.levels;
        chosen.sort_by(|a, b| easiest_first(a, b, recipe.kind.demand_measure));
        let mut levels = Vec::new();
        for (proved, id) in chosen.into_iter().zip(1_usize..) {
            levels.push(Level { id: id.to_string(), pack: recipe.title(), ..proved.level });
        }
        (levels, shortfalls)
    }
}
