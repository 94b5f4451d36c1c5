//! A path of a figure, which is written as SVG path data when art is packed into text.

use kurbo::{BezPath, PathEl, Point};
use serde::{Deserialize, Serialize};

/// Packed coordinates are rounded to so many steps in a cell.
const STEPS_PER_CELL: f64 = 10_000.0;

/// A path that is measured in cells.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct ArtPath(pub BezPath);

impl ArtPath {
    /// The path with each of its points, control points too, moved by a function.
    pub(super) fn mapped(&self, map: impl Fn(Point) -> Point) -> BezPath {
        let map_element = |element| match element {
            PathEl::MoveTo(to) => PathEl::MoveTo(map(to)),
            PathEl::LineTo(to) => PathEl::LineTo(map(to)),
            PathEl::QuadTo(control, to) => PathEl::QuadTo(map(control), map(to)),
            PathEl::CurveTo(first, second, to) => PathEl::CurveTo(map(first), map(second), map(to)),
            PathEl::ClosePath => PathEl::ClosePath,
        };
        self.0.iter().map(map_element).collect()
    }
}

impl From<ArtPath> for String {
    fn from(path: ArtPath) -> Self {
        let round = |point: Point| (point.to_vec2() * STEPS_PER_CELL).round().to_point();
        path.mapped(round).to_svg()
    }
}

impl TryFrom<String> for ArtPath {
    type Error = &'static str;

    fn try_from(data: String) -> Result<Self, Self::Error> {
        let path = BezPath::from_svg(&data).map_err(|_| "this is no path")?;
        Ok(Self(kurbo::Affine::scale(1.0 / STEPS_PER_CELL) * path))
    }
}
