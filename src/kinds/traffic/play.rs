//! Turns drags of a pointer into slides of cars, and slides back into drags. Distances are in
//! cells, and a car is held by its anchor: the middle of its top or left cell.

use super::model::{Offsets, ParkedCar, Slide, Traffic};
use super::{legal_moves, picture};
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Direction, Drag, Metric, Play, Playfield, Rotations, View};
use crate::scene::Pen;

/// A car that is pulled this many cells across its lane was meant to move sideways.
const SIDEWAYS_PULL: f64 = 0.5;

impl Play for Traffic {
    fn picture_with_handles(&self, at: &Offsets, view: View<'_, Slide>, pen: Pen) -> Playfield {
        let handles = self.parked(at).map(|ParkedCar { index, car, offset }| {
            let cells: Vec<_> = car.cells(offset).collect();
            handle(index, self.shown_label(car), &cells)
        });
        picture::draw(self, at, view, pen).into_playfield(handles)
    }

    /// The car follows the pointer along its lane, as far as there is room. A target leaves once
    /// it reaches the last cell before the exit, so no drag stops it there.
    fn interpret(&self, at: &Offsets, drag: Drag, _: &Rotations) -> Result<Option<Slide>, Phrase> {
        let car = &self.cars[drag.piece];
        let Some(offset) = at[drag.piece] else { return Ok(None) };
        let pull = drag.to - car.cell(offset.into()).centre();
        let cells_forward = pull.dot(car.forward.vector()).round();

        // A pull that the car cannot follow gives a slide of one cell, so that the rules can tell
        // the player why they refuse it.
        let refused_slide =
            |direction| Slide { car: drag.piece, direction, cells: 1, leaves: false };
        if cells_forward == 0.0 {
            let is_sideways = pull.cross(car.forward.vector()).abs() >= SIDEWAYS_PULL;
            return Ok(is_sideways.then(|| refused_slide(Direction::of(pull))));
        }

        let direction = if cells_forward > 0.0 { car.forward } else { car.forward.opposite() };
        let follows_pull = |slide: &Slide| {
            slide.car == drag.piece
                && slide.direction == direction
                && slide.cells as f64 <= cells_forward.abs()
        };
        let slides = legal_moves::legal_slides(self, at, Metric::Moves);
        let longest = slides.into_iter().filter(follows_pull).max_by_key(Slide::cells_through_exit);
        Ok(Some(longest.unwrap_or(refused_slide(direction))))
    }

    fn drag_for(&self, at: &Offsets, slide: &Slide) -> Option<Drag> {
        let offset = at[slide.car]?;
        let car = &self.cars[slide.car];
        let reaches_exit = car.is_target
            && slide.direction == self.exit
            && slide.cells == self.cells_to_edge(car, offset.into(), self.exit);
        if reaches_exit && !slide.leaves {
            return None;
        }
        let anchor = car.cell(offset.into());
        let destination = anchor.moved(slide.direction, slide.cells_through_exit());
        Some(Drag { piece: slide.car, to: destination.centre() })
    }
}
