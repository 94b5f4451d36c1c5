//! The pictures of an edge-matching level: the puzzle, a move, a frame of an animation, and the
//! playset to cut out.
//!
//! Every picture shows the frame with the pieces that are placed so far. That of the puzzle itself
//! also shows the loose pieces. This file decides what is shown, and `frame_drawing.rs` lays it
//! out.

use kurbo::Point;

use super::frame_drawing::FrameDrawing;
use super::model::{Edges, Placement};
use super::vignettes;
use crate::kinds::shared::Emphasis;
use crate::puzzle::{Arrangement, Callout, Draw, Play, Playset, RulePicture, View};
use crate::scene::{Keyframe, Pen, Picture, Symbol};

impl Draw for Edges {
    fn picture(&self, at: &Vec<Placement>, view: View<'_, Placement>, pen: Pen) -> Picture {
        self.picture_with_handles(at, view, pen).picture
    }

    /// The picture of a move already has its piece in the frame, and a piece leaves no track.
    fn picture_after(&self, before: &Vec<Placement>, placement: &Placement, pen: Pen) -> Picture {
        self.picture(before, View::Before(placement), pen)
    }

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        vignettes::specimens(self.fit, pen)
    }

    fn legend(&self, at: &Vec<Placement>, pen: Pen) -> Vec<Callout> {
        let loose = self.loose_pieces(at);
        let drawing = FrameDrawing::new(self, loose.len(), pen);
        let callout = |name, origin, symbol: Symbol| {
            let origin = drawing.canvas.sketch.in_points(origin);
            Callout { name, area: symbol.bounds() + origin.to_vec2() }
        };

        let mut callouts = vec![callout("frame", Point::ZERO, drawing.frame_symbol())];
        // No other piece lies to the right of the last one.
        if let Some(&piece) = loose.last() {
            let symbol = drawing.loose_symbol(&Placement::unturned(piece));
            callouts.push(callout("piece", drawing.loose_spot(loose.len() - 1), symbol));
        }
        callouts
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        vignettes::rule_pictures(self.fit, pen)
    }

    fn arranged(&self, at: &Vec<Placement>, arrangement: Arrangement, pen: Pen) -> Option<Picture> {
        // A compact frame is smaller than its pieces, so it can only be drawn empty.
        let is_compact = arrangement.is_compact && at.is_empty();
        let arrangement = Arrangement { is_compact, ..arrangement };

        let loose = self.loose_pieces(at);
        let mut drawing = FrameDrawing::arranged(self, loose.len(), arrangement, pen);
        drawing.add_placed(at, Emphasis::Even);
        for (spot, piece) in loose.into_iter().enumerate() {
            drawing.add_loose(spot, &Placement::unturned(piece));
        }
        Some(drawing.canvas.finish())
    }

    fn keyframe(&self, at: &Vec<Placement>, view: View<'_, Placement>, pen: Pen) -> Keyframe {
        // Each piece has a spot of its own, so that loose pieces stay where they are from one
        // keyframe to the next.
        let mut drawing = FrameDrawing::new(self, self.pieces.len(), pen);
        drawing.add_placed(at, Emphasis::Even);
        let moving_piece = view.shown().map(|placement| placement.piece);
        for piece in self.loose_pieces(at) {
            if Some(piece) != moving_piece {
                drawing.add_loose(piece, &Placement::unturned(piece));
            }
        }

        if let Some(placement) = view.shown() {
            let from = drawing.loose_spot(placement.piece);
            let to = self.extent.cell(at.len()).centre();
            let symbol = drawing.piece_symbol(placement, Emphasis::Even);
            drawing.canvas.tween(symbol, [from, to], 0.0..1.0);
        }
        drawing.canvas.into_keyframe()
    }

    fn playset(&self, _: &Vec<Placement>, pen: Pen) -> Playset {
        let drawing = FrameDrawing::new(self, 0, pen);
        let mut parts = vec![drawing.frame_symbol()];
        for piece in 0..self.pieces.len() {
            parts.push(drawing.piece_symbol(&Placement::unturned(piece), Emphasis::Even));
        }
        Playset { cell: drawing.piece_size(), parts, is_own: true }
    }
}
