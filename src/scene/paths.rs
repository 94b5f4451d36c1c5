//! Paths of straight lines, which boards and pages both draw with.

use std::f64::consts::PI;

use kurbo::{BezPath, Point, Vec2};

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

/// Returns an upright star with five points. Its tips lie at `radius` from its centre, and the
/// corners between them at the share `waist` of that.
pub(crate) fn five_pointed_star(centre: Point, radius: f64, waist: f64) -> BezPath {
    polygon((0..10).map(|corner| {
        let distance = if corner % 2 == 0 { radius } else { radius * waist };
        centre + Vec2::from_angle(f64::from(corner) * PI / 5.0 - PI / 2.0) * distance
    }))
}
