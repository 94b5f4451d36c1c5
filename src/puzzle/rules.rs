//! What a kind of puzzle must supply.

use std::fmt::Debug;

use super::{Art, Count, Form, Kind, Method, Metric, Notation, Phrase};
use crate::search::{Meter, Outcome};

/// All that a kind supplies: how it is played, how it looks, and how it is written down.
pub(super) trait Whole: Art + Form {}

impl<R: Art + Form> Whole for R {}

/// The parts of one level that no move changes, and the logic of its kind.
pub(super) trait Rules: Clone + Debug + Send + Sync + 'static {
    type Position: Clone + Debug + PartialEq + Send + Sync;
    type Move: Clone + Debug + Send + Sync;

    fn kind(&self) -> &'static Kind;

    /// For a kind that has more than one notation.
    fn set_notation(&mut self, _notation: Notation) {}

    fn notation(&self) -> Notation {
        Notation::default()
    }

    /// The metric matters where it leaves the last stretch to the goal uncounted.
    fn is_solved(&self, at: &Self::Position, metric: Metric) -> bool;

    /// The position after a move, or in the player's words why it cannot be made.
    fn play(&self, at: &Self::Position, chosen: &Self::Move) -> Result<Self::Position, String>;

    /// The moves that cost one under the metric. [`play`](Self::play) may still refuse some.
    fn choices(&self, _at: &Self::Position, _metric: Metric) -> Vec<Self::Move> {
        Vec::new()
    }

    /// What the user meant. Whether it is legal is for [`play`](Self::play) to say.
    fn read_move(&self, at: &Self::Position, typed: &TypedMove) -> Result<Self::Move, String>;

    fn write_move(&self, chosen: &Self::Move) -> String;

    fn cost(&self, chosen: &Self::Move, metric: Metric) -> u32;

    /// Two moves in a row as one, where a player would make them in one go.
    fn join(&self, _first: &Self::Move, _second: &Self::Move) -> Option<Self::Move> {
        None
    }

    /// A reason, found without searching, why there can be no solution.
    fn obstacle(&self, at: &Self::Position) -> Option<Phrase>;

    fn search(
        &self,
        from: &Self::Position,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<Solutions<Self::Move>>;

    /// Why there is no solution, after a search that saw so many positions.
    fn exhausted(&self, positions: u64) -> Phrase {
        Phrase::new("answer.exhausted").counting(positions)
    }

    /// For a level with no solution, sentences on what may have been mistyped.
    fn advice(&self, _at: &Self::Position, _meter: &mut Meter) -> Vec<Phrase> {
        Vec::new()
    }

    /// How many moves belong together in a move string, where the puzzle itself decides that.
    fn moves_per_group(&self) -> Option<usize> {
        None
    }

    /// What the player must bring about, in a sentence or a few.
    fn goal(&self) -> Vec<Phrase>;

    /// What a reader who knows the kind's rules, and sees the picture, must still be told.
    fn conditions(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// What one move means, in a sentence.
    fn explain(&self, chosen: &Self::Move) -> Phrase;

    /// Sentences that explain the notation by one of these moves, and the diagrams.
    fn key(&self, moves: &[Self::Move]) -> Vec<Phrase>;
}

/// What a search found: one solution, and for some kinds more.
pub(super) struct Solutions<Move> {
    pub first: Vec<Move>,
    pub others: Vec<Vec<Move>>,
    pub count: Option<Count>,
}

impl<Move> From<Vec<Move>> for Solutions<Move> {
    fn from(first: Vec<Move>) -> Self {
        Self { first, others: Vec::new(), count: None }
    }
}

/// One word of a move string.
pub(super) struct TypedMove<'a> {
    pub text: &'a str,
    /// The words after it.
    pub later: &'a [&'a str],
    /// Whether the string is offered as a whole solution, or only as the moves so far.
    pub whole: bool,
}
