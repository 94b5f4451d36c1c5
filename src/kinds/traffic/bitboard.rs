//! Rotated bitboards: cells as bits, both by rows and by columns. Either way a car's lane is then a
//! run of neighbouring bits, and its free way ahead is one count of zeros.

use crate::puzzle::Cell;
use crate::search::Field;

/// Cells as bits, by rows and then again by columns. `BOARD` is 1, 4 or 16 words, for lanes of
/// 8, 16 or 32 cells.
#[derive(Clone, Copy)]
pub(super) struct Bitboard<const BOARD: usize>([[u64; BOARD]; 2]);

impl<const BOARD: usize> Bitboard<BOARD> {
    pub const NONE: Self = Self([[0; BOARD]; 2]);
    pub const LANE: usize = 8 * BOARD.isqrt();

    pub fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut bits = Self::NONE;
        for cell in cells {
            let (row, column) = (cell.row as usize, cell.column as usize);
            for (half, bit) in
                bits.0.iter_mut().zip([row * Self::LANE + column, column * Self::LANE + row])
            {
                half[bit / 64] |= 1 << (bit % 64);
            }
        }
        bits
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        for (word, more) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *word |= more;
        }
    }

    /// The cells in a car's lane, from bit 0 up.
    #[inline]
    pub fn along(&self, lane: &Lane) -> u64 {
        (self.0[usize::from(lane.vertical)][lane.first_bit / 64 % BOARD] >> (lane.first_bit % 64))
            & lane.cells
    }
}

/// What the search needs to know of one car.
pub(super) struct Lane {
    pub field: Field,
    pub vertical: bool,
    pub first_bit: usize,
    /// A bit for each cell of the lane.
    pub cells: u64,
    pub length: usize,
    /// Where this car's offsets begin in the table of covered cells.
    pub first_offset: usize,
    /// For a target, its offset at the exit. Any other car has one that it never reaches.
    pub at_exit: usize,
    /// The offset that stands for having left.
    pub out: usize,
}
