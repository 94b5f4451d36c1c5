//! A position under some rules, with the kind's own types hidden.

use std::fmt::Debug;
use std::sync::Arc;

use super::playthrough::{self, IllegalMove, Playthrough};
use super::{BoardCell, Kind, Method, Notation, Phrase, Rules, View};
use crate::scene::{Pen, Picture, Theme};
use crate::search::{Meter, Outcome};

/// A valid puzzle of any kind, in some position. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Puzzle(Arc<dyn AnyGame>);

#[derive(Debug, Clone)]
pub(super) struct Game<R: Rules> {
    pub rules: Arc<R>,
    pub at: R::Position,
}

trait AnyGame: Debug + Send + Sync {
    fn kind(&self) -> &'static Kind;
    fn in_notation(&self, notation: Notation) -> Puzzle;
    fn is_solved(&self) -> bool;
    fn replay(&self, moves: &str, whole: bool) -> Result<Playthrough, IllegalMove>;
    fn obstacle(&self) -> Option<Phrase>;
    fn search(&self, method: &Method, meter: &mut Meter) -> Outcome<Playthrough>;
    fn picture(&self, pen: Pen) -> Picture;
    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>>;
    fn goal(&self) -> Phrase;
}

impl Puzzle {
    pub(super) fn new<R: Rules>(rules: R, start: R::Position) -> Self {
        Game { rules: Arc::new(rules), at: start }.into()
    }

    /// The kind of puzzle that this is.
    pub fn kind(&self) -> &'static Kind {
        self.0.kind()
    }

    /// The same puzzle, writing its moves and labels in another notation.
    #[must_use]
    pub fn in_notation(&self, notation: Notation) -> Self {
        self.0.in_notation(notation)
    }

    /// Whether this position is the goal.
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Plays a move string that is offered as a solution, in any of the kind's notations.
    pub fn replay(&self, moves: &str) -> Result<Playthrough, IllegalMove> {
        self.0.replay(moves, true)
    }

    /// The puzzle that is left after some moves.
    pub fn after(&self, moves: &str) -> Result<Self, IllegalMove> {
        Ok(self.0.replay(moves, false)?.end())
    }

    /// The position as rows of text cells.
    pub fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>> {
        self.0.board(theme)
    }

    pub(super) fn obstacle(&self) -> Option<Phrase> {
        self.0.obstacle()
    }

    pub(super) fn search(&self, method: &Method, meter: &mut Meter) -> Outcome<Playthrough> {
        self.0.search(method, meter)
    }

    pub(crate) fn picture(&self, pen: Pen) -> Picture {
        self.0.picture(pen)
    }

    pub(crate) fn goal(&self) -> Phrase {
        self.0.goal()
    }
}

impl<R: Rules> From<Game<R>> for Puzzle {
    fn from(game: Game<R>) -> Self {
        Self(Arc::new(game))
    }
}

impl<R: Rules> AnyGame for Game<R> {
    fn kind(&self) -> &'static Kind {
        self.rules.kind()
    }

    fn in_notation(&self, notation: Notation) -> Puzzle {
        let mut rules = R::clone(&self.rules);
        rules.set_notation(notation);
        Puzzle::new(rules, self.at.clone())
    }

    fn is_solved(&self) -> bool {
        self.rules.is_solved(&self.at)
    }

    fn replay(&self, moves: &str, whole: bool) -> Result<Playthrough, IllegalMove> {
        playthrough::typed(self, moves, whole)
    }

    fn obstacle(&self) -> Option<Phrase> {
        self.rules.obstacle(&self.at)
    }

    fn search(&self, method: &Method, meter: &mut Meter) -> Outcome<Playthrough> {
        let outcome = self.rules.search(&self.at, method, meter);
        outcome.map(|moves| playthrough::found(self, moves, method.metric))
    }

    fn picture(&self, pen: Pen) -> Picture {
        self.rules.picture(&self.at, View::Puzzle, pen)
    }

    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>> {
        self.rules.board(&self.at, theme)
    }

    fn goal(&self) -> Phrase {
        self.rules.goal()
    }
}
