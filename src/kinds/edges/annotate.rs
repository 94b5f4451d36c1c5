//! Tells an author's marks which pieces there are, and where a move puts one.

use super::facts::piece_name;
use super::model::{Edges, Placement};
use crate::message::Phrase;
use crate::puzzle::{Annotate, NamedPiece, Route, Rules, TypedMove};

impl Annotate for Edges {
    fn named_pieces(&self, _: &Vec<Placement>) -> Vec<NamedPiece> {
        let mut named = Vec::new();
        for (number, piece) in self.pieces.iter().enumerate() {
            let name = piece_name(self, number);
            named.push(NamedPiece { number, label: piece.label.clone(), name });
        }
        named
    }

    /// The frame is filled in reading order, so every move goes to the first empty cell.
    fn route(&self, at: &Vec<Placement>, typed: &TypedMove) -> Result<Route, Phrase> {
        let Placement { piece, .. } = self.read_move(at, typed)?;
        if !self.loose_pieces(at).contains(&piece) {
            let label = self.pieces[piece].label.as_str();
            return Err(Phrase::new("edges.refused.placed").with("piece", label));
        }
        Ok(Route::Place { piece, cell: self.extent.cell(at.len()) })
    }
}
