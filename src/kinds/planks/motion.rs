//! The hiker and his planks in motion.

use super::drawing::Drawing;
use super::hiking;
use super::model::{Action, GapId, River, RiverState, Stump};
use crate::kinds::shared::Emphasis;
use crate::puzzle::View;
use crate::scene::{Keyframe, Pen};

/// The shares of a move at which the hiker has reached the plank, and at which he lays it.
const FETCHED: f64 = 0.3;
const CARRIED: f64 = 0.75;

pub(super) fn keyframe(
    river: &River,
    at: &RiverState,
    view: View<'_, Action>,
    pen: Pen,
) -> Keyframe {
    let mut drawing = Drawing::new(river, pen);
    at.planks.iter().for_each(|plank| drawing.add_plank(*plank, Some(Emphasis::Even)));
    drawing.add_stumps(None);
    let hiker = drawing.hiker(at.carried.is_some());
    drawing.stamp(at.hiker, hiker.clone());

    let centres = |stumps: &[Stump]| {
        stumps.iter().map(|stump| river.stumps[*stump].centre()).collect::<Vec<_>>()
    };
    // A plank's symbol, where that lies, and where it is when carried by its middle along a walk.
    let carry = |drawing: &Drawing, gap: GapId, walk: &[Stump]| {
        let (first, along) = drawing.span(gap);
        let held: Vec<_> = centres(walk).into_iter().map(|centre| centre - along / 2.0).collect();
        (drawing.plank(along, Some(Emphasis::Even)), vec![first], held)
    };
    let lay = |drawing: &mut Drawing, gap, stump, from| {
        let (plank, laid, held) = carry(drawing, gap, &[stump]);
        drawing.canvas.tween(plank, [held, laid].concat(), from..1.0);
    };
    match view {
        View::Puzzle => {}
        View::End => {
            let way = hiking::way_to_goal(river, at);
            drawing.canvas.tween(hiker, centres(&way.unwrap_or(vec![at.hiker])), 0.0..1.0);
        }
        View::Before(Action::Walk(to)) => {
            drawing.canvas.tween(hiker, centres(&[at.hiker, *to]), 0.0..1.0)
        }
        View::Before(Action::Lift(gap)) => {
            let (plank, laid, held) = carry(&drawing, *gap, &[at.hiker]);
            drawing.canvas.tween(plank, [laid, held].concat(), 0.0..1.0);
        }
        View::Before(Action::Lay(gap)) => lay(&mut drawing, *gap, at.hiker, 0.0),
        View::Before(Action::Relocate(trip)) => {
            let ends = river.gaps[trip.from].ends;
            let lifted = trip.walk.iter().rposition(|stump| ends.contains(stump)).unwrap_or(0);
            let (fetching, carrying) = (&trip.walk[..=lifted], &trip.walk[lifted..]);
            let (plank, laid, held) = carry(&drawing, trip.from, carrying);
            let in_hand = FETCHED + 0.15;
            drawing.canvas.tween(hiker.clone(), centres(fetching), 0.0..FETCHED);
            drawing.canvas.tween(plank.clone(), [laid[0], held[0]], FETCHED..in_hand);
            drawing.canvas.tween(hiker, centres(carrying), in_hand..CARRIED);
            drawing.canvas.tween(plank.clone(), held, in_hand..CARRIED);
            drawing.canvas.tween(plank, [], CARRIED..CARRIED);
            lay(&mut drawing, trip.to, carrying[carrying.len() - 1], CARRIED);
        }
    }
    drawing.canvas.into_keyframe()
}
