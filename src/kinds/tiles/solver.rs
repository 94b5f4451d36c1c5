//! Chooses the search and the heuristic for a board of tiles.
//!
//! There are three heuristics of rising strength: the Manhattan distance, small pattern databases
//! and large ones. The stronger ones take longer to build, and an easy board is solved before they
//! would pay off. So each gets a limited number of expansions before the next is built. IDA* finds
//! the same solution under all of them, so only the time depends on these choices.

use super::goals::is_single_line;
use super::model::{Permutation, Tiles};
use super::partition::{Partition, TableSize};
use super::pattern_database::PatternDatabase;
use super::space::{self, Estimator};
use super::table::MAX_PACKED_PLACES;
use super::{batched_ida, row_by_row};
use crate::puzzle::{Heuristic, Method};
use crate::search::{Meter, Outcome, SearchConfig, Strategy};

/// The expansions that take about as long as building the small tables.
const SMALL_TABLES_COST: u64 = 200_000;

/// The expansions that take about as long as building a fifth of the large tables. Only a fifth is
/// counted, because the tables are cached and later runs gain from them too.
const LARGE_TABLES_COST: u64 = 4_000_000;

/// The batched search makes about this many expansions in the time of one plain expansion.
const BATCHED_SPEED_UP: u64 = 6;

/// The most cells of a board on which a beam search still finds its way.
const MAX_AREA_FOR_BEAM: usize = 36;

/// The expansions that a larger board gets for a shortest solution, when any solution will do.
const QUICK_PROOF_EFFORT: u64 = SMALL_TABLES_COST / 10;

/// Solves the board `from`, which must be able to reach the goal. The path of the outcome holds the
/// places of the gap, from the start to the goal.
pub(super) fn search(
    tiles: &Tiles,
    from: &Permutation,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let task = Task { tiles, from, config: method.config };

    let is_too_large_for_beam = tiles.extent.area() > MAX_AREA_FOR_BEAM;
    if task.accepts_any() && is_too_large_for_beam && !is_single_line(tiles.extent) {
        return task.solve_large_board(meter);
    }

    let uses_heuristic = task.is_auto() || task.config.strategy.is_informed();
    match method.heuristic {
        Heuristic::Misplaced => task.solve_with(Estimator::Misplaced, meter),
        Heuristic::Tables if uses_heuristic => task.solve_with_worthwhile_tables(meter),
        Heuristic::Manhattan | Heuristic::Tables => task.solve_with(Estimator::Manhattan, meter),
    }
}

/// A board to solve, with the settings of the search.
#[derive(Clone, Copy)]
struct Task<'a> {
    tiles: &'a Tiles,
    from: &'a Permutation,
    config: SearchConfig,
}

impl Task<'_> {
    fn is_auto(&self) -> bool {
        self.config.strategy == Strategy::Auto
    }

    /// Whether a solution will do that is not proved shortest.
    fn accepts_any(&self) -> bool {
        self.is_auto() && self.config.any
    }

    /// Whether the choice of strategy is left to the solver, and the solution must be shortest.
    fn is_auto_shortest(&self) -> bool {
        self.is_auto() && !self.config.any
    }

    /// Runs one search with this heuristic, in batches where that is possible.
    fn solve_with(&self, estimator: Estimator, meter: &mut Meter) -> Outcome<Vec<usize>> {
        if let Estimator::Tables(database) = estimator
            && self.is_auto_shortest()
            && let Some(outcome) = batched_ida::search(self.tiles, self.from, database, meter)
        {
            return outcome;
        }
        space::search(self.tiles, self.from, estimator, &self.config, meter)
    }

    /// Tries briefly for a shortest solution, and otherwise solves the board row by row.
    fn solve_large_board(&self, meter: &mut Meter) -> Outcome<Vec<usize>> {
        let proof = Task { config: SearchConfig { any: false, ..self.config }, ..*self };
        let outcome = meter.with_node_limit(QUICK_PROOF_EFFORT, |meter| {
            proof.solve_with(Estimator::Manhattan, meter)
        });
        outcome.unwrap_or_else(|| row_by_row::search(self.tiles, self.from, meter))
    }

    /// Goes from weaker heuristics to stronger ones, and skips those that are weaker than tables
    /// that are at hand already.
    fn solve_with_worthwhile_tables(&self, meter: &mut Meter) -> Outcome<Vec<usize>> {
        let budget = meter.budget();
        let small = Partition::new(self.tiles, TableSize::Small);
        // The large tables are used only for IDA*.
        let is_ida_star = self.is_auto_shortest() || self.config.strategy == Strategy::Idastar;
        let large = if is_ida_star { Partition::new(self.tiles, TableSize::Large) } else { None };
        let is_in_memory = |partition: &Option<Partition>| {
            partition.as_ref().is_some_and(|partition| partition.is_in_memory(budget))
        };

        // A user who names a strategy wants to see what the tables do for it, and so skips this.
        if self.is_auto_shortest() && !is_in_memory(&large) && !is_in_memory(&small) {
            let outcome = meter.with_node_limit(SMALL_TABLES_COST, |meter| {
                self.solve_with(Estimator::Manhattan, meter)
            });
            if let Some(outcome) = outcome {
                return outcome;
            }
        }

        let small_database =
            |meter: &mut Meter| small.as_ref().and_then(|small| small.database(meter));
        let Some(large) = large else {
            let database = small_database(meter);
            return self.solve_with(best_estimator(database.as_ref()), meter);
        };

        // Loading the large tables from the cache takes no longer than building the small ones.
        if !large.is_in_memory(budget) && !large.is_cached(budget) {
            let database = small_database(meter);
            let estimator = best_estimator(database.as_ref());
            if let Some(outcome) = self.try_without(&large, estimator, meter) {
                return outcome;
            }
        }

        let database = large.database(meter).or_else(|| small_database(meter));
        self.solve_with(best_estimator(database.as_ref()), meter)
    }

    /// Searches with a weaker `estimator` until the `large` tables are worth building, and returns
    /// `None` if that point is reached.
    ///
    /// The expansions of all the solver's boards count together, since many boards that are each a
    /// little hard are worth the large tables too.
    fn try_without(
        &self,
        large: &Partition,
        estimator: Estimator,
        meter: &mut Meter,
    ) -> Option<Outcome<Vec<usize>>> {
        let budget = meter.budget();
        let is_batched = self.is_auto() && self.tiles.extent.area() <= MAX_PACKED_PLACES;
        let cost = LARGE_TABLES_COST * if is_batched { BATCHED_SPEED_UP } else { 1 };
        let spent = large.expansions_without(budget);
        let effort = cost.saturating_sub(spent).max(SMALL_TABLES_COST);

        let expanded_before = meter.stats.expanded;
        let outcome = meter.with_node_limit(effort, |meter| self.solve_with(estimator, meter));
        large.add_expansions_without(budget, meter.stats.expanded - expanded_before);
        outcome
    }
}

/// Returns the pattern database as a heuristic, or the Manhattan distance if there is none.
fn best_estimator(database: Option<&PatternDatabase>) -> Estimator<'_> {
    database.map_or(Estimator::Manhattan, Estimator::Tables)
}
