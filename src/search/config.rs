//! The search strategies that a user can choose from, and their settings.

use crate::source::named_enum;

named_enum! {
    /// A way to search.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum Strategy {
        /// The best way to the shortest solution for this kind and size
        #[default]
        Auto = "auto",
        /// Breadth first: shortest, and keeps every position
        Bfs = "bfs",
        /// Depth first: any solution within the depth limit
        Dfs = "dfs",
        /// Depth first with a growing limit: shortest
        Iddfs = "iddfs",
        /// Always on from the position that seems nearest the goal: any solution
        Greedy = "greedy",
        /// A*: shortest, guided by a heuristic
        Astar = "astar",
        /// Depth first with a growing limit on moves made plus moves estimated: shortest
        Idastar = "idastar",
    }
}

impl Strategy {
    /// Whether the strategy is guided by a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar | Self::Idastar)
    }

    /// Whether the strategy obeys a depth limit.
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::Idastar)
    }
}

/// A strategy with its settings.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SearchConfig {
    pub strategy: Strategy,
    /// The most moves that a path may have. Only the depth-first strategies obey it.
    pub depth_limit: Option<u32>,
    /// Whether the depth-first strategies try each state's moves from last to first.
    pub reversed: bool,
    /// Whether [`Strategy::Auto`] may settle for a good solution when it would take long to prove
    /// one shortest.
    pub any: bool,
}
