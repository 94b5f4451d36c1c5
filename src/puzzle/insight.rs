//! The insight that a puzzle takes, which is how much it asks of its player beyond its length.

use super::plan::Plan;
use super::rules::Rules;

/// How a kind rates its puzzles.
pub(crate) trait Assess: Rules {
    /// Rates the puzzle from which a shortest solution starts, if the kind has a measure for it.
    fn insight(_solution: &Plan<Self>) -> Option<Insight> {
        None
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Insight {
    /// Among puzzles of one kind and length, a harder one has a higher score.
    pub score: f64,
    /// Whether it is known that always making the obvious move solves the puzzle.
    pub is_routine: bool,
}

impl Insight {
    /// A puzzle with fewer moves than this is too short to need any insight.
    pub const FEWEST_MOVES: u32 = 5;

    /// Scores a solution by its detours, which are the moves after which the goal looks farther
    /// away than before. `distance` is a player's naive estimate of how far that is.
    pub fn of_detours<R: Rules>(plan: &Plan<R>, distance: impl Fn(&R::Position) -> u32) -> Self {
        let distances: Vec<_> = plan.positions.iter().map(|at| distance(at)).collect();
        let detours = distances.array_windows().filter(|[before, after]| after > before).count();
        Self { score: detours as f64, is_routine: false }
    }
}
