//! Makes the keyframes in which the hiker walks and carries planks.
//!
//! A keyframe is a picture of the position before a move, with *tweens*: each takes one symbol
//! along a path during a part of the move. Time runs from 0 at the move's start to 1 at its end.

use kurbo::{Point, Vec2};

use super::canvas::RiverCanvas;
use super::model::{Action, GapId, Relocation, River, RiverState, StumpId};
use super::walks;
use crate::kinds::shared::Emphasis;
use crate::puzzle::View;
use crate::scene::{Keyframe, Pen, Symbol};

/// The time in a relocation at which the hiker has reached the plank.
const FETCHED: f64 = 0.3;

/// The time in a relocation at which he has the plank in his hands.
const LIFTED: f64 = FETCHED + 0.15;

/// The time in a relocation at which he has reached the new gap, and begins to lay the plank.
const CARRIED: f64 = 0.75;

pub(super) fn keyframe(
    river: &River,
    at: &RiverState,
    view: View<'_, Action>,
    pen: Pen,
) -> Keyframe {
    let mut canvas = RiverCanvas::new(river, pen);
    canvas.add_stumps(None);
    for &plank in &at.planks {
        canvas.add_plank(plank, Emphasis::Even);
    }
    canvas.stamp(river.goal, canvas.props.flag());
    let hiker = canvas.props.hiker(at.carried.is_some());
    canvas.stamp(at.hiker, hiker.clone());

    match view {
        View::Puzzle => {}
        View::End => {
            let walk = walks::walk_to_goal(river, at).unwrap_or(vec![at.hiker]);
            canvas.board.tween(hiker, centres(river, &walk), 0.0..1.0);
        }
        View::Before(Action::Walk(to)) => {
            canvas.board.tween(hiker, centres(river, &[at.hiker, *to]), 0.0..1.0);
        }
        View::Before(Action::Lift(gap)) => {
            let plank = PlankSprite::new(&canvas, *gap);
            let path = [plank.in_gap, plank.held_at(canvas.centre(at.hiker))];
            canvas.board.tween(plank.symbol, path, 0.0..1.0);
        }
        View::Before(Action::Lay(gap)) => tween_lay(&mut canvas, *gap, at.hiker, 0.0),
        View::Before(Action::Relocate(relocation)) => {
            tween_relocation(&mut canvas, river, relocation, hiker);
        }
    }
    canvas.board.into_keyframe()
}

/// The symbol of a plank that fits one gap. Its origin is in the middle of the gap's first stump.
struct PlankSprite {
    symbol: Symbol,
    /// Where the origin is while the plank lies in the gap.
    in_gap: Point,
    /// The vector from the origin to the plank's middle.
    to_middle: Vec2,
}

impl PlankSprite {
    fn new(canvas: &RiverCanvas, gap: GapId) -> Self {
        let (in_gap, along) = canvas.gap_vector(gap);
        Self { symbol: canvas.props.plank(along, Emphasis::Even), in_gap, to_middle: along / 2.0 }
    }

    /// Where the origin is while the plank is held by its middle at a point.
    fn held_at(&self, point: Point) -> Point {
        point - self.to_middle
    }
}

/// Takes a plank from the hiker's hands into a gap, from `start_time` to the end of the move.
fn tween_lay(canvas: &mut RiverCanvas, gap: GapId, hiker: StumpId, start_time: f64) {
    let plank = PlankSprite::new(canvas, gap);
    let path = [plank.held_at(canvas.centre(hiker)), plank.in_gap];
    canvas.board.tween(plank.symbol, path, start_time..1.0);
}

/// Has the hiker walk to a plank, lift it, carry it to its new gap and lay it.
fn tween_relocation(
    canvas: &mut RiverCanvas,
    river: &River,
    relocation: &Relocation,
    hiker: Symbol,
) {
    let Relocation { from, to, ref walk } = *relocation;
    // He lifts the plank the last time that he is at one of its ends.
    let lifting_index =
        walk.iter().rposition(|stump| river.gaps[from].ends.contains(stump)).unwrap_or(0);
    let fetching = centres(river, &walk[..=lifting_index]);
    let carrying = centres(river, &walk[lifting_index..]);

    let plank = PlankSprite::new(canvas, from);
    let carried_path: Vec<_> = carrying.iter().map(|point| plank.held_at(*point)).collect();

    canvas.board.tween(hiker.clone(), fetching, 0.0..FETCHED);
    canvas.board.tween(plank.symbol.clone(), [plank.in_gap, carried_path[0]], FETCHED..LIFTED);
    canvas.board.tween(hiker, carrying, LIFTED..CARRIED);
    canvas.board.tween(plank.symbol.clone(), carried_path, LIFTED..CARRIED);

    // The new gap may lie the other way. So an empty path hides this symbol, and that of the new
    // gap takes over.
    canvas.board.tween(plank.symbol, [], CARRIED..CARRIED);
    tween_lay(canvas, to, walk[walk.len() - 1], CARRIED);
}

fn centres(river: &River, stumps: &[StumpId]) -> Vec<Point> {
    stumps.iter().map(|stump| river.stumps[*stump].centre()).collect()
}
