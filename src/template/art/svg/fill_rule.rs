//! Turns a path that is filled by the even-odd rule into one for the non-zero rule, which is the
//! only rule of the scene.
//!
//! The two rules agree if each *contour*, or closed subpath, runs the other way round from the one
//! that encloses it. That cannot be arranged if contours cross.

use kurbo::{BezPath, PathEl, Point, Rect, Shape as _};

/// The most contours in one such path. Each is tested against all the others.
pub(super) const MOST_CONTOURS: usize = 500;

/// The number of points along each side of the grid on which an area is sampled.
const GRID_SIDE: u8 = 16;

/// The path with its contours turned as the non-zero rule needs, or `None` if that cannot be done.
pub(super) fn as_non_zero(path: &BezPath) -> Option<BezPath> {
    let contours = contours_of(path);
    if contours.len() > MOST_CONTOURS {
        return None;
    }
    let boxes: Vec<Rect> = contours.iter().map(|contour| contour.bounding_box()).collect();

    let mut turned = BezPath::new();
    for (index, contour) in contours.iter().enumerate() {
        let encloses = |other: &usize| {
            *other != index
                && boxes[*other].contains_rect(boxes[index])
                && is_mostly_within(contour, &contours[*other])
        };
        let is_hole = (0..contours.len()).filter(encloses).count() % 2 == 1;
        let is_backwards = (contour.area() < 0.0) != is_hole;
        turned.extend(if is_backwards { contour.reverse_subpaths() } else { contour.clone() });
    }

    let agrees = |point| turned.contains(point) == (turned.winding(point) % 2 != 0);
    grid_over(path.bounding_box()).all(agrees).then_some(turned)
}

/// Whether most of a few corners of one contour lie within another. One alone may lie on its edge.
fn is_mostly_within(contour: &BezPath, other: &BezPath) -> bool {
    const CORNER_COUNT: usize = 5;
    let corners = contour.iter().filter_map(|element| element.end_point()).take(CORNER_COUNT);
    let (within, without): (Vec<_>, Vec<_>) = corners.partition(|corner| other.contains(*corner));
    within.len() > without.len()
}

/// The subpaths, each of which is closed, as it is for filling.
pub(super) fn contours_of(path: &BezPath) -> Vec<BezPath> {
    let subpaths = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let closed = |elements: &[PathEl]| {
        let mut contour = BezPath::from_vec(elements.to_vec());
        if elements.last() != Some(&PathEl::ClosePath) {
            contour.close_path();
        }
        contour
    };
    subpaths.map(closed).collect()
}

/// Points that are spread evenly over an area. They are a little off its round numbers, on which
/// the edges of shapes tend to lie.
pub(in crate::template::art) fn grid_over(area: Rect) -> impl Iterator<Item = Point> {
    let share = |nth: u8, offset: f64| (f64::from(nth) + offset) / f64::from(GRID_SIDE);
    (0..GRID_SIDE).flat_map(move |row| {
        (0..GRID_SIDE).map(move |column| {
            let x = area.x0 + area.width() * share(column, 0.487);
            Point::new(x, area.y0 + area.height() * share(row, 0.519))
        })
    })
}
