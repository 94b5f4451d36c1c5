//! The trait by which a puzzle presents itself to the searches, as a graph of states.

use std::hash::Hash;

use super::outcome::{Limit, Outcome};
use super::successors::Successors;

/// An implicit graph: a start, a test for goals, and moves between states that each cost one.
pub(crate) trait StateSpace {
    /// A node of the graph. It must own no heap memory, since a search reckons its memory as the
    /// number of states times their size.
    type State: Copy + Eq + Hash;

    /// Whether different short paths often lead to the same state. If they do not, iterative
    /// deepening is faster without a transposition table, and only avoids undoing the last move.
    const HAS_SHORT_CYCLES: bool = true;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Pushes to `out` the states that are one move from `state`. Their order decides which of
    /// several equally short paths is found.
    fn successors(&self, state: &Self::State, out: &mut Successors<Self::State>);

    /// Pushes the successors of `state` with move pruning, for breadth-first search.
    ///
    /// The search first reached `state` from `parent`. An implementation may leave out any
    /// successor that the search must therefore have seen already.
    fn pruned_successors(
        &self,
        state: &Self::State,
        _parent: &Self::State,
        out: &mut Successors<Self::State>,
    ) {
        self.successors(state, out);
    }

    /// Returns a lower bound on the moves from `state` to a goal: an admissible heuristic. If it
    /// ever overestimates, a search may call a path shortest that is not.
    fn heuristic(&self, state: &Self::State) -> u32;

    /// Estimates how far `state` is from a goal, for greedy search and beam search. They prove
    /// nothing from it, so it may overestimate.
    fn greedy_heuristic(&self, state: &Self::State) -> u32 {
        self.heuristic(state)
    }
}

/// The result of one strategy. A path holds the states from the start to a goal. After an error,
/// the meter has the lower bound that was proved.
pub(super) type SearchResult<S> = Result<Outcome<Vec<<S as StateSpace>::State>>, Limit>;
