//! Cells and directions on a square grid.

use std::ops::{Add, Sub};

use kurbo::{Affine, Point, Vec2};

use super::method::Notation;
use crate::message::Phrase;
use crate::source::{Grid, LONGEST_SIDE, Mark, Node, Problem};

/// A cell of a board, counted from 0 at the top left. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub column: i32,
}

/// The size of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Extent {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Cell {
    /// The cell in this row and column.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as i32, column: column as i32 }
    }

    pub(crate) fn moved(self, direction: Direction, cells: usize) -> Self {
        let (down, right) = direction.step();
        Self { row: self.row + down * cells as i32, column: self.column + right * cells as i32 }
    }

    /// The rows and columns between two cells.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The way to a cell that lies beside this one.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.moved(*direction, 1) == other)
    }

    /// The connected components of cells that hang together by their sides, each in reading order.
    /// They come in the order of their first cells in the list.
    pub(crate) fn components(cells: &[Self]) -> Vec<Vec<Self>> {
        let (mut components, mut apart) = (Vec::new(), cells.to_vec());
        while !apart.is_empty() {
            let (mut component, mut done) = (vec![apart.remove(0)], 0);
            while let Some(joined) = component.get(done).copied() {
                component.extend(apart.extract_if(.., |other| joined.distance(*other) == 1));
                done += 1;
            }
            component.sort_unstable();
            components.push(component);
        }
        components
    }

    /// The index of the first cell that does not hang together with cell 0.
    pub(crate) fn first_disconnected(cells: &[Self]) -> Option<usize> {
        let components = Self::components(cells);
        cells.iter().position(|cell| components[0].binary_search(cell).is_err())
    }

    /// "row 3, column 1".
    pub(crate) fn phrase(self) -> Phrase {
        let from_one = |index: i32| (i64::from(index) + 1).to_string();
        Phrase::new("cell").with("row", from_one(self.row)).with("column", from_one(self.column))
    }

    /// The cell that holds a point, which is measured in cells.
    pub(crate) fn containing(point: Point) -> Self {
        Self { row: point.y.floor() as i32, column: point.x.floor() as i32 }
    }

    /// The top left corner, in cells.
    pub(crate) fn corner(self) -> Point {
        Point::new(self.column.into(), self.row.into())
    }

    pub(crate) fn centre(self) -> Point {
        self.corner() + Vec2::new(0.5, 0.5)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self { row: self.row + offset.row, column: self.column + offset.column }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, origin: Self) -> Self {
        Self { row: self.row - origin.row, column: self.column - origin.column }
    }
}

impl From<&Mark<'_>> for Cell {
    fn from(mark: &Mark) -> Self {
        Self::new(mark.row, mark.column)
    }
}

impl Extent {
    pub fn of(grid: &Grid) -> Self {
        Self { rows: grid.rows, columns: grid.columns }
    }

    /// Reads `[columns, rows]`, or the same as `3x4`.
    pub fn read(size: &Node) -> Result<Self, Problem> {
        let words = size.words("`size`")?;
        let parts = words
            .iter()
            .flat_map(|(word, _)| word.split(['x', 'X', '×']))
            .filter(|part| !part.is_empty());
        match parts.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(columns @ 1..=LONGEST_SIDE), Ok(rows @ 1..=LONGEST_SIDE)] => {
                Ok(Self { rows, columns })
            }
            [Ok(columns @ 1..), Ok(rows @ 1..)] => Err(Problem::new(
                &size.span,
                format!(
                    "the board is {columns}×{rows}, and the limit is {LONGEST_SIDE}×{LONGEST_SIDE} cells"
                ),
            )),
            _ => Err(Problem::new(
                &size.span,
                "`size` must be the columns and the rows, as in [3, 4]",
            )),
        }
    }

    /// Fails unless a goal's grid is as large as this board.
    pub fn require_same(self, goal: &Grid) -> Result<(), Problem> {
        let cause = || {
            format!(
                "the goal is {}×{} cells, but the board is {}×{}",
                goal.columns, goal.rows, self.columns, self.rows
            )
        };
        if Self::of(goal) == self { Ok(()) } else { Err(Problem::new(&goal.span, cause())) }
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The cell at a place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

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

/// Letters, arrows, and the arrows of a phone's keyboard, each clockwise from the top.
const SIGNS: [[char; 4]; 3] = [['u', 'r', 'd', 'l'], ['↑', '→', '↓', '←'], ['⬆', '➡', '⬇', '⬅']];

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

    /// The one nearest to a vector's.
    pub fn of(vector: Vec2) -> Self {
        let along = |direction: &Self| direction.vector().dot(vector);
        Self::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Self::Right)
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

    /// After so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn is_horizontal(self) -> bool {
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

    /// What stands for it in a move.
    pub fn sign(self, notation: Notation) -> char {
        SIGNS[usize::from(notation == Notation::Arrows)][self as usize]
    }

    /// From a sign of any notation.
    pub fn from_sign(sign: char) -> Option<Self> {
        let sign = sign.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|direction| SIGNS.iter().any(|signs| signs[*direction as usize] == sign))
    }

    /// The text before a last sign, and that sign's direction.
    pub fn split_off(text: &str) -> Option<(&str, Self)> {
        let (at, sign) = text.char_indices().next_back()?;
        Some((&text[..at], Self::from_sign(sign)?))
    }

    pub fn phrase(self) -> Phrase {
        Phrase::new(format!("directions.{}", self.name()))
    }

    /// "u up, d down, l left, r right", with the letters in the given case. Arrows need no key.
    pub fn key(notation: Notation, cased: impl Fn(char) -> String) -> Option<Phrase> {
        let placeholders = ["u", "r", "d", "l"].into_iter().zip(SIGNS[0]);
        let key = placeholders.fold(Phrase::new("directions.key"), |key, (name, letter)| {
            key.with(name, cased(letter))
        });
        (notation != Notation::Arrows).then_some(key)
    }
}
