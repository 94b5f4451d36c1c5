//! What a kind of puzzle must supply.

use std::fmt::Debug;

use super::{Count, Kind, Method, Metric, Notation, Phrase};
use crate::scene::{Colour, Pen, Picture, Theme};
use crate::search::{Meter, Outcome};

/// The parts of one level that no move changes, and all that depends on its kind.
pub(super) trait Rules: Clone + Debug + Send + Sync + 'static {
    type Position: Clone + Debug + PartialEq + Send + Sync;
    type Move: Clone + Debug + Send + Sync;

    fn kind(&self) -> &'static Kind;

    /// For a kind that has more than one notation.
    fn set_notation(&mut self, _notation: Notation) {}

    /// The metric matters where it leaves the last stretch to the goal uncounted.
    fn is_solved(&self, at: &Self::Position, metric: Metric) -> bool;

    /// The position after a move, or in the player's words why it cannot be made.
    fn play(&self, at: &Self::Position, chosen: &Self::Move) -> Result<Self::Position, String>;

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

    /// All pictures of a level have one size, except that [`View::Puzzle`] may have its own.
    fn picture(&self, at: &Self::Position, view: View<'_, Self::Move>, pen: Pen) -> Picture;

    /// The position to reach, where the puzzle's own picture cannot show it.
    fn goal_picture(&self, _pen: Pen) -> Option<Picture> {
        None
    }

    /// How many moves belong together in a move string, where the puzzle itself decides that.
    fn moves_per_group(&self) -> Option<usize> {
        None
    }

    /// The colour of the piece that a move is about, if that helps to find it.
    fn move_colour(&self, chosen: &Self::Move, theme: &Theme) -> Option<Colour>;

    /// The position as it would be typed.
    fn board(&self, at: &Self::Position, theme: &Theme) -> Vec<Vec<BoardCell>>;

    /// The position on one line. For a grid, that is what `--board` takes.
    fn board_line(&self, at: &Self::Position, theme: &Theme) -> String {
        let rows = self.board(at, theme);
        let gap =
            if rows.iter().flatten().all(|cell| cell.text.chars().count() == 1) { "" } else { " " };
        let row = |row: &Vec<BoardCell>| {
            row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(gap)
        };
        rows.iter().map(row).collect::<Vec<_>>().join("/")
    }

    /// What the player must bring about, in a sentence or a few.
    fn goal(&self) -> Vec<Phrase>;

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

/// What a picture is for.
#[derive(Debug, Clone, Copy)]
pub(super) enum View<'a, Move> {
    /// The position as a puzzle to set up and solve.
    Puzzle,
    /// The position before this move.
    Before(&'a Move),
    /// The position after the last move.
    End,
}

impl<'a, Move> View<'a, Move> {
    /// The move that the picture shows.
    pub fn shown(&self) -> Option<&'a Move> {
        if let Self::Before(chosen) = *self { Some(chosen) } else { None }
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

/// One cell of a board written as text.
#[derive(Debug, Clone, PartialEq)]
pub struct BoardCell {
    /// The piece's label, or the mark of an empty cell or a wall.
    pub text: String,
    /// The piece's colour.
    pub colour: Option<Colour>,
}

impl BoardCell {
    pub(super) fn new(text: impl Into<String>, colour: Option<Colour>) -> Self {
        Self { text: text.into(), colour }
    }
}
