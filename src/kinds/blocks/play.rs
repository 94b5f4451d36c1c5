//! Sliding blocks with a pointer.

use kurbo::Point;

use super::model::{Anchors, Blocks, Shift};
use super::{picture, routes};
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Drag, Metric, Play, Playfield, Rotations, Rules, View};
use crate::scene::Pen;

impl Play for Blocks {
    fn playfield(&self, at: &Anchors, _: &Rotations, pen: Pen) -> Playfield {
        let pieces = self.pieces.iter().zip(at).enumerate();
        let handles = pieces.map(|(index, (piece, anchor))| {
            handle(index, &piece.label, &Vec::from_iter(piece.cells(*anchor)))
        });
        picture::draw(self, at, View::in_play(self.is_solved(at, Metric::Moves)), pen)
            .canvas
            .into_playfield(handles)
    }

    /// The piece goes to the place nearest to the pointer that it can reach, round corners too.
    fn interpret(&self, at: &Anchors, drag: Drag, _: &Rotations) -> Result<Option<Shift>, Phrase> {
        let start = at[drag.piece];
        if Cell::containing(drag.to) == start {
            return Ok(None);
        }
        let miss = |anchor: &Cell| anchor.centre().distance(drag.to);
        let shifts = routes::shifts_of(self, at, drag.piece, Metric::Moves);
        let nearer =
            shifts.iter().map(|shift| shift.end(start)).filter(|end| miss(end) < miss(&start));
        let route = nearer
            .min_by(|a, b| miss(a).total_cmp(&miss(b)))
            .and_then(|end| routes::plainest(self, at, drag.piece, end));
        let nudge = || Shift::new(drag.piece, [(Direction::of(drag.to - start.centre()), 1)]);
        Ok(Some(route.unwrap_or_else(nudge)))
    }

    fn corners(&self, at: &Anchors, shift: &Shift) -> Vec<Point> {
        let stops = shift.runs.iter().scan(at[shift.piece], |anchor, (direction, cells)| {
            *anchor = anchor.moved(*direction, *cells);
            Some(anchor.centre())
        });
        stops.take(shift.runs.len().saturating_sub(1)).collect()
    }

    fn drag_for(&self, at: &Anchors, shift: &Shift) -> Option<Drag> {
        Some(Drag { piece: shift.piece, to: shift.end(at[shift.piece]).centre() })
    }
}
