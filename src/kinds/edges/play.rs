//! Playing an edge-matching level with a pointer: dragging loose pieces into the frame, and tapping
//! them to turn them.
//!
//! The frame must be filled in reading order, just as a solution is written. How the player has
//! turned the loose pieces is no part of a position, and comes in the [`Rotations`]. Points are
//! measured in cells.

use kurbo::{Point, Rect, Shape as _};

use super::frame_drawing::FrameDrawing;
use super::model::{Edges, Placement, Turns};
use crate::kinds::shared::Emphasis;
use crate::message::Phrase;
use crate::puzzle::{Arrangement, Cell, Drag, Handle, Play, Playfield, Rotations, Tap, View};
use crate::scene::Pen;

impl Play for Edges {
    /// Only the picture of the puzzle itself has the loose pieces.
    fn picture_with_handles(
        &self,
        at: &Vec<Placement>,
        view: View<'_, Placement>,
        pen: Pen,
    ) -> Playfield {
        let loose = if matches!(view, View::Puzzle) { self.loose_pieces(at) } else { Vec::new() };
        let mut drawing = FrameDrawing::new(self, loose.len(), pen);
        let mut handles = Vec::new();
        for (cell, placement) in self.extent.cells().zip(at.iter().chain(view.shown())) {
            let emphasis = Emphasis::of(placement.piece, view.shown().map(|shown| shown.piece));
            drawing.add_piece(cell.centre(), placement, emphasis);
            handles.push(handle(self, cell.centre(), placement));
        }
        for (spot, piece) in loose.into_iter().enumerate() {
            let placement = Placement::unturned(piece);
            drawing.add_loose(spot, &placement);
            handles.push(handle(self, drawing.loose_spot(spot), &placement));
        }
        drawing.canvas.into_playfield(handles)
    }

    fn playfield(&self, at: &Vec<Placement>, rotations: &Rotations, pen: Pen) -> Playfield {
        let drawing = FrameDrawing::new(self, self.pieces.len(), pen);
        lay_out(self, drawing, at, rotations)
    }

    fn upright_playfield(&self, at: &Vec<Placement>, rotations: &Rotations, pen: Pen) -> Playfield {
        let under_the_frame = Arrangement { is_beside: false, is_compact: false };
        let drawing = FrameDrawing::arranged(self, self.pieces.len(), under_the_frame, pen);
        lay_out(self, drawing, at, rotations)
    }

    fn interpret(
        &self,
        at: &Vec<Placement>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<Placement>, Phrase> {
        let Some(drop_cell) = self.extent.index(Cell::containing(drag.to)) else { return Ok(None) };
        let current_cell = at.iter().position(|placement| placement.piece == drag.piece);
        if current_cell == Some(drop_cell) {
            return Ok(None);
        }

        let next_cell = at.len();
        let is_loose = current_cell.is_none();
        if is_loose && drop_cell != next_cell {
            let cell = self.extent.cell(next_cell);
            return Err(Phrase::new("edges.refused.order").with("cell", cell.phrase()));
        }
        // Dragging a placed piece elsewhere gives a move too, so that the rules can say why it is
        // refused.
        Ok(Some(as_turned_by_player(self, at, drag.piece, rotations)))
    }

    /// A piece that is dragged out of the frame takes those that were placed after it along.
    fn moves_taken_back(&self, at: &Vec<Placement>, drag: Drag) -> usize {
        if self.extent.index(Cell::containing(drag.to)).is_some() {
            return 0;
        }
        at.iter().skip_while(|placement| placement.piece != drag.piece).count()
    }

    fn drag_for(&self, at: &Vec<Placement>, placement: &Placement) -> Option<Drag> {
        Some(Drag { piece: placement.piece, to: self.extent.cell(at.len()).centre() })
    }

    /// A tap turns a loose piece if it may be turned, and otherwise sends it to the next cell.
    fn tap(&self, at: &Vec<Placement>, piece: usize) -> Tap {
        if !self.loose_pieces(at).contains(&piece) {
            return Tap::Select;
        }
        let may_turn = match self.turns {
            Turns::Free => true,
            Turns::Together => at.is_empty(),
            Turns::None => false,
        };
        if may_turn {
            Tap::Rotate(rotation_key(self, piece))
        } else {
            Tap::DropAt(self.extent.cell(at.len()).centre())
        }
    }
}

/// The entry of the [`Rotations`] that holds a piece's turns. Pieces that must all face one way
/// share one entry.
fn rotation_key(edges: &Edges, piece: usize) -> usize {
    if edges.turns == Turns::Free { piece } else { 0 }
}

/// A loose piece, turned as the player has it. Where all pieces must face one way, the first placed
/// piece decides.
fn as_turned_by_player(
    edges: &Edges,
    placed: &[Placement],
    piece: usize,
    rotations: &Rotations,
) -> Placement {
    let quarters = match (edges.turns, placed.first()) {
        (Turns::Together, Some(first)) => first.quarters,
        _ => rotations.get(&rotation_key(edges, piece)).copied().unwrap_or(0),
    };
    Placement { piece, quarters }
}

/// Adds all pieces to a drawing that has room for them all to be loose, and gives each a handle.
fn lay_out(
    edges: &Edges,
    mut drawing: FrameDrawing,
    placed: &[Placement],
    rotations: &Rotations,
) -> Playfield {
    if placed.len() < edges.extent.area() {
        drawing.mark_next_cell(edges.extent.cell(placed.len()));
    }

    let mut handles = Vec::new();
    for (cell, placement) in edges.extent.cells().zip(placed) {
        drawing.add_piece(cell.centre(), placement, Emphasis::Even);
        handles.push(handle(edges, cell.centre(), placement));
    }
    for piece in edges.loose_pieces(placed) {
        // Each piece has a spot of its own, so that the others stay where they are when it is
        // placed.
        let centre = drawing.loose_spot(piece);
        let placement = as_turned_by_player(edges, placed, piece, rotations);
        drawing.add_loose(piece, &placement);
        handles.push(handle(edges, centre, &placement));
    }
    drawing.canvas.into_playfield(handles)
}

fn handle(edges: &Edges, centre: Point, placement: &Placement) -> Handle {
    let label = &edges.pieces[placement.piece].label;
    let square = Rect::from_center_size(centre, (1.0, 1.0)).to_path(0.0);
    Handle {
        quarters: placement.quarters,
        is_lifted: true,
        ..Handle::new(placement.piece, label, square, vec![centre])
    }
}
