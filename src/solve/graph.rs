//! Exploring a level for a map of its search.

use super::explorer::{Bounds, explore};
use super::solver::Solver;
use crate::layout::{most_boards, most_diagrams};
use crate::puzzle::{Answer, Exploration, Level, Playthrough};
use crate::read::BadLevel;
use crate::template::{Template, ThemeName};

/// More dots than this make a picture no clearer.
const MOST_DOTS: usize = 5000;

/// What a map covers.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct GraphOptions {
    /// Only so many moves from the start, with every position as a board.
    pub depth: Option<usize>,
    /// With more positions than this, only those near the solution are kept. By default 5,000, or
    /// with a depth 400, and fewer of a large board. The solver's limits may leave fewer still.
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
        let usual = if options.depth.is_some() { most_boards(&level.puzzle) } else { MOST_DOTS };
        let plain = Template::default().with_theme(ThemeName::Plain);
        let bounds = Bounds {
            theme: plain.theme(),
            opening: options.depth,
            positions: options.max_states.unwrap_or(usual),
            moves: most_diagrams(&level.puzzle),
            budget: &self.budget,
            // With the drawing, that is as long as the search may take.
            time: self.options.timeout.map(|timeout| timeout / 4),
        };
        let played =
            answer.solution().cloned().unwrap_or_else(|| Playthrough::new(&level.puzzle, []));
        let explored = explore(&played, &self.options.method(), bounds);
        Ok(SearchGraph { answer, explored, depth: options.depth })
    }
}
