//! A canvas on which the parts of a river crossing are drawn one by one: planks, footprints,
//! stumps, the hiker and arrows. Diagrams, animations and playsets all use it.
//!
//! Lengths are in pegs, that is, in the distance between two neighbouring pegs. The exception is
//! `cell`, which is that distance in points.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};

use super::model::{GapId, River, StumpId};
use super::scenery::{self, MARGINS};
use crate::kinds::shared::{BoardCanvas, Emphasis, Paint, arrow};
use crate::scene::{Colour, Pen, Sketch, Symbol, Theme};

/// The least radius of a stump, as a multiple of the size of a label.
const LEAST_STUMP_RADIUS: f64 = 0.72;

/// The room between a stump's name and its edge, as a multiple of the size of a label.
const NAME_PADDING: f64 = 0.22;

/// How much of a plank shows between neighbouring stumps, as a multiple of the size of a label.
const SHORTEST_VISIBLE_PLANK: f64 = 0.85;

const PLANK_WIDTH: f64 = 0.3;

/// The factor for lines and arrows that makes them as thick as on a traffic board, whose cells are
/// smaller.
const LINE_SCALE: f64 = 0.55;

/// The length of the head of an [`arrow`] at this scale.
const ARROW_HEAD_LENGTH: f64 = 0.44 * LINE_SCALE;

/// The distance between the dots that mark a walk, before it is adjusted to fill the plank.
const FOOTPRINT_SPACING: f64 = 0.19;

const FOOTPRINT_RADIUS: f64 = 0.052;

/// A stump's colour. The one that `hiker` names has the hiker's colour, even if it is the goal.
pub(super) fn stump_colour(
    river: &River,
    stump: StumpId,
    hiker: Option<StumpId>,
    theme: &Theme,
) -> Colour {
    if Some(stump) == hiker {
        theme.target
    } else if stump == river.goal {
        theme.kind_colour("flag")
    } else {
        theme.kind_colour("stump")
    }
}

pub(super) struct RiverCanvas<'a> {
    river: &'a River,
    pen: Pen<'a>,
    pub board: BoardCanvas,
    pub stump_radius: f64,
}

impl<'a> RiverCanvas<'a> {
    /// A canvas that has the water and the banks on it, at a scale at which every stump's name fits.
    pub fn new(river: &'a River, pen: Pen<'a>) -> Self {
        let names: Vec<_> = (0..river.stumps.len()).map(|stump| river.stump_name(stump)).collect();
        let widest_name = pen.widest(names.iter().map(String::as_str));
        let radius_for_names = widest_name / 2.0 + NAME_PADDING * pen.label_size;
        let radius_in_points = (LEAST_STUMP_RADIUS * pen.label_size).max(radius_for_names);
        let cell = 2.0 * radius_in_points + SHORTEST_VISIBLE_PLANK * pen.label_size;

        let mut board = BoardCanvas::with_margins(river.pegs.extent, cell, MARGINS);
        let name = format!("river {:?}", (river.pegs, &river.stumps, river.start, river.goal));
        let background = pen.symbol(name, || scenery::river(river, cell, pen.theme()));
        board.sketch.stamp(Point::ZERO, background);

        Self { river, pen, board, stump_radius: radius_in_points / cell }
    }

    pub fn centre(&self, stump: StumpId) -> Point {
        self.river.stumps[stump].centre()
    }

    /// The middle of a gap's first stump, and the vector from there to the middle of its second.
    pub fn gap_vector(&self, gap: GapId) -> (Point, Vec2) {
        let [first, second] = self.river.gaps[gap].ends.map(|end| self.centre(end));
        (first, second - first)
    }

    /// Draws a symbol with its origin in the middle of a stump.
    pub fn stamp(&mut self, stump: StumpId, symbol: Symbol) {
        let centre = self.centre(stump);
        self.board.sketch.stamp(centre, symbol);
    }

    pub fn add_plank(&mut self, gap: GapId, emphasis: Emphasis) {
        let (start, along) = self.gap_vector(gap);
        let symbol = self.plank(along, emphasis);
        self.board.sketch.stamp_tagged(gap, start, symbol);
    }

    /// Draws the dashed outline that shows where a plank goes.
    pub fn add_plank_outline(&mut self, gap: GapId) {
        let (start, along) = self.gap_vector(gap);
        let cell = self.board.cell;
        let symbol = self.pen.symbol(format!("plank outline {:?}", (along, cell)), || {
            let mut sketch = Sketch::new(cell);
            sketch.dash(plank_shape(along), self.pen.theme().ink, 0.075 * LINE_SCALE);
            sketch.finish()
        });
        self.board.sketch.stamp_tagged(gap, start, symbol);
    }

    /// Draws a row of dots on each plank of a walk, only once even if the walk crosses it twice.
    pub fn add_footprints(&mut self, walk: &[StumpId]) {
        let mut crossings: Vec<_> =
            walk.array_windows().map(|&[from, to]| (from.min(to), from.max(to))).collect();
        crossings.sort_unstable();
        crossings.dedup();

        for (from, to) in crossings {
            let symbol = self.footprints(self.centre(to) - self.centre(from));
            self.stamp(from, symbol);
        }
    }

    /// Draws the flag and all stumps. The one that `hiker` names has the hiker's colour.
    pub fn add_stumps(&mut self, hiker: Option<StumpId>) {
        let river = self.river;
        self.stamp(river.goal, self.flag());
        for stump in 0..river.stumps.len() {
            let colour = stump_colour(river, stump, hiker, self.pen.theme());
            self.stamp(stump, self.stump(&river.stump_name(stump), colour));
        }
    }

    /// Draws the straight arrow of a walk along one plank.
    pub fn add_walk_arrow(&mut self, from: StumpId, to: StumpId) {
        let start = self.centre(from);
        let end = self.centre(to);
        // The arrow runs from just inside the edge of one stump to just inside that of the other.
        let inset = (end - start).normalize() * (self.stump_radius - 0.03);
        let points = [start + inset, end - inset];
        arrow(&mut self.board.sketch, &points, LINE_SCALE * 1.15, self.pen.theme());
    }

    /// Draws an arrow along the points of a curve.
    pub fn add_curved_arrow(&mut self, curve: &[Point]) {
        let Some((&tip, shaft)) = curve.split_last() else { return };
        // The head takes its direction from the last stretch, which must be as long as the head. So
        // the points under the head are left out.
        let last_kept = shaft.iter().rposition(|point| point.distance(tip) > ARROW_HEAD_LENGTH);
        let mut points = shaft.to_vec();
        points.truncate(last_kept.unwrap_or(0) + 1);
        points.push(tip);
        arrow(&mut self.board.sketch, &points, LINE_SCALE, self.pen.theme());
    }

    /// A plank that reaches from the origin to `along`.
    pub fn plank(&self, along: Vec2, emphasis: Emphasis) -> Symbol {
        let theme = self.pen.theme();
        let cell = self.board.cell;
        self.pen.symbol(format!("plank {:?}", (along, emphasis, cell)), || {
            // On water, even a theme without colours must fill a plank.
            let paint = Paint::new(Some(theme.kind_colour("plank")), emphasis, theme);
            // A faded plank gets a darker outline than other faded pieces do.
            let darkening = match emphasis {
                Emphasis::Waiting if theme.coloured_pieces => 0.2,
                Emphasis::Waiting => 0.5,
                Emphasis::Even | Emphasis::Moving => 0.0,
            };
            let outline = paint.outline.mixed(theme.ink, darkening);

            let mut sketch = Sketch::new(cell);
            sketch.fill_and_stroke(
                plank_shape(along),
                paint.fill,
                outline,
                paint.weight * LINE_SCALE,
            );
            sketch.finish()
        })
    }

    /// Evenly spaced dots between a stump at the origin and one at `along`.
    fn footprints(&self, along: Vec2) -> Symbol {
        let cell = self.board.cell;
        self.pen.symbol(format!("footprints {:?}", (along, cell)), || {
            let between_stumps = along.length() - 2.0 * self.stump_radius;
            let count = (between_stumps / FOOTPRINT_SPACING).round().max(2.0);

            let mut dots = BezPath::new();
            for nth in 0..count as u32 {
                let distance = self.stump_radius + between_stumps * (f64::from(nth) + 0.5) / count;
                let centre = (along.normalize() * distance).to_point();
                dots.extend(Circle::new(centre, FOOTPRINT_RADIUS).path_elements(0.01));
            }

            let mut sketch = Sketch::new(cell);
            sketch.fill(dots, self.pen.theme().ink);
            sketch.finish()
        })
    }

    /// The hiker, on a stump at the origin.
    pub fn hiker(&self, carries_plank: bool) -> Symbol {
        let cell = self.board.cell;
        self.pen.symbol(format!("hiker {carries_plank} {cell}"), || {
            scenery::hiker(carries_plank, cell, self.pen.theme())
        })
    }

    /// The flag, beside a stump at the origin.
    pub fn flag(&self) -> Symbol {
        let cell = self.board.cell;
        self.pen.symbol(format!("flag {cell}"), || scenery::flag(cell, self.pen.theme()))
    }

    /// A stump at the origin, with its name on it.
    pub fn stump(&self, name: &str, fill: Colour) -> Symbol {
        let theme = self.pen.theme();
        let cell = self.board.cell;
        self.pen.symbol(format!("stump {:?}", (name, fill, cell)), || {
            let disc = Circle::new(Point::ZERO, self.stump_radius);
            let bark = theme.kind_colour("plank").mixed(theme.ink, 0.55);

            let mut sketch = Sketch::new(cell);
            sketch.fill_and_stroke(disc, fill, bark, 0.07 * LINE_SCALE);
            sketch.write(Point::ZERO, self.pen.label(name, theme.lettering_on(fill)));
            sketch.finish()
        })
    }
}

/// The rectangle of a horizontal or vertical plank from the origin to `along`.
fn plank_shape(along: Vec2) -> Rect {
    let half_across = along.normalize().turn_90() * PLANK_WIDTH / 2.0;
    Rect::from_points(half_across.to_point(), (along - half_across).to_point())
}
