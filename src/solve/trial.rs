//! One level under several ways to search, to compare them.

use super::solver::Solver;
use crate::puzzle::{Answer, Heuristic, Kind, Level, Method};
use crate::read::BadLevel;
use crate::search::{SearchConfig, Strategy};

/// One way to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The strategy.
    pub strategy: Strategy,
    /// Its guide, where the strategy takes one and the kind offers a choice.
    pub heuristic: Option<Heuristic>,
    /// The most moves that depth-first search goes.
    pub depth_limit: Option<u32>,
    /// Whether depth-first search tries each position's moves last to first.
    pub reversed: bool,
}

impl Trial {
    /// Each strategy: under each of these heuristics that it and the kind can use, and for
    /// depth-first search under each limit and in both orders.
    pub fn list(
        kind: &Kind,
        strategies: &[Strategy],
        heuristics: &[Heuristic],
        depth_limits: &[u32],
    ) -> Vec<Self> {
        fn each_or_none<T>(choices: impl Iterator<Item = T>) -> Vec<Option<T>> {
            let choices: Vec<_> = choices.map(Some).collect();
            if choices.is_empty() { vec![None] } else { choices }
        }
        let mut trials = Vec::new();
        for &strategy in strategies {
            let is_dfs = strategy == Strategy::Dfs;
            let guides = heuristics.iter().filter(|heuristic| {
                strategy.is_informed() && kind.heuristics().contains(heuristic)
            });
            for heuristic in each_or_none(guides.copied()) {
                for depth_limit in each_or_none(depth_limits.iter().copied().filter(|_| is_dfs)) {
                    let orders = [false, true].into_iter().filter(|reversed| is_dfs || !reversed);
                    trials.extend(orders.map(|reversed| Self {
                        strategy,
                        heuristic,
                        depth_limit,
                        reversed,
                    }));
                }
            }
        }
        trials
    }
}

impl Solver {
    /// Solves a level in the trial's way, within this solver's limits.
    pub fn try_out(&self, level: &Level, trial: &Trial) -> Result<Answer, BadLevel> {
        let Trial { strategy, heuristic, depth_limit, reversed } = *trial;
        let config = SearchConfig { strategy, depth_limit, reversed, any: false };
        let method =
            Method { config, heuristic: heuristic.unwrap_or_default(), ..self.options.method() };
        if heuristic == Some(Heuristic::Tables) {
            // A search of no depth builds the tables, so that no trial pays for them alone.
            let config =
                SearchConfig { strategy: Strategy::Idastar, depth_limit: Some(0), ..config };
            self.solve_by(level, &Method { config, ..method }, &false.into())?;
        }
        self.solve_by(level, &method, &false.into())
    }
}
