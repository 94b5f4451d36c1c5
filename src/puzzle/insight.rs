//! How much a puzzle asks of its player, beyond its length.

use super::plan::Plan;
use super::rules::Rules;

pub(crate) trait Assess: Rules {
    /// Of the puzzle that a shortest solution starts from. None if there is no measure for it.
    fn insight(_solution: &Plan<Self>) -> Option<Insight> {
        None
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Insight {
    /// Of two puzzles of one kind and length, the harder has more.
    pub score: f64,
    /// Whether it is known that doing the obvious solves it.
    pub is_routine: bool,
}

impl Insight {
    /// A shorter puzzle has no room for one.
    pub const FEWEST_MOVES: u32 = 5;

    /// Counts the counterintuitive moves: those after which the goal looks farther than before.
    pub fn of_detours<R: Rules>(plan: &Plan<R>, distance: impl Fn(&R::Position) -> u32) -> Self {
        let distances: Vec<_> = plan.positions.iter().map(|at| distance(at)).collect();
        let detours = distances.array_windows().filter(|[before, after]| after > before).count();
        Self { score: detours as f64, is_routine: false }
    }
}
