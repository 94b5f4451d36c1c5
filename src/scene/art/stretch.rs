//! Lengthens a figure by *three-slice scaling*: its two ends keep their shape and move apart, and
//! only the zone between them is stretched. So a limousine is a car with a longer roof.

use kurbo::{BezPath, Point, Shape as _};

use super::path::ArtPath;

/// A shape that is at most this many cells long, such as a wheel, moves without being stretched.
const LONGEST_RIGID_SHAPE: f64 = 0.62;

/// A lengthening along the x axis, which leaves the middle of the figure at the origin.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    /// The least and the greatest x of the zone that is stretched.
    pub zone: [f64; 2],
    /// The length that is added, in cells.
    pub extra: f64,
}

impl Stretch {
    pub fn point(self, point: Point) -> Point {
        let [start, end] = self.zone;
        let share = ((point.x - start) / (end - start)).clamp(0.0, 1.0);
        Point::new(point.x + self.extra * (share - 0.5), point.y)
    }

    pub fn path(self, path: &ArtPath) -> BezPath {
        let bounds = path.0.bounding_box();
        if bounds.width() > LONGEST_RIGID_SHAPE {
            return path.mapped(|point| self.point(point));
        }
        let shift = self.point(bounds.center()) - bounds.center();
        path.mapped(|point| point + shift)
    }

    /// The stretch that undoes this one.
    pub fn inverse(self) -> Self {
        let [start, end] = self.zone;
        Self { zone: [start - self.extra / 2.0, end + self.extra / 2.0], extra: -self.extra }
    }
}
