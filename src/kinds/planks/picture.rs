//! Draws a position of a river crossing as a diagram, and the level as a playset to cut out.
//!
//! Lengths are in pegs, except that `cell` is the distance between two pegs in points.

use kurbo::{Circle, Point, Vec2};

use super::canvas::RiverCanvas;
use super::curved_arrow::Obstacles;
use super::model::{Action, GapId, River, RiverState, StumpId};
use super::scenery::{self, Banks, HIKER_OFFSET};
use super::{animation, walks};
use crate::kinds::shared::{BoardCanvas, Emphasis};
use crate::puzzle::{Draw, Playset, View};
use crate::scene::{Keyframe, Pen, Picture, Sketch, Symbol};

/// The radius of the discs that bear the hiker and the flag in a playset.
const TOKEN_RADIUS: f64 = 0.42;

/// The middle of the flag's disc, from the middle of the flag's stump.
const FLAG_TOKEN_CENTRE: (f64, f64) = (0.42, -0.42);

/// The radius of the circle that marks a peg in a playset, as a share of a stump's. A stump that is
/// put there hides it.
const PEG_MARK_SCALE: f64 = 0.95;

/// The weight of the thin lines in a playset.
const HAIRLINE: f64 = 0.012;

impl Draw for River {
    fn picture(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Picture {
        draw(self, at, view, pen).finish()
    }

    fn keyframe(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Keyframe {
        animation::keyframe(self, at, view, pen)
    }

    fn playset(&self, at: &RiverState, pen: Pen) -> Playset {
        let canvas = RiverCanvas::new(self, pen);
        let cell = canvas.board.cell;

        let mut parts = vec![
            peg_board(self, canvas.stump_radius, cell, pen),
            token("hiker", canvas.hiker(false), HIKER_OFFSET, cell, pen),
            token("flag", canvas.flag(), FLAG_TOKEN_CENTRE, cell, pen),
        ];
        for length in self.plank_lengths(at) {
            parts.push(canvas.plank(Vec2::new(length.into(), 0.0), Emphasis::Even));
        }
        let blank_stump = canvas.stump("", pen.theme().kind_colour("stump"));
        parts.extend(std::iter::repeat_n(blank_stump, self.stumps.len()));
        Playset::of_shared(cell, parts)
    }
}

/// The board of a playset: the river, with a named circle on every peg.
fn peg_board(river: &River, stump_radius: f64, cell: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    pen.symbol(format!("peg board {:?}", (river.pegs, Banks::of(river), cell)), || {
        let mut sketch = Sketch::new(cell);
        for peg in river.pegs.extent.cells() {
            let mark = Circle::new(peg.centre(), stump_radius * PEG_MARK_SCALE);
            sketch.fill_and_stroke(mark, theme.paper, theme.rule, HAIRLINE);
            sketch.write(peg.centre(), pen.label(&river.pegs.name(peg), theme.muted));
        }
        [scenery::river(river, cell, theme), sketch.finish()].concat()
    })
}

/// A figure on a disc, which is easier to cut out than the figure. `centre` is the middle of the
/// disc, from the figure's origin.
fn token(name: &str, figure: Symbol, centre: (f64, f64), cell: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    pen.symbol(format!("{name} token {cell}"), || {
        let mut sketch = Sketch::new(cell);
        sketch.fill_and_stroke(
            Circle::new(centre, TOKEN_RADIUS),
            theme.paper,
            theme.muted,
            HAIRLINE,
        );
        sketch.stamp(Point::ZERO, figure);
        sketch.finish()
    })
}

/// Draws a position, with the move that `view` shows, if any.
pub(super) fn draw(
    river: &River,
    at: &RiverState,
    view: View<'_, Action>,
    pen: Pen,
) -> BoardCanvas {
    let action = view.shown();
    let lifted = action.and_then(Action::lifted);
    let laid = action.and_then(Action::laid);

    let mut hiker = at.hiker;
    let mut footprints = Vec::new();
    if let Some(Action::Relocate(relocation)) = action {
        footprints.clone_from(&relocation.walk);
    } else if matches!(view, View::End)
        && let Some(walk) = walks::walk_to_goal(river, at)
    {
        // Where the walk to the goal is free it is no move, so the last picture shows it as made.
        hiker = river.goal;
        footprints = walk;
    }

    let mut canvas = RiverCanvas::new(river, pen);
    for &plank in &at.planks {
        let emphasis = if action.is_none() {
            Emphasis::Even
        } else if lifted == Some(plank) {
            Emphasis::Moving
        } else {
            Emphasis::Waiting
        };
        canvas.add_plank(plank, emphasis);
    }
    if let Some(gap) = laid {
        canvas.add_plank_outline(gap);
    }
    canvas.add_footprints(&footprints);
    canvas.add_stumps(Some(hiker));
    canvas.stamp(hiker, canvas.hiker(at.carried.is_some()));

    match action {
        None => {}
        Some(Action::Walk(to)) => canvas.add_walk_arrow(hiker, *to),
        Some(Action::Relocate(_) | Action::Lift(_) | Action::Lay(_)) => {
            let from = plank_middle(river, lifted, hiker);
            let to = plank_middle(river, laid, hiker);
            let curve = Obstacles::new(river, canvas.stump_radius, hiker).route(from, to);
            canvas.add_curved_arrow(&curve);
        }
    }
    canvas.board
}

/// The middle of a plank that lies in a gap, or without a gap is in the hiker's hands.
fn plank_middle(river: &River, gap: Option<GapId>, hiker: StumpId) -> Point {
    match gap {
        Some(gap) => {
            let [first, second] = river.end_pegs(gap);
            first.centre().midpoint(second.centre())
        }
        None => river.stumps[hiker].centre() + HIKER_OFFSET,
    }
}
