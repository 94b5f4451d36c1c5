//! [`Puzzle`] and [`Move`], the public faces of a position and of a move of any kind.

use std::ops::ControlFlow;

use super::canonical::hash;
use super::game::{AnyMove, AnyState};
use super::kind::Kind;
use super::method::{Metric, Notation};
use super::serialise::BoardCell;
use crate::message::Phrase;
use crate::scene::Theme;
use crate::source::{Fields, Problems};

/// A valid puzzle of any kind, in some position. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(crate) kind: &'static Kind,
    pub(crate) state: AnyState,
}

/// A move that the rules have accepted, with the position that it leads to. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Move {
    pub(crate) kind: &'static Kind,
    pub(crate) transition: AnyMove,
}

impl Puzzle {
    /// Has a kind check the keys of a level, and make its start position.
    pub(crate) fn read(kind: &'static Kind, fields: &Fields) -> Result<Self, Problems> {
        Ok(Self { kind, state: (kind.read)(fields)? })
    }

    /// The kind of puzzle that this is.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// The same puzzle, writing its moves and labels in another notation.
    #[must_use]
    pub fn in_notation(&self, notation: Notation) -> Self {
        Self { kind: self.kind, state: self.state.in_notation(notation) }
    }

    /// Whether nothing that the metric counts is left to do.
    pub fn is_solved(&self, metric: Metric) -> bool {
        self.state.is_solved(metric)
    }

    /// The legal moves that cost one under the metric. If several routes take a block to one place,
    /// only one of them is listed. A hiker who holds a plank must walk and lay it under any metric.
    ///
    /// ```
    /// use stepbook::{Input, Metric, Move, ReadOptions};
    ///
    /// let board = Input::Board("1 0 3/4 2 5/7 8 6".into());
    /// let level = board.levels(&ReadOptions::default()).next().unwrap()?;
    /// let moves = level.puzzle.legal_moves(Metric::Moves);
    /// assert_eq!(moves.iter().map(Move::text).collect::<Vec<_>>(), ["3l", "2u", "1r"]);
    /// # Ok::<(), stepbook::BadLevel>(())
    /// ```
    pub fn legal_moves(&self, metric: Metric) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_legal_move(metric, |chosen| {
            moves.push(chosen);
            ControlFlow::Continue(())
        });
        moves
    }

    /// Hands the legal moves to `take` one at a time, until it breaks off.
    pub(crate) fn each_legal_move(
        &self,
        metric: Metric,
        mut take: impl FnMut(Move) -> ControlFlow<()>,
    ) {
        self.state.shared().each_legal_move(metric, &mut |chosen| take(self.wrap(chosen)));
    }

    /// The number of cells of its board.
    pub(crate) fn cells(&self) -> usize {
        self.state.extent().area()
    }

    /// The position as rows of text cells.
    pub fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>> {
        self.state.board(theme)
    }

    /// The position on one line. For a grid, that is what [`Input::Board`](crate::Input::Board)
    /// takes.
    pub fn board_line(&self, theme: &Theme) -> String {
        self.state.board_line(theme)
    }

    /// What the player must do, and the rules that only some levels of its kind need.
    pub fn task(&self) -> Vec<Phrase> {
        let mut task = self.state.goal();
        let mut special_rules = self.state.special_rules();
        special_rules.retain(|rule| !task.contains(rule));
        task.extend(special_rules);
        task
    }

    /// For sliding tiles, the goal as [`ReadOptions::goal`](crate::ReadOptions::goal) takes it.
    pub fn goal_name(&self) -> Option<String> {
        self.state.named_goal().map(|(name, _)| name)
    }

    /// The goal in a sentence, if the board does not show it. Sliding tiles have one, and so does
    /// traffic in which several cars must leave.
    pub fn goal_sentence(&self) -> Option<Phrase> {
        self.state.goal_sentence()
    }

    /// Hashes by which to find repeats. Two puzzles that share one are the same but for their
    /// labels, a mirroring or turning, or a few moves.
    pub(crate) fn fingerprints(&self) -> Vec<u64> {
        let hashes = self.state.hashes_within(self.kind.repeat_distance);
        hashes.into_iter().map(|canonical| hash((self.kind.name, canonical))).collect()
    }

    /// Makes a public move of one that belongs to this puzzle's kind.
    pub(crate) fn wrap(&self, transition: AnyMove) -> Move {
        Move { kind: self.kind, transition }
    }
}

impl Move {
    /// The move as it is written, such as `bd1`.
    pub fn text(&self) -> String {
        self.transition.text()
    }

    /// What the move means, in a sentence.
    pub fn explanation(&self) -> Phrase {
        self.transition.explain()
    }

    /// What the move adds to the length of a solution.
    pub fn cost(&self, metric: Metric) -> u32 {
        self.transition.cost(metric)
    }

    /// The position after the move.
    pub fn after(&self) -> Puzzle {
        Puzzle { kind: self.kind, state: self.transition.after() }
    }
}
