//! How a kind is played with a pointer. Points are measured in cells, from the board's top left.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point};

use super::rules::Rules;
use crate::message::Phrase;
use crate::scene::{Pen, Picture};

pub(crate) trait Play: Rules {
    /// The position to play on. All playfields of a level have one size and one origin.
    fn playfield(&self, at: &Self::Position, rotations: &Rotations, pen: Pen) -> Playfield;

    /// The same with any loose pieces under the board.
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

    /// The inverse of [`interpret`](Self::interpret), for a legal move that a drag can make.
    fn drag_for(&self, at: &Self::Position, chosen: &Self::Move) -> Option<Drag>;

    /// Where the anchor of a piece turns on its way.
    fn corners(&self, _at: &Self::Position, _chosen: &Self::Move) -> Vec<Point> {
        Vec::new()
    }

    fn tap(&self, _at: &Self::Position, _piece: usize) -> Tap {
        Tap::Select
    }
}

pub(crate) struct Playfield {
    pub picture: Picture,
    /// For each item of the picture, the piece that it shows, if any.
    pub owners: Vec<Option<usize>>,
    /// From cells to the picture's own units.
    pub transform: Affine,
    /// Later ones lie over earlier ones.
    pub handles: Vec<Handle>,
}

/// A piece as something to take hold of.
pub(crate) struct Handle {
    /// The kind's own number for it.
    pub piece: usize,
    pub label: String,
    pub outline: BezPath,
    /// Points inside the outline, such as the middles of its cells. The first is its anchor.
    pub grips: Vec<Point>,
    pub quarters: usize,
    /// Whether it is lifted to its place, and does not slide there.
    pub is_lifted: bool,
}

/// A piece, let go with its anchor at a point.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Drag {
    pub piece: usize,
    pub to: Point,
}

/// What a tap on a piece does.
pub(crate) enum Tap {
    /// The next tap says where it goes.
    Select,
    /// It has only one place to go, which is this.
    DropAt(Point),
    /// The first tap selects it, and each further one adds to this entry of the [`Rotations`].
    Rotate(usize),
}

/// The quarter turns that the player has given to loose pieces. They are no part of a position.
pub(crate) type Rotations = BTreeMap<usize, usize>;

impl Handle {
    pub fn new(
        piece: usize,
        label: impl Into<String>,
        outline: BezPath,
        grips: Vec<Point>,
    ) -> Self {
        Self { piece, label: label.into(), outline, grips, quarters: 0, is_lifted: false }
    }
}
