//! The entry to the general searches, which runs the strategy that the user has chosen.

use super::beam::beam;
use super::best_first::{Priority, best_first};
use super::bfs::breadth_first;
use super::config::{SearchConfig, Strategy};
use super::depth_first::{depth_first, iterative_deepening};
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};

/// How many expansions a proof may take before a search for any solution stops trying for one.
pub(super) const EFFORT_FOR_PROOF: u64 = 100_000;

/// Searches for a path, which holds the states from the start to a goal.
///
/// `usual` is the strategy that `Auto` stands for in this space. It must find the shortest path.
pub(crate) fn search<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    usual: Strategy,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    if space.is_goal(&space.start()) {
        return Outcome::Found { path: vec![space.start()], shortest: true };
    }
    // The start is no goal, so any solution has at least one move.
    meter.prove(space.heuristic(&space.start()).max(1));

    let attempt = match config.strategy {
        Strategy::Auto if config.any => shortest_or_any(space, config, usual, meter),
        Strategy::Auto => run(space, config, usual, meter),
        strategy => run(space, config, strategy, meter),
    };
    conclude(attempt, meter)
}

/// Tries for the shortest path with a limited effort, and then settles for what beam search finds.
fn shortest_or_any<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    usual: Strategy,
    meter: &mut Meter,
) -> SearchResult<S> {
    let proof = meter.with_node_limit(EFFORT_FOR_PROOF, |meter| run(space, config, usual, meter));
    match proof {
        Some(Ok(outcome)) => Ok(outcome),
        Some(Err(_)) | None => beam(space, meter),
    }
}

/// Completes a strategy's result with the lower bound that the meter holds. A path that meets the
/// bound is known to be shortest, and a search that has hit a limit reports the bound.
pub(super) fn conclude<T>(
    attempt: Result<Outcome<Vec<T>>, Limit>,
    meter: &Meter,
) -> Outcome<Vec<T>> {
    match attempt {
        Ok(Outcome::Found { path, shortest }) => {
            let moves = path.len() - 1;
            let meets_bound = moves <= meter.lower_bound() as usize;
            Outcome::Found { path, shortest: shortest || meets_bound }
        }
        Ok(outcome) => outcome,
        Err(limit) => meter.gave_up(limit),
    }
}

fn run<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    strategy: Strategy,
    meter: &mut Meter,
) -> SearchResult<S> {
    match strategy {
        Strategy::Auto | Strategy::Bfs => breadth_first(space, meter),
        Strategy::Dfs => depth_first(space, config, meter),
        Strategy::Iddfs => iterative_deepening(space, config, |_| 0, meter),
        Strategy::Idastar => {
            iterative_deepening(space, config, |state| space.heuristic(state), meter)
        }
        Strategy::Greedy => best_first(space, Priority::Greedy, meter),
        Strategy::Astar => best_first(space, Priority::AStar, meter),
    }
}
