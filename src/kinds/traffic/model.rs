//! The cars, walls and exit of a traffic level, its positions and its moves.

use crate::puzzle::{Cell, Direction, Extent, Notation};

#[derive(Debug, Clone)]
pub(super) struct Traffic {
    pub extent: Extent,
    pub walls: Vec<Cell>,
    /// In the reading order of the start position, which decides among equally short solutions.
    pub cars: Vec<Car>,
    /// The way that the targets drive out, along their lane.
    pub exit: Direction,
    pub notation: Notation,
    /// Whether two labels differ only by case, so that no notation may change it.
    pub case_matters: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Car {
    /// As typed.
    pub label: String,
    /// Right or down: the way in which its offset grows.
    pub forward: Direction,
    /// Its row, or its column if it is vertical.
    pub lane: usize,
    pub length: usize,
    pub is_target: bool,
}

/// For each car, how many cells of its lane lie before it; none once it has driven out.
pub(super) type Offsets = Vec<Option<u8>>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Slide {
    pub car: usize,
    pub direction: Direction,
    /// Counted up to the edge of the board, even if the car drives on.
    pub cells: usize,
    pub leaves: bool,
}

impl Car {
    /// The cell at some distance along its lane.
    pub fn cell(&self, along: usize) -> Cell {
        if self.forward.is_horizontal() {
            Cell::new(self.lane, along)
        } else {
            Cell::new(along, self.lane)
        }
    }

    pub fn cells(&self, offset: usize) -> impl Iterator<Item = Cell> {
        (offset..offset + self.length).map(|along| self.cell(along))
    }

    /// The end of the car that leads in a direction.
    pub fn nose(&self, offset: usize, direction: Direction) -> Cell {
        self.cell(if direction.is_forward() { offset + self.length - 1 } else { offset })
    }

    pub fn covers(&self, offset: usize, cell: Cell) -> bool {
        let (lane, along) = if self.forward.is_horizontal() {
            (cell.row, cell.column)
        } else {
            (cell.column, cell.row)
        };
        lane == self.lane as i32 && (offset as i32..(offset + self.length) as i32).contains(&along)
    }
}

impl Traffic {
    /// The offset of a car at the far end of its lane.
    pub fn last_offset(&self, car: &Car) -> usize {
        (if car.forward.is_horizontal() { self.extent.columns } else { self.extent.rows })
            - car.length
    }

    /// The cells between a car and the edge of the board.
    pub fn room(&self, car: &Car, offset: usize, direction: Direction) -> usize {
        if direction.is_forward() { self.last_offset(car) - offset } else { offset }
    }

    /// The cars still on the board, each with its number and its offset.
    pub fn parked<'a>(&'a self, at: &'a Offsets) -> impl Iterator<Item = (usize, &'a Car, usize)> {
        let cars = self.cars.iter().zip(at).enumerate();
        cars.filter_map(|(index, (car, offset))| Some((index, car, usize::from((*offset)?))))
    }

    pub fn car_on(&self, at: &Offsets, cell: Cell) -> Option<usize> {
        self.parked(at).find(|(_, car, offset)| car.covers(*offset, cell)).map(|(index, ..)| index)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Car> {
        self.cars.iter().filter(|car| car.is_target)
    }
}
