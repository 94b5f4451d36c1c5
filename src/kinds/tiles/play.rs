//! Playing sliding tiles with a pointer. A tile can be dragged, or tapped to send it into the gap.
//! One that is further off in the gap's row or column pushes the tiles in between.
//!
//! The number of a piece is the number on its tile.

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use super::picture;
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Drag, Handle, Play, Playfield, Rotations, Tap, View};
use crate::scene::Pen;

impl Play for Tiles {
    fn picture_with_handles(&self, at: &Permutation, view: View<'_, Push>, pen: Pen) -> Playfield {
        let gap = self.cell_of(at, GAP);
        let tiles = self.extent.cells().zip(at).filter(|(_, tile)| **tile != GAP);
        let handles = tiles.map(|(cell, &tile)| Handle {
            pushes: tiles_between(self, at, gap, cell),
            ..handle(tile.into(), tile.to_string(), &[cell])
        });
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

/// The tiles between the gap and a cell, from the gap on. There are none unless the two share a row
/// or a column.
fn tiles_between(tiles: &Tiles, at: &Permutation, gap: Cell, cell: Cell) -> Vec<usize> {
    if gap.row != cell.row && gap.column != cell.column {
        return Vec::new();
    }
    let direction = Direction::of(cell.centre() - gap.centre());
    let between = (1..gap.distance(cell) as usize).map(|distance| gap.moved(direction, distance));
    between.filter_map(|cell| Some(at[tiles.extent.index(cell)?].into())).collect()
}
