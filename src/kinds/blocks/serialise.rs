//! Writing a sliding-block position down: as a grid of text, as the keys of a level file, and as a
//! hash that does not depend on the labels.

use std::collections::BTreeSet;

use serde_yaml::Value;

use super::model::{Anchors, Blocks, Goal, Ground};
use super::{editor, piece_art};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Keys, Metric, Serialise, Setup, grid, typed_rows,
};
use crate::scene::Theme;

impl Serialise for Blocks {
    fn board(&self, at: &Anchors, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let marks = position_marks(self, at);
        let occupants = self.occupants(at);
        let colour_at = |cell| {
            let piece = occupants[self.extent.index(cell)?]?;
            piece_art::piece_colour(self, piece, theme)
        };
        self.extent.table(|cell| {
            BoardCell::new(marks[cell.row as usize][cell.column as usize], colour_at(cell))
        })
    }

    fn goal_line(&self) -> Option<String> {
        Some(typed_rows(&goal_marks(self, &self.goals[0])).join("/"))
    }

    fn keys(&self, at: &Anchors) -> Result<Keys, &'static str> {
        // A grid has one mark for each cell, so the gate under the piece would be lost.
        if has_piece_on_gate(self, at) {
            return Err("a piece stands on a gate");
        }

        let mut keys = vec![("board", grid(&position_marks(self, at))), ("goal", goal_value(self))];
        let by_shape = self.shape_representatives();
        if !by_shape.is_empty() {
            keys.push(("by-shape", sorted_labels(self, &by_shape)));
        }
        let linked: Vec<usize> =
            (0..self.pieces.len()).filter(|piece| self.pieces[*piece].is_linked()).collect();
        if !linked.is_empty() {
            keys.push(("linked", sorted_labels(self, &linked)));
        }
        Ok(keys)
    }

    fn setup(&self, at: &Anchors) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &Anchors, _: Metric) -> CanonicalHash {
        let cells = |piece: usize, anchor| self.pieces[piece].cells(anchor).collect::<Vec<Cell>>();

        let mut hash = CanonicalHash::new(self.extent);
        hash.add("walls", &self.cells_of(Ground::Wall));
        hash.add("gates", &self.cells_of(Ground::Gate));
        for (piece, anchor) in at.iter().enumerate() {
            hash.add((), &cells(piece, *anchor));
        }
        for &(piece, place) in self.goals.iter().flatten() {
            // A place that takes any piece of a shape is not tied to where one of them is now.
            let current_cells =
                if self.pieces[piece].is_named { cells(piece, at[piece]) } else { Vec::new() };
            hash.add_bound("goal", &current_cells, &cells(piece, place));
        }
        hash
    }
}

fn position_marks<'a>(blocks: &'a Blocks, at: &Anchors) -> Vec<Vec<&'a str>> {
    marks(blocks, at.iter().copied().enumerate())
}

fn goal_marks<'a>(blocks: &'a Blocks, goal: &Goal) -> Vec<Vec<&'a str>> {
    marks(blocks, goal.iter().copied())
}

/// The rows of the tray with some pieces on it, which are given as `(piece, anchor)` pairs. A cell
/// has the label of its piece, or else the mark of its ground.
fn marks(blocks: &Blocks, pieces: impl Iterator<Item = (usize, Cell)>) -> Vec<Vec<&str>> {
    let mut marks = blocks.extent.table(|cell| match blocks.ground_at(cell) {
        Ground::Floor => ".",
        Ground::Wall => "#",
        Ground::Gate => "-",
    });
    for (piece, anchor) in pieces {
        let piece = &blocks.pieces[piece];
        for cell in piece.cells(anchor) {
            marks[cell.row as usize][cell.column as usize] = &piece.label;
        }
    }
    marks
}

fn has_piece_on_gate(blocks: &Blocks, at: &Anchors) -> bool {
    let mut cells = blocks.occupants(at).into_iter().zip(&blocks.ground);
    cells.any(|(occupant, ground)| occupant.is_some() && *ground == Ground::Gate)
}

/// The value of the key `goal`: one grid, or a list of grids.
fn goal_value(blocks: &Blocks) -> Value {
    let mut grids: Vec<Value> =
        blocks.goals.iter().map(|goal| grid(&goal_marks(blocks, goal))).collect();
    // A grid that is written as lists of cells stays in a list even if it is the only one.
    // Otherwise each of its rows of long labels would be read back as a goal.
    if grids.len() == 1 && grids[0].is_string() { grids.remove(0) } else { grids.into() }
}

/// The labels of some pieces as a list. They are sorted, because a level that is written after some
/// moves and read back has its pieces in another order.
fn sorted_labels(blocks: &Blocks, pieces: &[usize]) -> Value {
    let labels: BTreeSet<&str> =
        pieces.iter().map(|piece| blocks.pieces[*piece].label.as_str()).collect();
    labels.into_iter().collect()
}
