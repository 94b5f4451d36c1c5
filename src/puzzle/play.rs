//! How a kind is played with a pointer.
//!
//! The kind draws a *playfield*, which is a picture with a *handle* for each piece that can be
//! taken. It then says which move a drag or a tap on a handle means. Points are measured in cells
//! from the board's top left corner, and a piece is located by one of its points, the *anchor*.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point};

use super::draw::View;
use super::method::Metric;
use super::rules::Rules;
use crate::message::Phrase;
use crate::scene::{Pen, Picture};

pub(crate) trait Play: Rules {
    /// Draws what [`Draw::picture`](super::Draw::picture) does, and tells where its cells and pieces
    /// lie.
    fn picture_with_handles(
        &self,
        at: &Self::Position,
        view: View<'_, Self::Move>,
        pen: Pen,
    ) -> Playfield;

    /// Draws the position to play on. All playfields of a level have one size and one origin.
    fn playfield(&self, at: &Self::Position, _rotations: &Rotations, pen: Pen) -> Playfield {
        self.picture_with_handles(at, View::in_play(self.is_solved(at, Metric::Moves)), pen)
    }

    /// A playfield for a tall screen, with any loose pieces under the board and not beside it.
    fn upright_playfield(&self, at: &Self::Position, rotations: &Rotations, pen: Pen) -> Playfield {
        self.playfield(at, rotations, pen)
    }

    /// The move that a drag means, or none if it leaves the piece where it was. Whether the move is
    /// legal is for [`Rules::play`] to say, so a drag into a wall should give the move that hits
    /// it.
    fn interpret(
        &self,
        at: &Self::Position,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<Self::Move>, Phrase>;

    /// How many of the last moves a drag takes back. If it takes back any, it means no move.
    fn moves_taken_back(&self, _at: &Self::Position, _drag: Drag) -> usize {
        0
    }

    /// The inverse of [`interpret`](Self::interpret), for a legal move that a drag can make.
    fn drag_for(&self, at: &Self::Position, chosen: &Self::Move) -> Option<Drag>;

    /// The points at which the anchor of a piece turns a corner during a move.
    fn corners(&self, _at: &Self::Position, _chosen: &Self::Move) -> Vec<Point> {
        Vec::new()
    }

    /// What a tap on a piece does.
    fn tap(&self, _at: &Self::Position, _piece: usize) -> Tap {
        Tap::Select
    }
}

pub(crate) struct Playfield {
    pub picture: Picture,
    /// For each item of the picture, the piece that it shows, if any.
    pub owners: Vec<Option<usize>>,
    /// The transform from cells to the picture's own units.
    pub transform: Affine,
    /// The pieces that can be taken. Later ones lie over earlier ones.
    pub handles: Vec<Handle>,
}

/// A piece as something to take hold of.
pub(crate) struct Handle {
    /// The kind's own number for the piece.
    pub piece: usize,
    pub label: String,
    /// The area within which the pointer takes the piece.
    pub outline: BezPath,
    /// Points inside the outline, such as the middles of its cells. The first is its anchor.
    pub grips: Vec<Point>,
    /// The quarter turns clockwise that the piece has been given.
    pub quarters: usize,
    /// Whether the piece is lifted to its place, and does not slide there.
    pub is_lifted: bool,
    /// The kind's numbers for the pieces that this one pushes ahead of itself, the foremost first.
    /// Each of them goes where a [`Tap::DropAt`] takes it, and then this one moves.
    pub pushes: Vec<usize>,
}

/// A finished drag, which lets go of a piece with its anchor at the point `to`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Drag {
    pub piece: usize,
    pub to: Point,
}

/// What a tap on a piece does.
pub(crate) enum Tap {
    /// It selects the piece, and the next tap says where that goes.
    Select,
    /// It takes the piece to this point, which is the only place that it can go to.
    DropAt(Point),
    /// The first tap selects the piece, and each further one adds a quarter turn to the entry of
    /// the [`Rotations`] that has this key.
    Rotate(usize),
}

/// The quarter turns that the player has given to loose pieces, under keys that the kind
/// chooses. They are no part of a position.
pub(crate) type Rotations = BTreeMap<usize, usize>;

impl Handle {
    pub fn new(
        piece: usize,
        label: impl Into<String>,
        outline: BezPath,
        grips: Vec<Point>,
    ) -> Self {
        Self {
            piece,
            label: label.into(),
            outline,
            grips,
            quarters: 0,
            is_lifted: false,
            pushes: Vec::new(),
        }
    }
}
