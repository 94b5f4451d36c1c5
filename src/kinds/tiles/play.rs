//! Playing sliding tiles with a pointer. A tile can be dragged, or tapped to send it into the gap.
//!
//! The number of a piece is the number on its tile.

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use super::picture;
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Drag, Play, Playfield, Rotations, Tap, View};
use crate::scene::Pen;

impl Play for Tiles {
    fn picture_with_handles(&self, at: &Permutation, view: View<'_, Push>, pen: Pen) -> Playfield {
        let tiles = self.extent.cells().zip(at).filter(|(_, tile)| **tile != GAP);
        let handles = tiles.map(|(cell, &tile)| handle(tile.into(), tile.to_string(), &[cell]));
        picture::draw(self, at, view.shown(), pen).into_playfield(handles)
    }

    /// A drag that leaves the tile's cell is a push in the nearest direction, however far it goes.
    fn interpret(
        &self,
        at: &Permutation,
        drag: Drag,
        _: &Rotations,
    ) -> Result<Option<Push>, Phrase> {
        let tile = drag.piece as Tile;
        let start = self.cell_of(at, tile);
        if Cell::containing(drag.to) == start {
            return Ok(None);
        }
        Ok(Some(Push { tile, direction: Direction::of(drag.to - start.centre()) }))
    }

    fn drag_for(&self, at: &Permutation, push: &Push) -> Option<Drag> {
        Some(Drag { piece: push.tile.into(), to: self.cell_of(at, GAP).centre() })
    }

    fn tap(&self, at: &Permutation, _: usize) -> Tap {
        Tap::DropAt(self.cell_of(at, GAP).centre())
    }
}
