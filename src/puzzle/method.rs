//! The user's choices about how a puzzle is solved, how its moves are counted, and how they are
//! written.

use crate::search::SearchConfig;
use crate::source::{Named, named_enum};

named_enum! {
    /// What the length of a solution counts.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum Metric {
        /// Moves of one piece, however far
        #[default]
        Moves = "moves",
        /// Straight runs of a sliding block
        Slides = "slides",
        /// Single cells travelled; in a river crossing every walk, lift and lay
        Steps = "steps",
    }
}

impl Metric {
    /// The name that flags and results use.
    pub fn name(self) -> &'static str {
        self.key()
    }
}

named_enum! {
    /// How moves are written. In other kinds than traffic, the only difference is whether they
    /// have arrows.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum Notation {
        /// Lower case; the last move ends with the nose through the exit (xr5)
        #[default]
        Classic = "classic" as "bd1",
        /// Upper case; the last move ends with the car wholly out, as on the toy's cards (XR6)
        Card = "card" as "BD1, as on the toy's cards",
        /// Lower case; the last move ends at the edge of the board (xr4)
        Edge = "edge" as "bd1, ending at the edge",
        /// As classic, with an arrow for each direction (x→5), for blocks and tiles too
        Arrows = "arrows" as "b↓1",
        /// Arrows and upper case; the last move has no number (X→), and pages add the word "out"
        Capitals = "capitals" as "B↓1",
    }
}

impl Notation {
    pub(crate) fn has_arrows(self) -> bool {
        matches!(self, Self::Arrows | Self::Capitals)
    }
}

named_enum! {
    /// How the moves that a sliding-tile puzzle still needs are estimated.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum Heuristic {
        /// The number of tiles that are not in place
        Misplaced = "misplaced",
        /// The rows and columns between each tile and its place
        Manhattan = "manhattan",
        /// The exact moves for groups of tiles, looked up and added
        #[default]
        Tables = "tables",
    }
}

/// What a kind's solver is asked to do. A kind ignores what it has no use for.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Method {
    pub metric: Metric,
    pub config: SearchConfig,
    pub heuristic: Heuristic,
    /// Whether to count every solution.
    pub all: bool,
}
