//! Draws the river with its banks, the hiker and the flag.
//!
//! Lengths are in pegs, except that `cell` is the distance between two pegs in points. Each peg
//! stands in the middle of a square of side 1.

use kurbo::{BezPath, Circle, Insets, Point, Rect, RoundedRect, Shape};

use super::model::River;
use crate::kinds::shared::{polygon, polyline};
use crate::puzzle::Extent;
use crate::scene::{Item, Sketch, Theme};

/// The room around the pegs' squares. It is largest at the top, since the hiker and the flag stand
/// above their stumps.
pub(super) const MARGINS: Insets = Insets::new(0.24, 0.3, 0.24, 0.1);

/// From the middle of a stump to the middle of the hiker on it. His feet are on its edge, and he
/// leans into the corner between the rows and columns, where he hides no plank.
pub(super) const HIKER_OFFSET: (f64, f64) = (-0.28, -0.39);

/// From the middle of the goal's stump to the middle of the flag.
pub(super) const FLAG_OFFSET: (f64, f64) = (0.45, -0.5);

const LINE_WEIGHT: f64 = 0.03;

/// How far a bank reaches into the pegs' squares if the outer pegs stand on it, and if they do not.
const WIDE_BANK: f64 = 0.9;
const NARROW_BANK: f64 = 0.06;

/// The radius of the dot that marks a peg without a stump.
const EMPTY_PEG_RADIUS: f64 = 0.04;

/// The whole area of a picture.
pub(super) fn bounds(extent: Extent) -> Rect {
    Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64) + MARGINS
}

/// Where a river's two banks are drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Banks {
    /// Whether they are at the left and the right. Otherwise they are at the top and the bottom.
    are_at_sides: bool,
    /// Whether the outer pegs stand on them.
    are_wide: bool,
}

impl Banks {
    /// If the start and the goal lie on opposite edges of the board, those edges are wide banks. The
    /// toy always has wide banks at its top and its bottom.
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

        // From corner to corner, the hiker crosses the longer way.
        let are_at_sides = spans_width && (!spans_height || columns > rows);
        Self { are_at_sides, are_wide: spans_width || spans_height }
    }
}

/// Draws the banks, the water and the pegs that have no stump.
pub(super) fn river(river: &River, cell: f64, theme: &Theme) -> Vec<Item> {
    let extent = river.pegs.extent;
    let land = bounds(extent).inset(-LINE_WEIGHT);
    let banks = Banks::of(river);
    let bank_depth = if banks.are_wide { WIDE_BANK } else { NARROW_BANK };
    let water = if banks.are_at_sides {
        Rect { x0: bank_depth, x1: extent.columns as f64 - bank_depth, ..land }
    } else {
        Rect { y0: bank_depth, y1: extent.rows as f64 - bank_depth, ..land }
    };

    let bank_colour = theme.kind_colour("bank");
    let bank_outline = bank_colour.mixed(theme.ink, 0.3);
    let water_colour = theme.kind_colour("water");
    let water_outline = water_colour.mixed(theme.ink, 0.3);

    let mut sketch = Sketch::new(cell);
    sketch.fill_and_stroke(
        RoundedRect::from_rect(land, 0.14),
        bank_colour,
        bank_outline,
        LINE_WEIGHT,
    );
    sketch.fill_and_stroke(water, water_colour, water_outline, LINE_WEIGHT);
    sketch.fill(empty_pegs(river), water_outline);
    sketch.stroke(waves(extent, water), water_colour.mixed(theme.ink, 0.16), LINE_WEIGHT);
    sketch.finish()
}

/// A dot for each peg without a stump, which lets the reader count a gap's length.
fn empty_pegs(river: &River) -> BezPath {
    let mut dots = BezPath::new();
    for peg in river.pegs.extent.cells() {
        if !river.stumps.contains(&peg) {
            dots.extend(Circle::new(peg.centre(), EMPTY_PEG_RADIUS).path_elements(0.01));
        }
    }
    dots
}

/// Small waves in the open water. They lie between the rows and columns, where no plank hides them,
/// and a knight's move apart.
fn waves(extent: Extent, water: Rect) -> BezPath {
    let open_water = water.inset(-0.4);
    let mut waves = BezPath::new();
    for peg in extent.cells() {
        let crest = peg.corner();
        if (peg.column + 2 * peg.row) % 5 == 0 && open_water.contains(crest) {
            waves.move_to(crest - (0.2, 0.0));
            waves.quad_to(crest + (-0.1, 0.12), crest);
            waves.quad_to(crest + (0.1, 0.12), crest + (0.2, 0.0));
        }
    }
    waves
}

/// Draws a walking figure with a pack, on a stump at the origin.
pub(super) fn hiker(carries_plank: bool, cell: f64, theme: &Theme) -> Vec<Item> {
    let at = |x: f64, y: f64| Point::new(x, y) + HIKER_OFFSET;
    let hip = at(0.0, 0.04);
    let shoulder = at(0.01, -0.13);
    let hand = at(0.12, -0.09);
    let head = at(0.025, -0.255);

    // One line runs from the back foot to the hand, and another down the front leg.
    let mut limbs = polyline([at(-0.02, 0.28), at(-0.04, 0.17), hip, shoulder, hand]);
    limbs.extend(polyline([hip, at(0.12, 0.03), at(0.13, 0.13)]));
    let pack = polyline([at(-0.085, -0.11), at(-0.095, -0.02)]);

    // A margin of paper parts him from the plank or the stump behind him.
    let mut sketch = Sketch::new(cell);
    sketch.stroke(limbs.clone(), theme.paper, 0.125);
    sketch.fill(Circle::new(head, 0.1), theme.paper);

    sketch.stroke(pack, theme.target, 0.13);
    sketch.stroke(limbs, theme.ink, 0.07);
    sketch.fill(Circle::new(head, 0.075), theme.ink);
    if carries_plank {
        let plank = polygon([at(-0.23, 0.0), at(0.27, -0.15), at(0.3, -0.05), at(-0.2, 0.1)]);
        sketch.fill_and_stroke(plank, theme.kind_colour("plank"), theme.ink, LINE_WEIGHT);
    }
    sketch.finish()
}

/// Draws a flag beside a stump at the origin.
pub(super) fn flag(cell: f64, theme: &Theme) -> Vec<Item> {
    let pennant = polygon([(0.27, -0.74), (0.68, -0.58), (0.27, -0.42)]);
    let pole = polyline([(0.27, -0.74), (0.27, -0.1)]);

    let mut sketch = Sketch::new(cell);
    sketch.fill_and_stroke(pennant, theme.kind_colour("flag"), theme.ink, LINE_WEIGHT);
    sketch.stroke(pole, theme.ink, 0.045);
    sketch.finish()
}
