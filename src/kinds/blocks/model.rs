//! The tray, pieces and goals of a sliding-block level, its positions and its moves.

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Direction, Extent, Notation};

#[derive(Debug, Clone)]
pub(super) struct Blocks {
    pub extent: Extent,
    pub notation: Notation,
    /// For each cell in reading order.
    pub ground: Vec<Ground>,
    /// In the reading order of the start position.
    pub pieces: Vec<Piece>,
    /// Any one of them will do.
    pub goals: Vec<Goal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    Wall,
    /// Only a piece that a goal wants may cross it.
    Gate,
}

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub label: String,
    /// Its cells, counted from its anchor: the first of them in reading order.
    pub shape: Vec<Cell>,
    /// Whether a goal asks for this very piece.
    pub is_named: bool,
    /// Whether a goal asks for it, or for any piece of its shape. Then it has a ring.
    pub is_wanted: bool,
}

/// Pieces, each with where its anchor must be. One that is not named stands for its shape.
pub(super) type Goal = Vec<(usize, Cell)>;

/// Each piece's anchor.
pub(super) type Anchors = Vec<Cell>;

/// One piece's way, in straight runs.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Shift {
    pub piece: usize,
    pub runs: Vec<(Direction, usize)>,
}

impl Piece {
    pub fn cells(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        self.shape.iter().map(move |offset| anchor + *offset)
    }

    /// Its connected components. Only a linked piece has more than one.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        Cell::components(&self.shape)
    }

    pub fn is_linked(&self) -> bool {
        self.parts().len() > 1
    }
}

impl Shift {
    /// Runs that go on in the same direction become one.
    pub fn new(piece: usize, steps: impl IntoIterator<Item = (Direction, usize)>) -> Self {
        let mut runs: Vec<(Direction, usize)> = Vec::new();
        for (direction, cells) in steps {
            match runs.last_mut() {
                Some((last, so_far)) if *last == direction => *so_far += cells,
                _ => runs.push((direction, cells)),
            }
        }
        Self { piece, runs }
    }

    /// The way of each step of one cell.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.runs.iter().flat_map(|(direction, cells)| std::iter::repeat_n(*direction, *cells))
    }

    /// Where it takes an anchor.
    pub fn end(&self, anchor: Cell) -> Cell {
        self.runs.iter().fold(anchor, |end, (direction, cells)| end.moved(*direction, *cells))
    }
}

impl Blocks {
    /// Off the board counts as wall.
    pub fn ground_at(&self, cell: Cell) -> Ground {
        self.extent.index(cell).map_or(Ground::Wall, |index| self.ground[index])
    }

    /// The goal, unless there are several.
    pub fn only_goal(&self) -> Option<&Goal> {
        self.goals.first().filter(|_| self.goals.len() == 1)
    }

    /// The cells that a goal's pieces cover.
    pub fn goal_cells(&self, goal: &Goal) -> Vec<Cell> {
        goal.iter().flat_map(|(piece, anchor)| self.pieces[*piece].cells(*anchor)).collect()
    }

    /// Whether the piece could stand here on an otherwise empty board.
    pub fn has_room(&self, piece: &Piece, anchor: Cell) -> bool {
        piece.cells(anchor).all(|cell| match self.ground_at(cell) {
            Ground::Floor => true,
            Ground::Gate => piece.is_wanted,
            Ground::Wall => false,
        })
    }

    /// For each cell in reading order, the piece on it.
    pub fn owners(&self, at: &Anchors) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.extent.area()];
        for (index, (piece, anchor)) in self.pieces.iter().zip(at).enumerate() {
            piece
                .cells(*anchor)
                .filter_map(|cell| self.extent.index(cell))
                .for_each(|cell| owners[cell] = Some(index));
        }
        owners
    }

    /// Whether a piece may take the place that a goal has for the one `asked`.
    pub fn will_do(&self, piece: usize, asked: usize) -> bool {
        let model = &self.pieces[asked];
        piece == asked || (!model.is_named && model.shape == self.pieces[piece].shape)
    }

    /// The anchors of the pieces that may take the place of the one `asked`.
    pub fn takers(&self, at: &Anchors, asked: usize) -> impl Iterator<Item = Cell> {
        let all = if self.pieces[asked].is_named { asked..asked + 1 } else { 0..at.len() };
        all.filter(move |piece| self.will_do(*piece, asked)).map(|piece| at[piece])
    }

    /// The pieces that stand for their shape in a goal.
    pub fn models(&self) -> Vec<usize> {
        let asked = self.goals.iter().flatten().map(|(piece, _)| *piece);
        let models = BTreeSet::from_iter(asked.filter(|piece| !self.pieces[*piece].is_named));
        models.into_iter().collect()
    }

    pub fn reached_goal(&self, at: &Anchors) -> Option<&Goal> {
        let is_taken =
            |&(asked, place): &(usize, Cell)| self.takers(at, asked).any(|anchor| anchor == place);
        self.goals.iter().find(|goal| goal.iter().all(is_taken))
    }
}
