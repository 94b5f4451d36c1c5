//! Placing and turning pieces with a pointer. The frame fills row by row, as moves are written.

use kurbo::{Rect, Shape as _};

use super::model::{Edges, Placement, Turns};
use super::picture::Drawing;
use crate::kinds::shared::Emphasis;
use crate::message::Phrase;
use crate::puzzle::{Arrangement, Cell, Drag, Handle, Play, Playfield, Rotations, Tap};
use crate::scene::Pen;

impl Edges {
    /// Pieces that must face one way share an entry of the rotations.
    fn rotation_of(&self, piece: usize) -> usize {
        if self.turns == Turns::Free { piece } else { 0 }
    }

    /// A loose piece as it lies.
    fn held(&self, at: &[Placement], piece: usize, rotations: &Rotations) -> Placement {
        let quarters = match (self.turns, at.first()) {
            (Turns::Together, Some(first)) => first.quarters,
            _ => rotations.get(&self.rotation_of(piece)).copied().unwrap_or(0),
        };
        Placement { piece, quarters }
    }

    fn lay_out(&self, mut drawing: Drawing, at: &[Placement], rotations: &Rotations) -> Playfield {
        self.extent.cells().nth(at.len()).into_iter().for_each(|next| drawing.mark(next));
        let placed = self.extent.cells().map(Cell::centre).zip(at.iter().copied());
        let loose = self
            .loose(at)
            .into_iter()
            .map(|piece| (drawing.loose_place(piece), self.held(at, piece, rotations)));
        let pieces: Vec<_> = placed.chain(loose).collect();
        pieces
            .iter()
            .for_each(|(centre, placement)| drawing.add(*centre, placement, Emphasis::Even));
        drawing.canvas.into_playfield(pieces.into_iter().map(
            |(centre, Placement { piece, quarters })| {
                let square = Rect::from_center_size(centre, (1.0, 1.0)).to_path(0.0);
                Handle {
                    quarters,
                    is_lifted: true,
                    ..Handle::new(piece, &self.pieces[piece].label, square, vec![centre])
                }
            },
        ))
    }
}

impl Play for Edges {
    fn playfield(&self, at: &Vec<Placement>, rotations: &Rotations, pen: Pen) -> Playfield {
        self.lay_out(Drawing::new(self, self.pieces.len(), pen), at, rotations)
    }

    fn upright_playfield(&self, at: &Vec<Placement>, rotations: &Rotations, pen: Pen) -> Playfield {
        let under = Arrangement { is_beside: false, is_compact: false };
        self.lay_out(Drawing::with(self, self.pieces.len(), under, pen), at, rotations)
    }

    fn interpret(
        &self,
        at: &Vec<Placement>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<Placement>, Phrase> {
        let Some(place) = self.extent.index(Cell::containing(drag.to)) else { return Ok(None) };
        match at.iter().position(|placed| placed.piece == drag.piece) {
            Some(own) if own == place => Ok(None),
            None if place != at.len() => Err(Phrase::new("edges.refused.order")
                .with("cell", self.extent.cell(at.len()).phrase())),
            _ => Ok(Some(self.held(at, drag.piece, rotations))),
        }
    }

    fn drag_for(&self, at: &Vec<Placement>, placement: &Placement) -> Option<Drag> {
        Some(Drag { piece: placement.piece, to: self.extent.cell(at.len()).centre() })
    }

    fn tap(&self, at: &Vec<Placement>, piece: usize) -> Tap {
        match self.turns {
            _ if !self.loose(at).contains(&piece) => Tap::Select,
            Turns::Free => Tap::Rotate(self.rotation_of(piece)),
            Turns::Together if at.is_empty() => Tap::Rotate(self.rotation_of(piece)),
            Turns::Together | Turns::None => Tap::DropAt(self.extent.cell(at.len()).centre()),
        }
    }
}
