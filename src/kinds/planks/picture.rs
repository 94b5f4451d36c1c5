//! A river crossing as a picture.

use kurbo::{Circle, Point, Vec2};

use super::drawing::Drawing;
use super::model::{Action, GapId, River, RiverState};
use super::scenery::{self, HIKER};
use super::{hiking, motion};
use crate::kinds::shared::{BoardCanvas, Emphasis};
use crate::puzzle::{Draw, Playset, View};
use crate::scene::{Keyframe, Pen, Picture, Sketch, Symbol};

impl Draw for River {
    fn picture(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Picture {
        draw(self, at, view, pen).finish()
    }

    fn keyframe(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Keyframe {
        motion::keyframe(self, at, view, pen)
    }

    fn playset(&self, at: &RiverState, pen: Pen) -> Playset {
        let drawing = Drawing::new(self, pen);
        let (cell, theme) = (drawing.canvas.cell, pen.theme());
        let board =
            pen.symbol(format!("peg board {:?}", (self.pegs, scenery::banks(self), cell)), || {
                let mut sketch = Sketch::new(cell);
                for peg in self.pegs.extent.cells() {
                    sketch.fill_and_stroke(
                        Circle::new(peg.centre(), drawing.radius * 0.95),
                        theme.paper,
                        theme.rule,
                        0.012,
                    );
                    sketch.write(peg.centre(), pen.label(&self.pegs.name(peg), theme.muted));
                }
                [scenery::river(self, cell, theme), sketch.finish()].concat()
            });
        let token = |figure: Symbol, at: (f64, f64), name: &str| {
            pen.symbol(format!("{name} token {cell}"), || {
                let mut sketch = Sketch::new(cell);
                sketch.fill_and_stroke(Circle::new(at, 0.42), theme.paper, theme.muted, 0.012);
                sketch.stamp(Point::ZERO, figure);
                sketch.finish()
            })
        };
        let tokens = [
            token(drawing.hiker(false), HIKER, "hiker"),
            token(drawing.flag(), (0.42, -0.42), "flag"),
        ];
        let planks = self
            .lengths(at)
            .into_iter()
            .map(|length| drawing.plank(Vec2::new(length.into(), 0.0), Some(Emphasis::Even)));
        let stumps = self.stumps.iter().map(|_| drawing.stump("", theme.own("stump")));
        Playset::of_shared(cell, [board].into_iter().chain(tokens).chain(planks).chain(stumps))
    }
}

pub(super) fn draw(
    river: &River,
    at: &RiverState,
    view: View<'_, Action>,
    pen: Pen,
) -> BoardCanvas {
    let mut drawing = Drawing::new(river, pen);
    let (lifted, laid, walk) = match view {
        View::Before(Action::Relocate(trip)) => (Some(trip.from), Some(trip.to), trip.walk.clone()),
        View::Before(Action::Lift(gap)) => (Some(*gap), None, Vec::new()),
        View::Before(Action::Lay(gap)) => (None, Some(*gap), Vec::new()),
        View::End => (None, None, hiking::way_to_goal(river, at).unwrap_or_default()),
        View::Before(Action::Walk(_)) | View::Puzzle => (None, None, Vec::new()),
    };
    // Where the last walk is free, the last picture has taken it.
    let hiker = walk.last().copied().filter(|_| matches!(view, View::End)).unwrap_or(at.hiker);
    let emphasis = |plank: GapId| {
        if view.shown().is_some() {
            Emphasis::of(Some(plank), Some(lifted))
        } else {
            Emphasis::Even
        }
    };
    at.planks.iter().for_each(|plank| drawing.add_plank(*plank, Some(emphasis(*plank))));
    laid.into_iter().for_each(|gap| drawing.add_plank(gap, None));
    drawing.add_footprints(&walk);
    drawing.add_stumps(Some(hiker));

    let middle = |gap: GapId| {
        drawing.centre(river.gaps[gap].ends[0]).midpoint(drawing.centre(river.gaps[gap].ends[1]))
    };
    let hands = drawing.centre(hiker) + HIKER;
    let swing = match (lifted.map(middle), laid.map(middle)) {
        (None, None) => Vec::new(),
        (from, to) => drawing.swing(from.unwrap_or(hands), to.unwrap_or(hands), hiker),
    };
    drawing.stamp(hiker, drawing.hiker(at.carried.is_some()));
    drawing.add_swing(&swing);
    if let Some(Action::Walk(to)) = view.shown() {
        drawing.add_stride(hiker, *to);
    }
    drawing.canvas
}
