//! Quadrilaterals in a picture, and the perspective that each of them defines.

use std::array;
use std::ops::RangeInclusive;
use std::str::FromStr;

use kurbo::{Point, Rect, Vec2};

use crate::puzzle::Extent;
use crate::source::BadValue;

/// The numbers of rows and of columns that the networks know.
pub(crate) const SIDES: RangeInclusive<usize> = 3..=9;

/// The four corners of a board in a picture, in pixels, clockwise from the board's top left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Quad(pub(crate) [Point; 4]);

/// A board's place in a picture, with its rows and columns.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid {
    pub quad: Quad,
    pub extent: Extent,
}

impl Quad {
    /// The quadrilateral with these corners, which may come in any order. The board is taken to
    /// stand as upright as it can. It fails unless the corners enclose a convex area.
    pub fn new(corners: [[f64; 2]; 4]) -> Result<Self, BadValue> {
        let mut quad = Self(corners.map(|[x, y]| Point::new(x, y)));
        let centre = quad.centre();
        quad.0.sort_by(|a, b| (*a - centre).atan2().total_cmp(&(*b - centre).atan2()));
        if !quad.is_convex() {
            let cause = "the four corners must lie around the board, and no three in one line";
            return Err(BadValue(cause.to_owned()));
        }
        Ok(quad.upright().0)
    }

    /// The x and the y of each corner.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        self.0.map(|corner| [corner.x, corner.y])
    }

    pub(crate) fn of(rect: Rect) -> Self {
        let Rect { x0, y0, x1, y1 } = rect;
        Self([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from))
    }

    /// The map from the unit square to the quadrilateral, in perspective.
    pub(crate) fn perspective(self) -> impl Fn(Point) -> Point {
        let [a, b, c, d] = self.0;
        let skew = (a - b) + (c - d);
        let determinant = (b - c).cross(d - c);
        let (g, h) = (skew.cross(d - c) / determinant, (b - c).cross(skew) / determinant);
        let across = (b - a) + b.to_vec2() * g;
        let down = (d - a) + d.to_vec2() * h;
        move |at| {
            ((a.to_vec2() + across * at.x + down * at.y) / (1.0 + g * at.x + h * at.y)).to_point()
        }
    }

    /// The image of another quadrilateral, which is given in shares of this one.
    pub(crate) fn part(self, shares: Self) -> Self {
        Self(shares.0.map(self.perspective()))
    }

    pub(crate) fn centre(self) -> Point {
        (self.0.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / 4.0).to_point()
    }

    /// The side of a square of the same area.
    pub(crate) fn size(self) -> f64 {
        let [a, b, c, d] = self.0;
        ((c - a).cross(d - b).abs() / 2.0).sqrt()
    }

    /// Whether the corners go round clockwise and enclose some area. It is false if one is no number.
    pub(crate) fn is_convex(self) -> bool {
        (0..4).all(|turns| {
            let [a, b, c, _] = self.turned(turns).0;
            (b - a).cross(c - b) > 1.0
        })
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..4).all(|side| (self.0[(side + 1) % 4] - self.0[side]).cross(point - self.0[side]) > 0.0)
    }

    /// The mean distance between the corners of two quadrilaterals, as a share of this one's size.
    pub(crate) fn distance(self, other: Self) -> f64 {
        let total: f64 = self.0.iter().zip(other.0).map(|(a, b)| a.distance(b)).sum();
        total / 4.0 / self.size()
    }

    /// The same corners, starting so many further on.
    pub(crate) fn turned(self, turns: usize) -> Self {
        Self(array::from_fn(|corner| self.0[(corner + turns) % 4]))
    }

    /// The turn of it whose first side points most nearly to the right, and the number of that turn.
    pub(crate) fn upright(self) -> (Self, usize) {
        let uprightness = |turns: &usize| {
            let [a, b, c, d] = self.turned(*turns).0;
            ((b - a) + (c - d)).normalize().x + ((d - a) + (c - b)).normalize().y
        };
        let turns = (0..4).max_by(|a, b| uprightness(a).total_cmp(&uprightness(b))).unwrap_or(0);
        (self.turned(turns), turns)
    }
}

impl FromStr for Quad {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let words = text.split([',', ' ', ';', '[', ']']).filter(|word| !word.is_empty());
        let numbers: Result<Vec<f64>, _> = words.map(str::parse).collect();
        match numbers.as_deref().map(<[f64]>::as_chunks) {
            Ok((&[a, b, c, d], [])) => Self::new([a, b, c, d]),
            _ => Err(BadValue(
                "give the x and y of four corners, as in 10,10,90,10,90,90,10,90".into(),
            )),
        }
    }
}

impl Grid {
    /// The image of a quadrilateral that is given in cells.
    pub fn part(self, cells: Quad) -> Quad {
        let Extent { rows, columns } = self.extent;
        let share = |at: Point| Point::new(at.x / columns as f64, at.y / rows as f64);
        self.quad.part(Quad(cells.0.map(share)))
    }

    /// The grid with so many lines more at the top, the right, the bottom and the left, if the
    /// networks know its size.
    pub fn grown(self, lines: [i8; 4]) -> Option<Self> {
        let [up, right, down, left] = lines.map(f64::from);
        let Extent { rows, columns } = self.extent;
        let area = Rect::new(-left, -up, columns as f64 + right, rows as f64 + down);
        let extent = Extent { rows: area.height() as usize, columns: area.width() as usize };
        let quad = self.part(Quad::of(area));
        let is_known = SIDES.contains(&extent.rows) && SIDES.contains(&extent.columns);
        (is_known && quad.is_convex()).then_some(Self { quad, extent })
    }

    /// The same grid, read from the corner that lies so many further on.
    pub fn turned(self, turns: usize) -> Self {
        Self { quad: self.quad.turned(turns), extent: turned_extent(self.extent, turns) }
    }
}

pub(super) fn turned_extent(extent: Extent, turns: usize) -> Extent {
    if turns % 2 == 1 { Extent { rows: extent.columns, columns: extent.rows } } else { extent }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_perspective_keeps_the_corners_and_meets_where_the_diagonals_cross() {
        let quad: Quad = "40,0,60,0,100,100,0,100".parse().unwrap();
        let same = quad.part(Quad::of(Rect::new(0.0, 0.0, 1.0, 1.0)));
        assert!(quad.distance(same) < 1e-12);
        let middle = quad.perspective()(Point::new(0.5, 0.5));
        assert!(middle.distance(Point::new(50.0, 100.0 / 6.0)) < 1e-9, "{middle}");
    }

    #[test]
    fn corners_may_come_in_any_order() {
        let clockwise: Quad = "10,12,90,10,95,90,8,88".parse().unwrap();
        for other in
            ["10,12,90,10,8,88,95,90", "95,90 90,10 10,12 8,88", "[[8,88],[10,12],[90,10],[95,90]]"]
        {
            assert_eq!(other.parse::<Quad>().unwrap(), clockwise);
        }
        assert_eq!(clockwise.corners()[1], [90.0, 10.0]);
    }

    #[test]
    fn corners_that_enclose_nothing_are_refused() {
        for bad in [
            "0,0,5,5,9,9,0,9",
            "0,0,90,0,20,20,0,90",
            "1,1,1,1,1,1,1,1",
            "NaN,0,9,0,9,9,0,9",
            "1,2,3",
        ] {
            assert!(bad.parse::<Quad>().is_err(), "{bad}");
        }
    }
}
