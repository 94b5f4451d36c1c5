//! What a puzzle supplies in order to be searched.

use std::hash::Hash;

use super::outcome::{Limit, Outcome};

/// States, and moves between them that each cost one.
pub(crate) trait StateSpace {
    /// Small and flat, so that the memory of a search is the number of states times their size.
    type State: Copy + Eq + Hash;

    /// Whether many short ways lead to the same state. If few do, iterative deepening is faster
    /// without a table of states, and need only avoid undoing the last move.
    const HAS_SHORT_CYCLES: bool = true;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Appends the states one move on. Their order decides among equally short ways.
    fn successors(&self, state: &Self::State, out: &mut Vec<Self::State>);

    /// As [`successors`](Self::successors), but free to leave out states that breadth-first
    /// search must have met already, given that it first came to `state` from `parent`.
    fn pruned_successors(
        &self,
        state: &Self::State,
        _parent: &Self::State,
        out: &mut Vec<Self::State>,
    ) {
        self.successors(state, out);
    }

    /// The moves that are needed at least. It must never be too high, or "shortest" is a lie.
    fn heuristic(&self, state: &Self::State) -> u32;

    /// How far the goal seems, for a search that proves nothing. It may be too high.
    fn greedy_heuristic(&self, state: &Self::State) -> u32 {
        self.heuristic(state)
    }
}

/// What a strategy returns, with the states from start to goal. On an error, the meter has the
/// bound that was proved.
pub(super) type SearchResult<S> = Result<Outcome<Vec<<S as StateSpace>::State>>, Limit>;
