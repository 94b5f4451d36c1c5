//! Converts the geometry of `usvg` to that of `kurbo`, and answers small questions about it.

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};
use usvg::Node;
use usvg::tiny_skia_path::{self, PathSegment};

/// How far a shape may reach past a rectangle without being clipped by it, in cells.
const CLIP_TOLERANCE: f64 = 0.005;

/// Whether a clip is an upright rectangle that holds all of `bounds`, and so hides nothing.
pub(super) fn is_box_around(clip: &BezPath, bounds: Rect) -> bool {
    let frame = clip.bounding_box();
    let is_rectangle = (clip.area().abs() - frame.area()).abs() <= frame.area() * 1e-6;
    is_rectangle && frame.inflate(CLIP_TOLERANCE, CLIP_TOLERANCE).contains_rect(bounds)
}

/// Whether a transform only moves, turns, mirrors and scales evenly.
pub(super) fn keeps_shapes(transform: Affine) -> bool {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let squares = a * a + b * b + c * c + d * d;
    squares - 2.0 * transform.determinant().abs() <= squares * 1e-4
}

pub(super) fn bounds_of(node: &Node, to_cells: Affine) -> Option<Rect> {
    let bounds = node.bounding_box()?;
    let [left, top, right, bottom] =
        [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f64::from);
    let own =
        if let Node::Group(group) = node { affine(group.transform()) } else { Affine::IDENTITY };
    let bounds = (to_cells * own).transform_rect_bbox(Rect::new(left, top, right, bottom));
    (bounds.area() > 0.0 && bounds.is_finite()).then_some(bounds)
}

pub(super) fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

pub(super) fn bezier_path(path: &tiny_skia_path::Path) -> BezPath {
    let point = |point: tiny_skia_path::Point| Point::new(point.x.into(), point.y.into());
    let mut converted = BezPath::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => converted.move_to(point(to)),
            PathSegment::LineTo(to) => converted.line_to(point(to)),
            PathSegment::QuadTo(control, to) => converted.quad_to(point(control), point(to)),
            PathSegment::CubicTo(first, second, to) => {
                converted.curve_to(point(first), point(second), point(to));
            }
            PathSegment::Close => converted.close_path(),
        }
    }
    converted
}
