//! The strategies, and their settings.

/// A way to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Strategy {
    /// The best way to the shortest solution for this kind and size
    #[default]
    Auto,
    /// Breadth first: shortest, and keeps every position
    Bfs,
    /// Depth first: any solution within the depth limit
    Dfs,
    /// Depth first with a growing limit: shortest
    Iddfs,
    /// Always on from the position that seems nearest the goal: any solution
    Greedy,
    /// A*: shortest, guided by a heuristic
    Astar,
    /// Depth first with a growing limit on moves made plus moves estimated: shortest
    Idastar,
}

impl Strategy {
    /// Whether it is guided by a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar | Self::Idastar)
    }

    /// Whether it heeds a depth limit.
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::Idastar)
    }
}

/// A strategy with its settings.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SearchConfig {
    pub strategy: Strategy,
    pub depth_limit: Option<u32>,
    /// For depth-first search: try each state's moves last to first.
    pub reversed: bool,
    /// For `Auto`: a good solution will do where a proof would take long.
    pub any: bool,
}
