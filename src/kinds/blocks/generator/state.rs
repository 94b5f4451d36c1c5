//! A generated layout as a level.

use super::packed::Block;
use crate::kinds::blocks::model::{Blocks, Ground, Piece};
use crate::puzzle::{AnyState, Extent};

/// The other blocks get their letters in reading order.
pub(super) fn state(extent: Extent, layout: &[Block], goal: Block) -> AnyState {
    let anchor = |block: &Block| block.cells()[0];
    let mut blocks = layout.to_vec();
    blocks.sort_by_key(anchor);
    let target = blocks.iter().position(|block| *block == layout[0]).unwrap_or_default();
    let piece = |(nth, block): (usize, &Block)| {
        let letter = b'a' + (nth - usize::from(nth > target)) as u8;
        Piece {
            label: if nth == target { 'x' } else { letter.into() }.into(),
            shape: block.cells().into_iter().map(|cell| cell - anchor(block)).collect(),
            is_named: nth == target,
            is_wanted: nth == target,
        }
    };
    let rules = Blocks {
        notation: Default::default(),
        extent,
        ground: vec![Ground::Floor; extent.area()],
        pieces: blocks.iter().enumerate().map(piece).collect(),
        goals: vec![vec![(target, anchor(&goal))]],
    };
    AnyState::new(rules, blocks.iter().map(anchor).collect())
}
