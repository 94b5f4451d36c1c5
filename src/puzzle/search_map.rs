//! The positions that a search meets and the moves between them.

use super::position::Puzzle;

/// Positions in the order of their distance from the start, which is the first.
pub(crate) struct Exploration {
    pub nodes: Vec<MapNode>,
    pub links: Vec<MapEdge>,
    /// The nodes of the solution, as far as they are on the map.
    pub path: Vec<usize>,
    pub scope: Scope,
}

pub(crate) struct MapNode {
    pub puzzle: Puzzle,
    /// Its board as text.
    pub lines: Vec<String>,
    pub depth: usize,
    /// The node that it is first reached from.
    pub parent: Option<usize>,
}

pub(crate) struct MapEdge {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

/// What is on a map.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// All that the search met.
    Search,
    /// That was more than `most`, so only what is within so many moves of the path.
    Nearby { moves: usize, most: usize },
    /// All that is within so many moves of the start.
    Opening(usize),
}
