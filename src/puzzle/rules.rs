//! [`Rules`], the trait on which all of a kind's other traits build.
//!
//! A kind splits a level in two. The value that implements `Rules` holds what no move changes, such
//! as the walls and the goal. A `Position` holds the rest, such as where the pieces are.

use std::fmt::Debug;

use super::geometry::Extent;
use super::method::{Method, Metric, Notation};
use crate::message::{Message, Phrase};
use crate::search::{Meter, Outcome};

/// The parts of one level that no move changes, and the logic of its kind.
pub(crate) trait Rules: Clone + Debug + Send + Sync + 'static {
    type Position: Clone + Debug + HeapSize + PartialEq + Send + Sync;
    type Move: Clone + Debug + Send + Sync;

    /// The size of the board.
    fn extent(&self) -> Extent;

    /// Chooses how moves are written, in a kind that has more than one notation.
    fn set_notation(&mut self, _notation: Notation) {}

    fn notation(&self) -> Notation {
        Notation::default()
    }

    /// Whether a position is solved. The metric matters if it does not count the last stretch to
    /// the goal.
    fn is_solved(&self, at: &Self::Position, metric: Metric) -> bool;

    /// The position after a move, or why the move cannot be made, in words for the player.
    fn play(&self, at: &Self::Position, chosen: &Self::Move) -> Result<Self::Position, Phrase>;

    /// A move to each position that costs one under the metric. [`play`](Self::play) may still
    /// refuse some.
    fn candidate_moves(
        &self,
        at: &Self::Position,
        metric: Metric,
    ) -> impl IntoIterator<Item = Self::Move>;

    /// The move that the user has typed. Whether it is legal is for [`play`](Self::play) to say.
    fn read_move(&self, at: &Self::Position, typed: &TypedMove) -> Result<Self::Move, Phrase>;

    fn write_move(&self, chosen: &Self::Move) -> String;

    /// Whether a move takes its piece off the board.
    fn leaves_board(&self, _chosen: &Self::Move) -> bool {
        false
    }

    /// What a move adds to the length of a solution.
    fn cost(&self, chosen: &Self::Move, metric: Metric) -> u32;

    /// Two moves in a row as one, if a player would make them in one go.
    fn join(&self, _first: &Self::Move, _second: &Self::Move) -> Option<Self::Move> {
        None
    }

    /// Each legal move, with the position after it.
    fn successors(
        &self,
        at: &Self::Position,
        metric: Metric,
    ) -> impl Iterator<Item = (Self::Move, Self::Position)> {
        let candidates = self.candidate_moves(at, metric).into_iter();
        candidates.filter_map(move |chosen| self.play(at, &chosen).ok().map(|next| (chosen, next)))
    }

    /// A reason, found without searching, why there can be no solution.
    fn obstacle(&self, at: &Self::Position) -> Option<Phrase>;

    /// Looks for a solution by the given method, within the limits of the meter.
    fn search(
        &self,
        from: &Self::Position,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Self::Move>>;

    /// Like [`search`](Self::search), for a kind whose search gains from knowing a solution
    /// already. `known` is empty if there is none.
    fn improve(
        &self,
        from: &Self::Position,
        _known: &[&Self::Move],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Self::Move>> {
        self.search(from, method, meter)
    }

    /// Why there is no solution, after a search that saw so many positions.
    fn exhausted(&self, positions: u64) -> Phrase {
        Phrase::new("answer.exhausted").counting(positions)
    }

    /// For a level with no solution, sentences on what may have been mistyped.
    fn advice(&self, _at: &Self::Position, _meter: &mut Meter) -> Vec<Phrase> {
        Vec::new()
    }

    /// A question to ask, if the position or the remarks around it in its file suggest that another
    /// puzzle was meant.
    fn doubt(&self, _at: &Self::Position, _remarks: &str) -> Option<Doubt> {
        None
    }

    /// How many moves belong together in a move string, if the puzzle itself decides that.
    fn moves_per_group(&self) -> Option<usize> {
        None
    }

    /// What the player must bring about, in a sentence or a few.
    fn goal(&self) -> Vec<Phrase>;

    /// The goal as a level file would give it, and in a sentence, if a picture of the board does
    /// not show it.
    fn named_goal(&self) -> Option<(String, Phrase)> {
        None
    }

    /// A sentence on the goal that a result must have beside its moves, since the letters of the
    /// board do not show it.
    fn goal_sentence(&self) -> Option<Phrase> {
        self.named_goal().map(|(_, sentence)| sentence)
    }

    /// What a reader who knows the kind's rules, and sees the picture, must still be told.
    fn conditions(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// The rules of things that only some levels have, such as walls.
    fn special_rules(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// What one move means, in a sentence.
    fn explain(&self, chosen: &Self::Move) -> Phrase;

    /// Sentences that explain the notation by one of these moves.
    fn key(&self, moves: &[Self::Move]) -> Vec<Phrase>;
}

/// The bytes that a value holds on the heap, for the meter to account for.
pub(crate) trait HeapSize {
    fn heap_size(&self) -> usize;
}

impl<T: Copy> HeapSize for Vec<T> {
    fn heap_size(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

/// The question whether a valid level is the one that was meant.
pub(crate) struct Doubt {
    /// Keys of a level file. If the level has any of them, the question is settled.
    pub settled_by: &'static [&'static str],
    /// Why the level is in doubt.
    pub cause: String,
    /// What the user can do. The settings that it names are the answers, with the likeliest first.
    pub help: Message,
    /// The likeliest answer in words. Without one the level can mean only what it says, and the
    /// doubt is a note.
    pub likeliest: Option<String>,
}

/// What a search found: one solution, and for some kinds more.
pub(crate) struct SolutionSet<Move> {
    pub first: Vec<Move>,
    pub others: Vec<Vec<Move>>,
    pub count: Option<Count>,
}

impl<Move> From<Vec<Move>> for SolutionSet<Move> {
    fn from(first: Vec<Move>) -> Self {
        Self { first, others: Vec::new(), count: None }
    }
}

/// One word of a move string.
pub(crate) struct TypedMove<'a> {
    pub text: &'a str,
    /// The words that follow in the string.
    pub later: &'a [&'a str],
    /// Whether the string is offered as a whole solution, or only as the moves so far.
    pub whole: bool,
}

/// The number of solutions of a puzzle whose pieces are placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Every way to place and turn the pieces.
    pub all: u64,
    /// Different pictures of edges. Turning the whole board makes no new one, if the rim allows it.
    pub distinct: u64,
    /// False if a limit stopped the counting or `all` overflowed, so that there may be more.
    pub is_complete: bool,
}
