//! Turning the path that a search has found into moves of labelled pieces.
//!
//! A search neither tells interchangeable pieces apart nor remembers which way a piece went. All
//! that two of its states in a row show is a *hop*: one anchor was left, and another was reached.

use crate::kinds::blocks::model::{Anchors, BlockMove, Blocks};
use crate::kinds::blocks::paths;
use crate::puzzle::Cell;

/// A move of whichever piece has its anchor at `from`, by any path, to the anchor `to`.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: Cell,
    pub to: Cell,
}

/// Replays `hops` from the position `start`, to find the piece and the simplest path of each.
pub(super) fn to_moves(blocks: &Blocks, start: &Anchors, hops: &[Hop]) -> Vec<BlockMove> {
    let mut at = start.clone();
    let mut moves = Vec::new();
    for hop in hops {
        let block_move =
            move_for(blocks, &at, *hop).expect("a move takes one piece along a free path");
        at[block_move.piece] = hop.to;
        moves.push(block_move);
    }
    moves
}

fn move_for(blocks: &Blocks, at: &Anchors, hop: Hop) -> Option<BlockMove> {
    let piece = at.iter().position(|anchor| *anchor == hop.from)?;
    paths::simplest_move(blocks, at, piece, hop.to)
}
