//! A position under some rules, with the kind's own types hidden.

use std::fmt::Debug;
use std::sync::Arc;

use super::playthrough::{self, IllegalMove, Playthrough};
use super::{
    BoardCell, Keys, Kind, Method, Metric, Notation, Phrase, Playset, Proof, Verdict, View, Whole,
};
use crate::scene::{Pen, Picture, Theme};
use crate::search::{Meter, Outcome};

/// A valid puzzle of any kind, in some position. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Puzzle(Arc<dyn AnyGame>);

#[derive(Debug, Clone)]
pub(super) struct Game<R: Whole> {
    pub rules: Arc<R>,
    pub at: R::Position,
}

trait AnyGame: Debug + Send + Sync {
    fn kind(&self) -> &'static Kind;
    fn in_notation(&self, notation: Notation) -> Puzzle;
    fn is_solved(&self, metric: Metric) -> bool;
    fn replay(&self, moves: &str, whole: bool) -> Result<Playthrough, IllegalMove>;
    fn solve(&self, method: &Method, meter: &mut Meter) -> Verdict;
    fn goal_picture(&self, pen: Pen) -> Option<Picture>;
    fn board_line(&self, theme: &Theme) -> String;
    fn picture(&self, pen: Pen) -> Picture;
    fn tight_picture(&self, pen: Pen) -> Option<Picture>;
    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>>;
    fn goal(&self) -> Vec<Phrase>;
    fn conditions(&self) -> Vec<Phrase>;
    fn notation(&self) -> Notation;
    fn playset(&self, pen: Pen) -> Playset;
    fn keys(&self) -> Result<Keys, &'static str>;
    fn likenesses(&self) -> Vec<u64>;
}

impl Puzzle {
    pub(super) fn new<R: Whole>(rules: R, start: R::Position) -> Self {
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

    /// Whether nothing that the metric counts is left to do.
    pub fn is_solved(&self, metric: Metric) -> bool {
        self.0.is_solved(metric)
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

    /// The position on one line. For a grid, that is what [`Input::Board`](crate::Input::Board) takes.
    pub fn board_line(&self, theme: &Theme) -> String {
        self.0.board_line(theme)
    }

    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn solve(&self, method: &Method, meter: &mut Meter) -> Verdict {
        self.0.solve(method, meter)
    }

    pub(crate) fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        self.0.goal_picture(pen)
    }

    pub(crate) fn tight_picture(&self, pen: Pen) -> Option<Picture> {
        self.0.tight_picture(pen)
    }

    pub(crate) fn picture(&self, pen: Pen) -> Picture {
        self.0.picture(pen)
    }

    pub(crate) fn goal(&self) -> Vec<Phrase> {
        self.0.goal()
    }

    pub(crate) fn notation(&self) -> Notation {
        self.0.notation()
    }

    pub(crate) fn conditions(&self) -> Vec<Phrase> {
        self.0.conditions()
    }

    pub(crate) fn playset(&self, pen: Pen) -> Playset {
        self.0.playset(pen)
    }

    pub(crate) fn keys(&self) -> Result<Keys, &'static str> {
        self.0.keys()
    }

    /// Two puzzles that share one of these are the same, renamed, mirrored or a few moves on.
    pub(crate) fn likenesses(&self) -> Vec<u64> {
        self.0.likenesses()
    }

    /// No moves at all, for what takes a playthrough.
    pub(crate) fn unplayed(&self) -> Playthrough {
        self.replay("").expect("no move is illegal")
    }
}

impl<R: Whole> From<Game<R>> for Puzzle {
    fn from(game: Game<R>) -> Self {
        Self(Arc::new(game))
    }
}

impl<R: Whole> AnyGame for Game<R> {
    fn kind(&self) -> &'static Kind {
        self.rules.kind()
    }

    fn in_notation(&self, notation: Notation) -> Puzzle {
        let mut rules = R::clone(&self.rules);
        rules.set_notation(notation);
        Puzzle::new(rules, self.at.clone())
    }

    fn is_solved(&self, metric: Metric) -> bool {
        self.rules.is_solved(&self.at, metric)
    }

    fn replay(&self, moves: &str, whole: bool) -> Result<Playthrough, IllegalMove> {
        playthrough::typed(self, moves, whole)
    }

    fn solve(&self, method: &Method, meter: &mut Meter) -> Verdict {
        let reason = match self.rules.obstacle(&self.at) {
            Some(reason) => reason,
            None => match self.rules.search(&self.at, method, meter) {
                Outcome::Found { way, shortest } => {
                    let played = |moves| playthrough::found(self, moves, method.metric);
                    let others = way.others.into_iter().map(played).collect();
                    return Verdict::Solved {
                        solution: played(way.first),
                        shortest,
                        others,
                        count: way.count,
                    };
                }
                Outcome::GaveUp { limit, lower_bound } => {
                    return Verdict::GaveUp { limit, lower_bound };
                }
                Outcome::Exhausted => self.rules.exhausted(meter.stats.stored),
            },
        };
        Verdict::Unsolvable(Proof { reason, advice: self.rules.advice(&self.at, meter) })
    }

    fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        self.rules.goal_picture(pen)
    }

    fn tight_picture(&self, pen: Pen) -> Option<Picture> {
        self.rules.tight_picture(&self.at, pen)
    }

    fn board_line(&self, theme: &Theme) -> String {
        self.rules.board_line(&self.at, theme)
    }

    fn picture(&self, pen: Pen) -> Picture {
        self.rules.picture(&self.at, View::Puzzle, pen)
    }

    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>> {
        self.rules.board(&self.at, theme)
    }

    fn goal(&self) -> Vec<Phrase> {
        self.rules.goal()
    }

    fn notation(&self) -> Notation {
        self.rules.notation()
    }

    fn conditions(&self) -> Vec<Phrase> {
        self.rules.conditions()
    }

    fn playset(&self, pen: Pen) -> Playset {
        self.rules.playset(&self.at, pen)
    }

    fn keys(&self) -> Result<Keys, &'static str> {
        self.rules.keys(&self.at)
    }

    fn likenesses(&self) -> Vec<u64> {
        super::likeness::likenesses(&*self.rules, &self.at)
    }
}
