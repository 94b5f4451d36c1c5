//! A tray of blocks written down.

use std::collections::BTreeSet;

use super::model::{Anchors, Blocks, Goal, Ground};
use super::{editor, picture};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Keys, Metric, Serialise, Setup, grid, typed_rows,
};
use crate::scene::Theme;

impl Blocks {
    /// For each cell the label of the piece on it, or else the mark of its ground.
    fn marks(&self, pieces: &Goal) -> Vec<Vec<&str>> {
        let mut marks = self.extent.table(|cell| match self.ground_at(cell) {
            Ground::Floor => ".",
            Ground::Wall => "#",
            Ground::Gate => "-",
        });
        for (piece, anchor) in pieces {
            let piece = &self.pieces[*piece];
            piece
                .cells(*anchor)
                .for_each(|cell| marks[cell.row as usize][cell.column as usize] = &piece.label);
        }
        marks
    }

    pub(super) fn cells_of(&self, ground: Ground) -> Vec<Cell> {
        self.extent.cells().filter(|cell| self.ground_at(*cell) == ground).collect()
    }
}

impl Serialise for Blocks {
    fn board(&self, at: &Anchors, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let (marks, owners) =
            (self.marks(&at.iter().copied().enumerate().collect()), self.owners(at));
        let colour = |cell| picture::piece_colour(self, owners[self.extent.index(cell)?]?, theme);
        self.extent.table(|cell| {
            BoardCell::new(marks[cell.row as usize][cell.column as usize], colour(cell))
        })
    }

    fn goal_line(&self) -> Option<String> {
        Some(typed_rows(&self.marks(&self.goals[0])).join("/"))
    }

    fn keys(&self, at: &Anchors) -> Result<Keys, &'static str> {
        if self
            .owners(at)
            .iter()
            .zip(&self.ground)
            .any(|(owner, ground)| owner.is_some() && *ground == Ground::Gate)
        {
            return Err("a piece stands on a gate");
        }
        let mut goals: Vec<_> = self.goals.iter().map(|goal| grid(&self.marks(goal))).collect();
        // Lists of cells stay in the list of goals, or rows of long labels would read as goals.
        let goal =
            if goals.len() == 1 && goals[0].is_string() { goals.remove(0) } else { goals.into() };
        let board = grid(&self.marks(&at.iter().copied().enumerate().collect()));
        let mut keys = vec![("board", board), ("goal", goal)];
        let linked = Vec::from_iter((0..at.len()).filter(|piece| self.pieces[*piece].is_linked()));
        for (key, pieces) in [("by-shape", self.models()), ("linked", linked)] {
            // Sorted, since the order of the pieces changes as they move.
            let labels =
                BTreeSet::from_iter(pieces.iter().map(|piece| &*self.pieces[*piece].label));
            keys.extend((!labels.is_empty()).then(|| (key, labels.into_iter().collect())));
        }
        Ok(keys)
    }

    fn setup(&self, at: &Anchors) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &Anchors, _: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.extent);
        hash.add("walls", &self.cells_of(Ground::Wall));
        hash.add("gates", &self.cells_of(Ground::Gate));
        let cells = |piece: usize, anchor| self.pieces[piece].cells(anchor).collect::<Vec<_>>();
        at.iter().enumerate().for_each(|(piece, anchor)| hash.add((), &cells(piece, *anchor)));
        for &(piece, anchor) in self.goals.iter().flatten() {
            let bound =
                if self.pieces[piece].is_named { cells(piece, at[piece]) } else { Vec::new() };
            hash.add_bound("goal", &bound, &cells(piece, anchor));
        }
        hash
    }
}
