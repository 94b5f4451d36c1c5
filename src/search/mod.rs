//! Finding a way through a space of states. Nothing here knows a puzzle.

mod beam;
mod best_first;
mod bfs;
mod budget;
mod cache;
mod depth_first;
mod key;
mod meter;
mod seen;
mod strategy;
mod turns;
mod words;

use std::hash::Hash;

pub(crate) use budget::{Budget, Table};
pub(crate) use key::{Field, Key, Packer};
pub(crate) use meter::Meter;
pub use meter::{Limit, Stats};
pub use strategy::Strategy;
pub(crate) use strategy::{Plan, search};
pub(crate) use turns::{Partner, search_in_turns};
pub(crate) use words::{WordSet, ones};

/// States, and moves between them that each cost one.
pub(crate) trait Space {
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
    fn fresh_successors(
        &self,
        state: &Self::State,
        _parent: &Self::State,
        out: &mut Vec<Self::State>,
    ) {
        self.successors(state, out);
    }

    /// The moves that are needed at least. It must never be too high, or "shortest" is a lie.
    fn estimate(&self, state: &Self::State) -> u32;

    /// How far the goal seems, for a search that proves nothing. It may be too high.
    fn guess(&self, state: &Self::State) -> u32 {
        self.estimate(state)
    }
}

/// How a search ended. "There is none" and "none was found" are different answers.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Outcome<T> {
    Found {
        way: T,
        shortest: bool,
    },
    /// Every reachable state was seen, and none is a goal.
    Exhausted,
    /// No way is shorter than `lower_bound`; nothing more is known.
    GaveUp {
        limit: Limit,
        lower_bound: u32,
    },
}

/// What a strategy returns, with the states from start to goal. On an error, the meter has the
/// bound that was proved.
type Attempt<S> = Result<Outcome<Vec<<S as Space>::State>>, Limit>;

impl<T> Outcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found { way, shortest } => Outcome::Found { way: change(way), shortest },
            Self::Exhausted => Outcome::Exhausted,
            Self::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }
}

#[cfg(test)]
mod tests;
