//! The shapes that the pictures of several kinds share: hatched walls and arrows.
//!
//! All lengths are in cells, and are chosen for a traffic board. A kind with larger cells passes a
//! `scale` below 1, so that its lines come out about as thick on paper.

use kurbo::{BezPath, Point, Vec2};

use super::outline::outline;
use crate::puzzle::Cell;
use crate::scene::{Colour, Sketch, Theme, polygon, polyline};

const WALL_OUTLINE_WIDTH: f64 = 0.07;
const HATCH_LINE_WIDTH: f64 = 0.045;

const ARROW_HEAD_LENGTH: f64 = 0.44;
const ARROW_HEAD_HALF_WIDTH: f64 = 0.24;
const ARROW_SHAFT_WIDTH: f64 = 0.13;

/// The widths of the strokes in the paper's colour that lie under an arrow's shaft and head.
const SHAFT_HALO_WIDTH: f64 = 0.25;
const HEAD_HALO_WIDTH: f64 = 0.12;

/// Draws the cells that nothing may enter. They are hatched, so that they differ from pieces even
/// without colour.
pub(crate) fn walls(sketch: &mut Sketch, cells: &[Cell], scale: f64, theme: &Theme) {
    let shape = outline(cells, 0.0, 0.0);
    sketch.fill_and_stroke(shape, theme.wall, theme.rim, WALL_OUTLINE_WIDTH * scale);
    hatch(sketch, cells, scale, theme.rim);
}

/// Draws diagonal lines over some cells.
pub(crate) fn hatch(sketch: &mut Sketch, cells: &[Cell], scale: f64, colour: Colour) {
    // Each cell has five parallel lines: its diagonal, and two on either side of that.
    let mut hatching = BezPath::new();
    for cell in cells {
        let Point { x, y } = cell.corner();
        for offset in [1.0 / 3.0, 2.0 / 3.0, 1.0] {
            let from_top_left = [(x + offset, y), (x, y + offset)];
            hatching.extend(polyline(from_top_left));
            if offset < 1.0 {
                let from_bottom_right = [(x + 1.0 - offset, y + 1.0), (x + 1.0, y + 1.0 - offset)];
                hatching.extend(polyline(from_bottom_right));
            }
        }
    }

    sketch.stroke(hatching, colour, HATCH_LINE_WIDTH * scale);
}

/// Draws an arrow along `points`, with its tip at the last. A halo in the paper's colour sets it
/// off from whatever it crosses. With fewer than two points, nothing is drawn.
pub(crate) fn arrow(sketch: &mut Sketch, points: &[Point], scale: f64, theme: &Theme) {
    let [.., before_tip, tip] = *points else { return };
    let forwards = (tip - before_tip).normalize() * scale;
    let head_base = tip - forwards * ARROW_HEAD_LENGTH;
    let wing = Vec2::new(-forwards.y, forwards.x) * ARROW_HEAD_HALF_WIDTH;

    let without_tip = &points[..points.len() - 1];
    let shaft = polyline(without_tip.iter().copied().chain([head_base]));
    let head = polygon([tip, head_base + wing, head_base - wing]);

    sketch.stroke(shaft.clone(), theme.paper, SHAFT_HALO_WIDTH * scale);
    sketch.stroke(head.clone(), theme.paper, HEAD_HALO_WIDTH * scale);
    sketch.stroke(shaft, theme.ink, ARROW_SHAFT_WIDTH * scale);
    sketch.fill(head, theme.ink);
}
