//! Playing sliding blocks with a pointer: what can be dragged, and which move a drag means.
//!
//! Points are measured in cells. A drag tells where the player has let go of a piece's *anchor*,
//! the first of its cells in reading order.

use kurbo::Point;

use super::model::{Anchors, BlockMove, Blocks};
use super::{paths, picture};
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Drag, Metric, Play, Playfield, Rotations, View};
use crate::scene::Pen;

impl Play for Blocks {
    fn picture_with_handles(&self, at: &Anchors, view: View<'_, BlockMove>, pen: Pen) -> Playfield {
        let mut handles = Vec::new();
        for (index, (piece, anchor)) in self.pieces.iter().zip(at).enumerate() {
            let cells: Vec<Cell> = piece.cells(*anchor).collect();
            handles.push(handle(index, &piece.label, &cells));
        }

        picture::draw(self, at, view, pen).canvas.into_playfield(handles)
    }

    /// The piece goes as near to the pointer as it can get, round corners too.
    fn interpret(
        &self,
        at: &Anchors,
        drag: Drag,
        _: &Rotations,
    ) -> Result<Option<BlockMove>, Phrase> {
        let start = at[drag.piece];
        if Cell::containing(drag.to) == start {
            return Ok(None);
        }
        if let Some(block_move) = move_towards_pointer(self, at, drag) {
            return Ok(Some(block_move));
        }

        // The piece can get no nearer. One step towards the pointer lets the rules say what is in
        // its way.
        let direction = Direction::of(drag.to - start.centre());
        Ok(Some(BlockMove::from_steps(drag.piece, [direction])))
    }

    fn corners(&self, at: &Anchors, block_move: &BlockMove) -> Vec<Point> {
        match &block_move.waypoints(at[block_move.piece])[..] {
            [_start, corners @ .., _end] => corners.iter().map(|corner| corner.centre()).collect(),
            _ => Vec::new(),
        }
    }

    fn drag_for(&self, at: &Anchors, block_move: &BlockMove) -> Option<Drag> {
        let end = block_move.end(at[block_move.piece]);
        Some(Drag { piece: block_move.piece, to: end.centre() })
    }
}

/// The legal move that brings the dragged piece nearest to the pointer, if any brings it nearer.
fn move_towards_pointer(blocks: &Blocks, at: &Anchors, drag: Drag) -> Option<BlockMove> {
    let start = at[drag.piece];
    let distance_to_pointer = |anchor: Cell| anchor.centre().distance(drag.to);

    let mut nearest = start;
    for block_move in paths::moves_of(blocks, at, drag.piece, Metric::Moves) {
        let end = block_move.end(start);
        if distance_to_pointer(end) < distance_to_pointer(nearest) {
            nearest = end;
        }
    }
    if nearest == start {
        return None;
    }
    paths::simplest_move(blocks, at, drag.piece, nearest)
}
