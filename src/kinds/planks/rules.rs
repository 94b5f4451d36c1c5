//! The rules of a river crossing.

use super::model::{Action, River, RiverState};
use super::{hiking, notation, space};
use crate::message::Phrase;
use crate::puzzle::{Extent, Method, Metric, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for River {
    type Position = RiverState;
    type Move = Action;

    fn extent(&self) -> Extent {
        self.pegs.extent
    }

    fn is_solved(&self, at: &RiverState, metric: Metric) -> bool {
        match metric {
            Metric::Steps => at.hiker == self.goal,
            _ => hiking::way_to_goal(self, at).is_some(),
        }
    }

    fn play(&self, at: &RiverState, action: &Action) -> Result<RiverState, Phrase> {
        hiking::act(self, at, action)
    }

    fn candidate_moves(&self, at: &RiverState, metric: Metric) -> impl IntoIterator<Item = Action> {
        hiking::candidate_moves(self, at, metric)
    }

    fn read_move(&self, at: &RiverState, typed: &TypedMove) -> Result<Action, Phrase> {
        notation::read(self, at, typed.text)
    }

    fn write_move(&self, action: &Action) -> String {
        notation::write(self, action)
    }

    fn cost(&self, action: &Action, metric: Metric) -> u32 {
        match (action, metric) {
            // The walk has one stump more than steps, and the lift and the lay add two.
            (Action::Relocate(trip), Metric::Steps) => trip.walk.len() as u32 + 1,
            (Action::Relocate(_) | Action::Lay(_), _) | (_, Metric::Steps) => 1,
            (Action::Walk(_) | Action::Lift(_), _) => 0,
        }
    }

    fn obstacle(&self, at: &RiverState) -> Option<Phrase> {
        space::least_cost(self, at.hiker, &self.lengths(at), |_| 0)
            .is_none()
            .then(|| Phrase::new("planks.no-route"))
    }

    fn search(
        &self,
        from: &RiverState,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Action>> {
        space::search(self, from, method, meter).map(SolutionSet::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![Phrase::new("planks.goal").with("stump", self.name(self.goal))]
    }

    fn explain(&self, action: &Action) -> Phrase {
        notation::explain(self, action)
    }

    fn key(&self, actions: &[Action]) -> Vec<Phrase> {
        notation::key(self, actions)
    }
}
