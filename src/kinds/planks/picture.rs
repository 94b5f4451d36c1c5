//! Draws a position of a river crossing as a diagram, and the level as a playset to cut out.
//!
//! Lengths are in pegs, except that `cell` is the distance between two pegs in points.

use kurbo::{Circle, Point, Vec2};

use super::canvas::RiverCanvas;
use super::curved_arrow::Obstacles;
use super::model::{Action, GapId, River, RiverState, StumpId};
use super::props::{HIKER_OFFSET, Props};
use super::scenery::{self, Banks};
use super::{animation, legal_moves, vignettes, walks};
use crate::kinds::shared::{BoardCanvas, Emphasis};
use crate::puzzle::{Callout, Draw, Playset, RulePicture, View};
use crate::scene::{Keyframe, Pen, Picture, Sketch, Symbol};

/// The radius of the discs that bear the hiker and the flag in a playset.
const TOKEN_RADIUS: f64 = 0.44;

/// The radius of the circle that marks a peg in a playset, as a share of a stump's. A stump that is
/// put there hides it.
const PEG_MARK_SCALE: f64 = 0.95;

/// The weight of the thin lines in a playset.
const HAIRLINE: f64 = 0.012;

/// The radius of the dot at which the track of a plank begins.
const TRACK_DOT_RADIUS: f64 = 0.085;

impl Draw for River {
    fn picture(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Picture {
        draw(self, at, view, pen).finish()
    }

    fn picture_after(&self, before: &RiverState, action: &Action, pen: Pen) -> Picture {
        let after = legal_moves::play(self, before, action).unwrap_or_else(|_| before.clone());
        // After the last relocation the walk to the goal is no move, so only its dots show it.
        let footprints = match action {
            Action::Relocate(_) => walks::walk_to_goal(self, &after).unwrap_or_default(),
            Action::Walk(_) | Action::Lift(_) | Action::Lay(_) => Vec::new(),
        };
        let moved = action.laid();
        let mut canvas =
            position(self, &after, &|gap| Emphasis::of(gap, moved), None, &footprints, pen);

        if let Action::Walk(to) = action {
            canvas.add_walk_arrow(before.hiker, *to);
        } else {
            let (start, mut track) = plank_route(&canvas, self, action, after.hiker);
            track.insert(0, start);
            canvas.props.add_curved_arrow(&mut canvas.board.sketch, &track);
            canvas.props.add_dot(&mut canvas.board.sketch, start, TRACK_DOT_RADIUS);
        }
        canvas.board.finish()
    }

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        vignettes::specimens(pen)
    }

    fn legend(&self, at: &RiverState, pen: Pen) -> Vec<Callout> {
        let canvas = RiverCanvas::new(self, pen);
        let props = canvas.props;
        let callout = |name, stump, symbol: Symbol| {
            let origin = canvas.board.sketch.in_points(canvas.centre(stump));
            Callout { name, area: symbol.bounds() + origin.to_vec2() }
        };

        let mut callouts = vec![callout("hiker", at.hiker, props.hiker(at.carried.is_some()))];
        // The plank and the stump are those furthest from the figures, so that the words have room.
        let room_around = |point: Point| {
            let distances = [at.hiker, self.goal].map(|stump| point.distance(canvas.centre(stump)));
            (distances[0].min(distances[1]) * 100.0) as u32
        };
        let planks = at.planks.iter().copied();
        if let Some(gap) = planks.max_by_key(|gap| room_around(gap_middle(self, *gap))) {
            let plank = props.plank(canvas.gap_vector(gap).1, Emphasis::Even);
            callouts.push(callout("plank", self.gaps[gap].ends[0], plank));
        }
        let is_bare =
            |stump: StumpId| !self.gaps_at[stump].iter().any(|gap| at.planks.contains(gap));
        let stumps = (0..self.stumps.len()).filter(|stump| ![at.hiker, self.goal].contains(stump));
        if let Some(stump) =
            stumps.max_by_key(|stump| (is_bare(*stump), room_around(canvas.centre(*stump))))
        {
            callouts.push(callout("stump", stump, props.stump(pen.theme().paper, None)));
        }
        callouts.push(callout("flag", self.goal, props.flag()));
        callouts
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        vignettes::rule_pictures(pen)
    }

    fn keyframe(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Keyframe {
        animation::keyframe(self, at, view, pen)
    }

    fn playset(&self, at: &RiverState, pen: Pen) -> Playset {
        let props = Props::of(self, pen);
        let mut parts = vec![
            peg_board(self, props),
            token("hiker", props.hiker(false), props),
            token("flag", props.flag(), props),
        ];
        for length in self.plank_lengths(at) {
            parts.push(props.plank(Vec2::new(length.into(), 0.0), Emphasis::Even));
        }
        let blank_stump = props.stump(pen.theme().kind_colour("stump"), None);
        parts.extend(std::iter::repeat_n(blank_stump, self.stumps.len()));
        Playset::of_shared(props.cell, parts)
    }
}

/// The board of a playset: the river, with a named circle on every peg.
fn peg_board(river: &River, props: Props) -> Symbol {
    let Props { pen, cell, stump_radius } = props;
    let theme = pen.theme();
    let banks = Banks::of(river);
    pen.symbol(format!("peg board {:?}", (river.pegs, banks, cell)), || {
        let mut sketch = Sketch::new(cell);
        for peg in river.pegs.extent.cells() {
            let mark = Circle::new(peg.centre(), stump_radius * PEG_MARK_SCALE);
            sketch.fill_and_stroke(mark, theme.paper, theme.rule, HAIRLINE);
            sketch.write(peg.centre(), pen.label(&river.pegs.name(peg), theme.muted));
        }
        [scenery::river(river.pegs.extent, banks, cell, pen), sketch.finish()].concat()
    })
}

/// A figure on a disc, which is easier to cut out than the figure.
fn token(name: &str, figure: Symbol, props: Props) -> Symbol {
    let theme = props.pen.theme();
    props.symbol(("token", name), |sketch| {
        let centre = figure.bounds().center().to_vec2() / props.cell;
        let disc = Circle::new(centre.to_point(), TOKEN_RADIUS);
        sketch.fill_and_stroke(disc, theme.paper, theme.muted, HAIRLINE);
        sketch.stamp(Point::ZERO, figure);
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
    let mut shown = at.clone();
    let mut footprints = Vec::new();
    if let Some(Action::Relocate(relocation)) = action {
        footprints.clone_from(&relocation.walk);
    } else if matches!(view, View::End)
        && let Some(walk) = walks::walk_to_goal(river, at)
    {
        // Where the walk to the goal is free it is no move, so the last picture shows it as made.
        shown.hiker = river.goal;
        footprints = walk;
    }

    let emphasis = |gap| Emphasis::of(Some(gap), action.map(Action::lifted));
    let outlined = action.and_then(Action::laid);
    let mut canvas = position(river, &shown, &emphasis, outlined, &footprints, pen);
    match action {
        None => {}
        Some(Action::Walk(to)) => canvas.add_walk_arrow(at.hiker, *to),
        Some(action) => {
            let (_, curve) = plank_route(&canvas, river, action, at.hiker);
            canvas.props.add_curved_arrow(&mut canvas.board.sketch, &curve);
        }
    }
    canvas.board
}

/// Draws a position, with a dashed outline in the gap `outlined` and dots along the walk
/// `footprints`.
fn position<'a>(
    river: &'a River,
    at: &RiverState,
    emphasis: &dyn Fn(GapId) -> Emphasis,
    outlined: Option<GapId>,
    footprints: &[StumpId],
    pen: Pen<'a>,
) -> RiverCanvas<'a> {
    let mut canvas = RiverCanvas::new(river, pen);
    canvas.add_stumps(Some(at.hiker));
    for &plank in &at.planks {
        canvas.add_plank(plank, emphasis(plank));
    }
    if let Some(gap) = outlined {
        canvas.add_plank_outline(gap);
    }
    canvas.add_footprints(footprints);
    canvas.stamp(river.goal, canvas.props.flag());
    canvas.stamp(at.hiker, canvas.props.hiker(at.carried.is_some()));
    canvas
}

/// The point at which the middle of a plank starts a move, and the curve for its arrow, which keeps
/// clear of the hiker on the stump `hiker`.
fn plank_route(
    canvas: &RiverCanvas,
    river: &River,
    action: &Action,
    hiker: StumpId,
) -> (Point, Vec<Point>) {
    let hands = canvas.centre(hiker) + HIKER_OFFSET;
    let [start, end] =
        [action.lifted(), action.laid()].map(|gap| gap.map_or(hands, |gap| gap_middle(river, gap)));
    (start, Obstacles::new(river, canvas.props.stump_radius, hiker).route(start, end))
}

pub(super) fn gap_middle(river: &River, gap: GapId) -> Point {
    let [first, second] = river.end_pegs(gap);
    first.centre().midpoint(second.centre())
}
