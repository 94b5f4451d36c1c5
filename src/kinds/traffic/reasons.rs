//! Describes cars as [`SlidingPieces`], from which shared code explains why each move of a solution
//! is made, and adds the captions that speak of the targets' lane.

use super::facts;
use super::model::{Offsets, Slide, Traffic};
use crate::kinds::shared::{Milestone, Record, SlidingPieces};
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Fact, Plan};

impl SlidingPieces for Traffic {
    fn piece_count(&self) -> usize {
        self.cars.len()
    }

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
        Phrase::name(key, "car", &self.shown_label(car), car.is_target).with_noun(car.noun())
    }

    fn is_target(&self, car: usize) -> bool {
        self.cars[car].is_target
    }

    fn name_of_only_target(&self, _: usize) -> Phrase {
        Phrase::new("nouns.yours")
    }

    fn arrival(&self, at: &Offsets, car: usize) -> Option<&'static str> {
        at[car].is_none().then_some("traffic.out")
    }

    fn obstacles(&self, at: &Offsets) -> Option<Phrase> {
        let names = self.cars_in_the_way(at).into_iter().map(|car| self.name(car));
        Phrase::listing("traffic.captions.start", names.collect())
    }

    fn own_facts<'a>(plan: &Plan<'a, Self>, record: &Record) -> Vec<Fact<'a>> {
        facts::facts(plan, record)
    }

    fn own_captions(plan: &Plan<Self>, milestone: &Milestone) -> Vec<Phrase> {
        let traffic = plan.rules;
        let slide = plan.moves[milestone.index];
        let before = plan.positions[milestone.index];
        let after = plan.positions[milestone.index + 1];

        let caption = if milestone.record.only_target() == Some(slide.car) {
            let key = match (slide.direction == traffic.exit, slide.cells) {
                (true, 1) => "traffic.captions.edge-forward",
                (true, _) => "traffic.captions.pull-forward",
                (false, 1) => "traffic.captions.edge-back",
                (false, _) => "traffic.captions.pull-back",
            };
            milestone.with_enabled(Phrase::new(key))
        } else if traffic.is_across_lane(before, slide.car)
            == traffic.is_across_lane(after, slide.car)
        {
            None
        } else if traffic.is_in_the_way(before, slide.car) {
            let with_help = milestone.about_helpers("traffic.captions.freed");
            with_help.or_else(|| milestone.about_move("traffic.captions.clears"))
        } else if traffic.is_across_lane(after, slide.car) {
            let enters = milestone.about_move("traffic.captions.enters");
            enters.and_then(|sentence| milestone.with_enabled(sentence))
        } else {
            None
        };
        Vec::from_iter(caption)
    }
}
