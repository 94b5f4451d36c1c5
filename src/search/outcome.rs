//! The results of a search: how it ended, and how much work it did.

use std::time::Duration;

/// What stopped a search before it had an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time for one level ran out.
    Time,
    /// The search needed more memory than it may have.
    Memory,
    /// There is no solution within the depth limit.
    Depth,
    /// A [`Monitor`](crate::Monitor) cancelled it.
    Cancelled,
}

impl Limit {
    /// Returns the name that JSON results use for this limit.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Depth => "depth",
            Self::Cancelled => "cancelled",
        }
    }
}

/// The result of a step that can run into a limit. `Ok` means that the search may go on.
pub(crate) type LimitResult = Result<(), Limit>;

/// The work that a search did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The number of states whose moves were tried.
    pub expanded: u64,
    /// The number of successor states that were produced, repeats included.
    pub generated: u64,
    /// The most states held at once.
    pub stored: u64,
    /// The number of states that a depth-first search left again without a solution.
    pub backtracks: u64,
    /// The greatest distance from the start that the search reached, in moves.
    pub depth: u32,
    /// The most bytes held at once.
    pub memory: usize,
    /// The time from start to answer.
    pub time: Duration,
}

/// How a search ended. "There is none" and "none was found" are different answers.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Outcome<T> {
    /// A goal was reached.
    Found {
        path: T,
        /// Whether it is proved that no path is shorter.
        shortest: bool,
    },
    /// Every reachable state was seen, and none is a goal.
    Exhausted,
    /// A limit stopped the search. No path has fewer than `lower_bound` moves, and nothing more is
    /// known.
    GaveUp { limit: Limit, lower_bound: u32 },
}

impl<T> Outcome<T> {
    /// Converts the path, if there is one.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found { path, shortest } => Outcome::Found { path: convert(path), shortest },
            Self::Exhausted => Outcome::Exhausted,
            Self::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }
}
