//! All that a kind implements, and the type-erased form in which the rest of the program calls it.
//!
//! The kinds' traits have associated types for positions and moves, and so cannot be trait objects.
//! [`DynState`] and [`DynMove`] are their object-safe forms, which `erasure.rs` implements once for
//! every [`Game`]. A method that has no comment here calls the kind's method of the same name.

use std::any::Any;
use std::fmt::Debug;
use std::ops::{ControlFlow, Deref};
use std::sync::Arc;

use kurbo::Point;

use super::annotate::{Annotate, CellNames, NamedPiece, Route};
use super::draw::{Arrangement, Callout, Draw, Playset, RulePicture, WayOut};
use super::explain::{Explain, Explanation, Stage};
use super::fact::Fact;
use super::geometry::Extent;
use super::insight::{Assess, Insight};
use super::method::{Method, Metric, Notation};
use super::play::{Drag, Play, Playfield, Rotations, Tap};
use super::rules::{Doubt, SolutionSet, TypedMove};
use super::serialise::{BoardCell, Keys, Serialise};
use super::setup::Setup;
use crate::message::Phrase;
use crate::scene::{Colour, Keyframe, Pen, Picture, Theme};
use crate::search::{Meter, Outcome};

/// A kind's rules, pictures, gestures, reasons and file keys together.
pub(crate) trait Game: Annotate + Assess + Draw + Explain + Play + Serialise {}

impl<G: Annotate + Assess + Draw + Explain + Play + Serialise> Game for G {}

/// A position of any kind, with its rules.
#[derive(Debug, Clone)]
pub(crate) struct AnyState(pub(super) Arc<dyn DynState>);

/// A legal move of any kind, with the positions before and after it.
pub(crate) type AnyMove = Arc<dyn DynMove>;

/// The methods of [`Game`] that concern one position.
pub(crate) trait DynState: Debug + Send + Sync {
    // The rules and the search, from `Rules`.

    /// The same position, with rules that write moves in another notation.
    fn in_notation(&self, notation: Notation) -> AnyState;
    /// Makes moves from here that were made from the same position in another notation.
    fn adopt(self: Arc<Self>, moves: &[&AnyMove]) -> Vec<AnyMove>;
    fn notation(&self) -> Notation;
    fn is_solved(&self, metric: Metric) -> bool;
    fn extent(&self) -> Extent;
    /// The bytes that the position takes.
    fn footprint(&self) -> usize;
    /// Hands one legal move after another to `take`, since all together may not fit the memory.
    fn each_legal_move(
        self: Arc<Self>,
        metric: Metric,
        take: &mut dyn FnMut(AnyMove) -> ControlFlow<()>,
    );
    /// Reads a move and plays it.
    fn read_move(self: Arc<Self>, typed: &TypedMove) -> Result<AnyMove, Phrase>;
    /// Whether a move starts at this position of this very level.
    fn is_before(&self, chosen: &AnyMove) -> bool;
    fn obstacle(&self) -> Option<Phrase>;
    /// Searches, and replays what is found under the rules. `known` is a solution for the search to
    /// start from, or is empty.
    fn search(
        self: Arc<Self>,
        known: &[&AnyMove],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<AnyMove>>;

    // What there is to say about a level, from `Rules`, `Explain` and `Assess`.

    fn exhausted(&self, positions: u64) -> Phrase;
    fn advice(&self, meter: &mut Meter) -> Vec<Phrase>;
    fn doubt(&self, remarks: &str) -> Option<Doubt>;
    fn goal(&self) -> Vec<Phrase>;
    fn named_goal(&self) -> Option<(String, Phrase)>;
    fn goal_sentence(&self) -> Option<Phrase>;
    fn conditions(&self) -> Vec<Phrase>;
    fn special_rules(&self) -> Vec<Phrase>;
    fn key(&self, moves: &[&AnyMove]) -> Vec<Phrase>;
    fn moves_per_group(&self) -> Option<usize>;
    /// Explains moves that are played from here.
    fn explain(&self, moves: &[&AnyMove], metric: Metric) -> Explanation;
    /// Cuts moves that are played from here into `count` stages of at most `most_moves` each.
    fn counted_stages(
        &self,
        moves: &[&AnyMove],
        metric: Metric,
        count: usize,
        most_moves: usize,
    ) -> Vec<Stage>;
    /// What is special to moves that are played from here. There is nothing unless they solve the
    /// puzzle.
    fn facts<'a>(&'a self, moves: &[&'a AnyMove], metric: Metric) -> Vec<Fact<'a>>;
    fn opening(&self) -> Option<Phrase>;
    fn aside(&self) -> Option<Phrase>;
    /// Rates this position by the moves of a shortest solution.
    fn insight(&self, moves: &[&AnyMove]) -> Option<Insight>;

    // Pictures, from `Draw`.

    /// The position as a puzzle to solve.
    fn picture(&self, pen: Pen) -> Picture;
    /// The position as the end of a solution.
    fn end_picture(&self, pen: Pen) -> Picture;
    fn arranged(&self, arrangement: Arrangement, pen: Pen) -> Option<Picture>;
    fn goal_picture(&self, pen: Pen) -> Option<Picture>;
    fn marks_goal(&self) -> bool;
    fn specimens(&self, pen: Pen) -> Vec<Picture>;
    fn legend(&self, pen: Pen) -> Vec<Callout>;
    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture>;
    fn way_out(&self, pen: Pen) -> Option<WayOut>;
    /// The position as the first keyframe of an animation.
    fn start_keyframe(&self, pen: Pen) -> Keyframe;
    /// The position as the last keyframe of an animation.
    fn end_keyframe(&self, pen: Pen) -> Keyframe;
    fn playset(&self, pen: Pen) -> Playset;

    // Text and hashes, from `Serialise`.

    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>>;
    fn board_line(&self, theme: &Theme) -> String;
    fn goal_line(&self) -> Option<String>;
    fn keys(&self) -> Result<Keys, &'static str>;
    fn setup(&self) -> Setup;
    /// A hash that is equal for positions that differ only in their labels.
    fn hash(&self, metric: Metric) -> u64;
    /// The canonical hashes of this position and of the unsolved ones within so many moves.
    fn hashes_within(&self, moves: usize) -> Vec<u64>;

    // Names for an author's marks, from `Annotate`.

    fn named_pieces(&self) -> Vec<NamedPiece>;
    fn route(&self, typed: &TypedMove) -> Result<Route, Phrase>;
    /// A typed move in the level's notation, whether or not the rules allow it.
    fn rewritten(&self, typed: &TypedMove) -> Option<String>;
    fn cell_names(&self) -> CellNames;

    // Playing with a pointer, from `Play`.

    /// `is_end` asks for the position as the end of a solution, and not as a puzzle to solve.
    fn picture_with_handles(&self, is_end: bool, pen: Pen) -> Playfield;
    /// `is_upright` asks for any loose pieces to lie under the board.
    fn playfield(&self, rotations: &Rotations, is_upright: bool, pen: Pen) -> Playfield;
    /// Plays the move that a drag means, if it means one.
    fn interpret(
        self: Arc<Self>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<AnyMove>, Phrase>;
    fn moves_taken_back(&self, drag: Drag) -> usize;
    fn tap(&self, piece: usize) -> Tap;
}

/// The methods of [`Game`] that concern one move.
pub(crate) trait DynMove: Any + Debug + Send + Sync {
    /// The position after the move.
    fn after(&self) -> AnyState;
    /// The move as it is written.
    fn text(&self) -> String;
    fn leaves_board(&self) -> bool;
    fn cost(&self, metric: Metric) -> u32;
    fn explain(&self) -> Phrase;
    /// The colour of the piece that moves, if that helps to find it.
    fn colour(&self, theme: &Theme) -> Option<Colour>;
    /// The position before the move, with the move drawn into it.
    fn picture(&self, pen: Pen) -> Picture;
    fn picture_with_handles(&self, pen: Pen) -> Playfield;
    fn picture_after(&self, pen: Pen) -> Picture;
    fn keyframe(&self, pen: Pen) -> Keyframe;
    /// The drag that makes the move, if one can.
    fn drag(&self) -> Option<Drag>;
    fn corners(&self) -> Vec<Point>;
    /// This move and the next as one, if a player would make them in one go.
    fn join(&self, next: &AnyMove) -> Option<AnyMove>;
}

impl AnyState {
    /// A pointer on which to call the methods whose results keep hold of the position.
    pub fn shared(&self) -> Arc<dyn DynState> {
        self.0.clone()
    }

    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for AnyState {
    type Target = dyn DynState;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}
