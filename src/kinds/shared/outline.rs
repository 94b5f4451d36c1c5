//! The outline of a polyomino, a shape made of whole cells, found by
//! [contour tracing](https://en.wikipedia.org/wiki/Boundary_tracing).
//!
//! Every side of a cell that has no other cell of the shape behind it is an *edge* of the border.
//! Edges are directed so that the shape lies on their right. Following them from one to the next
//! gives closed *contours*: clockwise around the shape, and anticlockwise around each hole.
//! All lengths are in cells.

use std::collections::BTreeSet;

use kurbo::{BezPath, Point, Vec2};

use crate::puzzle::{Cell, Direction, Handle};

/// Turns, in quarters clockwise.
const STRAIGHT_ON: usize = 0;
const RIGHT_TURN: usize = 1;
const LEFT_TURN: usize = 3;

/// A point counts as inside a shape if it is at least this far from the border, across and down.
const INSIDE_MARGIN: f64 = 0.1;

/// One side of a cell, with a direction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    /// The point at which the edge starts, named by the cell whose top left corner it is.
    start: Cell,
    direction: Direction,
}

/// Returns the outline of `cells` as one path, drawn `inset` inside their border and with corners
/// rounded by `radius`. A hole runs the other way round, so that it stays unfilled.
pub(crate) fn outline(cells: &[Cell], inset: f64, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    for contour in contours(cells) {
        for (index, edge) in contour.iter().enumerate() {
            let arriving = contour[(index + contour.len() - 1) % contour.len()].direction;
            let leaving = edge.direction;
            let inwards =
                arriving.turned(RIGHT_TURN).vector() + leaving.turned(RIGHT_TURN).vector();
            let corner = edge.start.corner() + inwards * inset;

            let curve_start = corner - arriving.vector() * radius;
            if index == 0 {
                path.move_to(curve_start);
            } else {
                path.line_to(curve_start);
            }
            if radius > 0.0 {
                path.quad_to(corner, corner + leaving.vector() * radius);
            }
        }
        path.close_path();
    }
    path
}

/// Returns the contours of `cells`. Each is a list of the edges that start at its corners.
fn contours(cells: &[Cell]) -> Vec<Vec<Edge>> {
    let mut untraced = border_edges(cells);
    let mut contours = Vec::new();
    while let Some(&first) = untraced.first() {
        contours.push(trace_contour(first, &mut untraced));
    }
    contours
}

fn border_edges(cells: &[Cell]) -> BTreeSet<Edge> {
    let inside: BTreeSet<_> = cells.iter().copied().collect();
    let mut edges = BTreeSet::new();
    for cell in cells {
        // Go clockwise around the cell, from its top left corner.
        let mut start = *cell;
        for outwards in Direction::ALL {
            let direction = outwards.turned(RIGHT_TURN);
            if !inside.contains(&cell.moved(outwards, 1)) {
                edges.insert(Edge { start, direction });
            }
            start = start.moved(direction, 1);
        }
    }
    edges
}

/// Follows the edges from `first` until it comes round again, and removes them from `untraced`.
/// Returns those that start at a corner.
fn trace_contour(first: Edge, untraced: &mut BTreeSet<Edge>) -> Vec<Edge> {
    let mut corners = Vec::new();
    let mut edge = first;
    while let Some(next) = take_next_edge(edge, untraced) {
        if next.direction != edge.direction {
            corners.push(next);
        }
        if next == first {
            break;
        }
        edge = next;
    }
    corners
}

/// Removes from `untraced` the edge that follows `edge`, and returns it.
fn take_next_edge(edge: Edge, untraced: &mut BTreeSet<Edge>) -> Option<Edge> {
    let start = edge.start.moved(edge.direction, 1);
    // Where two cells touch only at a corner, preferring the right turn keeps them apart.
    for turn in [RIGHT_TURN, STRAIGHT_ON, LEFT_TURN] {
        let next = Edge { start, direction: edge.direction.turned(turn) };
        if untraced.remove(&next) {
            return Some(next);
        }
    }
    None
}

/// Whether `point` lies inside the shape of `cells`, and not on or near its border.
pub(crate) fn is_inside(cells: &[Cell], point: Point) -> bool {
    let is_on_a_cell = |probe: Point| cells.iter().any(|cell| cell.corner() == probe.floor());
    let diagonals = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    diagonals.into_iter().all(|diagonal| is_on_a_cell(point + Vec2::from(diagonal) * INSIDE_MARGIN))
}

/// Returns the point at which to centre a piece's label.
///
/// That is the piece's centroid, rounded to half a cell, if it lies inside the piece. Otherwise, as
/// in a ring, it is the centre of the cell that is nearest to the centroid.
pub(crate) fn label_point(cells: &[Cell]) -> Point {
    let mut sum = Vec2::ZERO;
    for cell in cells {
        sum += cell.centre().to_vec2();
    }
    let centroid = (sum / cells.len() as f64).to_point();

    let in_half_cells = (centroid.to_vec2() * 2.0).round().to_point();
    let middle = in_half_cells.lerp(Point::ZERO, 0.5);
    if is_inside(cells, middle) {
        return middle;
    }

    let centres = cells.iter().map(|cell| cell.centre());
    centres.min_by(|a, b| a.distance(centroid).total_cmp(&b.distance(centroid))).unwrap_or(middle)
}

/// Returns the handle of a piece that a pointer can take by any point of its `cells`. The first of
/// the cells is the piece's anchor.
pub(crate) fn handle(piece: usize, label: impl Into<String>, cells: &[Cell]) -> Handle {
    let grips = cells.iter().map(|cell| cell.centre()).collect();
    Handle::new(piece, label, outline(cells, 0.0, 0.0), grips)
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    /// Reads a shape in which `x` marks a cell and `/` ends a row.
    fn cells(rows: &str) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, marks) in rows.split('/').enumerate() {
            cells.extend(marks.match_indices('x').map(|(column, _)| Cell::new(row, column)));
        }
        cells
    }

    #[test]
    fn any_shape_has_one_border_and_one_for_each_hole() {
        for (rows, expected_corners) in [
            ("x", vec![4]),
            ("x./xx", vec![6]),
            ("xxx/x.x/xxx", vec![4, 4]),
            ("xx./x.x/xxx", vec![10]),
        ] {
            let cells = cells(rows);
            let corners: Vec<_> = contours(&cells).iter().map(Vec::len).collect();
            assert_eq!(corners, expected_corners, "{rows}");
            assert!((outline(&cells, 0.0, 0.0).area() - cells.len() as f64).abs() < 1e-9, "{rows}");
            assert!(is_inside(&cells, label_point(&cells)), "{rows}");
        }
    }
}
