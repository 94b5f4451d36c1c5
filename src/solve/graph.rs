//! Solves a level for a map of its search, and sets the limits of that map. `explorer.rs` then
//! finds the positions on it.

use super::explorer::explore;
use super::position_graph::MapLimits;
use super::solver::Solver;
use crate::layout::{most_boards, most_diagrams};
use crate::puzzle::{Answer, Exploration, Level, Playthrough};
use crate::read::BadLevel;
use crate::template::{Template, ThemeName};

/// More dots than this make a picture no clearer.
const MOST_DOTS: usize = 5000;

/// The solver's timeout is divided by this for each pass over the positions. All the passes and the
/// drawing together then take about as long as the search may.
const TIMEOUT_SHARES: u32 = 4;

/// What a map covers.
#[derive(Debug, Clone, Default)]
pub(crate) struct GraphOptions {
    /// The number of moves from the start to which the map is limited. With a depth, every position
    /// is drawn as a board.
    pub depth: Option<usize>,
    /// The most positions on the map. If the search meets more, only those near the solution are
    /// kept.
    ///
    /// The default is 5,000. With a depth it is 400, or fewer for a large board. The solver's
    /// limits may leave fewer still.
    pub max_states: Option<usize>,
}

/// The positions that a search met, for a designer to draw.
pub(crate) struct SearchGraph {
    answer: Answer,
    pub(crate) explored: Exploration,
    /// The depth that the options asked for.
    pub(crate) depth: Option<usize>,
}

impl SearchGraph {
    /// What the search found.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }
}

impl Solver {
    /// Solves a level, and maps the search. The strategy `auto` is mapped as
    /// breadth-first search.
    pub(crate) fn explore(
        &self,
        level: &Level,
        options: &GraphOptions,
    ) -> Result<SearchGraph, BadLevel> {
        let kind = level.puzzle.kind();
        if !kind.has_strategies() {
            let cause = format!("{} puzzles have no moves to map", kind.name());
            return Err(BadLevel::unsuited(level, cause));
        }
        let answer = self.solve(level)?;

        let usual_positions =
            if options.depth.is_some() { most_boards(&level.puzzle) } else { MOST_DOTS };
        let plain = Template::default().with_theme(ThemeName::Plain);
        let limits = MapLimits {
            theme: plain.theme(),
            opening_depth: options.depth,
            most_positions: options.max_states.unwrap_or(usual_positions),
            longest_solution: most_diagrams(&level.puzzle),
            budget: &self.budget,
            time_per_pass: self.options.timeout.map(|timeout| timeout / TIMEOUT_SHARES),
        };

        let played = match answer.solution() {
            Some(solution) => solution.clone(),
            None => Playthrough::new(&level.puzzle, []),
        };
        let explored = explore(&played, &self.options.method(), limits);
        Ok(SearchGraph { answer, explored, depth: options.depth })
    }
}
