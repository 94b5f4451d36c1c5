//! Tells an author's marks which pieces there are, and which way a move goes.

use super::model::{Anchors, Blocks};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Annotate, NamedPiece, Route, Rules, TypedMove};

impl Annotate for Blocks {
    fn named_pieces(&self, _: &Anchors) -> Vec<NamedPiece> {
        let mut named = Vec::new();
        for (number, piece) in self.pieces.iter().enumerate() {
            named.push(NamedPiece { number, label: piece.label.clone(), name: self.name(number) });
        }
        named
    }

    fn route(&self, at: &Anchors, typed: &TypedMove) -> Result<Route, Phrase> {
        let block_move = self.read_move(at, typed)?;
        let legs = block_move.runs.iter().map(|run| run.direction.vector() * run.cells as f64);
        Ok(Route::Slide {
            body: self.pieces[block_move.piece].cells(at[block_move.piece]).collect(),
            legs: legs.collect(),
            leaves_board: false,
        })
    }
}
