//! The baseline is the solver that one would write first: pieces on a grid, and the breadth-first
//! search of the `pathfinding` crate. It solves small boards of traffic, blocks and tiles.
//!
//! A piece's *anchor* is its first cell in reading order, and a *position* is the list of all
//! anchors. A move slides one piece any distance, round corners too if the piece may go both ways.

use std::collections::BTreeSet;
use std::ops::{Add, Sub};

use pathfinding::prelude::{bfs, bfs_reach};
use stepbook::{Answer, Level, Template};

/// The longest side of a board. A larger board would take the search minutes, or all the memory.
const LONGEST_SIDE: usize = 6;
/// The most cells of a board of tiles, which is that of the 8-puzzle.
const MOST_TILE_CELLS: usize = 9;

// These labels of cells are no pieces.
const EMPTY: &str = ".";
const WALL: &str = "#";
/// A gate lets only some pieces pass. The baseline takes no board that has one.
const GATE: &str = "-";

/// The steps to the right, down, to the left and up.
const DIRECTIONS: [Cell; 4] = [
    Cell { row: 0, column: 1 },
    Cell { row: 1, column: 0 },
    Cell { row: 0, column: -1 },
    Cell { row: -1, column: 0 },
];

/// A cell of the board, or the offset from one cell to another. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Cell {
    row: i8,
    column: i8,
}

/// Whether a piece may enter each cell, by row and column.
type FreeCells = [[bool; LONGEST_SIDE]; LONGEST_SIDE];

struct Piece {
    /// The offsets of the piece's cells from its anchor.
    shape: Vec<Cell>,
    /// The steps that the piece may take.
    directions: Vec<Cell>,
    /// The cell that its anchor must reach, if there is one.
    goal: Option<Cell>,
}

pub struct Puzzle {
    /// The pieces, sorted so that interchangeable ones are neighbours.
    pieces: Vec<Piece>,
    /// The anchor of each piece at the start.
    start: Vec<Cell>,
    /// The cells that are on the board and are no walls.
    floor: FreeCells,
}

/// A position as the public API gives it: the label of each cell, by row and column.
struct Board(Vec<Vec<String>>);

impl Puzzle {
    /// Translates a solved level. Returns `None` if it is beyond the baseline.
    ///
    /// The public API does not tell a level's goal, so that is read from its solution. Every tile
    /// must get to where it ends up. In blocks and traffic, only the last piece to move has a goal.
    pub fn new(level: &Level, answer: &Answer) -> Option<Self> {
        let solution = answer.solution()?;
        let kind = level.puzzle.kind().name();
        let start = Board::of(&level.puzzle);
        let end = Board::of(&solution.end());
        if !start.is_within_reach(kind) {
            return None;
        }
        let last_move = solution.moves().pop()?;

        let mut anchored_pieces = Vec::new();
        for label in start.piece_labels() {
            let cells = start.cells_of(label);
            let anchor = cells[0];
            let shape: Vec<_> = cells.iter().map(|&cell| cell - anchor).collect();

            let piece = if kind == "traffic" {
                Piece::car(label, shape, anchor, start.columns(), &last_move)?
            } else {
                let moves_last = last_move.strip_prefix(label).is_some_and(|way| !way.is_empty());
                let has_goal = kind == "tiles" || moves_last;
                let goal = if has_goal { end.cells_of(label).first().copied() } else { None };
                Piece { shape, directions: DIRECTIONS.to_vec(), goal }
            };
            anchored_pieces.push((piece, anchor));
        }

        anchored_pieces.sort_by_key(|(piece, anchor)| (piece.goal, piece.shape.clone(), *anchor));
        let (pieces, anchors) = anchored_pieces.into_iter().unzip();
        Some(Self { pieces, start: anchors, floor: start.floor() })
    }

    /// The length of a shortest solution, if there is one.
    pub fn fewest_moves(&self) -> Option<u32> {
        let successors = |anchors: &Vec<Cell>| self.successors(anchors);
        let positions = bfs(&self.start, successors, |anchors| self.is_solved(anchors))?;
        Some(positions.len() as u32 - 1)
    }

    fn is_solved(&self, anchors: &[Cell]) -> bool {
        let mut anchored_pieces = self.pieces.iter().zip(anchors);
        anchored_pieces.all(|(piece, anchor)| piece.goal.is_none_or(|goal| goal == *anchor))
    }

    /// All positions that one move leads to. Each piece in turn is lifted off the board, and a
    /// flood fill finds the anchors that it can slide to.
    fn successors(&self, anchors: &[Cell]) -> Vec<Vec<Cell>> {
        let mut free = self.floor;
        for (piece, &anchor) in self.pieces.iter().zip(anchors) {
            piece.put_down(anchor, &mut free);
        }

        let mut successors = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            let anchor = anchors[index];
            piece.lift(anchor, &mut free);

            let neighbours = |&from: &Cell| {
                let beside = piece.directions.iter().map(move |&direction| from + direction);
                beside.filter(|&to| piece.fits(to, &free))
            };
            // A piece that is stuck is spared the flood fill, which allocates.
            if neighbours(&anchor).next().is_some() {
                // The fill starts with the piece's own anchor, which is no move.
                let destinations = bfs_reach(anchor, neighbours).skip(1);
                successors.extend(destinations.map(|to| self.after_move(anchors, index, to)));
            }

            piece.put_down(anchor, &mut free);
        }
        successors
    }

    /// The position after the piece at `index` has moved. The anchors of interchangeable pieces
    /// stay sorted, so that swapping two of them makes no new position.
    fn after_move(&self, anchors: &[Cell], index: usize, to: Cell) -> Vec<Cell> {
        let piece = &self.pieces[index];
        let is_alike = |other: &&Piece| other.goal == piece.goal && other.shape == piece.shape;
        let alike_start = index - self.pieces[..index].iter().rev().take_while(is_alike).count();
        let alike_end = index + self.pieces[index..].iter().take_while(is_alike).count();

        let mut anchors = anchors.to_vec();
        anchors[index] = to;
        anchors[alike_start..alike_end].sort_unstable();
        anchors
    }
}

impl Piece {
    /// A car, which slides only along its length. If it makes the last move, its goal is the right
    /// edge of the board. Returns `None` if that move goes any other way.
    fn car(
        label: &str,
        shape: Vec<Cell>,
        anchor: Cell,
        columns: usize,
        last_move: &str,
    ) -> Option<Self> {
        let is_along =
            |step: &Cell| shape.contains(&Cell { row: step.row.abs(), column: step.column.abs() });
        let directions = DIRECTIONS.into_iter().filter(is_along).collect();

        // Traffic moves are written in lower case, whatever the board has.
        let way = last_move.strip_prefix(&label.to_lowercase());
        let goal = match way.and_then(|way| way.chars().next()) {
            Some('r') => Some(Cell { row: anchor.row, column: (columns - shape.len()) as i8 }),
            Some(_) => return None,
            None => None,
        };
        Some(Self { shape, directions, goal })
    }

    /// The row and the column of each of the piece's cells. A negative one wraps round to a huge
    /// index, and so is off the board too.
    fn cells(&self, anchor: Cell) -> impl Iterator<Item = (usize, usize)> {
        self.shape.iter().map(move |&offset| {
            let cell = anchor + offset;
            (cell.row as usize, cell.column as usize)
        })
    }

    fn fits(&self, anchor: Cell, free: &[[bool; LONGEST_SIDE]]) -> bool {
        self.cells(anchor)
            .all(|(row, column)| free.get(row).and_then(|row| row.get(column)) == Some(&true))
    }

    fn put_down(&self, anchor: Cell, free: &mut FreeCells) {
        for (row, column) in self.cells(anchor) {
            free[row][column] = false;
        }
    }

    fn lift(&self, anchor: Cell, free: &mut FreeCells) {
        for (row, column) in self.cells(anchor) {
            free[row][column] = true;
        }
    }
}

impl Board {
    fn of(puzzle: &stepbook::Puzzle) -> Self {
        // The template is made only once, since a file may have many levels.
        thread_local!(static TEMPLATE: Template = Template::default());

        let mut rows = Vec::new();
        for row in TEMPLATE.with(|template| puzzle.board(template.theme())) {
            rows.push(row.into_iter().map(|cell| cell.text).collect());
        }
        Self(rows)
    }

    fn rows(&self) -> usize {
        self.0.len()
    }

    fn columns(&self) -> usize {
        self.0[0].len()
    }

    /// Whether the baseline can solve a board like this of a kind.
    fn is_within_reach(&self, kind: &str) -> bool {
        let suits_kind = match kind {
            "traffic" | "blocks" => true,
            "tiles" => self.rows() * self.columns() <= MOST_TILE_CELLS,
            _ => false,
        };
        suits_kind
            && self.rows().max(self.columns()) <= LONGEST_SIDE
            && self.cells_of(GATE).is_empty()
    }

    fn piece_labels(&self) -> BTreeSet<&str> {
        let labels = self.0.iter().flatten().map(String::as_str);
        labels.filter(|&label| label != EMPTY && label != WALL).collect()
    }

    /// The cells that have a label, in reading order.
    fn cells_of(&self, wanted_label: &str) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, labels) in self.0.iter().enumerate() {
            for (column, label) in labels.iter().enumerate() {
                if label == wanted_label {
                    cells.push(Cell { row: row as i8, column: column as i8 });
                }
            }
        }
        cells
    }

    fn floor(&self) -> FreeCells {
        let mut floor = FreeCells::default();
        for (row, labels) in self.0.iter().enumerate() {
            for (column, label) in labels.iter().enumerate() {
                floor[row][column] = label != WALL;
            }
        }
        floor
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { row: self.row + other.row, column: self.column + other.column }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { row: self.row - other.row, column: self.column - other.column }
    }
}
