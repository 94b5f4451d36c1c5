//! Turning a generated layout of unlabelled blocks into a level.

use super::packed::Block;
use crate::kinds::blocks::model::{Blocks, Ground, Piece};
use crate::puzzle::{AnyState, Extent};

/// The level that starts at `layout`, whose first block is the target and must get to `goal`. The
/// target is labelled `x`, and the other blocks get letters from `a` on, in reading order.
pub(super) fn level_of(extent: Extent, layout: &[Block], goal: Block) -> AnyState {
    let mut blocks = layout.to_vec();
    blocks.sort_by_key(|block| block.anchor());

    let mut pieces = Vec::new();
    let mut target = 0;
    let mut next_letter = b'a';
    for (index, block) in blocks.iter().enumerate() {
        let is_target = *block == layout[0];
        let label = if is_target { 'x' } else { char::from(next_letter) };
        if is_target {
            target = index;
        } else {
            next_letter += 1;
        }
        pieces.push(Piece {
            label: label.into(),
            shape: block.cells().into_iter().map(|cell| cell - block.anchor()).collect(),
            is_named: is_target,
            is_wanted: is_target,
        });
    }

    let rules = Blocks {
        notation: Default::default(),
        extent,
        ground: vec![Ground::Floor; extent.area()],
        pieces,
        goals: vec![vec![(target, goal.anchor())]],
    };
    AnyState::new(rules, blocks.iter().map(|block| block.anchor()).collect())
}
