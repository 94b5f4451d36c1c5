//! The user's choices about how to solve, count and write.

use clap::ValueEnum;

/// What the length of a solution counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
#[non_exhaustive]
pub enum Metric {
    /// Moves of one piece, however far
    #[default]
    Moves,
    /// Single cells travelled
    Steps,
}

impl Metric {
    /// The name that flags and results use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Steps => "steps",
        }
    }
}

/// How the moves of a traffic puzzle are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
#[non_exhaustive]
pub enum Notation {
    /// Lower case; the last move ends with the nose through the exit (xr5)
    #[default]
    Classic,
    /// Upper case; the last move ends with the car wholly out, as on the toy's cards (XR6)
    Card,
    /// Lower case; the last move ends at the edge of the board (xr4)
    Edge,
}

/// What a kind's solver is asked to do.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Method {
    pub metric: Metric,
}
