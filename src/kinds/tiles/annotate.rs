//! Tells an author's marks which tiles there are, and which way a move goes.

use super::facts::tile_name;
use super::model::{GAP, Permutation, Push, Tile, Tiles};
use crate::message::Phrase;
use crate::puzzle::{Annotate, NamedPiece, Route, Rules, TypedMove};

impl Annotate for Tiles {
    fn named_pieces(&self, at: &Permutation) -> Vec<NamedPiece> {
        let named = |&tile: &Tile| NamedPiece {
            number: tile.into(),
            label: tile.to_string(),
            name: tile_name(tile),
        };
        at.iter().filter(|tile| **tile != GAP).map(named).collect()
    }

    fn route(&self, at: &Permutation, typed: &TypedMove) -> Result<Route, Phrase> {
        let Push { tile, direction } = self.read_move(at, typed)?;
        Ok(Route::Slide {
            body: vec![self.cell_of(at, tile)],
            legs: vec![direction.vector()],
            leaves_board: false,
        })
    }
}
