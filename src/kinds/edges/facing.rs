//! The ways in which the pieces may be turned during one search.
//!
//! A level whose pieces must all face the same way is really four puzzles, one for each way. Each
//! of those is a *facing*, and is searched on its own. Any other level has a single facing.

use std::ops::Range;

use super::model::{Edges, Face, Placement, Turns, turned};

#[derive(Clone, Copy)]
pub(super) enum Facing {
    /// Every piece has this number of quarter turns clockwise.
    Fixed(usize),
    /// Each piece may be turned in its own way.
    Free,
}

impl Facing {
    /// The facings that a level still allows once the pieces in `placed` are in the frame.
    pub fn allowed(edges: &Edges, placed: &[Placement]) -> Vec<Self> {
        match (edges.turns, placed.first()) {
            (Turns::Free, _) => vec![Self::Free],
            (Turns::None, _) => vec![Self::Fixed(0)],
            (Turns::Together, Some(first)) => vec![Self::Fixed(first.quarters)],
            (Turns::Together, None) => (0..4).map(Self::Fixed).collect(),
        }
    }

    /// The numbers of quarter turns that a piece may have.
    pub fn quarters(self) -> Range<usize> {
        match self {
            Self::Fixed(quarters) => quarters..quarters + 1,
            Self::Free => 0..4,
        }
    }

    /// The different faces that a piece can show, in sorted order. Two pieces are interchangeable
    /// if these are equal.
    pub fn faces(self, unturned: Face) -> Vec<Face> {
        let mut faces: Vec<Face> =
            self.quarters().map(|quarters| turned(unturned, quarters)).collect();
        faces.sort_unstable();
        faces.dedup();
        faces
    }
}
