//! Cells, boards and directions on a square grid.
//!
//! *Reading order* goes along the top row from left to right, then along the next row, and so on.
//! It is also the order in which cells sort.

use std::ops::{Add, Sub};

use kurbo::{Affine, Point, Vec2};

use super::method::Notation;
use crate::message::Phrase;
use crate::source::{Grid, LONGEST_SIDE, Mark, Node, Problem};

/// A cell of a board, counted from 0 at the top left. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from the top.
    pub row: i32,
    /// The column, counted from the left.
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

    /// The cell that lies so many cells away in a direction.
    pub(crate) fn moved(self, direction: Direction, cells: usize) -> Self {
        let (down, right) = direction.step();
        Self { row: self.row + down * cells as i32, column: self.column + right * cells as i32 }
    }

    /// The Manhattan distance, which is the number of rows plus the number of columns between them.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The direction to another cell, if that shares a side with this one.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.moved(*direction, 1) == other)
    }

    /// Splits cells into connected components, by breadth-first search. Cells are connected if they
    /// share a side. Each component is in reading order, and the components come in the order in
    /// which `cells` first meets them.
    pub(crate) fn components(cells: &[Self]) -> Vec<Vec<Self>> {
        let mut components = Vec::new();
        let mut unreached = cells.to_vec();
        while !unreached.is_empty() {
            let mut component = vec![unreached.remove(0)];
            let mut expanded = 0;
            while let Some(cell) = component.get(expanded).copied() {
                component.extend(unreached.extract_if(.., |other| cell.distance(*other) == 1));
                expanded += 1;
            }
            component.sort_unstable();
            components.push(component);
        }
        components
    }

    /// The index of the first cell that is not connected with the cell at index 0.
    pub(crate) fn first_disconnected(cells: &[Self]) -> Option<usize> {
        let components = Self::components(cells);
        cells.iter().position(|cell| components[0].binary_search(cell).is_err())
    }

    /// The cell in words, counted from 1, as in "row 3, column 1".
    pub(crate) fn phrase(self) -> Phrase {
        let from_one = |index: i32| (i64::from(index) + 1).to_string();
        Phrase::new("cell").with("row", from_one(self.row)).with("column", from_one(self.column))
    }

    /// The cell that holds a point. The point is measured in cells.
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

    /// Reads the value of the key `size`, which is `[columns, rows]` or a text such as `3x4`.
    pub fn read(size: &Node) -> Result<Self, Problem> {
        let mut numbers = Vec::new();
        for (word, _) in &size.words("`size`")? {
            let parts = word.split(['x', 'X', '×']).filter(|part| !part.is_empty());
            numbers.extend(parts.map(str::parse::<usize>));
        }

        let [Ok(columns @ 1..), Ok(rows @ 1..)] = numbers[..] else {
            let cause = "`size` must be the columns and the rows, as in [3, 4]";
            return Err(Problem::new(&size.span, cause));
        };
        if columns > LONGEST_SIDE || rows > LONGEST_SIDE {
            let limit = format!("{LONGEST_SIDE}×{LONGEST_SIDE}");
            let cause = format!("the board is {columns}×{rows}, and the limit is {limit} cells");
            return Err(Problem::new(&size.span, cause));
        }
        Ok(Self { rows, columns })
    }

    /// Fails unless a goal's grid has the size of this board.
    pub fn require_same(self, goal: &Grid) -> Result<(), Problem> {
        if Self::of(goal) == self {
            return Ok(());
        }
        let cause = format!(
            "the goal is {}×{} cells, but the board is {}×{}",
            goal.columns, goal.rows, self.columns, self.rows
        );
        Err(Problem::new(&goal.span, cause))
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The cell at a place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// All cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cell's place in reading order, if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let row = usize::try_from(cell.row).ok()?;
        let column = usize::try_from(cell.column).ok()?;
        (row < self.rows && column < self.columns).then_some(row * self.columns + column)
    }

    /// A list of rows, with what `entry` gives for each cell.
    pub fn table<T>(self, mut entry: impl FnMut(Cell) -> T) -> Vec<Vec<T>> {
        (0..self.rows)
            .map(|row| (0..self.columns).map(|column| entry(Cell::new(row, column))).collect())
            .collect()
    }
}

/// The signs for the directions, each list clockwise from the top.
const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
/// The arrows on a phone's keyboard, which are read but never written.
const EMOJI_ARROWS: [char; 4] = ['⬆', '➡', '⬇', '⬅'];

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One step this way, as the rows down and the columns to the right.
    fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    /// The direction that is nearest to that of a vector.
    pub fn of(vector: Vec2) -> Self {
        let along = |direction: &Self| direction.vector().dot(vector);
        Self::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Self::Right)
    }

    pub fn vector(self) -> Vec2 {
        let (down, right) = self.step();
        Vec2::new(right.into(), down.into())
    }

    /// The rotation that turns a drawing which points right, so that it points this way.
    pub fn turning(self) -> Affine {
        let along = self.vector();
        Affine::new([along.x, along.y, -along.y, along.x, 0.0, 0.0])
    }

    /// The direction after so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether the numbers of the rows or of the columns rise this way.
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

    /// The sign that stands for this direction in a move.
    pub fn sign(self, notation: Notation) -> char {
        let signs = if notation.has_arrows() { ARROWS } else { LETTERS };
        signs[self as usize]
    }

    /// Reads a sign of any notation, in upper or lower case.
    pub fn from_sign(sign: char) -> Option<Self> {
        let sign = sign.to_ascii_lowercase();
        let is_its_sign = |direction: &Self| {
            [LETTERS, ARROWS, EMOJI_ARROWS].iter().any(|signs| signs[*direction as usize] == sign)
        };
        Self::ALL.into_iter().find(is_its_sign)
    }

    /// Splits a text that ends with a sign. For example, `12u` gives `12` and `Up`.
    pub fn split_off(text: &str) -> Option<(&str, Self)> {
        let (at, sign) = text.char_indices().next_back()?;
        Some((&text[..at], Self::from_sign(sign)?))
    }

    pub fn phrase(self) -> Phrase {
        Phrase::new(format!("directions.{}", self.name()))
    }

    /// A key to the letters, such as "u up, d down, l left, r right". `cased` gives a letter in the
    /// case that moves are written in. Arrows need no key.
    pub fn key(notation: Notation, cased: impl Fn(char) -> String) -> Option<Phrase> {
        if notation.has_arrows() {
            return None;
        }
        let mut key = Phrase::new("directions.key");
        for (placeholder, letter) in ["u", "r", "d", "l"].into_iter().zip(LETTERS) {
            key = key.with(placeholder, cased(letter));
        }
        Some(key)
    }
}
