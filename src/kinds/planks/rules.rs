//! The [`Rules`] of a river crossing, through which the rest of the crate plays and solves a level.
//!
//! The metric `moves` counts the planks that change place, and walking is free. The metric `steps`
//! counts every walk, lift and lay.

use super::model::{Action, River, RiverState};
use super::{legal_moves, notation, relaxation, space, walks};
use crate::message::Phrase;
use crate::puzzle::{Extent, Method, Metric, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for River {
    type Position = RiverState;
    type Move = Action;

    fn extent(&self) -> Extent {
        self.pegs.extent
    }

    /// Where walking is free, it is enough that the hiker can walk to the goal.
    fn is_solved(&self, at: &RiverState, metric: Metric) -> bool {
        match metric {
            Metric::Steps => at.hiker == self.goal,
            _ => walks::walk_to_goal(self, at).is_some(),
        }
    }

    fn play(&self, at: &RiverState, action: &Action) -> Result<RiverState, Phrase> {
        legal_moves::play(self, at, action)
    }

    fn candidate_moves(&self, at: &RiverState, metric: Metric) -> impl IntoIterator<Item = Action> {
        legal_moves::candidate_moves(self, at, metric)
    }

    fn read_move(&self, at: &RiverState, typed: &TypedMove) -> Result<Action, Phrase> {
        notation::read(self, at, typed.text)
    }

    fn write_move(&self, action: &Action) -> String {
        notation::write(self, action)
    }

    fn cost(&self, action: &Action, metric: Metric) -> u32 {
        if metric != Metric::Steps {
            // A plank has changed place once it is laid.
            return u32::from(action.laid().is_some());
        }
        match action {
            Action::Relocate(relocation) => {
                let planks_walked = relocation.walk.len() as u32 - 1;
                // The lift and the lay are a step each.
                planks_walked + 2
            }
            Action::Walk(_) | Action::Lift(_) | Action::Lay(_) => 1,
        }
    }

    /// There is no solution if every route to the goal has a gap that no plank fits.
    fn obstacle(&self, at: &RiverState) -> Option<Phrase> {
        let route = relaxation::cheapest_route(self, at.hiker, &self.plank_lengths(at), |_| 0);
        route.is_none().then(|| Phrase::new("planks.no-route"))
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
        vec![Phrase::new("planks.goal").with("stump", self.stump_name(self.goal))]
    }

    fn explain(&self, action: &Action) -> Phrase {
        notation::explain(self, action)
    }

    fn key(&self, actions: &[Action]) -> Vec<Phrase> {
        notation::key(self, actions)
    }
}
