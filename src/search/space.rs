//! What a puzzle supplies in order to be searched.

use std::hash::Hash;

use super::outcome::{Limit, Outcome};
use super::successors::Successors;

/// An implicit graph: states, and moves between them that each cost one.
pub(crate) trait StateSpace {
    /// Small and flat, so that the memory of a search is the number of states times their size.
    type State: Copy + Eq + Hash;

    /// Whether transpositions are common. If they are not, iterative deepening is faster without a
    /// transposition table, and need only prune the parent.
    const HAS_SHORT_CYCLES: bool = true;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Appends the states one move on. Their order decides among equally short paths.
    fn successors(&self, state: &Self::State, out: &mut Successors<Self::State>);

    /// Move pruning: as [`successors`](Self::successors), but free to leave out states that
    /// breadth-first search must have met already, given that it first came to `state` from
    /// `parent`.
    fn pruned_successors(
        &self,
        state: &Self::State,
        _parent: &Self::State,
        out: &mut Successors<Self::State>,
    ) {
        self.successors(state, out);
    }

    /// An admissible heuristic: the moves that are needed at least. If it ever overestimates,
    /// "shortest" is false.
    fn heuristic(&self, state: &Self::State) -> u32;

    /// For greedy and beam search, which prove nothing. It need not be admissible.
    fn greedy_heuristic(&self, state: &Self::State) -> u32 {
        self.heuristic(state)
    }
}

/// What a strategy returns, with the states from start to goal. On an error, the meter has the
/// bound that was proved.
pub(super) type SearchResult<S> = Result<Outcome<Vec<<S as StateSpace>::State>>, Limit>;
