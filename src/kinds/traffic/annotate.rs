//! Tells an author's marks which cars there are, and which way a move goes.

use super::model::{Offsets, ParkedCar, Traffic};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Annotate, NamedPiece, Route, Rules, TypedMove};

impl Annotate for Traffic {
    fn named_pieces(&self, at: &Offsets) -> Vec<NamedPiece> {
        let named = |ParkedCar { index, car, .. }| NamedPiece {
            number: index,
            label: self.shown_label(car),
            name: self.name(index),
        };
        self.parked(at).map(named).collect()
    }

    fn route(&self, at: &Offsets, typed: &TypedMove) -> Result<Route, Phrase> {
        let slide = self.read_move(at, typed)?;
        let car = &self.cars[slide.car];
        let Some(offset) = at[slide.car] else {
            let refusal = Phrase::new("traffic.refused.gone").with("car", self.shown_label(car));
            return Err(refusal.with_noun(car.noun()));
        };
        Ok(Route::Slide {
            body: car.cells(offset.into()).collect(),
            legs: vec![slide.direction.vector() * slide.cells_through_exit() as f64],
            leaves_board: slide.leaves,
        })
    }
}
