//! What one would write first: pieces on a grid, and the `pathfinding` crate's breadth-first search.

use pathfinding::prelude::{bfs, bfs_reach};
use stepbook::{Answer, Level, Template};

type Cell = (i8, i8);

const SIDES: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// A larger board would take the search minutes or all the memory.
const LONGEST_SIDE: usize = 6;

struct Piece {
    /// Its cells, counted from the first of them.
    shape: Vec<Cell>,
    sides: Vec<Cell>,
    /// Where it must get to, if anywhere.
    home: Option<Cell>,
}

pub struct Puzzle {
    /// Those that are alike are neighbours.
    pieces: Vec<Piece>,
    start: Vec<Cell>,
    floor: [[bool; LONGEST_SIDE]; LONGEST_SIDE],
}

impl Puzzle {
    /// The public API does not tell a level's goal, so that is read from the end of its solution.
    /// For blocks and traffic it is taken to be where the last piece to move ends up.
    pub fn new(level: &Level, answer: &Answer) -> Option<Self> {
        let (solution, kind) = (answer.solution()?, level.puzzle.kind().name());
        let (start, end) = (labels(&level.puzzle), labels(&solution.end()));
        let (rows, columns) = (start.len(), start[0].len());
        let is_in_reach = match kind {
            "traffic" | "blocks" => rows.max(columns) <= LONGEST_SIDE,
            "tiles" => rows * columns <= 9 && rows.max(columns) <= LONGEST_SIDE,
            _ => false,
        };
        let mut names: Vec<_> =
            start.concat().into_iter().filter(|it| it != "." && it != "#").collect();
        names.sort();
        names.dedup();
        if !is_in_reach || names.iter().any(|name| name == "-") {
            return None;
        }

        let last_move = solution.moves().pop()?;
        let mut pieces = Vec::new();
        for name in &names {
            let cells = cells_of(name, &start);
            let (row, column) = cells[0];
            let shape: Vec<_> = cells.iter().map(|cell| (cell.0 - row, cell.1 - column)).collect();
            let is_along = |side: &Cell| shape.contains(&(side.0.abs(), side.1.abs()));
            let sides =
                SIDES.into_iter().filter(|side| kind != "traffic" || is_along(side)).collect();
            // Traffic moves are in lower case, whatever the board has.
            let written = if kind == "traffic" { name.to_lowercase() } else { name.clone() };
            let way = last_move.strip_prefix(&written).and_then(|rest| rest.chars().next());
            let home = match (kind, way) {
                ("traffic", Some('r')) => Some((row, (columns - shape.len()) as i8)),
                ("traffic", Some(_)) => return None,
                ("tiles", _) | (_, Some(_)) => cells_of(name, &end).first().copied(),
                _ => None,
            };
            pieces.push((Piece { shape, sides, home }, cells[0]));
        }
        pieces.sort_by_key(|(piece, anchor)| (piece.home, piece.shape.clone(), *anchor));
        let (pieces, anchors) = pieces.into_iter().unzip();
        let is_floor =
            |row: usize, column: usize| row < rows && column < columns && start[row][column] != "#";
        let floor = std::array::from_fn(|row| std::array::from_fn(|column| is_floor(row, column)));
        Some(Self { pieces, start: anchors, floor })
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        let is_goal = |anchors: &Vec<Cell>| {
            self.pieces
                .iter()
                .zip(anchors)
                .all(|(piece, at)| piece.home.is_none_or(|home| home == *at))
        };
        bfs(&self.start, |anchors| self.successors(anchors), is_goal)
            .map(|way| way.len() as u32 - 1)
    }

    fn successors(&self, anchors: &[Cell]) -> Vec<Vec<Cell>> {
        let mut free = self.floor;
        self.pieces.iter().zip(anchors).for_each(|(piece, at)| piece.mark(*at, &mut free, false));
        let mut successors = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            piece.mark(anchors[index], &mut free, true);
            let steps = |&(row, column): &Cell| {
                let beside = piece.sides.iter().map(move |side| (row + side.0, column + side.1));
                beside.filter(|at| piece.fits(*at, &free))
            };
            if steps(&anchors[index]).next().is_some() {
                successors.extend(
                    bfs_reach(anchors[index], steps)
                        .skip(1)
                        .map(|at| self.moved(anchors, index, at)),
                );
            }
            piece.mark(anchors[index], &mut free, false);
        }
        successors
    }

    /// Pieces that are alike stay sorted, so that swapping two makes no new position.
    fn moved(&self, anchors: &[Cell], index: usize, to: Cell) -> Vec<Cell> {
        let piece = &self.pieces[index];
        let is_alike = |other: &&Piece| (other.home, &other.shape) == (piece.home, &piece.shape);
        let first = index - self.pieces[..index].iter().rev().take_while(is_alike).count();
        let end = index + self.pieces[index..].iter().take_while(is_alike).count();
        let mut anchors = anchors.to_vec();
        anchors[index] = to;
        anchors[first..end].sort_unstable();
        anchors
    }
}

impl Piece {
    fn cells(&self, at: Cell) -> impl Iterator<Item = (usize, usize)> {
        self.shape.iter().map(move |cell| ((at.0 + cell.0) as usize, (at.1 + cell.1) as usize))
    }

    fn fits(&self, at: Cell, free: &[[bool; LONGEST_SIDE]]) -> bool {
        self.cells(at)
            .all(|(row, column)| free.get(row).and_then(|row| row.get(column)) == Some(&true))
    }

    fn mark(&self, at: Cell, free: &mut [[bool; LONGEST_SIDE]], is_free: bool) {
        self.cells(at).for_each(|(row, column)| free[row][column] = is_free);
    }
}

fn labels(puzzle: &stepbook::Puzzle) -> Vec<Vec<String>> {
    thread_local!(static TEMPLATE: Template = Template::default());
    let rows = TEMPLATE.with(|template| puzzle.board(template.theme()));
    rows.into_iter().map(|row| row.into_iter().map(|cell| cell.text).collect()).collect()
}

fn cells_of(name: &str, labels: &[Vec<String>]) -> Vec<Cell> {
    let cells = labels
        .iter()
        .zip(0..)
        .flat_map(|(row, r)| row.iter().zip(0..).map(move |(label, c)| (label, (r, c))));
    cells.filter(|(label, _)| *label == name).map(|(_, cell)| cell).collect()
}
