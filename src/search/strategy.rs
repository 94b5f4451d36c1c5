//! The choice among strategies.

use clap::ValueEnum;

use super::best_first::{Priority, best_first};
use super::depth_first::{deepening, depth_first};
use super::{Attempt, Limit, Meter, Outcome, Space, beam::beam, bfs::breadth_first};

/// How many expansions a proof may take before a search for any solution stops trying for one.
pub(super) const EFFORT_FOR_PROOF: u64 = 100_000;

/// A way to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
#[non_exhaustive]
pub enum Strategy {
    /// The best way to the shortest solution for this kind and size
    #[default]
    Auto,
    /// Breadth first: shortest, and keeps every position
    Bfs,
    /// Depth first: any solution within the depth limit
    Dfs,
    /// Depth first with a growing limit: shortest
    Iddfs,
    /// Always on from the position that seems nearest the goal: any solution
    Greedy,
    /// A*: shortest, guided by a heuristic
    Astar,
    /// Depth first with a growing limit on moves made plus moves estimated: shortest
    Idastar,
}

impl Strategy {
    /// Whether it is guided by a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar | Self::Idastar)
    }

    /// Whether it heeds a depth limit.
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::Idastar)
    }
}

/// A strategy with its settings.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Plan {
    pub strategy: Strategy,
    pub depth_limit: Option<u32>,
    /// For depth-first search: try each state's moves last to first.
    pub reversed: bool,
    /// For `Auto`: a good solution will do where a proof would take long.
    pub any: bool,
}

/// The states from start to goal. `usual` is what `Auto` means for this space, and must be a
/// strategy that finds the shortest way.
pub(crate) fn search<S: Space>(
    space: &S,
    plan: &Plan,
    usual: Strategy,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    if space.is_goal(&space.start()) {
        return Outcome::Found { way: vec![space.start()], shortest: true };
    }
    meter.prove(space.estimate(&space.start()).max(1));
    let attempt = match plan.strategy {
        Strategy::Auto if plan.any => {
            match meter.within(EFFORT_FOR_PROOF, |meter| run(space, plan, usual, meter)) {
                Some(Ok(outcome)) => Ok(outcome),
                Some(Err(_)) | None => beam(space, meter),
            }
        }
        Strategy::Auto => run(space, plan, usual, meter),
        strategy => run(space, plan, strategy, meter),
    };
    conclude(attempt, meter)
}

/// Weighs an attempt against the lower bound that was proved.
pub(super) fn conclude<T>(
    attempt: Result<Outcome<Vec<T>>, Limit>,
    meter: &Meter,
) -> Outcome<Vec<T>> {
    match attempt {
        // Any strategy may happen on a way that is as short as the bound.
        Ok(Outcome::Found { way, shortest }) => {
            let meets_bound = way.len() - 1 <= meter.lower_bound() as usize;
            Outcome::Found { way, shortest: shortest || meets_bound }
        }
        Ok(outcome) => outcome,
        Err(limit) => meter.gave_up(limit),
    }
}

fn run<S: Space>(space: &S, plan: &Plan, strategy: Strategy, meter: &mut Meter) -> Attempt<S> {
    match strategy {
        Strategy::Auto | Strategy::Bfs => breadth_first(space, meter),
        Strategy::Dfs => depth_first(space, plan, meter),
        Strategy::Iddfs => deepening(space, plan, |_| 0, meter),
        Strategy::Idastar => deepening(space, plan, |state| space.estimate(state), meter),
        Strategy::Greedy => best_first(space, Priority::Guess, meter),
        Strategy::Astar => best_first(space, Priority::MovesAndEstimate, meter),
    }
}
