//! This file converts the scene's numbers, points and paths to the types of `printpdf`.
//!
//! In PDF y grows upwards. A page moves its origin to the top left corner, so a point of the scene
//! only needs its y negated.

use kurbo::{BezPath, PathEl, Point, QuadBez, Vec2};
use printpdf::{Line, LinePoint, Pt};

/// Rounds a length to a hundredth of a point, which is finer than any printer and keeps files
/// small.
pub(super) fn length(value: f64) -> Pt {
    let rounded = (value * 100.0).round() / 100.0;
    // Adding zero turns -0.0 into 0.0, which is written without a sign.
    Pt((rounded + 0.0) as f32)
}

/// Rounds to three decimal places, for colours and for values whose errors add up.
pub(super) fn three_places(value: f64) -> f32 {
    ((value * 1000.0).round() / 1000.0) as f32
}

pub(super) fn point(at: Point) -> printpdf::Point {
    printpdf::Point { x: length(at.x), y: length(-at.y) }
}

/// Splits a path that is moved by `offset` into its subpaths, which `printpdf` calls lines.
pub(super) fn subpaths(path: &BezPath, offset: Vec2) -> Vec<Line> {
    let on_curve = |at: Point| LinePoint { p: point(at + offset), bezier: false };
    let control = |at: Point| LinePoint { p: point(at + offset), bezier: true };

    let mut subpaths: Vec<Line> = Vec::new();
    let mut current = Point::ZERO;
    for element in path.elements() {
        if matches!(element, PathEl::MoveTo(_)) {
            subpaths.push(Line { points: Vec::new(), is_closed: false });
        }
        let Some(subpath) = subpaths.last_mut() else { continue };

        match *element {
            PathEl::MoveTo(to) | PathEl::LineTo(to) => subpath.points.push(on_curve(to)),
            PathEl::QuadTo(via, to) => {
                // PDF has only cubic curves.
                let cubic = QuadBez::new(current, via, to).raise();
                subpath.points.extend([control(cubic.p1), control(cubic.p2), on_curve(to)]);
            }
            PathEl::CurveTo(first, second, to) => {
                subpath.points.extend([control(first), control(second), on_curve(to)]);
            }
            PathEl::ClosePath => {}
        }
        subpath.is_closed = matches!(element, PathEl::ClosePath);
        current = element.end_point().unwrap_or(current);
    }
    subpaths
}
