//! The pieces and frame of an edge-matching level, its positions and its moves.

use crate::puzzle::{Direction, Extent};

/// An index into a puzzle's names of edges.
pub(super) type Edge = u16;

/// Top, right, bottom, left.
pub(crate) type Pattern = [Edge; 4];

#[derive(Debug, Clone)]
pub(super) struct Edges {
    pub extent: Extent,
    pub fit: Fit,
    pub turns: Turns,
    /// Every edge that was typed, and the mate of each.
    pub names: Vec<String>,
    pub mates: Vec<Edge>,
    pub pieces: Vec<Piece>,
    /// Where edges are halves of pictures: what a plain name and one with a minus stand for.
    pub halves: Option<[String; 2]>,
    /// For each side, what the pieces must show there, left to right or top to bottom.
    pub rim: [Option<Vec<Edge>>; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Same,
    Opposite,
    Tabs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turns {
    None,
    Together,
    Free,
}

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub label: String,
    pub face: Pattern,
}

/// A piece on the next cell in reading order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Placement {
    pub piece: usize,
    /// Turns clockwise.
    pub quarters: usize,
}

pub(super) fn turned(mut face: Pattern, quarters: usize) -> Pattern {
    face.rotate_right(quarters % 4);
    face
}

impl Edges {
    pub fn name(&self, edge: Edge) -> &str {
        &self.names[usize::from(edge)]
    }

    pub fn mate(&self, edge: Edge) -> Edge {
        self.mates[usize::from(edge)]
    }

    pub fn face(&self, placement: &Placement) -> Pattern {
        turned(self.pieces[placement.piece].face, placement.quarters)
    }

    /// The cell beside another, by their places in reading order.
    pub fn beside(&self, place: usize, side: Direction) -> Option<usize> {
        self.extent.index(self.extent.cell(place).moved(side, 1))
    }

    /// What the rim asks of one side of a cell.
    pub fn rim_at(&self, place: usize, side: Direction) -> Option<Edge> {
        let along = if side.is_horizontal() {
            place / self.extent.columns
        } else {
            place % self.extent.columns
        };
        Some(
            self.rim[side as usize].as_ref().filter(|_| self.beside(place, side).is_none())?[along],
        )
    }

    /// Whether the rim is absent or one value, so that the whole board can be turned.
    pub fn has_plain_rim(&self) -> bool {
        let mut edges = self.rim.iter().flatten().flatten();
        edges.next().is_none_or(|first| {
            edges.all(|edge| edge == first) && self.rim.iter().all(Option::is_some)
        })
    }

    /// The edge that the next piece must show on a side, if it must show any.
    pub fn wanted(&self, placed: &[Placement], side: Direction) -> Option<Edge> {
        match self.beside(placed.len(), side).and_then(|place| placed.get(place)) {
            Some(other) => Some(self.mate(self.face(other)[side.opposite() as usize])),
            None => self.rim_at(placed.len(), side),
        }
    }

    pub fn loose(&self, placed: &[Placement]) -> Vec<usize> {
        let mut is_loose = vec![true; self.pieces.len()];
        placed.iter().for_each(|placement| is_loose[placement.piece] = false);
        (0..self.pieces.len()).filter(|piece| is_loose[*piece]).collect()
    }
}
