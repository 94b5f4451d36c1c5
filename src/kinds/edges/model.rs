//! The data of an edge-matching level: its pieces and its frame, its positions and its moves.
//!
//! - An *edge* is what one side of a piece shows: a number, a word, or a row of knobs. The one edge
//!   that fits it is its *mate*, which may be the edge itself.
//! - A *face* is the four edges that a piece shows, after it has been turned in some way.
//! - The *frame* is the board. Its *rim* may prescribe the edges that lie along its border.
//!
//! The frame is filled in reading order. So a move is just a [`Placement`], and a position is the
//! list of the placements so far. Pieces that are not placed yet are *loose*. A cell is given by
//! its index in reading order.

use crate::puzzle::{Direction, Extent};

/// An edge, as an index into [`Edges::names`].
pub(super) type Edge = u16;

/// The edges at the top, right, bottom and left of a piece. A [`Direction`] is an index into it.
pub(super) type Face = [Edge; 4];

/// For the top, right, bottom and left of the frame, the edges that the pieces must show there,
/// from left to right or from top to bottom. A side that is `None` takes any edges.
pub(super) type Rim = [Option<Vec<Edge>>; 4];

/// The parts of a level that no move changes.
#[derive(Debug, Clone)]
pub(super) struct Edges {
    pub extent: Extent,
    pub fit: Fit,
    pub turns: Turns,
    /// The name of every edge that the level has, and of every mate of one.
    pub names: Vec<String>,
    /// The mate of each edge in `names`.
    pub mates: Vec<Edge>,
    /// The pieces, of which there is one for each cell of the frame.
    pub pieces: Vec<Piece>,
    /// Where edges are halves of pictures, the words for the half that a plain name stands for and
    /// for the half that a name with a minus does, such as "tail" and "head".
    pub halves: Option<[String; 2]>,
    pub rim: Rim,
}

/// Which edges fit each other. This is the level's key `match`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// An edge fits an equal one.
    Same,
    /// An edge such as `3` fits `-3`.
    Opposite,
    /// An edge lists its knobs clockwise, with `o` for one that stands out and `i` for a hole, or
    /// is `-` if it is flat. It fits its reverse with those letters swapped: `ooi` fits `oii`.
    Tabs,
}

/// How the pieces may be turned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turns {
    /// No piece may be turned.
    None,
    /// The pieces may be turned, but all must face the same way.
    Together,
    /// Each piece may be turned in its own way.
    Free,
}

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub label: String,
    /// The piece's edges when it is not turned.
    pub face: Face,
}

/// A move: a piece is put on the first empty cell in reading order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Placement {
    /// The index into [`Edges::pieces`].
    pub piece: usize,
    /// The number of quarter turns clockwise, from 0 to 3.
    pub quarters: usize,
}

impl Placement {
    pub fn unturned(piece: usize) -> Self {
        Self { piece, quarters: 0 }
    }
}

/// A face after some quarter turns clockwise.
pub(super) fn turned(mut face: Face, quarters: usize) -> Face {
    face.rotate_right(quarters % 4);
    face
}

impl Fit {
    /// The name of the edge that fits the edge with this name.
    pub fn mate_name(self, name: &str) -> String {
        let opposite_knob = |knob| match knob {
            'i' => 'o',
            'o' => 'i',
            flat => flat,
        };
        match self {
            Self::Same => name.to_owned(),
            Self::Opposite => match name.strip_prefix('-') {
                Some(plain) => plain.to_owned(),
                None => format!("-{name}"),
            },
            Self::Tabs => name.chars().rev().map(opposite_knob).collect(),
        }
    }
}

impl Edges {
    pub fn name(&self, edge: Edge) -> &str {
        &self.names[usize::from(edge)]
    }

    /// The names of some edges with spaces between them, as a level file has them.
    pub fn spelt(&self, edges: &[Edge]) -> String {
        let names: Vec<&str> = edges.iter().map(|edge| self.name(*edge)).collect();
        names.join(" ")
    }

    pub fn mate(&self, edge: Edge) -> Edge {
        self.mates[usize::from(edge)]
    }

    /// Every edge that has a name, whether or not a piece shows it.
    pub fn all_edges(&self) -> std::ops::Range<Edge> {
        0..self.names.len() as Edge
    }

    /// The edges that a piece shows once it is placed.
    pub fn face(&self, placement: &Placement) -> Face {
        turned(self.pieces[placement.piece].face, placement.quarters)
    }

    /// The cell that lies on one side of a cell, or `None` at the border of the frame.
    pub fn neighbour(&self, cell: usize, side: Direction) -> Option<usize> {
        self.extent.index(self.extent.cell(cell).moved(side, 1))
    }

    /// The cells along one side of the frame, from left to right or from top to bottom.
    pub fn border_cells(&self, side: Direction) -> Vec<usize> {
        (0..self.extent.area()).filter(|cell| self.neighbour(*cell, side).is_none()).collect()
    }

    /// The edge that the rim prescribes for one side of a cell. It is `None` inside the frame, and
    /// where the border takes any edge.
    pub fn rim_at(&self, cell: usize, side: Direction) -> Option<Edge> {
        let rim = self.rim[side as usize].as_ref()?;
        if self.neighbour(cell, side).is_some() {
            return None;
        }
        let (row, column) = (cell / self.extent.columns, cell % self.extent.columns);
        // The sides that lie in a horizontal direction are the left and the right.
        Some(rim[if side.is_horizontal() { row } else { column }])
    }

    /// All edges that the rim prescribes, side after side.
    pub fn rim_edges(&self) -> impl Iterator<Item = Edge> {
        self.rim.iter().flatten().flatten().copied()
    }

    /// The edge that the rim has all round the frame, if it has only one.
    pub fn uniform_rim_edge(&self) -> Option<Edge> {
        let first = self.rim_edges().next()?;
        let has_all_sides = self.rim.iter().all(Option::is_some);
        (has_all_sides && self.rim_edges().all(|edge| edge == first)).then_some(first)
    }

    /// Whether the rim is absent or the same all round, so that turning the whole board does not
    /// change it.
    pub fn has_plain_rim(&self) -> bool {
        self.rim_edges().next().is_none() || self.uniform_rim_edge().is_some()
    }

    /// The placed piece that lies on one side of the next cell to fill.
    pub fn placed_neighbour<'a>(
        &self,
        placed: &'a [Placement],
        side: Direction,
    ) -> Option<&'a Placement> {
        placed.get(self.neighbour(placed.len(), side)?)
    }

    /// The edge that the next piece must show on one side, to fit a placed piece or the rim.
    pub fn required_edge(&self, placed: &[Placement], side: Direction) -> Option<Edge> {
        match self.placed_neighbour(placed, side) {
            Some(neighbour) => Some(self.mate(self.face(neighbour)[side.opposite() as usize])),
            None => self.rim_at(placed.len(), side),
        }
    }

    /// The indices of the pieces that are not placed yet, in rising order.
    pub fn loose_pieces(&self, placed: &[Placement]) -> Vec<usize> {
        let mut is_loose = vec![true; self.pieces.len()];
        for placement in placed {
            is_loose[placement.piece] = false;
        }
        (0..self.pieces.len()).filter(|piece| is_loose[*piece]).collect()
    }
}
