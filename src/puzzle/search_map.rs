//! The map of a search: the positions that it meets, as nodes, and the moves between them, as
//! edges.

use super::position::Puzzle;

/// A map. Its nodes refer to each other by their indices in `nodes`.
pub(crate) struct Exploration {
    /// The positions in the order of their distance from the start, which is the first.
    pub nodes: Vec<MapNode>,
    pub links: Vec<MapEdge>,
    /// The nodes that the solution passes, as far as they are on the map.
    pub path: Vec<usize>,
    pub scope: Scope,
}

pub(crate) struct MapNode {
    pub puzzle: Puzzle,
    /// The position's board as lines of text.
    pub lines: Vec<String>,
    /// The number of moves from the start.
    pub depth: usize,
    /// The node from which this one is first reached.
    pub parent: Option<usize>,
}

pub(crate) struct MapEdge {
    pub from: usize,
    pub to: usize,
    /// The move as it is written.
    pub text: String,
}

/// Which positions are on a map.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// All that the search met.
    Search,
    /// Those within `moves` moves of the solution, since the search met more than `most`.
    Nearby { moves: usize, most: usize },
    /// All that are within this many moves of the start.
    Opening(usize),
}
