//! Cells and directions on a square grid.

use std::fmt;

use kurbo::{Affine, Point, Vec2};

use super::Phrase;
use crate::source::Mark;

/// Counted from 0 at the top left. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell {
    pub row: i32,
    pub column: i32,
}

/// The size of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Cell {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as i32, column: column as i32 }
    }

    pub fn moved(self, direction: Direction, cells: usize) -> Self {
        let (down, right) = direction.step();
        Self { row: self.row + down * cells as i32, column: self.column + right * cells as i32 }
    }

    /// Whether all the cells hang together by their sides.
    pub fn are_joined(cells: &[Self]) -> bool {
        let mut apart = cells.to_vec();
        let mut rim: Vec<_> = apart.pop().into_iter().collect();
        while let Some(cell) = rim.pop() {
            let touches = |other: &mut Self| {
                cell.row.abs_diff(other.row) + cell.column.abs_diff(other.column) == 1
            };
            rim.extend(apart.extract_if(.., touches));
        }
        apart.is_empty()
    }

    /// The top left corner, in cells.
    pub fn corner(self) -> Point {
        Point::new(self.column.into(), self.row.into())
    }

    pub fn centre(self) -> Point {
        self.corner() + Vec2::new(0.5, 0.5)
    }
}

impl From<&Mark<'_>> for Cell {
    fn from(mark: &Mark) -> Self {
        Self::new(mark.row, mark.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

impl Extent {
    /// The cell's place in reading order, if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let (row, column) = (usize::try_from(cell.row).ok()?, usize::try_from(cell.column).ok()?);
        (row < self.rows && column < self.columns).then_some(row * self.columns + column)
    }

    /// Something for each cell, row by row.
    pub fn table<T>(self, mut entry: impl FnMut(Cell) -> T) -> Vec<Vec<T>> {
        (0..self.rows)
            .map(|row| (0..self.columns).map(|column| entry(Cell::new(row, column))).collect())
            .collect()
    }
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Rows down and columns right.
    fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub fn vector(self) -> Vec2 {
        let (down, right) = self.step();
        Vec2::new(right.into(), down.into())
    }

    /// Turns a drawing that points right so that it points this way.
    pub fn turning(self) -> Affine {
        let along = self.vector();
        Affine::new([along.x, along.y, -along.y, along.x, 0.0, 0.0])
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether rows or columns count up this way.
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The side of a board that lies this way.
    pub fn side(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }

    pub fn letter(self) -> char {
        ['u', 'r', 'd', 'l'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }

    pub fn phrase(self) -> Phrase {
        Phrase::new(format!("directions.{}", self.name()))
    }

    /// "u up, d down, l left, r right", with the letters in the given case.
    pub fn key(cased: impl Fn(char) -> String) -> Phrase {
        let key = Phrase::new("directions.key");
        let gaps = ["u", "r", "d", "l"].into_iter().zip(Self::ALL);
        gaps.fold(key, |key, (gap, direction)| key.with(gap, cased(direction.letter())))
    }
}
