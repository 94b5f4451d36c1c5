//! Paths and strings as PostScript writes them. It has y upwards, so every y is negated.

use kurbo::{BezPath, PathEl, Point, QuadBez, Vec2};

use crate::export::number::{put, short};

/// Appends a path, an operator to a line.
pub(super) fn path(path: &BezPath, by: Vec2, out: &mut String) {
    let mut current = Point::ZERO;
    for element in path.elements() {
        let (points, operator): (&[Point], _) = match *element {
            PathEl::MoveTo(to) => (&[to], "m"),
            PathEl::LineTo(to) => (&[to], "l"),
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(current, control, to).raise();
                (&[cubic.p1, cubic.p2, to], "c")
            }
            PathEl::CurveTo(first, second, to) => (&[first, second, to], "c"),
            PathEl::ClosePath => (&[], "h"),
        };
        for point in points {
            put!(*out, "{} {} ", short(point.x + by.x), short(-point.y - by.y));
            current = *point;
        }
        put!(*out, "{operator}\n");
    }
}

/// A string in which no byte can end it, or be taken for a comment by a spooler.
pub(super) fn literal(bytes: impl Iterator<Item = u8>) -> String {
    let mut out = String::from("(");
    for byte in bytes {
        match byte {
            b'(' | b')' | b'\\' | b'%' | ..b' ' | 127.. => put!(out, "\\{byte:03o}"),
            _ => out.push(char::from(byte)),
        }
    }
    out + ")"
}
