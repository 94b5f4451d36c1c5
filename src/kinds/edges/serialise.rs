//! Writing an edge-matching level down: as a table of its pieces, as the keys of a level file, and
//! as a hash that depends neither on the labels of the pieces nor on the names of the edges.

use serde_yaml::{Mapping, Value};

use super::editor;
use super::model::{Edge, Edges, Face, Placement, Turns};
use super::read::{FITS, TURNS, word_for};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Direction, Extent, Keys, Metric, Serialise, Setup, Symmetry,
    hash, sum,
};
use crate::scene::Theme;

/// The number of rounds of colour refinement in [`structure_hash`].
const REFINEMENT_ROUNDS: usize = 5;

impl Serialise for Edges {
    /// The table has a row for each piece, with its label and its four edges.
    fn board(&self, _: &Vec<Placement>, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let mut rows = Vec::new();
        for piece in &self.pieces {
            let mut row = vec![BoardCell::new(&piece.label, Some(theme.kind_colour("jigsaw")))];
            row.extend(piece.face.map(|edge| BoardCell::new(self.name(edge), None)));
            rows.push(row);
        }
        rows
    }

    fn board_line(&self, _: &Vec<Placement>, _: &Theme) -> String {
        let mut pieces = Vec::new();
        for piece in &self.pieces {
            pieces.push(format!("{}: {}", piece.label, self.spelt(&piece.face)));
        }
        pieces.join("/")
    }

    fn keys(&self, at: &Vec<Placement>) -> Result<Keys, &'static str> {
        if !at.is_empty() {
            return Err("some of its pieces are placed");
        }

        let mut pieces = Mapping::new();
        for piece in &self.pieces {
            pieces.insert(piece.label.as_str().into(), self.spelt(&piece.face).into());
        }
        let mut keys = vec![
            ("size", vec![self.extent.columns, self.extent.rows].into()),
            ("match", word_for(&FITS, self.fit).into()),
            ("turns", word_for(&TURNS, self.turns).into()),
            ("pieces", pieces.into()),
        ];
        if let Some(rim) = rim_value(self) {
            keys.push(("rim", rim));
        }
        if let Some(halves) = &self.halves {
            keys.push(("halves", halves.join(" ").into()));
        }
        Ok(keys)
    }

    fn setup(&self, _: &Vec<Placement>) -> Setup {
        editor::setup(self)
    }

    fn canonical_hash(&self, _: &Vec<Placement>, _: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.extent);
        hash.add_with(|symmetry| structure_hash(self, symmetry));
        hash
    }
}

/// The value of the key `rim`: one edge if it is the same all round, and otherwise a map of the
/// sides that have edges.
fn rim_value(edges: &Edges) -> Option<Value> {
    if let Some(edge) = edges.uniform_rim_edge() {
        return Some(edges.name(edge).into());
    }
    let mut sides = Mapping::new();
    for (side, rim) in Direction::ALL.into_iter().zip(&edges.rim) {
        if let Some(rim) = rim {
            sides.insert(side.side().into(), edges.spelt(rim).into());
        }
    }
    (!sides.is_empty()).then(|| sides.into())
}

/// A hash of the level as it looks under a reflection or rotation, which does not depend on what
/// the edges are called.
///
/// This is colour refinement (the Weisfeiler-Leman algorithm). Every edge starts with the same
/// *colour*, which is a hash. In each round it gets a new colour from the colours around it, so
/// edges that play different parts drift apart.
fn structure_hash(edges: &Edges, symmetry: Symmetry) -> u64 {
    let mut colours = vec![0; edges.names.len()];
    for _ in 0..REFINEMENT_ROUNDS {
        colours = refined(edges, symmetry, &colours);
    }
    hash((edges.turns as u8, sum(colours.into_iter().map(hash))))
}

/// One round of colour refinement. An edge's new colour is a sum of hashes, so that their order
/// does not matter: one of its own colour with its mate's, and one for each place where the edge
/// occurs.
fn refined(edges: &Edges, symmetry: Symmetry, colours: &[u64]) -> Vec<u64> {
    let colour_of = |edge: Edge| colours[usize::from(edge)];
    let mut next: Vec<u64> = edges
        .all_edges()
        .map(|edge| hash((colour_of(edge), colour_of(edges.mate(edge)))))
        .collect();
    let mut add_occurrence = |edge: Edge, surroundings: u64| {
        let colour = &mut next[usize::from(edge)];
        *colour = sum([*colour, surroundings]);
    };

    // On a piece, an edge is surrounded by the piece's edges clockwise from itself. Which side it
    // is on only matters if the piece cannot be turned freely.
    for piece in &edges.pieces {
        let mut face = transformed_face(piece.face, symmetry);
        for side in 0..4_i32 {
            let fixed_side = (edges.turns != Turns::Free).then_some(side);
            add_occurrence(face[0], hash((fixed_side, face.map(colour_of))));
            face.rotate_left(1);
        }
    }

    // On the rim, an edge is known by the cell outside the frame that it faces.
    for cell in 0..edges.extent.area() {
        for side in Direction::ALL {
            if let Some(edge) = edges.rim_at(cell, side) {
                let outside = edges.extent.cell(cell).moved(side, 1);
                add_occurrence(edge, hash(symmetry.apply(outside, edges.extent)));
            }
        }
    }
    next
}

/// A face with each edge moved to the side that a reflection or rotation takes it to.
fn transformed_face(face: Face, symmetry: Symmetry) -> Face {
    // A symmetry acts on cells. The middle of a 3×3 board stays in place, so its neighbours show
    // where each side goes.
    let board = Extent { rows: 3, columns: 3 };
    let middle = Cell::new(1, 1);

    let mut transformed = [0; 4];
    for (side, edge) in Direction::ALL.into_iter().zip(face) {
        let neighbour = symmetry.apply(middle.moved(side, 1), board);
        let new_side = middle.direction_to(neighbour).unwrap_or(side);
        transformed[new_side as usize] = edge;
    }
    transformed
}
