//! This file writes paths and strings in the syntax of PostScript. In PostScript y grows upwards,
//! so every y of the scene is negated.

use kurbo::{BezPath, PathEl, Point, QuadBez, Vec2};

use crate::export::append::append;
use crate::export::number::two_places;

/// Appends a path that is moved by `offset`, with one operator on each line. The operators have the
/// short names that the prolog defines.
pub(super) fn write_path(path: &BezPath, offset: Vec2, out: &mut String) {
    let mut current = Point::ZERO;
    for element in path.elements() {
        let (points, operator): (&[Point], &str) = match *element {
            PathEl::MoveTo(to) => (&[to], "m"),
            PathEl::LineTo(to) => (&[to], "l"),
            PathEl::QuadTo(control, to) => {
                // PostScript has only cubic curves.
                let cubic = QuadBez::new(current, control, to).raise();
                (&[cubic.p1, cubic.p2, to], "c")
            }
            PathEl::CurveTo(first, second, to) => (&[first, second, to], "c"),
            PathEl::ClosePath => (&[], "h"),
        };

        for point in points {
            append!(out, "{} {} ", two_places(point.x + offset.x), two_places(-point.y - offset.y));
            current = *point;
        }
        append!(out, "{operator}\n");
    }
}

/// A string literal in printable ASCII. Octal escapes stand for all other bytes, for those that
/// have a meaning in a literal, and for `%`, which a print spooler might take for a comment.
pub(super) fn string_literal(bytes: impl Iterator<Item = u8>) -> String {
    let mut out = String::from("(");
    for byte in bytes {
        let is_printable = (b' '..=b'~').contains(&byte);
        if is_printable && !matches!(byte, b'(' | b')' | b'\\' | b'%') {
            out.push(char::from(byte));
        } else {
            append!(out, "\\{byte:03o}");
        }
    }
    out.push(')');
    out
}
