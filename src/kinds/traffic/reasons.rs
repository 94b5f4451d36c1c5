//! Describes cars as [`SlidingPieces`], from which shared code explains why each move of a solution
//! is made.

use super::model::{Offsets, Slide, Traffic};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction};

impl SlidingPieces for Traffic {
    fn piece(slide: &Slide) -> usize {
        slide.car
    }

    fn steps(slide: &Slide) -> Vec<Direction> {
        vec![slide.direction; slide.cells_through_exit()]
    }

    fn cells(&self, at: &Offsets, car: usize) -> Vec<Cell> {
        match at[car] {
            Some(offset) => self.cars[car].cells(offset.into()).collect(),
            None => Vec::new(),
        }
    }

    fn name(&self, car: usize) -> Phrase {
        let car = &self.cars[car];
        let is_lorry = car.length > 2 && !car.is_target;
        let key = if is_lorry { "traffic.lorry" } else { "traffic.car" };
        Phrase::name(key, "car", &self.shown_label(car), car.is_target)
    }

    fn is_target(&self, car: usize) -> bool {
        self.cars[car].is_target
    }

    fn arrival(&self, at: &Offsets, car: usize) -> Option<&'static str> {
        at[car].is_none().then_some("traffic.out")
    }
}
