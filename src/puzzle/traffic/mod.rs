//! Rush Hour: cars slide along their lanes until the target can drive out.

mod bitboard;
mod car_art;
mod driving;
mod estimate;
mod form;
mod generator;
mod notation;
mod picture;
mod planner;
mod ranges;
mod read;
mod small;
mod space;
mod spots;

use super::geometry::{Cell, Direction, Extent};
use super::{Kind, Method, Metric, Notation, Phrase, Rules, Solutions, TypedMove, View};
use crate::search::{Meter, Outcome};

pub(super) static KIND: Kind = Kind {
    name: "traffic",
    aliases: &["rush-hour"],
    keys: &["board", "target", "exit"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [10, 18, 26, 35],
    example: "kind: traffic\nboard: ..aa.o/...b.o/xx.b.o/....../.cc.../......",
    read: read::read,
    generator: generator::GENERATOR,
};

#[derive(Debug, Clone)]
struct Traffic {
    extent: Extent,
    walls: Vec<Cell>,
    /// In the reading order of the start position, which decides among equally short solutions.
    cars: Vec<Car>,
    /// The way that the targets drive out, along their lane.
    exit: Direction,
    notation: Notation,
    /// Whether two labels differ only by case, so that no notation may change it.
    case_matters: bool,
}

#[derive(Debug, Clone)]
struct Car {
    /// As typed.
    label: String,
    /// Right or down: the way in which its offset grows.
    forward: Direction,
    /// Its row, or its column if it is upright.
    lane: usize,
    length: usize,
    is_target: bool,
}

/// For each car, how many cells of its lane lie before it; none once it has driven out.
type Offsets = Vec<Option<u8>>;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Slide {
    car: usize,
    direction: Direction,
    /// Counted up to the edge of the board, even if the car drives on.
    cells: usize,
    leaves: bool,
}

impl Car {
    /// The cell at some distance along its lane.
    fn cell(&self, along: usize) -> Cell {
        if self.forward.is_level() {
            Cell::new(self.lane, along)
        } else {
            Cell::new(along, self.lane)
        }
    }

    fn cells(&self, offset: usize) -> impl Iterator<Item = Cell> {
        (offset..offset + self.length).map(|along| self.cell(along))
    }

    /// The end of the car that leads in a direction.
    fn nose(&self, offset: usize, direction: Direction) -> Cell {
        self.cell(if direction.is_forward() { offset + self.length - 1 } else { offset })
    }

    fn covers(&self, offset: usize, cell: Cell) -> bool {
        let (lane, along) =
            if self.forward.is_level() { (cell.row, cell.column) } else { (cell.column, cell.row) };
        lane == self.lane as i32 && (offset as i32..(offset + self.length) as i32).contains(&along)
    }
}

impl Traffic {
    /// The offset of a car at the far end of its lane.
    fn last_offset(&self, car: &Car) -> usize {
        (if car.forward.is_level() { self.extent.columns } else { self.extent.rows }) - car.length
    }

    /// The cells between a car and the edge of the board.
    fn room(&self, car: &Car, offset: usize, direction: Direction) -> usize {
        if direction.is_forward() { self.last_offset(car) - offset } else { offset }
    }

    /// The cars still on the board, each with its number and its offset.
    fn parked<'a>(&'a self, at: &'a Offsets) -> impl Iterator<Item = (usize, &'a Car, usize)> {
        let cars = self.cars.iter().zip(at).enumerate();
        cars.filter_map(|(index, (car, offset))| Some((index, car, usize::from((*offset)?))))
    }

    fn car_on(&self, at: &Offsets, cell: Cell) -> Option<usize> {
        self.parked(at).find(|(_, car, offset)| car.covers(*offset, cell)).map(|(index, ..)| index)
    }

    fn targets(&self) -> impl Iterator<Item = &Car> {
        self.cars.iter().filter(|car| car.is_target)
    }
}

impl Rules for Traffic {
    type Position = Offsets;
    type Move = Slide;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn is_solved(&self, at: &Offsets, _: Metric) -> bool {
        !self.parked(at).any(|(_, car, _)| car.is_target)
    }

    fn play(&self, at: &Offsets, slide: &Slide) -> Result<Offsets, String> {
        driving::drive(self, at, slide)
    }

    fn choices(&self, at: &Offsets, metric: Metric) -> Vec<Slide> {
        driving::open_slides(self, at, metric)
    }

    fn read_move(&self, at: &Offsets, typed: &TypedMove) -> Result<Slide, String> {
        notation::read(self, at, typed)
    }

    fn write_move(&self, slide: &Slide) -> String {
        notation::write(self, slide)
    }

    fn cost(&self, slide: &Slide, metric: Metric) -> u32 {
        if metric == Metric::Steps { slide.cells as u32 } else { 1 }
    }

    fn join(&self, first: &Slide, second: &Slide) -> Option<Slide> {
        let same_way = first.car == second.car && first.direction == second.direction;
        same_way.then_some(Slide { cells: first.cells + second.cells, ..*second })
    }

    fn advice(&self, _: &Offsets, _: &mut Meter) -> Vec<Phrase> {
        let Extent { rows, columns } = self.extent;
        let advice = || {
            Phrase::new("traffic.not-square")
                .with("columns", columns.to_string())
                .with("rows", rows.to_string())
        };
        Vec::from_iter((rows.abs_diff(columns) == 1).then(advice))
    }

    fn obstacle(&self, at: &Offsets) -> Option<Phrase> {
        driving::lasting_obstacle(self, at)
    }

    fn search(
        &self,
        from: &Offsets,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<Solutions<Slide>> {
        space::search(self, from, method, meter).map(Solutions::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let labels: Vec<_> = self.targets().map(|car| self.cased(&car.label)).collect();
        vec![Phrase::new("traffic.goal").counting(labels.len()).with("cars", labels.join(", "))]
    }

    fn explain(&self, slide: &Slide) -> Phrase {
        notation::explain(self, slide)
    }

    fn key(&self, slides: &[Slide]) -> Vec<Phrase> {
        notation::key(self, slides)
    }
}
