//! Finding a shortest way through a space of states. Nothing here knows a puzzle.

mod bfs;
mod key;
mod meter;
mod seen;

use std::hash::Hash;

pub(crate) use bfs::breadth_first;
pub(crate) use key::{Field, Key, Packer};
pub(crate) use meter::{Budget, Meter};
pub use meter::{Limit, Stats};

/// States, and moves between them that each cost one.
pub(crate) trait Space {
    /// Small and flat, so that the memory of a search is the number of states times their size.
    type State: Copy + Eq + Hash;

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

impl<T> Outcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found { way, shortest } => Outcome::Found { way: change(way), shortest },
            Self::Exhausted => Outcome::Exhausted,
            Self::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }
}
