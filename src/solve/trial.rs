//! Solves one level in several ways, so that they can be compared. Each way is a *trial*.

use std::sync::atomic::AtomicBool;

use super::solver::Solver;
use crate::puzzle::{Answer, Heuristic, Kind, Level, Method};
use crate::read::BadLevel;
use crate::search::{SearchConfig, Strategy};

/// One way to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Trial {
    pub strategy: Strategy,
    /// The strategy's guide, where it takes one and the kind offers a choice.
    pub heuristic: Option<Heuristic>,
    /// The most moves that depth-first search goes.
    pub depth_limit: Option<u32>,
    /// Whether depth-first search tries each position's moves last to first.
    pub reversed: bool,
}

impl Trial {
    /// A trial for each strategy. An informed strategy has one for each heuristic that the kind
    /// offers. Depth-first search has one for each limit and each order of moves.
    pub fn list(
        kind: &Kind,
        strategies: &[Strategy],
        heuristics: &[Heuristic],
        depth_limits: &[u32],
    ) -> Vec<Self> {
        let mut offered = heuristics.to_vec();
        offered.retain(|heuristic| kind.heuristics().contains(heuristic));

        let mut trials = Vec::new();
        for &strategy in strategies {
            let plain = Self { strategy, heuristic: None, depth_limit: None, reversed: false };
            if strategy == Strategy::Dfs {
                for depth_limit in each_or_none(depth_limits) {
                    trials.push(Self { depth_limit, ..plain });
                    trials.push(Self { depth_limit, reversed: true, ..plain });
                }
            } else if strategy.is_informed() {
                for heuristic in each_or_none(&offered) {
                    trials.push(Self { heuristic, ..plain });
                }
            } else {
                trials.push(plain);
            }
        }
        trials
    }
}

/// Each of some choices, or a single `None` if there are none.
fn each_or_none<T: Copy>(choices: &[T]) -> Vec<Option<T>> {
    if choices.is_empty() { vec![None] } else { choices.iter().copied().map(Some).collect() }
}

impl Solver {
    /// Solves a level in the trial's way, within this solver's limits.
    pub(crate) fn try_out(&self, level: &Level, trial: &Trial) -> Result<Answer, BadLevel> {
        let Trial { strategy, heuristic, depth_limit, reversed } = *trial;
        let config = SearchConfig { strategy, depth_limit, reversed, any: false };
        let method =
            Method { config, heuristic: heuristic.unwrap_or_default(), ..self.options.method() };
        let never_cancelled = AtomicBool::new(false);
        if heuristic == Some(Heuristic::Tables) {
            // A search of no depth builds the tables, so that no trial pays for them alone.
            let config =
                SearchConfig { strategy: Strategy::Idastar, depth_limit: Some(0), ..config };
            self.solve_by(level, &Method { config, ..method }, &never_cancelled)?;
        }
        self.solve_by(level, &method, &never_cancelled)
    }
}
