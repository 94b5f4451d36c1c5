//! What is known about how to solve a puzzle.

use super::{Method, Metric, Phrase, Playthrough, Puzzle};
use crate::search::{Limit, Meter, Outcome, Stats};

/// The result of solving one puzzle.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    /// What was found.
    pub verdict: Verdict,
    /// What lengths count.
    pub metric: Metric,
    /// What it took.
    pub stats: Stats,
}

/// What a search found.
#[derive(Debug, Clone)]
pub enum Verdict {
    /// There are moves to show.
    #[non_exhaustive]
    Solved {
        /// The moves.
        solution: Playthrough,
        /// True only when it is proved that no solution is shorter.
        shortest: bool,
    },
    /// It is proved that there is no solution.
    Unsolvable(Proof),
    /// A limit stopped the search, so there may or may not be a solution.
    #[non_exhaustive]
    GaveUp {
        /// The limit that was reached.
        limit: Limit,
        /// No solution is shorter than this.
        lower_bound: u32,
    },
}

/// Why there is no solution. [`Template::summary`](crate::Template::summary) puts it in words.
#[derive(Debug, Clone)]
pub struct Proof(pub(crate) Phrase);

impl Answer {
    /// Solves a puzzle within what the meter allows.
    pub(crate) fn find(puzzle: &Puzzle, method: &Method, meter: &mut Meter) -> Self {
        let verdict = match puzzle.obstacle() {
            Some(reason) => Verdict::Unsolvable(Proof(reason)),
            None => match puzzle.search(method, meter) {
                Outcome::Found { way, shortest } => Verdict::Solved { solution: way, shortest },
                Outcome::Exhausted => Verdict::Unsolvable(Proof(
                    Phrase::new("answer.exhausted").counting(meter.stats.stored),
                )),
                Outcome::GaveUp { limit, lower_bound } => Verdict::GaveUp { limit, lower_bound },
            },
        };
        Self { verdict, metric: method.metric, stats: meter.reading() }
    }

    /// A player's own moves, to be drawn as they are. They need not reach the goal.
    pub fn given(moves: Playthrough, metric: Metric) -> Self {
        Self {
            verdict: Verdict::Solved { solution: moves, shortest: false },
            metric,
            stats: Stats::default(),
        }
    }

    /// The moves, if there are any to show.
    pub fn solution(&self) -> Option<&Playthrough> {
        match &self.verdict {
            Verdict::Solved { solution, .. } => Some(solution),
            Verdict::Unsolvable(_) | Verdict::GaveUp { .. } => None,
        }
    }

    /// The solution's length under the answer's metric.
    pub fn length(&self) -> Option<u32> {
        self.solution().map(|solution| solution.length(self.metric))
    }

    /// The answer in a sentence, which says "shortest" only when that is proved.
    pub(crate) fn summary(&self) -> Phrase {
        let length =
            |count: u32| Phrase::new(format!("lengths.{}", self.metric.name())).counting(count);
        match &self.verdict {
            Verdict::Solved { solution, shortest } => {
                let key = match (solution.end().is_solved(), solution.steps().len()) {
                    (false, _) => "answer.unfinished",
                    (true, 0) => "answer.already-solved",
                    (true, _) if *shortest => "answer.shortest",
                    (true, _) => "answer.solution",
                };
                Phrase::new(key).with("length", length(solution.length(self.metric)))
            }
            Verdict::Unsolvable(Proof(reason)) => {
                Phrase::new("answer.unsolvable").with("reason", reason.clone())
            }
            Verdict::GaveUp { limit, lower_bound } => {
                let key = match limit {
                    Limit::Time => "answer.out-of-time",
                    Limit::Memory => "answer.out-of-memory",
                };
                Phrase::new(key).with("length", length(*lower_bound))
            }
        }
    }
}
