//! Draws the river with its banks, and what grows and swims there.
//!
//! Lengths are in pegs, except that `cell` is the distance between two pegs in points. Each peg
//! stands in the middle of a square of side 1. Plants and animals keep to the corners of those
//! squares, where no plank can lie.

use kurbo::{Affine, BezPath, Circle, Insets, Point, Rect, RoundedRect, Shape, Vec2};

use super::figures::{DUCK, FIR, FISH, GRASS, LILY, RIPPLE};
use super::model::River;
use crate::kinds::shared::cartoon::{self, Part, is_detailed, line_colour, shaded};
use crate::puzzle::Extent;
use crate::scene::{Colour, Item, Pen, Sketch, Theme};

/// The room around the pegs' squares. It is largest at the top, since the hiker and the flag stand
/// above their stumps.
pub(super) const MARGINS: Insets = Insets::new(0.24, 0.35, 0.24, 0.05);

/// The width of the frame at a `rim-weight` of 0, and what a weight of 1 adds to it.
const THINNEST_FRAME: f64 = 0.04;
const FRAME_PER_WEIGHT: f64 = 0.05;
pub(super) const CORNER_RADIUS: f64 = 0.16;

/// How far a bank reaches into the pegs' squares if the outer pegs stand on it, and if they do not.
const WIDE_BANK: f64 = 0.98;
const NARROW_BANK: f64 = 0.04;

const BEACH_WIDTH: f64 = 0.08;
const SHALLOWS_WIDTH: f64 = 0.17;
const SHORELINE_WIDTH: f64 = 0.025;

/// The share of foam in the colour of the shallows.
const SHALLOWS_FOAM: f64 = 0.6;

/// How far the control points of successive bends of a shore lie from its straight line.
const BENDS: [f64; 6] = [0.1, -0.07, 0.05, -0.11, 0.08, -0.04];
const BEND_LENGTH: f64 = 0.8;

/// How far plants stand from the outer edge of the pegs' squares, and how far they keep from
/// stumps.
const PLANT_DEPTH: f64 = 0.36;
const PLANT_CLEARANCE: f64 = 0.9;

/// The radius of the dot that marks a peg without a stump.
const PEG_RADIUS: f64 = 0.045;

/// The whole area of a picture.
pub(super) fn bounds(extent: Extent) -> Rect {
    Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64) + MARGINS
}

/// Where a river's two banks are drawn.
#[derive(Debug, Clone, Copy, Hash)]
pub(super) struct Banks {
    /// Whether they are at the left and the right. Otherwise they are at the top and the bottom.
    are_at_sides: bool,
    /// Whether the outer pegs stand on them.
    are_wide: bool,
}

impl Banks {
    /// If the start and the goal lie on opposite edges of the board, those edges are wide banks.
    /// The toy always has wide banks at its top and its bottom.
    pub fn of(river: &River) -> Self {
        if river.pegs.is_toy {
            return Self { are_at_sides: false, are_wide: true };
        }

        let Extent { rows, columns } = river.pegs.extent;
        let start = river.stumps[river.start];
        let goal = river.stumps[river.goal];
        // With only two rows or columns, wide banks would leave no room for water.
        let spans =
            |from: i32, to: i32, count: usize| count > 2 && from.abs_diff(to) as usize + 1 == count;
        let spans_width = spans(start.column, goal.column, columns);
        let spans_height = spans(start.row, goal.row, rows);

        // From corner to corner, the hiker crosses the longer way. Narrow banks have room only in
        // the margins at the sides.
        let are_at_sides = !spans_height || (spans_width && columns > rows);
        Self { are_at_sides, are_wide: spans_width || spans_height }
    }

    /// The reflection between the picture and a river whose banks are at the top and the bottom.
    fn reflection(self) -> Affine {
        if self.are_at_sides {
            Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0])
        } else {
            Affine::IDENTITY
        }
    }

    /// The size of the pegs' squares, along the river and across it.
    fn span(self, extent: Extent) -> Point {
        self.reflection() * Point::new(extent.columns as f64, extent.rows as f64)
    }

    /// The colour of the ground under a point.
    pub fn ground_at(self, point: Point, extent: Extent, theme: &Theme) -> Colour {
        let across = (self.reflection() * point).y;
        let is_on_bank = self.are_wide && across.min(self.span(extent).y - across) < WIDE_BANK;
        ground_colour(if is_on_bank { "bank" } else { "water" }, theme)
    }
}

/// The colour of the water or the banks. In a grey theme they are printed over the floor, so that a
/// river is as grey as the other boards of a book.
pub(super) fn ground_colour(key: &str, theme: &Theme) -> Colour {
    let darkening = if theme.is_black_and_white() {
        1.0 - f64::from(theme.floor.in_grey().0) / 255.0
    } else {
        0.0
    };
    theme.kind_colour(key).mixed(Colour::BLACK, darkening)
}

/// The colour of foam and ripples on a ground. It is paler than the ground, unless that is white.
pub(super) fn foam_colour(ground: Colour) -> Colour {
    if ground == Colour::WHITE {
        shaded(shaded(ground))
    } else if !ground.is_light() {
        ground.mixed(Colour::WHITE, 0.2)
    } else if ground.is_grey() {
        Colour::WHITE
    } else {
        ground.mixed(Colour::WHITE, 0.7)
    }
}

/// Draws the banks, the water, the pegs and the frame.
pub(super) fn river(extent: Extent, banks: Banks, cell: f64, pen: Pen) -> Vec<Item> {
    let theme = pen.theme();
    let bank = ground_colour("bank", theme);
    let water = ground_colour("water", theme);
    // A grey between that of the water and white would be too faint for a press.
    let shallows =
        water.mixed(foam_colour(water), if water.is_grey() { 0.0 } else { SHALLOWS_FOAM });
    let frame_width = THINNEST_FRAME + FRAME_PER_WEIGHT * theme.rim_weight.0;
    let land = bounds(extent).inset(-frame_width / 2.0);
    let frame = RoundedRect::from_rect(land, CORNER_RADIUS);

    let depth = if banks.are_wide { WIDE_BANK } else { NARROW_BANK };
    let stream = |depth, first_bend| stream(banks, extent, land, depth, first_bend);
    let shore = stream(depth, 0);
    let open_water = shore.bounding_box().inset(-0.6);

    let mut sketch = Sketch::new(cell);
    sketch.fill(frame, bank);
    if is_detailed(pen) {
        let sand = theme.kind_colour("stump").mixed(bank, if bank.is_light() { 0.0 } else { 0.7 });
        sketch.fill(stream(depth - BEACH_WIDTH, 0), sand);
        sketch.fill(shore.clone(), shallows);
        sketch.fill(stream(depth + SHALLOWS_WIDTH, 1), water);
    } else {
        sketch.fill(shore.clone(), water);
    }
    sketch.stroke(shore, shaded(water).mixed(line_colour(theme), 0.45), SHORELINE_WIDTH);

    let every_other = extent.cells().filter(|peg| (peg.row + peg.column) % 2 == 0);
    let corners = every_other.map(|peg| peg.corner()).filter(|corner| open_water.contains(*corner));
    for (nth, corner) in corners.enumerate() {
        add_pond_life(&mut sketch, nth, corner, pen);
    }

    add_pegs(&mut sketch, extent.cells().map(|peg| peg.centre()), theme);
    sketch.stroke(frame, theme.rim, frame_width);
    sketch.finish()
}

/// The area between two wavy shores, each `depth` within the pegs' squares.
fn stream(banks: Banks, extent: Extent, land: Rect, depth: f64, first_bend: usize) -> BezPath {
    let land = banks.reflection().transform_rect_bbox(land);
    let count = (land.width() / BEND_LENGTH).ceil();
    let far_side = banks.span(extent).y - depth;

    let mut path = BezPath::new();
    let mut bend = first_bend;
    path.move_to((land.x0, depth));
    for (from, to, y) in [(land.x0, land.x1, depth), (land.x1, land.x0, far_side)] {
        let step = Vec2::new((to - from) / count, 0.0);
        let mut point = Point::new(from, y);
        path.line_to(point);
        for _ in 0..count as usize {
            path.quad_to(point + step / 2.0 + (0.0, BENDS[bend % BENDS.len()]), point + step);
            point += step;
            bend += 1;
        }
    }
    path.close_path();
    banks.reflection() * path
}

/// Draws the nth thing in the water. Most are ripples, and a small picture has nothing else.
pub(super) fn add_pond_life(sketch: &mut Sketch, nth: usize, at: Point, pen: Pen) {
    let water = ground_colour("water", pen.theme());
    let (figure, colour) = match nth % 8 {
        1 => (LILY, water),
        4 if is_detailed(pen) => (DUCK, water),
        7 => (FISH, water),
        _ => (RIPPLE, foam_colour(water)),
    };
    // It lies a little low, clear of the roots of the stumps above it.
    let place = Affine::translate((at.x, at.y + 0.08));
    cartoon::draw(sketch, figure, place, colour, pen);
}

/// Draws a dot on each peg, which lets the reader count a gap's length.
pub(super) fn add_pegs(sketch: &mut Sketch, pegs: impl Iterator<Item = Point>, theme: &Theme) {
    let mut dots = BezPath::new();
    for peg in pegs {
        dots.extend(Circle::new(peg, PEG_RADIUS).path_elements(0.01));
    }
    sketch.fill(dots, shaded(ground_colour("water", theme)).mixed(theme.ink, 0.35));
}

/// Draws trees and grass on wide banks, wherever they are not in the way of a stump.
pub(super) fn add_plants(sketch: &mut Sketch, river: &River, cell: f64, pen: Pen) {
    const PLANTS: [&[Part]; 2] = [GRASS, FIR];

    let banks = Banks::of(river);
    if !banks.are_wide || !is_detailed(pen) {
        return;
    }
    let span = banks.span(river.pegs.extent);
    for along in 1..span.x as usize {
        for (side, across) in [PLANT_DEPTH, span.y - PLANT_DEPTH].into_iter().enumerate() {
            let at = banks.reflection() * Point::new(along as f64, across);
            if river.stumps.iter().any(|stump| stump.centre().distance(at) < PLANT_CLEARANCE) {
                continue;
            }
            let sort = (along + side) % PLANTS.len();
            let plant = pen.symbol(("plant", sort, cell.to_bits()), || {
                let mut sketch = Sketch::new(cell);
                let bank = ground_colour("bank", pen.theme());
                cartoon::draw(&mut sketch, PLANTS[sort], Affine::IDENTITY, bank, pen);
                sketch.finish()
            });
            sketch.stamp(at, plant);
        }
    }
}
