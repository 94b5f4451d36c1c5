//! The shapes that the pictures of several kinds share: the floor and its rim, walls and arrows.
//!
//! All lengths are in cells, and are chosen for a traffic board. A kind with larger cells passes a
//! `scale` below 1, so that its lines come out about as thick on paper.

use kurbo::{BezPath, Point, Rect, RoundedRect, Vec2};

use super::canvas::RIM;
use super::outline::outline;
use crate::puzzle::{Cell, Extent};
use crate::scene::{Sketch, Theme};

/// The space between the outermost cells and the inner edge of the rim.
const RIM_CLEARANCE: f64 = 0.02;
const RIM_CORNER_RADIUS: f64 = 0.2;
const GRID_LINE_WIDTH: f64 = 0.035;

const WALL_OUTLINE_WIDTH: f64 = 0.07;
const HATCH_LINE_WIDTH: f64 = 0.045;

const ARROW_HEAD_LENGTH: f64 = 0.44;
const ARROW_HEAD_HALF_WIDTH: f64 = 0.24;
const ARROW_SHAFT_WIDTH: f64 = 0.13;

/// The widths of the strokes in the paper's colour that lie under an arrow's shaft and head.
const SHAFT_HALO_WIDTH: f64 = 0.25;
const HEAD_HALO_WIDTH: f64 = 0.12;

/// Returns an open path of straight lines through the points.
pub(crate) fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() {
            path.move_to(point);
        } else {
            path.line_to(point);
        }
    }
    path
}

/// Returns a closed path of straight lines through the points.
pub(crate) fn polygon(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

/// Draws the floor of a board, with lines between its cells and a closed rim around it.
pub(crate) fn floor_and_rim(sketch: &mut Sketch, extent: Extent, scale: f64, theme: &Theme) {
    let floor = Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64);
    let rim_width = rim_weight(theme) * scale;
    // In kurbo a positive inset makes a rectangle larger.
    let rim_centre_line = floor.inset(rim_width / 2.0 + RIM_CLEARANCE);
    let rim = RoundedRect::from_rect(rim_centre_line, RIM_CORNER_RADIUS * scale);

    let mut grid_lines = BezPath::new();
    for column in 1..extent.columns {
        grid_lines.extend(polyline([(column as f64, 0.0), (column as f64, floor.y1)]));
    }
    for row in 1..extent.rows {
        grid_lines.extend(polyline([(0.0, row as f64), (floor.x1, row as f64)]));
    }

    sketch.fill(rim, theme.floor);
    sketch.stroke(grid_lines, theme.floor_lines, GRID_LINE_WIDTH * scale);
    sketch.stroke(rim, theme.rim, rim_width);
}

/// Returns the width of a traffic board's rim in this theme, in cells.
pub(crate) fn rim_weight(theme: &Theme) -> f64 {
    (RIM - RIM_CLEARANCE) * theme.rim_weight.0
}

/// Draws the cells that nothing may enter. They are hatched, so that they differ from pieces even
/// without colour.
pub(crate) fn walls(sketch: &mut Sketch, cells: &[Cell], scale: f64, theme: &Theme) {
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

    let shape = outline(cells, 0.0, 0.0);
    sketch.fill_and_stroke(shape, theme.wall, theme.rim, WALL_OUTLINE_WIDTH * scale);
    sketch.stroke(hatching, theme.rim, HATCH_LINE_WIDTH * scale);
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
