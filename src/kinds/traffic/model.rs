//! The types of a traffic level: its cars, walls and exit, its positions and its moves.
//!
//! A car's *lane* is the row or column that it slides along. Its *offset* is the number of cells of
//! that lane to the left of it or above it. *Forward* is the direction in which offsets grow: right
//! or down. A *target* is a car that must drive out through the exit. *The toy* is the Rush Hour
//! set that is sold in shops.

use crate::puzzle::{Cell, Direction, Extent, Notation};

/// The number of cells along each side of the toy's board.
pub(super) const TOY_SIDE: usize = 6;

/// The row that ends in the toy's exit, counted from 0.
pub(super) const TOY_EXIT_ROW: usize = 2;

/// The labels that the toy gives to the player's own cars.
pub(super) const TOY_TARGET_LABELS: [&str; 3] = ["x", "y", "z"];

/// The parts of a level that no move changes.
#[derive(Debug, Clone)]
pub(super) struct Traffic {
    pub extent: Extent,
    pub walls: Vec<Cell>,
    /// The cars in the reading order of the start position. Searches try them in this order, so it
    /// decides among equally short solutions.
    pub cars: Vec<Car>,
    /// The direction in which the targets drive out. All targets share one lane.
    pub exit: Direction,
    pub notation: Notation,
    /// Whether two labels differ only by case, so that no notation may change a label's case.
    pub case_matters: bool,
}

/// A car or a lorry, without its offset.
#[derive(Debug, Clone)]
pub(super) struct Car {
    /// The label as it was typed.
    pub label: String,
    /// Right for a horizontal car, and down for a vertical one.
    pub forward: Direction,
    /// The row of a horizontal car, or the column of a vertical one.
    pub lane: usize,
    /// The number of cells that the car covers.
    pub length: usize,
    pub is_target: bool,
}

/// A position: the offset of each of [`Traffic::cars`], or `None` for a car that has driven out.
pub(super) type Offsets = Vec<Option<u8>>;

/// A car that is still on the board in some position.
#[derive(Clone, Copy)]
pub(super) struct ParkedCar<'a> {
    /// The car's index in [`Traffic::cars`].
    pub index: usize,
    pub car: &'a Car,
    pub offset: usize,
}

/// A move: one car slides some cells in one direction.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Slide {
    /// The car's index in [`Traffic::cars`].
    pub car: usize,
    pub direction: Direction,
    /// The distance, counted only up to the edge of the board even if the car drives out.
    pub cells: usize,
    /// Whether the car drives on through the exit.
    pub leaves: bool,
}

impl Slide {
    /// The distance in cells, with one more for a car that puts its nose through the exit.
    pub fn cells_through_exit(&self) -> usize {
        self.cells + usize::from(self.leaves)
    }
}

impl Car {
    pub fn is_horizontal(&self) -> bool {
        self.forward.is_horizontal()
    }

    /// The name of the noun for such a car, under `nouns` in a template.
    pub fn noun(&self) -> &'static str {
        match self.length {
            _ if self.is_target => "target",
            3.. => "long",
            _ => "piece",
        }
    }

    pub fn shares_lane_with(&self, other: &Self) -> bool {
        self.forward == other.forward && self.lane == other.lane
    }

    /// Whether the car lies along the third row, where the toy has its exit.
    pub fn is_in_toy_exit_row(&self) -> bool {
        self.is_horizontal() && self.lane == TOY_EXIT_ROW
    }

    /// Whether the car has one of [`TOY_TARGET_LABELS`], in either case.
    pub fn has_toy_target_label(&self) -> bool {
        TOY_TARGET_LABELS.iter().any(|label| self.label.eq_ignore_ascii_case(label))
    }

    /// The cell that lies `along` cells from the start of the car's lane.
    pub fn cell(&self, along: usize) -> Cell {
        if self.is_horizontal() { Cell::new(self.lane, along) } else { Cell::new(along, self.lane) }
    }

    /// The cells that the car covers at an offset, in reading order.
    pub fn cells(&self, offset: usize) -> impl Iterator<Item = Cell> {
        (offset..offset + self.length).map(|along| self.cell(along))
    }

    /// The cell under the end of the car that leads when it slides in `direction`.
    pub fn nose(&self, offset: usize, direction: Direction) -> Cell {
        let along = if direction.is_forward() { offset + self.length - 1 } else { offset };
        self.cell(along)
    }

    /// Whether the car, at this offset, covers a cell. The cell may lie off the board.
    pub fn covers(&self, offset: usize, cell: Cell) -> bool {
        let (lane, along) =
            if self.is_horizontal() { (cell.row, cell.column) } else { (cell.column, cell.row) };
        let covered = offset as i32..(offset + self.length) as i32;
        lane == self.lane as i32 && covered.contains(&along)
    }
}

impl Traffic {
    pub fn has_toy_size(&self) -> bool {
        self.extent == Extent { rows: TOY_SIDE, columns: TOY_SIDE }
    }

    /// The number of cells in a car's lane.
    pub fn lane_length(&self, car: &Car) -> usize {
        if car.is_horizontal() { self.extent.columns } else { self.extent.rows }
    }

    /// The offset of a car at the forward end of its lane.
    pub fn last_offset(&self, car: &Car) -> usize {
        self.lane_length(car) - car.length
    }

    /// The offset at which a target touches the exit.
    pub fn exit_offset(&self, target: &Car) -> usize {
        if self.exit.is_forward() { self.last_offset(target) } else { 0 }
    }

    /// The number of cells between a car and the edge of the board, whether they are free or not.
    pub fn cells_to_edge(&self, car: &Car, offset: usize, direction: Direction) -> usize {
        if direction.is_forward() { self.last_offset(car) - offset } else { offset }
    }

    /// The cars that have not driven out.
    pub fn parked<'a>(&'a self, at: &'a Offsets) -> impl Iterator<Item = ParkedCar<'a>> {
        self.cars.iter().zip(at).enumerate().filter_map(|(index, (car, offset))| {
            let offset = usize::from((*offset)?);
            Some(ParkedCar { index, car, offset })
        })
    }

    /// The index of the car that covers a cell.
    pub fn car_on(&self, at: &Offsets, cell: Cell) -> Option<usize> {
        let parked = self.parked(at).find(|parked| parked.car.covers(parked.offset, cell))?;
        Some(parked.index)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Car> {
        self.cars.iter().filter(|car| car.is_target)
    }
}
