//! Small pictures that belong to no level: the specimens that decorate a page, and the pictures of
//! the rules.
//!
//! Lengths are in pegs, that is, in the distance between two neighbouring pegs.

use kurbo::{Point, QuadBez, RoundedRect, Size, Vec2};

use super::curved_arrow::points_along;
use super::props::Props;
use super::scenery::{self, CORNER_RADIUS, ground_colour};
use crate::kinds::shared::Emphasis;
use crate::puzzle::{Playset, RulePicture};
use crate::scene::{Pen, Picture, Sketch};

/// The size of a rule's picture.
const RULE_SIZE: Size = Size::new(5.4, 2.16);

/// The height at which the row of stumps lies in a rule's picture.
const ROW: f64 = 1.0;

const BORDER_WIDTH: f64 = 0.03;

/// The hiker, a stump, a plank and the flag.
pub(super) fn specimens(pen: Pen) -> Vec<Picture> {
    let props = Props::new(0.0, pen.without_labels());
    let theme = pen.theme();
    let symbols = [
        props.hiker(false),
        props.stump(theme.kind_colour("stump"), Some(ground_colour("water", theme))),
        // The plank is tilted until it is about as high as the others.
        props.plank(Vec2::new(2.0, -0.7), Emphasis::Even),
        props.flag(),
    ];
    symbols.iter().map(Playset::picture_of).collect()
}

pub(super) fn rule_pictures(pen: Pen) -> Vec<RulePicture> {
    let props = Props::new(0.0, pen.without_labels());
    let across = |length| Vec2::new(length, 0.0);
    let in_row = |x| Point::new(x, ROW);

    // The hiker moves a plank to a gap of its own length.
    let mut fit = stumps_in_water(&[in_row(0.6), in_row(2.25), in_row(3.9)], props);
    fit.stamp(in_row(0.6), props.plank(across(1.65), Emphasis::Even));
    fit.stamp(in_row(2.25), props.plank_outline(across(1.65)));
    fit.stamp(in_row(2.25), props.hiker(false));
    let curve = QuadBez::new((1.3, ROW + 0.1), (2.25, ROW + 1.6), (3.15, ROW + 0.05));
    props.add_curved_arrow(&mut fit, &points_along(curve));

    // A plank ends short of the next stump.
    let mut length = stumps_in_water(&[in_row(0.7), in_row(3.7)], props);
    scenery::add_pegs(&mut length, [in_row(2.7)].into_iter(), pen.theme());
    length.stamp(in_row(0.7), props.plank_outline(across(3.0)));
    length.stamp(in_row(0.7), props.plank(across(2.0), Emphasis::Even));
    length.stamp(in_row(0.7), props.hiker(false));

    // One plank lies over another.
    let upper = Point::new(2.2, 0.39);
    let down = Vec2::new(0.0, 1.28);
    let mut cross = stumps_in_water(&[upper, upper + down, in_row(0.7), in_row(3.7)], props);
    cross.stamp(upper, props.plank(down, Emphasis::Even));
    cross.stamp(in_row(0.7), props.plank(across(3.0), Emphasis::Moving));
    cross.stamp(in_row(0.7), props.hiker(false));

    let rule = |name, is_allowed, sketch: Sketch| {
        let picture = Picture { size: RULE_SIZE * props.cell, items: sketch.finish() };
        RulePicture { name, picture, is_allowed }
    };
    vec![rule("fit", true, fit), rule("length", false, length), rule("cross", false, cross)]
}

/// Starts the picture of a rule, with the water and these stumps.
fn stumps_in_water(stumps: &[Point], props: Props) -> Sketch {
    let theme = props.pen.theme();
    let water = ground_colour("water", theme);
    let pond =
        RoundedRect::from_rect(RULE_SIZE.to_rect().inset(-BORDER_WIDTH / 2.0), CORNER_RADIUS);
    // Water that has the paper's colour needs a line to show where it ends.
    let border = if water == theme.paper { theme.rule } else { water };

    let mut sketch = Sketch::new(props.cell);
    sketch.fill_and_stroke(pond, water, border, BORDER_WIDTH);
    for ripple in [(1.35, 0.25), (4.7, 0.4), (0.75, 1.75)] {
        scenery::add_pond_life(&mut sketch, 0, ripple.into(), props.pen);
    }
    for &stump in stumps {
        sketch.stamp(stump, props.stump(theme.kind_colour("stump"), Some(water)));
    }
    sketch
}
