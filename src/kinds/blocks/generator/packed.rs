//! Blocks on a tray of at most 6×6 cells, as bitboards that the generator can explore quickly.
//!
//! A set of cells is a `u64` with one byte for each row: the cell in row `r` and column `c` is bit
//! `8 * r + c`. The bits beyond the tray are never free, so they act as walls and no block wraps
//! round to the next row.
//!
//! A block is located by its *corner*, the top left cell of its bounding box. A *layout* is a list
//! of blocks with the target first. A *position* is a `u128` that holds the corner of each block of
//! a layout in one byte.

use crate::kinds::shared::Reversible;
use crate::puzzle::{Cell, Extent};
use crate::search::ones;

const BITS_PER_ROW: usize = 8;
/// The most rows or columns that a tray may have.
pub(super) const LONGEST_SIDE: usize = 6;
/// The most blocks that a layout may have, which is the number of bytes in a position.
pub(super) const MOST_BLOCKS: usize = 16;

// The shapes of Klotski's pieces.
pub(super) const SMALL_SQUARE: u64 = 0x01;
pub(super) const LYING_BAR: u64 = 0x03;
pub(super) const STANDING_BAR: u64 = 0x01_01;
pub(super) const LARGE_SQUARE: u64 = 0x03_03;

/// A piece without a label, at some place in the tray. Blocks sort by their shape, and then by
/// their corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Block {
    /// The cells that the block would cover in the top left corner of the tray.
    pub shape: u64,
    /// The bit of the block's corner.
    pub corner: u8,
}

impl Block {
    pub fn at(shape: u64, corner: Cell) -> Self {
        Self { shape, corner: (corner.row as usize * BITS_PER_ROW + corner.column as usize) as u8 }
    }

    /// The cells that the block covers, as a bitboard.
    pub fn bits(self) -> u64 {
        self.shape << self.corner
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.bits() & other.bits() != 0
    }

    /// The cells that the block covers, in reading order.
    pub fn cells(self) -> Vec<Cell> {
        ones(self.bits()).map(|bit| Cell::new(bit / BITS_PER_ROW, bit % BITS_PER_ROW)).collect()
    }

    /// The block's first cell in reading order. For some L shapes that is not its corner.
    pub fn anchor(self) -> Cell {
        self.cells()[0]
    }
}

/// The indices of the bits that are set, lowest first.
#[inline]
pub(super) fn bit_indices(bits: u64) -> impl Iterator<Item = u8> {
    ones(bits).map(|bit| bit as u8)
}

/// All cells of a tray.
pub(super) fn floor_of(extent: Extent) -> u64 {
    extent.cells().fold(0, |floor, cell| floor | Block::at(SMALL_SQUARE, cell).bits())
}

/// The corners at which a shape would cover only `free` cells.
#[inline]
pub(super) fn corners_with_room(shape: u64, free: u64) -> u64 {
    let mut corners = u64::MAX;
    for offset in bit_indices(shape) {
        corners &= free >> offset;
    }
    corners
}

/// Some cells together with their four neighbours each.
#[inline]
fn with_neighbours(cells: u64) -> u64 {
    cells | cells << 1 | cells >> 1 | cells << BITS_PER_ROW | cells >> BITS_PER_ROW
}

/// The blocks of a layout, moved to another position.
pub(super) fn layout_at(layout: &[Block], position: u128) -> Vec<Block> {
    let corners = position.to_le_bytes();
    layout.iter().zip(corners).map(|(block, corner)| Block { corner, ..*block }).collect()
}

/// What no move changes about a layout: the tray, the shapes and the goal.
///
/// Blocks of one shape are interchangeable. They stand side by side in the layout, and a position
/// keeps their corners in rising order, so that swapping two of them makes no new position.
pub(super) struct PackedBlocks {
    floor: u64,
    /// The shape of each block. The first is the target's, which no other block has.
    shapes: Vec<u64>,
    /// The corner that the target must reach.
    goal_corner: u8,
}

impl PackedBlocks {
    /// Splits a layout into what is fixed, and its position. The blocks after the target must be
    /// sorted.
    pub fn new(extent: Extent, layout: &[Block], goal: Block) -> (Self, u128) {
        let mut corners = [0; MOST_BLOCKS];
        for (corner, block) in corners.iter_mut().zip(layout) {
            *corner = block.corner;
        }
        let shapes = layout.iter().map(|block| block.shape).collect();
        let packed = Self { floor: floor_of(extent), shapes, goal_corner: goal.corner };
        (packed, u128::from_le_bytes(corners))
    }

    /// The cells that no block covers in a position.
    #[inline]
    pub fn free_cells(&self, position: u128) -> u64 {
        let blocks = self.shapes.iter().zip(position.to_le_bytes());
        blocks.fold(self.floor, |free, (shape, corner)| free ^ (shape << corner))
    }

    /// The position after the block at `index` has moved to the corner `to`. One pass of insertion
    /// sort keeps the corners of its shape in order.
    #[inline]
    fn after_move(&self, mut corners: [u8; MOST_BLOCKS], mut index: usize, to: u8) -> u128 {
        let shape = self.shapes[index];
        while index > 0 && self.shapes[index - 1] == shape && corners[index - 1] > to {
            corners[index] = corners[index - 1];
            index -= 1;
        }
        while self.shapes.get(index + 1) == Some(&shape) && corners[index + 1] < to {
            corners[index] = corners[index + 1];
            index += 1;
        }
        corners[index] = to;
        u128::from_le_bytes(corners)
    }
}

/// The corner of the target in a position.
#[inline]
pub(super) fn target_corner(position: u128) -> u8 {
    position as u8
}

impl Reversible for PackedBlocks {
    type Position = u128;

    #[inline]
    fn is_solved(&self, position: u128) -> bool {
        target_corner(position) == self.goal_corner
    }

    #[inline]
    fn for_each_move(&self, position: u128, mut visit: impl FnMut(u128)) {
        let free = self.free_cells(position);
        let near_free = with_neighbours(free);
        let corners = position.to_le_bytes();
        for (index, (&shape, corner)) in self.shapes.iter().zip(corners).enumerate() {
            let covered = shape << corner;
            // A block that touches no empty cell cannot move.
            if covered & near_free == 0 {
                continue;
            }

            // A flood fill on the bitboard finds all corners that the block can reach in one move.
            let room = corners_with_room(shape, free | covered);
            let start = 1 << corner;
            let mut reached = start;
            while with_neighbours(reached) & room != reached {
                reached = with_neighbours(reached) & room;
            }
            for to in bit_indices(reached ^ start) {
                visit(self.after_move(corners, index, to));
            }
        }
    }
}
