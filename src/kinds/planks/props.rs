//! The *props* of a river crossing: stumps, planks, the hiker, the flag, and the marks that show a
//! move. Most are symbols whose origin is the middle of a stump.
//!
//! Lengths are in pegs, that is, in the distance between two neighbouring pegs. The exception is
//! `cell`, which is that distance in points.

use std::hash::Hash;

use kurbo::{Affine, BezPath, Circle, Point, Rect, RoundedRect, Shape, Vec2};

use super::figures::{BARK, CARRIED_PLANK, CUT_FACE, FLAG, FOAM, HIKER, ROUND_BARK, STICK};
use super::model::River;
use super::scenery::{foam_colour, ground_colour};
use crate::kinds::shared::cartoon::{self, grain, is_detailed, line_colour, shaded};
use crate::kinds::shared::{Emphasis, arrow};
use crate::scene::{Colour, Pen, Sketch, Symbol};

/// The least radius of a stump, as a multiple of the size of a label.
const LEAST_STUMP_RADIUS: f64 = 0.72;

/// The room between a stump's name and its edge, as a multiple of the size of a label.
const NAME_PADDING: f64 = 0.22;

/// The room between neighbouring stumps, as a multiple of the size of a label.
const ROOM_BETWEEN_STUMPS: f64 = 0.85;

/// The radius that a stump has in its figure.
const FIGURE_RADIUS: f64 = 0.314;

/// From the middle of a stump to the middle of the hiker on it. His feet are on its edge, and he
/// leans into the corner between the rows and columns, where he hides no plank.
pub(super) const HIKER_OFFSET: (f64, f64) = (-0.31, -0.45);

/// From the middle of the goal's stump to the middle of the flag's cloth.
pub(super) const FLAG_OFFSET: (f64, f64) = (0.45, -0.55);

const PLANK_WIDTH: f64 = 0.28;

/// How far a plank's end lies on its stump. That leaves the stump's name free.
const PLANK_OVERLAP: f64 = 0.05;

/// How much of a plank's side shows under its top.
const PLANK_THICKNESS: f64 = 0.035;

/// The factor for lines and arrows that makes them as thick as on a traffic board, whose cells are
/// smaller.
pub(super) const LINE_SCALE: f64 = 0.55;

/// The length of the head of an [`arrow`] at this scale.
const ARROW_HEAD_LENGTH: f64 = 0.44 * LINE_SCALE;

/// The distance between the dots that mark a walk, before it is adjusted to fill the plank.
const FOOTPRINT_SPACING: f64 = 0.19;

const FOOTPRINT_RADIUS: f64 = 0.044;

/// The width of the ring that sets a dot off from a dark plank.
const DOT_HALO: f64 = 0.032;

/// Makes the props at one scale.
#[derive(Clone, Copy)]
pub(super) struct Props<'a> {
    pub pen: Pen<'a>,
    pub cell: f64,
    pub stump_radius: f64,
}

impl<'a> Props<'a> {
    /// Props at the scale at which every name of a river's stumps fits.
    pub fn of(river: &River, pen: Pen<'a>) -> Self {
        let names: Vec<_> = (0..river.stumps.len()).map(|stump| river.stump_name(stump)).collect();
        Self::new(pen.widest(names.iter().map(String::as_str)), pen)
    }

    /// Props whose stumps have room for a name that is `widest_name` points wide.
    pub fn new(widest_name: f64, pen: Pen<'a>) -> Self {
        let radius_for_names = widest_name / 2.0 + NAME_PADDING * pen.label_size;
        let radius_in_points = (LEAST_STUMP_RADIUS * pen.label_size).max(radius_for_names);
        let cell = 2.0 * radius_in_points + ROOM_BETWEEN_STUMPS * pen.label_size;
        Self { pen, cell, stump_radius: radius_in_points / cell }
    }

    /// The symbol of this name at this scale. `draw` is called only the first time.
    pub fn symbol(&self, name: impl Hash, draw: impl FnOnce(&mut Sketch)) -> Symbol {
        self.pen.symbol((name, self.cell.to_bits()), || {
            let mut sketch = Sketch::new(self.cell);
            draw(&mut sketch);
            sketch.finish()
        })
    }

    /// A stump whose cut face has the colour `face`. Without a `ground` to stand in, it has no
    /// roots.
    pub fn stump(&self, face: Colour, ground: Option<Colour>) -> Symbol {
        let pen = self.pen;
        self.symbol(("stump", face, ground), |sketch| {
            let scale = Affine::scale(self.stump_radius / FIGURE_RADIUS);
            let bark =
                shaded(pen.theme().kind_colour("plank")).mixed(line_colour(pen.theme()), 0.25);
            if let Some(ground) = ground
                && is_detailed(pen)
            {
                let is_in_water = ground == ground_colour("water", pen.theme());
                let patch = if is_in_water { foam_colour(ground) } else { shaded(ground) };
                cartoon::draw(sketch, FOAM, scale, patch, pen);
                cartoon::draw(sketch, BARK, scale, bark, pen);
            } else {
                cartoon::draw(sketch, ROUND_BARK, scale, bark, pen);
            }
            cartoon::draw(sketch, CUT_FACE, scale, face, pen);
        })
    }

    /// A stump with its name on it, if the pen shows labels.
    pub fn named_stump(&self, name: &str, face: Colour, ground: Colour) -> Symbol {
        self.symbol(("named stump", name, face, ground), |sketch| {
            sketch.stamp(Point::ZERO, self.stump(face, Some(ground)));
            if self.pen.shows_labels {
                sketch
                    .write(Point::ZERO, self.pen.label(name, self.pen.theme().lettering_on(face)));
            }
        })
    }

    /// The top of a plank that points right, between a stump at the origin and one `length` away.
    fn plank_top(&self, length: f64) -> Rect {
        let inset = self.stump_radius - PLANK_OVERLAP;
        Rect::new(inset, -PLANK_WIDTH / 2.0, length - inset, PLANK_WIDTH / 2.0)
    }

    /// A plank between a stump at the origin and one at `along`.
    pub fn plank(&self, along: Vec2, emphasis: Emphasis) -> Symbol {
        let theme = self.pen.theme();
        self.symbol(("plank", bits(along), emphasis), |sketch| {
            let own = theme.kind_colour("plank");
            let line = line_colour(theme);
            let (wood, line, line_width) = match emphasis {
                Emphasis::Even => (own, line, 0.045),
                // A faded grey would be lost in grey water.
                Emphasis::Waiting if theme.is_black_and_white() => (theme.piece, line, 0.045),
                Emphasis::Waiting => (theme.faded(own), line.mixed(own, 0.35), 0.045),
                Emphasis::Moving if theme.is_black_and_white() => {
                    (theme.moving_piece, theme.ink, 0.09)
                }
                Emphasis::Moving => (shaded(own), theme.ink, 0.09),
            };
            let top = self.plank_top(along.length());
            let shape = turning(along) * RoundedRect::from_rect(top, 0.03).to_path(0.01);

            if is_detailed(self.pen) {
                let side = Affine::translate((0.0, PLANK_THICKNESS)) * &shape;
                sketch.stroke(side.clone(), line, line_width);
                sketch.stroke(shape.clone(), line, line_width);
                sketch.fill(side, shaded(shaded(wood)));
                sketch.fill(shape, wood);
                sketch.fill(turning(along) * grain(top), shaded(wood));
                sketch.fill(turning(along) * nails(top), line);
            } else {
                sketch.stroke(shape.clone(), line, line_width);
                sketch.fill(shape, wood);
            }
        })
    }

    /// The dashed outline of a plank between a stump at the origin and one at `along`.
    pub fn plank_outline(&self, along: Vec2) -> Symbol {
        self.symbol(("plank outline", bits(along)), |sketch| {
            let shape = turning(along) * self.plank_top(along.length()).to_path(0.0);
            sketch.dash(shape, self.pen.theme().ink, 0.075 * LINE_SCALE);
        })
    }

    /// Evenly spaced dots between a stump at the origin and one at `along`.
    pub fn footprints(&self, along: Vec2) -> Symbol {
        self.symbol(("footprints", bits(along)), |sketch| {
            let between_stumps = along.length() - 2.0 * self.stump_radius;
            let count = (between_stumps / FOOTPRINT_SPACING).round().max(2.0);
            for nth in 0..count as u32 {
                let distance = self.stump_radius + between_stumps * (f64::from(nth) + 0.5) / count;
                self.add_dot(sketch, (along.normalize() * distance).to_point(), FOOTPRINT_RADIUS);
            }
        })
    }

    /// Draws a dot of ink in a ring of the paper's colour.
    pub fn add_dot(&self, sketch: &mut Sketch, centre: Point, radius: f64) {
        let theme = self.pen.theme();
        sketch.fill(Circle::new(centre, radius + DOT_HALO), theme.paper);
        sketch.fill(Circle::new(centre, radius), theme.ink);
    }

    /// Draws an arrow along the points of a curve.
    pub fn add_curved_arrow(&self, sketch: &mut Sketch, curve: &[Point]) {
        let Some((&tip, shaft)) = curve.split_last() else { return };
        // The head takes its direction from the last stretch, which must be as long as the head. So
        // the points under the head are left out.
        let last_kept = shaft.iter().rposition(|point| point.distance(tip) > ARROW_HEAD_LENGTH);
        let mut points = shaft.to_vec();
        points.truncate(last_kept.unwrap_or(0) + 1);
        points.push(tip);
        arrow(sketch, &points, LINE_SCALE, self.pen.theme());
    }

    /// The hiker. He stands beside the name of his stump, or if it has none, larger and in its
    /// middle.
    pub fn hiker(&self, carries_plank: bool) -> Symbol {
        let pen = self.pen;
        self.symbol(("hiker", carries_plank), |sketch| {
            let place = if pen.shows_labels {
                standing_at(HIKER_OFFSET.0, -0.14, 0.88)
            } else {
                standing_at(-0.12, 0.12, 1.22)
            };
            cartoon::draw_halo(sketch, HIKER, place);
            if !carries_plank && is_detailed(pen) {
                cartoon::draw(sketch, STICK, place, pen.theme().target, pen);
            }
            cartoon::draw(sketch, HIKER, place, pen.theme().target, pen);
            if carries_plank {
                cartoon::draw(sketch, CARRIED_PLANK, place, pen.theme().kind_colour("plank"), pen);
            }
        })
    }

    /// The flag. It stands beside the name of its stump, or if that has none, in its middle.
    pub fn flag(&self) -> Symbol {
        let pen = self.pen;
        self.symbol("flag", |sketch| {
            let place = if pen.shows_labels {
                standing_at(0.26, -0.14, 0.92)
            } else {
                standing_at(0.05, 0.03, 1.17)
            };
            cartoon::draw_halo(sketch, FLAG, place);
            cartoon::draw(sketch, FLAG, place, pen.theme().kind_colour("flag"), pen);
        })
    }
}

/// The transform that scales a figure, and puts its origin on a point.
fn standing_at(x: f64, y: f64, scale: f64) -> Affine {
    Affine::new([scale, 0.0, 0.0, scale, x, y])
}

/// The rotation that turns a drawing which points right, so that it points along a vector.
fn turning(along: Vec2) -> Affine {
    let Vec2 { x, y } = along.normalize();
    Affine::new([x, y, -y, x, 0.0, 0.0])
}

/// A vector in a form that can be part of a symbol's name.
fn bits(vector: Vec2) -> [u64; 2] {
    [vector.x.to_bits(), vector.y.to_bits()]
}

/// The heads of two nails at each end of a plank that points right.
fn nails(top: Rect) -> BezPath {
    const NAIL_RADIUS: f64 = 0.019;
    let Rect { x0, y0, x1, y1 } = top.inset(-0.065);
    let mut nails = BezPath::new();
    for centre in [(x0, y0), (x0, y1), (x1, y0), (x1, y1)] {
        nails.extend(Circle::new(centre, NAIL_RADIUS).path_elements(0.01));
    }
    nails
}
