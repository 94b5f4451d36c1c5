//! Blocks on a board of at most 6×6 cells, in a form that is quick to explore.

use crate::kinds::shared::Reversible;
use crate::puzzle::{Cell, Extent};
use crate::search;

/// Cells are the bits of a word, a byte to a row. The rest of each byte is wall.
const ROW: usize = 8;
pub(super) const LONGEST_SIDE: usize = 6;
/// A position has a byte for each.
pub(super) const MOST_BLOCKS: usize = 16;

/// A piece without a label.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Block {
    /// Its cells when it is pushed into the top left corner.
    pub shape: u64,
    /// The bit that this corner has moved to.
    pub corner: u8,
}

impl Block {
    pub fn at(shape: u64, corner: Cell) -> Self {
        Self { shape, corner: (corner.row as usize * ROW + corner.column as usize) as u8 }
    }

    pub fn bits(self) -> u64 {
        self.shape << self.corner
    }

    /// In reading order.
    pub fn cells(self) -> Vec<Cell> {
        ones(self.bits())
            .map(|bit| Cell::new(usize::from(bit) / ROW, usize::from(bit) % ROW))
            .collect()
    }
}

#[inline]
pub(super) fn ones(bits: u64) -> impl Iterator<Item = u8> {
    search::ones(bits).map(|bit| bit as u8)
}

pub(super) fn floor(extent: Extent) -> u64 {
    extent.cells().fold(0, |floor, cell| floor | Block::at(1, cell).bits())
}

/// The corners at which a shape covers only free cells.
#[inline]
pub(super) fn room_for(shape: u64, free: u64) -> u64 {
    ones(shape).fold(u64::MAX, |corners, cell| corners & free >> cell)
}

/// The same blocks in another position.
pub(super) fn moved(layout: &[Block], to: u128) -> Vec<Block> {
    layout.iter().zip(to.to_le_bytes()).map(|(block, corner)| Block { corner, ..*block }).collect()
}

/// The shapes of some blocks. A position is their corners, in rising order among those alike.
pub(super) struct PackedBlocks {
    floor: u64,
    /// The target is the first, and has a shape of its own.
    shapes: Vec<u64>,
    goal: u8,
}

impl PackedBlocks {
    /// The tray and the position of a layout that is sorted after its target.
    pub fn new(extent: Extent, layout: &[Block], goal: Block) -> (Self, u128) {
        let shapes = layout.iter().map(|block| block.shape).collect();
        let position = layout.iter().rev().fold(0, |at, block| at << 8 | u128::from(block.corner));
        (Self { floor: floor(extent), shapes, goal: goal.corner }, position)
    }

    #[inline]
    pub fn free(&self, at: u128) -> u64 {
        let blocks = self.shapes.iter().zip(at.to_le_bytes());
        blocks.fold(self.floor, |free, (shape, corner)| free ^ shape << corner)
    }

    #[inline]
    fn shifted(&self, mut corners: [u8; MOST_BLOCKS], mut nth: usize, to: u8) -> u128 {
        let shape = self.shapes[nth];
        while nth > 0 && self.shapes[nth - 1] == shape && corners[nth - 1] > to {
            corners[nth] = corners[nth - 1];
            nth -= 1;
        }
        while self.shapes.get(nth + 1) == Some(&shape) && corners[nth + 1] < to {
            corners[nth] = corners[nth + 1];
            nth += 1;
        }
        corners[nth] = to;
        u128::from_le_bytes(corners)
    }
}

impl Reversible for PackedBlocks {
    type Position = u128;

    #[inline]
    fn is_solved(&self, at: u128) -> bool {
        at as u8 == self.goal
    }

    #[inline]
    fn for_each_move(&self, at: u128, mut reach: impl FnMut(u128)) {
        let grown = |bits: u64| bits | bits << 1 | bits >> 1 | bits << ROW | bits >> ROW;
        let (free, corners) = (self.free(at), at.to_le_bytes());
        let beside_gap = grown(free);
        for (nth, (&shape, corner)) in self.shapes.iter().zip(corners).enumerate() {
            if shape << corner & beside_gap == 0 {
                continue;
            }
            let room = room_for(shape, free | shape << corner);
            let mut reached = 1 << corner;
            while grown(reached) & room != reached {
                reached = grown(reached) & room;
            }
            ones(reached ^ 1 << corner).for_each(|to| reach(self.shifted(corners, nth, to)));
        }
    }
}
