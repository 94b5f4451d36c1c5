//! The data of a sliding-block level: its tray, pieces and goals, its positions and its moves.
//!
//! - The *tray* is the board. Each of its cells is floor, a wall or a gate.
//! - A piece's *anchor* is the first of its cells in reading order. Pieces never turn, so the
//!   anchor tells where the whole piece is.
//! - A *goal* is a list of places that must all be filled. A place asks either for one *named*
//!   piece, or for any piece of a shape (the level's key `by-shape`).
//! - A *linked* piece has parts that do not touch, but move as one.
//!
//! Pieces are referred to by their index in [`Blocks::pieces`].

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Direction, Extent, Notation};

/// The parts of a level that no move changes.
#[derive(Debug, Clone)]
pub(super) struct Blocks {
    pub extent: Extent,
    pub notation: Notation,
    /// The ground of each cell, in reading order.
    pub ground: Vec<Ground>,
    /// The pieces, in the reading order of their anchors in the start position.
    pub pieces: Vec<Piece>,
    /// The alternative goals, of which there is at least one. Reaching any of them solves the
    /// level.
    pub goals: Vec<Goal>,
}

/// What a cell of the tray is, whether or not a piece stands on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    Wall,
    /// A cell that only [wanted](Piece::is_wanted) pieces may enter.
    Gate,
}

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub label: String,
    /// The piece's cells in reading order, as offsets from its anchor.
    pub shape: Vec<Cell>,
    /// Whether a goal asks for this very piece.
    pub is_named: bool,
    /// Whether a goal asks for this piece, or for any piece of its shape. A wanted piece may cross
    /// gates, and is drawn with a ring.
    pub is_wanted: bool,
}

/// The places of one goal, as `(piece, anchor)` pairs. A piece that is not
/// [named](Piece::is_named) only represents its shape: any piece of that shape may fill the place.
pub(super) type Goal = Vec<(usize, Cell)>;

/// A position: the anchor of each piece.
pub(super) type Anchors = Vec<Cell>;

/// A straight stretch of a move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Run {
    pub direction: Direction,
    /// The length, in cells.
    pub cells: usize,
}

/// A move of one piece, along a path that may turn corners.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct BlockMove {
    pub piece: usize,
    /// The straight stretches of the path. Two in a row never have the same direction.
    pub runs: Vec<Run>,
}

impl Piece {
    /// The cells that the piece covers when its anchor is at `anchor`.
    pub fn cells(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        self.shape.iter().map(move |offset| anchor + *offset)
    }

    /// The connected components of the piece's shape. Only a linked piece has more than one.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        Cell::components(&self.shape)
    }

    pub fn is_linked(&self) -> bool {
        self.parts().len() > 1
    }
}

impl BlockMove {
    /// Makes a move of `runs`, and merges those in a row that have the same direction.
    pub fn new(piece: usize, runs: impl IntoIterator<Item = Run>) -> Self {
        let mut merged: Vec<Run> = Vec::new();
        for run in runs {
            match merged.last_mut() {
                Some(last) if last.direction == run.direction => last.cells += run.cells,
                _ => merged.push(run),
            }
        }
        Self { piece, runs: merged }
    }

    /// Makes a move of steps that are each one cell long.
    pub fn from_steps(piece: usize, steps: impl IntoIterator<Item = Direction>) -> Self {
        Self::new(piece, steps.into_iter().map(|direction| Run { direction, cells: 1 }))
    }

    /// The direction of each one-cell step of the move.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.direction, run.cells))
    }

    /// The anchor at which a piece that starts at `start` stops.
    pub fn end(&self, start: Cell) -> Cell {
        self.runs.iter().fold(start, |anchor, run| anchor.moved(run.direction, run.cells))
    }

    /// The piece's anchor at `start`, and then at the end of each run.
    pub fn waypoints(&self, start: Cell) -> Vec<Cell> {
        let mut waypoints = vec![start];
        let mut anchor = start;
        for run in &self.runs {
            anchor = anchor.moved(run.direction, run.cells);
            waypoints.push(anchor);
        }
        waypoints
    }
}

impl Blocks {
    /// The ground of a cell. A cell outside the tray counts as a wall.
    pub fn ground_at(&self, cell: Cell) -> Ground {
        self.extent.index(cell).map_or(Ground::Wall, |index| self.ground[index])
    }

    /// The cells that have this ground, in reading order.
    pub fn cells_of(&self, ground: Ground) -> Vec<Cell> {
        self.extent.cells().filter(|cell| self.ground_at(*cell) == ground).collect()
    }

    /// Whether the piece could stand at `anchor` on an otherwise empty tray.
    pub fn has_room(&self, piece: &Piece, anchor: Cell) -> bool {
        piece.cells(anchor).all(|cell| match self.ground_at(cell) {
            Ground::Floor => true,
            Ground::Gate => piece.is_wanted,
            Ground::Wall => false,
        })
    }

    /// For each cell in reading order, the piece that covers it in the position `at`.
    pub fn occupants(&self, at: &Anchors) -> Vec<Option<usize>> {
        let mut occupants = vec![None; self.extent.area()];
        for (index, (piece, anchor)) in self.pieces.iter().zip(at).enumerate() {
            for cell in piece.cells(*anchor) {
                if let Some(cell_index) = self.extent.index(cell) {
                    occupants[cell_index] = Some(index);
                }
            }
        }
        occupants
    }

    /// The level's goal, unless it has several.
    pub fn only_goal(&self) -> Option<&Goal> {
        match &self.goals[..] {
            [goal] => Some(goal),
            _ => None,
        }
    }

    /// The cells that a goal's places cover.
    pub fn goal_cells(&self, goal: &Goal) -> Vec<Cell> {
        goal.iter().flat_map(|&(piece, anchor)| self.pieces[piece].cells(anchor)).collect()
    }

    /// Whether `piece` may fill a place for which a goal lists `goal_piece`.
    pub fn can_fill(&self, piece: usize, goal_piece: usize) -> bool {
        let listed = &self.pieces[goal_piece];
        piece == goal_piece || (!listed.is_named && listed.shape == self.pieces[piece].shape)
    }

    /// The anchors of all pieces that may fill a place for which a goal lists `goal_piece`.
    pub fn candidate_anchors(&self, at: &Anchors, goal_piece: usize) -> impl Iterator<Item = Cell> {
        // Only a named piece itself can fill its place, so the others need no look.
        let is_named = self.pieces[goal_piece].is_named;
        let pieces = if is_named { goal_piece..goal_piece + 1 } else { 0..at.len() };
        pieces.filter(move |piece| self.can_fill(*piece, goal_piece)).map(|piece| at[piece])
    }

    /// The pieces that some goal lists only to represent their shape, in rising order.
    pub fn shape_representatives(&self) -> Vec<usize> {
        let mut representatives = BTreeSet::new();
        for &(piece, _) in self.goals.iter().flatten() {
            if !self.pieces[piece].is_named {
                representatives.insert(piece);
            }
        }
        representatives.into_iter().collect()
    }

    /// The first goal whose places are all filled in the position `at`.
    pub fn reached_goal(&self, at: &Anchors) -> Option<&Goal> {
        let is_filled = |&(goal_piece, place): &(usize, Cell)| {
            self.candidate_anchors(at, goal_piece).any(|anchor| anchor == place)
        };
        self.goals.iter().find(|goal| goal.iter().all(is_filled))
    }
}
