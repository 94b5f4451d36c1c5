//! Cars and walls on a board of at most 8×8 cells, in a form that is quick to explore.

use foldhash::HashSet;

use crate::kinds::shared::Reversible;
use crate::puzzle::Extent;

/// The cells of a lane fill a byte, and an offset fits three bits.
pub(crate) const LONGEST_LANE: usize = 8;
const OFFSET_BITS: usize = 3;
/// The offsets of so many fill a word.
pub(super) const MOST_CARS: usize = u64::BITS as usize / OFFSET_BITS;

/// A car without a label. One of length 1 is a wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Parked {
    pub vertical: bool,
    pub lane: usize,
    pub offset: usize,
    pub length: usize,
}

impl Parked {
    pub fn is_wall(self) -> bool {
        self.length == 1
    }

    pub fn lane_length(self, extent: Extent) -> usize {
        if self.vertical { extent.rows } else { extent.columns }
    }

    /// A bit for each cell: by rows in the low word, and again by columns in the high one.
    pub fn cells(self) -> u128 {
        let cell = |along| {
            let (row, column) = if self.vertical { (along, self.lane) } else { (self.lane, along) };
            1 << (row * LONGEST_LANE + column) | 1 << (64 + column * LONGEST_LANE + row)
        };
        (self.offset..self.offset + self.length).fold(0, |cells, along| cells | cell(along))
    }
}

/// The lanes of some cars. A position is their offsets, three bits each.
pub(super) struct PackedCars {
    /// The target is the first.
    lanes: Vec<Lane>,
    pub walls: u128,
}

struct Lane {
    /// The car's cells at each offset.
    covered: [u128; LONGEST_LANE],
    /// Which byte of the cells is this lane.
    byte: usize,
    length: usize,
    /// The bit just past the end of the lane.
    end: u32,
}

impl PackedCars {
    /// The lot and the position of a layout in which the target comes first and walls last.
    pub fn new(extent: Extent, layout: &[Parked]) -> (Self, u64) {
        let (cars, walls) = layout.split_at(layout.partition_point(|parked| !parked.is_wall()));
        let lane = |car: &Parked| Lane {
            covered: std::array::from_fn(|offset| {
                let offset = offset.min(LONGEST_LANE - car.length);
                Parked { offset, ..*car }.cells()
            }),
            byte: car.lane + if car.vertical { LONGEST_LANE } else { 0 },
            length: car.length,
            end: 1 << car.lane_length(extent),
        };
        let walls = walls.iter().fold(0, |cells, wall| cells | wall.cells());
        let position = cars.iter().rev().fold(0, |at, car| at << OFFSET_BITS | car.offset as u64);
        (Self { lanes: cars.iter().map(lane).collect(), walls }, position)
    }

    /// For each car, its cells at each offset that its lane has room for.
    pub fn stops(&self) -> impl Iterator<Item = &[u128]> {
        self.lanes.iter().map(|lane| &lane.covered[..=lane.end.ilog2() as usize - lane.length])
    }

    /// Whether any solution moves no car but the target twice.
    pub fn is_routine(&self, start: u64) -> bool {
        let (mut seen, mut open) = (HashSet::from_iter([start]), vec![start]);
        while let Some(at) = open.pop() {
            if self.is_solved(at) {
                return true;
            }
            self.for_each_move(at, |next| {
                let car = moved_car(at, next);
                let may_move = car == 0 || offset(at, car) == offset(start, car);
                open.extend((may_move && seen.insert(next)).then_some(next));
            });
        }
        false
    }

    #[inline]
    fn occupied(&self, at: u64) -> [u8; 16] {
        let covered =
            self.lanes.iter().enumerate().map(|(car, lane)| lane.covered[offset(at, car)]);
        covered.fold(self.walls, |cells, more| cells | more).to_le_bytes()
    }
}

/// Where the nth car stands in a position.
#[inline]
pub(super) fn offset(at: u64, car: usize) -> usize {
    (at >> (car * OFFSET_BITS)) as usize % LONGEST_LANE
}

/// The car in which two positions differ.
pub(super) fn moved_car(before: u64, after: u64) -> usize {
    (before ^ after).trailing_zeros() as usize / OFFSET_BITS
}

impl Reversible for PackedCars {
    type Position = u64;

    /// The target stands at the exit. Driving there and driving out are the same one move.
    #[inline]
    fn is_solved(&self, at: u64) -> bool {
        1 << (offset(at, 0) + self.lanes[0].length) == self.lanes[0].end
    }

    #[inline]
    fn for_each_move(&self, at: u64, mut reach: impl FnMut(u64)) {
        let occupied = self.occupied(at);
        // All stops are gathered first, a byte for each of eight cars, since one loop over them
        // is mispredicted less than two loops for every car.
        for (group, lanes) in self.lanes.chunks(8).enumerate() {
            let mut stops = 0_u64;
            for (nth, lane) in lanes.iter().enumerate() {
                let offset = offset(at, group * 8 + nth);
                let blocked = u32::from(occupied[lane.byte % 16]) | lane.end;
                let last = offset as u32 + (blocked >> (offset + lane.length)).trailing_zeros();
                let first = ((blocked & ((1 << offset) - 1)) << 1 | 1).ilog2();
                stops |= ((2 << last) - (1 << first) - (1 << offset)) << (nth * 8);
            }
            while stops != 0 {
                let stop = stops.trailing_zeros() as usize;
                let shift = (group * 8 + stop / 8) * OFFSET_BITS;
                reach(at & !(7 << shift) | (stop as u64 % 8) << shift);
                stops &= stops - 1;
            }
        }
    }
}
