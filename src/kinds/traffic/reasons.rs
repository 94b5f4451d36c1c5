//! Cars in the reasons for a solution.

use super::model::{Offsets, Slide, Traffic};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction};

impl SlidingPieces for Traffic {
    fn piece(slide: &Slide) -> usize {
        slide.car
    }

    fn steps(slide: &Slide) -> Vec<Direction> {
        vec![slide.direction; slide.cells + usize::from(slide.leaves)]
    }

    fn cells(&self, at: &Offsets, car: usize) -> Vec<Cell> {
        at[car].into_iter().flat_map(|offset| self.cars[car].cells(offset.into())).collect()
    }

    fn name(&self, car: usize) -> Phrase {
        let car = &self.cars[car];
        let is_lorry = car.length > 2 && !car.is_target;
        Phrase::new(if is_lorry { "traffic.lorry" } else { "traffic.car" })
            .with("car", self.cased(&car.label))
    }

    fn is_target(&self, car: usize) -> bool {
        self.cars[car].is_target
    }

    fn arrival(&self, at: &Offsets, car: usize) -> Option<&'static str> {
        at[car].is_none().then_some("traffic.out")
    }
}
