//! What a kind tells about its pieces, cells and moves, so that an author can mark them by name.
//!
//! Points are measured in cells from the board's top left corner.

use kurbo::{Point, Vec2};

use super::geometry::{Cell, Extent};
use super::rules::{Rules, TypedMove};
use crate::message::Phrase;

/// The number of letters from a to z.
const LETTERS: usize = 26;

pub(crate) trait Annotate: Rules {
    /// The pieces of a position. A piece that has two labels is listed under each.
    fn named_pieces(&self, at: &Self::Position) -> Vec<NamedPiece>;

    /// The way that a typed move would go, whether or not the rules allow it. It fails if the text
    /// is no move, or names something that the position does not have.
    fn route(&self, at: &Self::Position, typed: &TypedMove) -> Result<Route, Phrase>;

    fn cell_names(&self) -> CellNames {
        CellNames::RowsFromTop
    }
}

/// A piece as an author names it.
#[derive(Debug, Clone)]
pub(crate) struct NamedPiece {
    /// The kind's own number for the piece, which its [`Handle`](super::Handle) has too.
    pub number: usize,
    pub label: String,
    /// What a sentence calls it, such as "lorry o".
    pub name: Phrase,
}

/// The way that a move goes.
#[derive(Debug, Clone)]
pub(crate) enum Route {
    /// A piece slides over the board.
    Slide {
        /// The cells that it covers at the start.
        body: Vec<Cell>,
        /// The straight stretches of its way, one after another.
        legs: Vec<Vec2>,
        leaves_board: bool,
    },
    /// Something is carried, or walks, along these points.
    Curve(Vec<Point>),
    /// A loose piece is put on a cell.
    Place { piece: usize, cell: Cell },
}

/// How the cells of a board are named.
#[derive(Debug, Clone, Copy)]
pub(crate) enum CellNames {
    /// A letter for the column and a number for the row, so that `a1` is at the top left.
    RowsFromTop,
    /// The same with the rows counted as in chess, so that `a1` is at the bottom left.
    RowsFromBottom,
    /// Each cell has a name of one character. They are listed row by row from the top.
    Listed(&'static [&'static str]),
}

impl Route {
    /// Whether the piece would go through the rim of a board of this size, where there is no exit.
    pub fn overshoots(&self, extent: Extent) -> bool {
        let Self::Slide { body, legs, leaves_board: false } = self else { return false };
        let is_on_board = |point: Point| extent.index(Cell::containing(point)).is_some();
        let mut shift = Vec2::ZERO;
        legs.iter().any(|leg| {
            shift += *leg;
            !body.iter().all(|cell| is_on_board(cell.centre() + shift))
        })
    }
}

impl CellNames {
    /// The name of a cell on a board of this size.
    pub fn of(self, cell: Cell, extent: Extent) -> String {
        let (row, column) = (cell.row as usize, cell.column as usize);
        match self {
            Self::Listed(rows) => rows[row][column..=column].to_owned(),
            _ => format!("{}{}", Self::column(column), self.row(row, extent)),
        }
    }

    /// The cell that has this name, in either case.
    pub fn find(self, name: &str, extent: Extent) -> Option<Cell> {
        extent.cells().find(|cell| self.of(*cell, extent).eq_ignore_ascii_case(name))
    }

    /// The letters of the column with this index. After z come aa, ab and so on, as in a
    /// spreadsheet. No board is as wide as two alphabets.
    pub fn column(index: usize) -> String {
        let prefix = if index < LETTERS { "" } else { "a" };
        format!("{prefix}{}", char::from(b'a' + (index % LETTERS) as u8))
    }

    /// The number of the row with this index.
    pub fn row(self, index: usize, extent: Extent) -> usize {
        if matches!(self, Self::RowsFromBottom) { extent.rows - index } else { index + 1 }
    }
}
