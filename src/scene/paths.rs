//! Paths of straight lines, which boards and pages both draw with.

use kurbo::{BezPath, Point};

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
