//! The tray, pieces and goals of a sliding-block level, its positions and its moves.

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
    /// Only a piece that a goal names may cross it.
    Gate,
}

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub label: String,
    /// Its cells, counted from its anchor: the first of them in reading order.
    pub shape: Vec<Cell>,
    pub is_named: bool,
}

/// Pieces, each with where its anchor must be.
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
            Ground::Gate => piece.is_named,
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

    pub fn reached_goal(&self, at: &Anchors) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.iter().all(|(piece, anchor)| at[*piece] == *anchor))
    }
}
