//! The user's choices about how to solve, count and write.

use crate::search::SearchConfig;

/// What the length of a solution counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Metric {
    /// Moves of one piece, however far
    #[default]
    Moves,
    /// Straight runs of a sliding block
    Slides,
    /// Single cells travelled; in a river crossing every walk, lift and lay
    Steps,
}

impl Metric {
    /// The name that flags and results use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Slides => "slides",
            Self::Steps => "steps",
        }
    }
}

/// How moves are written. Only [`Arrows`](Self::Arrows) changes those of other kinds than traffic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// Lower case; the last move ends with the nose through the exit (xr5)
    #[default]
    Classic,
    /// Upper case; the last move ends with the car wholly out, as on the toy's cards (XR6)
    Card,
    /// Lower case; the last move ends at the edge of the board (xr4)
    Edge,
    /// As classic, with an arrow for each direction (x→5), for blocks and tiles too
    Arrows,
}

/// How the moves that a sliding-tile puzzle still needs are estimated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles that are not in place
    Misplaced,
    /// The rows and columns between each tile and its place
    Manhattan,
    /// The exact moves for groups of tiles, looked up and added
    #[default]
    Tables,
}

/// What a kind's solver is asked to do. A kind ignores what it has no use for.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Method {
    pub metric: Metric,
    pub config: SearchConfig,
    pub heuristic: Heuristic,
    /// Count every solution.
    pub all: bool,
}
