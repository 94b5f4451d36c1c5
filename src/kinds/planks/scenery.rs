//! The river with its banks, the hiker and the flag, measured in pegs.

use kurbo::{BezPath, Circle, Insets, Point, Rect, RoundedRect, Shape};

use super::model::River;
use crate::kinds::shared::{polygon, polyline};
use crate::puzzle::{Cell, Extent};
use crate::scene::{Item, Sketch, Theme};

/// Around the pegs' own cells. The hiker and the flag stand above their stumps.
pub(super) const MARGINS: Insets = Insets::new(0.24, 0.3, 0.24, 0.1);
const LINE: f64 = 0.03;

pub(super) fn bounds(extent: Extent) -> Rect {
    Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64) + MARGINS
}

/// Whether the banks are at the left and the right, and whether the outer pegs stand on them.
pub(super) fn banks(river: &River) -> (bool, bool) {
    let (extent, start, goal) =
        (river.pegs.extent, river.stumps[river.start], river.stumps[river.goal]);
    let spans =
        |from: i32, to: i32, count: usize| count > 2 && from.abs_diff(to) as usize + 1 == count;
    let (across, up) =
        (spans(start.column, goal.column, extent.columns), spans(start.row, goal.row, extent.rows));
    let sideways = !river.pegs.is_toy && across && (!up || extent.columns > extent.rows);
    (sideways, river.pegs.is_toy || across || up)
}

pub(super) fn river(river: &River, cell: f64, theme: &Theme) -> Vec<Item> {
    let extent = river.pegs.extent;
    let whole = bounds(extent).inset(-LINE);
    let (sideways, are_wide) = banks(river);
    let depth = if are_wide { 0.9 } else { 0.06 };
    let water = match sideways {
        true => Rect { x0: depth, x1: extent.columns as f64 - depth, ..whole },
        false => Rect { y0: depth, y1: extent.rows as f64 - depth, ..whole },
    };
    let mut sketch = Sketch::new(cell);
    let shore = theme.own("water").mixed(theme.ink, 0.3);
    sketch.fill_and_stroke(
        RoundedRect::from_rect(whole, 0.14),
        theme.own("bank"),
        theme.own("bank").mixed(theme.ink, 0.3),
        LINE,
    );
    sketch.fill_and_stroke(water, theme.own("water"), shore, LINE);

    // The empty pegs let the reader count a gap's length.
    let (mut pegs, mut waves) = (BezPath::new(), BezPath::new());
    for peg in extent.cells() {
        if !river.stumps.contains(&peg) {
            pegs.extend(Circle::new(peg.centre(), 0.04).path_elements(0.01));
        }
        let Cell { row, column } = peg;
        if (column + 2 * row) % 5 == 0 && water.inset(-0.4).contains(peg.corner()) {
            let at = peg.corner();
            waves.move_to(at - (0.2, 0.0));
            waves.quad_to(at + (-0.1, 0.12), at);
            waves.quad_to(at + (0.1, 0.12), at + (0.2, 0.0));
        }
    }
    sketch.fill(pegs, shore);
    sketch.stroke(waves, theme.own("water").mixed(theme.ink, 0.16), LINE);
    sketch.finish()
}

/// From the middle of a stump to the hiker's. His feet are on its edge, and he leans into the
/// corner between the rows and columns, where he hides no plank.
pub(super) const HIKER: (f64, f64) = (-0.28, -0.39);
pub(super) const FLAG: (f64, f64) = (0.45, -0.5);

/// A walking figure with a pack, on a stump at the origin.
pub(super) fn hiker(carries: bool, cell: f64, theme: &Theme) -> Vec<Item> {
    let at = |x: f64, y: f64| Point::new(x, y) + HIKER;
    let mut limbs = polyline([
        at(-0.02, 0.28),
        at(-0.04, 0.17),
        at(0.0, 0.04),
        at(0.01, -0.13),
        at(0.12, -0.09),
    ]);
    limbs.extend(polyline([at(0.0, 0.04), at(0.12, 0.03), at(0.13, 0.13)]));
    let mut sketch = Sketch::new(cell);
    // A margin of paper parts him from the plank or the stump behind him.
    let head = |radius| Circle::new(at(0.025, -0.255), radius);
    sketch.stroke(limbs.clone(), theme.paper, 0.125);
    sketch.fill(head(0.1), theme.paper);
    sketch.stroke(polyline([at(-0.085, -0.11), at(-0.095, -0.02)]), theme.target, 0.13);
    sketch.stroke(limbs, theme.ink, 0.07);
    sketch.fill(head(0.075), theme.ink);
    if carries {
        let plank = polygon([at(-0.23, 0.0), at(0.27, -0.15), at(0.3, -0.05), at(-0.2, 0.1)]);
        sketch.fill_and_stroke(plank, theme.own("plank"), theme.ink, LINE);
    }
    sketch.finish()
}

/// A flag beside a stump at the origin.
pub(super) fn flag(cell: f64, theme: &Theme) -> Vec<Item> {
    let mut sketch = Sketch::new(cell);
    sketch.fill_and_stroke(
        polygon([(0.27, -0.74), (0.68, -0.58), (0.27, -0.42)]),
        theme.own("flag"),
        theme.ink,
        LINE,
    );
    sketch.stroke(polyline([(0.27, -0.74), (0.27, -0.1)]), theme.ink, 0.045);
    sketch.finish()
}
