//! Exploring a level for a map of its search.

use super::explorer::explore;
use super::solver::Solver;
use crate::layout::MOST_BOARDS;
use crate::puzzle::{Answer, Exploration, Level, Playthrough};
use crate::read::BadLevel;
use crate::search::Meter;

/// More dots than this make a picture no clearer.
const MOST_DOTS: usize = 5000;

/// What a map covers.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct GraphOptions {
    /// Only so many moves from the start, with every position as a board.
    pub depth: Option<usize>,
    /// With more positions than this, only those near the solution are kept. By default 5,000, or
    /// 400 with a depth.
    pub max_states: Option<usize>,
}

/// The positions that a search met, for [`Designer::graph`](crate::Designer::graph).
pub struct SearchGraph {
    answer: Answer,
    pub(crate) explored: Exploration,
    pub(crate) depth: Option<usize>,
}

impl SearchGraph {
    /// What the search found.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }
}

impl std::fmt::Debug for SearchGraph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SearchGraph")
            .field("positions", &self.explored.nodes.len())
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// Solves a level, and maps the search. [`Strategy::Auto`](crate::Strategy::Auto) is mapped as
    /// breadth-first search.
    pub fn explore(&self, level: &Level, options: &GraphOptions) -> Result<SearchGraph, BadLevel> {
        let kind = level.puzzle.kind();
        if !kind.has_moves() {
            return Err(BadLevel::unsuited(
                level,
                format!("{} puzzles have no moves to map", kind.name()),
            ));
        }
        let answer = self.solve(level)?;
        let most = options.max_states.unwrap_or(if options.depth.is_some() {
            MOST_BOARDS
        } else {
            MOST_DOTS
        });
        let budget = self.options.budget(self.options.max_memory);
        let played =
            answer.solution().cloned().unwrap_or_else(|| Playthrough::new(&level.puzzle, []));
        let explored = explore(
            &played,
            &self.options.method(),
            (options.depth, most),
            &mut Meter::new(&budget, self.options.timeout),
        );
        Ok(SearchGraph { answer, explored, depth: options.depth })
    }
}
