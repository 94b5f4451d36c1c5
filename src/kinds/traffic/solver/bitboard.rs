//! Rotated bitboards: sets of cells that are kept as bits twice, once row by row and once column by
//! column.
//!
//! A car's *lane* is the row or column that it slides along, and its *offset* is the number of
//! cells of that lane to the left of it or above it. In one of the two copies any lane is a run of
//! neighbouring bits. So the free way ahead of a car is found by counting zeros, whether the car is
//! horizontal or vertical.

use crate::puzzle::Cell;
use crate::search::Field;

const BITS_PER_WORD: usize = u64::BITS as usize;

/// A set of cells. `BOARD` is the number of words in each of its two copies: 1, 4 or 16, for boards
/// of up to 8×8, 16×16 or 32×32 cells.
#[derive(Clone, Copy)]
pub(super) struct Bitboard<const BOARD: usize> {
    /// The cells row by row at index 0, and column by column at index 1.
    copies: [[u64; BOARD]; 2],
}

impl<const BOARD: usize> Bitboard<BOARD> {
    pub const EMPTY: Self = Self { copies: [[0; BOARD]; 2] };

    /// The number of bits for each row or column, which is the side of the largest square board
    /// that fits: 8, 16 or 32. It divides the bits of a word, so a lane never straddles two words.
    pub const BITS_PER_LANE: usize = (BITS_PER_WORD * BOARD).isqrt();

    pub fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut by_rows = [0; BOARD];
        let mut by_columns = [0; BOARD];
        for cell in cells {
            let (row, column) = (cell.row as usize, cell.column as usize);
            set_bit(&mut by_rows, row * Self::BITS_PER_LANE + column);
            set_bit(&mut by_columns, column * Self::BITS_PER_LANE + row);
        }
        Self { copies: [by_rows, by_columns] }
    }

    /// Adds the cells of `other` to this set.
    #[inline]
    pub fn add(&mut self, other: &Self) {
        let words = self.copies.as_flattened_mut();
        for (word, other_word) in words.iter_mut().zip(other.copies.as_flattened()) {
            *word |= other_word;
        }
    }

    /// The cells of this set that lie in a car's lane, as a *lane mask*: bit `n` stands for the
    /// lane's cell `n`.
    #[inline]
    pub fn along(&self, car: &CarLane) -> u64 {
        // A horizontal car reads the copy by rows, and a vertical car the copy by columns.
        let words = &self.copies[usize::from(car.is_vertical)];
        // The index is always below `BOARD`, but `% BOARD` lets the compiler drop the bounds check.
        let word = words[car.first_bit / BITS_PER_WORD % BOARD];
        (word >> (car.first_bit % BITS_PER_WORD)) & car.whole_lane
    }
}

fn set_bit(words: &mut [u64], bit: usize) {
    words[bit / BITS_PER_WORD] |= 1 << (bit % BITS_PER_WORD);
}

/// What the search knows of one car and its lane.
pub(super) struct CarLane {
    /// The bits that hold the car's offset in a state, which packs the offsets of all cars.
    pub field: Field,
    pub is_vertical: bool,
    /// The bit at which the lane begins, in the copy of a bitboard that suits the car's direction.
    pub first_bit: usize,
    /// The lane mask with a bit for every cell of the lane.
    pub whole_lane: u64,
    /// The number of cells that the car covers.
    pub length: usize,
    /// The index of the car's first footprint in the table that `TrafficSpace` keeps. A *footprint*
    /// is the bitboard of one car at one offset, and a car's footprints are in order from offset 0.
    pub first_footprint: usize,
    /// The offset at which the car touches the exit, if it is a *target*, which is a car that must
    /// drive out. Any other car has `usize::MAX`, which it never reaches.
    pub exit_offset: usize,
    /// The offset that stands for having left the board. It is one more than the last real one.
    pub out_offset: usize,
}
