//! A search graph has positions for its nodes and moves for its edges. Here it has no coordinates,
//! since it is written for programs such as Graphviz that lay it out themselves.

/// The positions that a search has visited, and the moves between them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Graph {
    /// A remark that goes with the title.
    pub note: String,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

/// A position.
#[derive(Debug, Clone)]
pub(crate) struct Node {
    /// The lines of its label.
    pub lines: Vec<String>,
    /// Whether the solution passes through it.
    pub is_on_path: bool,
    pub is_goal: bool,
}

/// A move. `from` and `to` are indices into [`Graph::nodes`].
#[derive(Debug, Clone)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub role: EdgeRole,
}

/// What a move did for the search, from the least important to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EdgeRole {
    /// The move leads to a position that was seen already.
    Repeat,
    /// The search first reached a position by this move.
    Discovery,
    /// The move is part of the solution.
    Path,
}
