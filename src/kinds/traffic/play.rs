//! Driving cars with a pointer.

use super::model::{Offsets, Slide, Traffic};
use super::{driving, picture};
use crate::kinds::shared::handle;
use crate::message::Phrase;
use crate::puzzle::{Direction, Drag, Metric, Play, Playfield, Rotations, Rules, View};
use crate::scene::Pen;

impl Play for Traffic {
    fn playfield(&self, at: &Offsets, _: &Rotations, pen: Pen) -> Playfield {
        let cars = self.parked(at).map(|(index, car, offset)| {
            handle(index, self.cased(&car.label), &Vec::from_iter(car.cells(offset)))
        });
        picture::draw(self, at, View::in_play(self.is_solved(at, Metric::Moves)), pen)
            .into_playfield(cars)
    }

    /// The car follows the pointer along its lane, as far as there is room.
    fn interpret(&self, at: &Offsets, drag: Drag, _: &Rotations) -> Result<Option<Slide>, Phrase> {
        let (car, Some(offset)) = (&self.cars[drag.piece], at[drag.piece].map(usize::from)) else {
            return Ok(None);
        };
        let pull = drag.to - car.cell(offset).centre();
        let along = pull.dot(car.forward.vector()).round();
        let nudge = |direction| Slide { car: drag.piece, direction, cells: 1, leaves: false };
        if along == 0.0 {
            return Ok(
                (pull.cross(car.forward.vector()).abs() >= 0.5).then(|| nudge(Direction::of(pull)))
            );
        }
        let direction = if along > 0.0 { car.forward } else { car.forward.opposite() };
        let slides = driving::open_slides(self, at, Metric::Moves).into_iter();
        let within_pull = slides.filter(|slide| {
            (slide.car, slide.direction) == (drag.piece, direction)
                && distance(slide) as f64 <= along.abs()
        });
        Ok(Some(within_pull.max_by_key(distance).unwrap_or(nudge(direction))))
    }

    fn drag_for(&self, at: &Offsets, slide: &Slide) -> Option<Drag> {
        let anchor = self.cars[slide.car].cell(at[slide.car]?.into());
        Some(Drag { piece: slide.car, to: anchor.moved(slide.direction, distance(slide)).centre() })
    }
}

/// A target leaves once its nose is pulled through the exit.
fn distance(slide: &Slide) -> usize {
    slide.cells + usize::from(slide.leaves)
}
