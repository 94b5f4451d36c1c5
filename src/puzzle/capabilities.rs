//! The ways in which kinds of puzzle differ, as far as the rest of the program needs to know.
//!
//! A kind declares one value of each type here in its [`Kind`](super::Kind). Code outside the kinds
//! branches on these values, and never on a kind's name.

use super::method::Metric;

/// What the length of a solution counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LengthUnit {
    /// Moves, under one of the kind's metrics. One solution can be shorter than another.
    Moves,
    /// Pieces, each of which is placed once. All solutions of a level are equally long.
    Pieces,
}

impl LengthUnit {
    /// The key of the unit's wording under `lengths` in a template.
    pub fn name(self, metric: Metric) -> &'static str {
        match self {
            Self::Moves => metric.name(),
            Self::Pieces => "pieces",
        }
    }
}

/// How a kind's solver searches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SearchStyle {
    /// It searches a graph of positions, with any strategy. When any solution
    /// will do, it stops at the first.
    Graph,
    /// It searches a graph of positions too. But when any solution will do, it runs an anytime
    /// search, which goes on shortening its solution until the time is up.
    AnytimeGraph,
    /// It backtracks in a way of its own, to which strategies do not apply.
    Backtracking,
}

/// How a solution is shown on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SolutionStyle {
    /// The solution is its moves. Pages show a diagram of each, and give readers lines on which to
    /// write their own.
    MoveByMove,
    /// The solution is the finished board, which readers fill in. Diagrams of the steps are only an
    /// aid, and each says which piece is placed where.
    FinishedPicture,
}

/// How much a level demands of its player, apart from its length. Curated packs are chosen by this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DemandMeasure {
    /// The score that the kind's [`Assess`](super::Assess) gives to a shortest solution.
    Insight,
    /// The number of times that the solver backtracks before it finds the first solution.
    Backtracks,
}

/// How the levels of a kind are written as classic text, which is a grid of letters.
#[derive(Debug)]
pub(crate) struct ClassicText {
    /// The kind's keys that the grid cannot show. They are written as notes, as in `[exit: left]`.
    pub noted_keys: &'static [&'static str],
    /// One of those keys and its default value. The note is redundant, but writing it keeps an
    /// ambiguous grid from being read as another format.
    pub identifying_note: (&'static str, &'static str),
}
