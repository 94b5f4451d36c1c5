//! How a search ends, and the work that it did.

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
    /// As JSON results have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Depth => "depth",
            Self::Cancelled => "cancelled",
        }
    }
}

/// The work that a search did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States whose moves were tried.
    pub expanded: u64,
    /// States that those moves led to, repeats included.
    pub generated: u64,
    /// The most states held at once.
    pub stored: u64,
    /// States that a depth-first search left again without a solution.
    pub backtracks: u64,
    /// The most moves from the start that the search went.
    pub depth: u32,
    /// The most bytes held at once.
    pub memory: usize,
    /// The time from start to answer.
    pub time: Duration,
}

/// How a search ended. "There is none" and "none was found" are different answers.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Outcome<T> {
    Found {
        path: T,
        shortest: bool,
    },
    /// Every reachable state was seen, and none is a goal.
    Exhausted,
    /// No path is shorter than `lower_bound`; nothing more is known.
    GaveUp {
        limit: Limit,
        lower_bound: u32,
    },
}

impl<T> Outcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found { path, shortest } => Outcome::Found { path: change(path), shortest },
            Self::Exhausted => Outcome::Exhausted,
            Self::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }
}
