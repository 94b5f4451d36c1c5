//! Cars and walls on a board of at most 8×8 cells, in a form that is quick to explore.
//!
//! A *layout* is a list of [`Piece`]s, with the target first and the walls last. The exit is at the
//! forward end of the target's lane. A *position* is a `u64` that holds each car's offset in three
//! bits, the target's lowest. A set of cells is a `u128`, which is a rotated bitboard: the low word
//! has a byte for each row, and the high word has the same cells with a byte for each column.

use foldhash::HashSet;

use crate::kinds::shared::Reversible;
use crate::puzzle::{Cell, Extent};

/// The most cells in a lane. They fill a byte, and an offset fits into [`OFFSET_BITS`].
pub(super) const LONGEST_LANE: usize = 8;

const OFFSET_BITS: usize = 3;
const OFFSET_MASK: u64 = (1 << OFFSET_BITS) - 1;

/// The most cars whose offsets fit into a position.
pub(super) const MOST_CARS: usize = u64::BITS as usize / OFFSET_BITS;

/// The target's index in a layout.
pub(super) const TARGET: usize = 0;

/// The bit of a set of cells at which the copy by columns begins.
const BY_COLUMNS: usize = 64;

/// The bytes in a set of cells: one for each row, and one for each column.
const LANE_BYTES: usize = 2 * LONGEST_LANE;

/// The number of cars whose possible offsets fit into a word, at a byte each.
const CARS_PER_GROUP: usize = 8;

/// A car without a label, or a wall, which is a horizontal piece of length 1.
///
/// Layouts are sorted by the derived order, so the order of the fields decides which levels a seed
/// gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    pub is_vertical: bool,
    /// The row of a horizontal piece, or the column of a vertical one.
    pub lane: usize,
    /// The number of cells of the lane to the left of the piece or above it.
    pub offset: usize,
    pub length: usize,
}

impl Piece {
    pub fn is_wall(self) -> bool {
        self.length == 1
    }

    pub fn shares_lane_with(self, other: Self) -> bool {
        self.is_vertical == other.is_vertical && self.lane == other.lane
    }

    /// The number of cells in the piece's lane.
    pub fn lane_length(self, extent: Extent) -> usize {
        if self.is_vertical { extent.rows } else { extent.columns }
    }

    /// The piece's top or left cell.
    pub fn first_cell(self) -> Cell {
        if self.is_vertical {
            Cell::new(self.offset, self.lane)
        } else {
            Cell::new(self.lane, self.offset)
        }
    }

    /// The set of cells that the piece covers.
    pub fn cells(self) -> u128 {
        let mut cells = 0;
        for along in self.offset..self.offset + self.length {
            let (row, column) =
                if self.is_vertical { (along, self.lane) } else { (self.lane, along) };
            cells |= 1 << (row * LONGEST_LANE + column);
            cells |= 1 << (BY_COLUMNS + column * LONGEST_LANE + row);
        }
        cells
    }
}

/// The set of cells that any of the pieces covers.
pub(super) fn cells_of(pieces: &[Piece]) -> u128 {
    pieces.iter().fold(0, |cells, piece| cells | piece.cells())
}

/// The offset of the car with this index in a position.
#[inline]
pub(super) fn offset_of(position: u64, car: usize) -> usize {
    ((position >> (car * OFFSET_BITS)) & OFFSET_MASK) as usize
}

/// The position with one car at another offset.
#[inline]
fn with_offset(position: u64, car: usize, offset: usize) -> u64 {
    let shift = car * OFFSET_BITS;
    (position & !(OFFSET_MASK << shift)) | ((offset as u64) << shift)
}

/// The index of the one car in which two positions differ.
pub(super) fn moved_car(before: u64, after: u64) -> usize {
    (before ^ after).trailing_zeros() as usize / OFFSET_BITS
}

/// The tables that give the moves of one layout's cars, in any position.
pub(super) struct MoveTables {
    /// The cars, in the order of the layout.
    cars: Vec<CarTable>,
    /// The set of cells that are walls.
    pub walls: u128,
}

struct CarTable {
    /// The set of cells that the car covers at each offset. Entries for offsets that its lane has
    /// no room for mean nothing.
    footprints: [u128; LONGEST_LANE],
    /// The byte of a set of cells that holds the car's lane.
    lane_byte: usize,
    length: usize,
    /// A mask with just the bit that follows the lane's last cell.
    lane_end: u32,
}

impl CarTable {
    fn new(car: Piece, extent: Extent) -> Self {
        let footprint =
            |offset: usize| Piece { offset: offset.min(LONGEST_LANE - car.length), ..car }.cells();
        Self {
            footprints: std::array::from_fn(footprint),
            lane_byte: if car.is_vertical { LONGEST_LANE + car.lane } else { car.lane },
            length: car.length,
            lane_end: 1 << car.lane_length(extent),
        }
    }

    /// A bit for each offset that the car can slide to from `offset`. `occupied` is the bytes of
    /// the set of cells that are not free.
    #[inline]
    fn reachable_offsets(&self, offset: usize, occupied: &[u8; LANE_BYTES]) -> u64 {
        // The `%` changes nothing, but spares the bounds check.
        let blocked = u32::from(occupied[self.lane_byte % LANE_BYTES]) | self.lane_end;

        let free_ahead = (blocked >> (offset + self.length)).trailing_zeros();
        let highest = offset as u32 + free_ahead;

        // The lowest offset is one more than the nearest blocked cell behind the car, or else 0.
        let blocked_behind = blocked & ((1 << offset) - 1);
        let lowest = ((blocked_behind << 1) | 1).ilog2();

        let from_lowest_to_highest: u64 = (2 << highest) - (1 << lowest);
        from_lowest_to_highest - (1 << offset)
    }
}

impl MoveTables {
    /// Returns the tables for a layout, and the position that the layout's cars are in.
    pub fn new(extent: Extent, layout: &[Piece]) -> (Self, u64) {
        let (cars, walls) = layout.split_at(layout.partition_point(|piece| !piece.is_wall()));
        let mut position = 0;
        for (index, car) in cars.iter().enumerate() {
            position = with_offset(position, index, car.offset);
        }

        let cars = cars.iter().map(|car| CarTable::new(*car, extent)).collect();
        (Self { cars, walls: cells_of(walls) }, position)
    }

    /// For each car, the set of cells that it covers at each offset that its lane has room for.
    pub fn footprints(&self) -> impl Iterator<Item = &[u128]> {
        self.cars.iter().map(|car| {
            let last_offset = car.lane_end.ilog2() as usize - car.length;
            &car.footprints[..=last_offset]
        })
    }

    /// Whether the puzzle is *routine*: it has a solution, however long, in which no car but the
    /// target moves twice. This is a depth-first search in which only the target and the cars that
    /// are still at their start may move.
    pub fn is_routine(&self, start: u64) -> bool {
        let mut seen = HashSet::from_iter([start]);
        let mut stack = vec![start];
        while let Some(position) = stack.pop() {
            if self.is_solved(position) {
                return true;
            }
            self.for_each_move(position, |next| {
                let car = moved_car(position, next);
                let may_move = car == TARGET || offset_of(position, car) == offset_of(start, car);
                if may_move && seen.insert(next) {
                    stack.push(next);
                }
            });
        }
        false
    }

    /// The bytes of the set of cells that walls and cars cover.
    #[inline]
    fn occupied(&self, position: u64) -> [u8; LANE_BYTES] {
        let mut cells = self.walls;
        for (index, car) in self.cars.iter().enumerate() {
            cells |= car.footprints[offset_of(position, index)];
        }
        cells.to_le_bytes()
    }
}

impl Reversible for MoveTables {
    type Position = u64;

    /// A position counts as solved when the target stands at the exit, since driving there and
    /// driving out are one and the same move.
    #[inline]
    fn is_solved(&self, position: u64) -> bool {
        let target = &self.cars[TARGET];
        1 << (offset_of(position, TARGET) + target.length) == target.lane_end
    }

    /// The moves come car by car, and for each car by rising offset.
    #[inline]
    fn for_each_move(&self, position: u64, mut visit: impl FnMut(u64)) {
        let occupied = self.occupied(position);

        // The offsets of a whole group of cars are gathered first, a byte for each car. One loop
        // over them all is mispredicted less often than two loops for every car.
        for (group, cars) in self.cars.chunks(CARS_PER_GROUP).enumerate() {
            let first_car = group * CARS_PER_GROUP;
            let mut moves = 0_u64;
            for (nth, car) in cars.iter().enumerate() {
                let offset = offset_of(position, first_car + nth);
                moves |= car.reachable_offsets(offset, &occupied) << (nth * LONGEST_LANE);
            }

            while moves != 0 {
                let bit = moves.trailing_zeros() as usize;
                visit(with_offset(position, first_car + bit / LONGEST_LANE, bit % LONGEST_LANE));
                moves &= moves - 1;
            }
        }
    }
}
