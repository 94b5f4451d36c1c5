//! Klotski and its kin: pieces of any shape slide until some of them stand on a goal.

mod form;
mod generator;
mod notation;
mod picture;
mod read;
mod routes;
mod small;
mod space;

use super::geometry::{Cell, Direction, Extent};
use super::{Kind, Method, Metric, Phrase, Rules, Solutions, TypedMove, View};
use crate::search::{Meter, Outcome};

pub(super) static KIND: Kind = Kind {
    name: "blocks",
    aliases: &["klotski"],
    keys: &["board", "goal"],
    metrics: &[Metric::Moves, Metric::Slides, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [15, 30, 50, 70],
    example: "kind: blocks\nboard: abbc/axxc/dxxe/hfg./i...",
    read: read::read,
    generator: generator::GENERATOR,
};

#[derive(Debug, Clone)]
struct Blocks {
    extent: Extent,
    /// For each cell in reading order.
    ground: Vec<Ground>,
    /// In the reading order of the start position.
    pieces: Vec<Piece>,
    /// Any one of them will do.
    goals: Vec<Goal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ground {
    Floor,
    Wall,
    /// Only a piece that a goal names may cross it.
    Gate,
}

#[derive(Debug, Clone)]
struct Piece {
    label: String,
    /// Its cells, counted from its anchor: the first of them in reading order.
    shape: Vec<Cell>,
    is_named: bool,
}

/// Pieces, each with where its anchor must be.
type Goal = Vec<(usize, Cell)>;

/// Each piece's anchor.
type Anchors = Vec<Cell>;

/// One piece's way, in straight runs.
#[derive(Debug, Clone, PartialEq)]
struct Shift {
    piece: usize,
    runs: Vec<(Direction, usize)>,
}

impl Piece {
    fn cells(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        self.shape.iter().map(move |offset| anchor + *offset)
    }
}

impl Shift {
    /// Runs that go on in the same direction become one.
    fn new(piece: usize, steps: impl IntoIterator<Item = (Direction, usize)>) -> Self {
        let mut runs: Vec<(Direction, usize)> = Vec::new();
        for (direction, cells) in steps {
            match runs.last_mut() {
                Some((last, so_far)) if *last == direction => *so_far += cells,
                _ => runs.push((direction, cells)),
            }
        }
        Self { piece, runs }
    }
}

impl Blocks {
    /// Off the board counts as wall.
    fn ground_at(&self, cell: Cell) -> Ground {
        self.extent.index(cell).map_or(Ground::Wall, |index| self.ground[index])
    }

    /// Whether the piece could stand here on an otherwise empty board.
    fn has_room(&self, piece: &Piece, anchor: Cell) -> bool {
        piece.cells(anchor).all(|cell| match self.ground_at(cell) {
            Ground::Floor => true,
            Ground::Gate => piece.is_named,
            Ground::Wall => false,
        })
    }

    /// For each cell in reading order, the piece on it.
    fn owners(&self, at: &Anchors) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.extent.area()];
        for (index, (piece, anchor)) in self.pieces.iter().zip(at).enumerate() {
            piece
                .cells(*anchor)
                .filter_map(|cell| self.extent.index(cell))
                .for_each(|cell| owners[cell] = Some(index));
        }
        owners
    }

    fn reached_goal(&self, at: &Anchors) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.iter().all(|(piece, anchor)| at[*piece] == *anchor))
    }
}

impl Rules for Blocks {
    type Position = Anchors;
    type Move = Shift;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn is_solved(&self, at: &Anchors, _: Metric) -> bool {
        self.reached_goal(at).is_some()
    }

    fn play(&self, at: &Anchors, shift: &Shift) -> Result<Anchors, String> {
        routes::follow(self, at, shift)
    }

    fn choices(&self, at: &Anchors, metric: Metric) -> Vec<Shift> {
        routes::open_shifts(self, at, metric)
    }

    fn read_move(&self, _: &Anchors, typed: &TypedMove) -> Result<Shift, String> {
        notation::read(self, typed.text)
    }

    fn write_move(&self, shift: &Shift) -> String {
        notation::write(self, shift)
    }

    fn cost(&self, shift: &Shift, metric: Metric) -> u32 {
        match metric {
            Metric::Moves => 1,
            Metric::Slides => shift.runs.len() as u32,
            Metric::Steps => shift.runs.iter().map(|(_, cells)| *cells as u32).sum(),
        }
    }

    fn join(&self, first: &Shift, second: &Shift) -> Option<Shift> {
        (first.piece == second.piece)
            .then(|| Shift::new(first.piece, first.runs.iter().chain(&second.runs).copied()))
    }

    fn obstacle(&self, at: &Anchors) -> Option<Phrase> {
        let is_shut_out = |(piece, goal): &&(usize, Cell)| {
            let distances = routes::distances(self, &self.pieces[*piece], *goal, Metric::Steps);
            self.extent.index(at[*piece]).is_none_or(|start| distances[start].is_none())
        };
        let shut_out: Option<Vec<_>> =
            self.goals.iter().map(|goal| goal.iter().find(is_shut_out)).collect();
        Some(
            Phrase::new("blocks.shut-out")
                .with("piece", self.pieces[shut_out?[0].0].label.as_str()),
        )
    }

    fn search(
        &self,
        from: &Anchors,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<Solutions<Shift>> {
        space::search(self, from, method, meter).map(Solutions::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let labels: Vec<_> =
            self.goals[0].iter().map(|(piece, _)| self.pieces[*piece].label.as_str()).collect();
        let goal =
            Phrase::new("blocks.goal").counting(labels.len()).with("pieces", labels.join(", "));
        let gates = self.ground.contains(&Ground::Gate).then(|| Phrase::new("blocks.gates"));
        [goal].into_iter().chain(self.conditions()).chain(gates).collect()
    }

    fn conditions(&self) -> Vec<Phrase> {
        Vec::from_iter(
            (self.goals.len() > 1)
                .then(|| Phrase::new("blocks.other-goals").counting(self.goals.len() - 1)),
        )
    }

    fn explain(&self, shift: &Shift) -> Phrase {
        notation::explain(self, shift)
    }

    fn key(&self, shifts: &[Shift]) -> Vec<Phrase> {
        notation::key(self, shifts)
    }
}
