//! Routes the curved arrow that shows where a plank goes, so that it hides as little as it can.
//!
//! The arrow is a quadratic Bézier curve. Its *bend* is how far the control point lies to one side
//! of the straight line. A few bends are tried, and each is penalised for the stumps and figures
//! that it comes near. Lengths are in pegs.

use kurbo::{Circle, ParamCurve, Point, QuadBez, Rect, Vec2};

use super::model::{River, StumpId};
use super::props::{FLAG_OFFSET, HIKER_OFFSET};
use super::scenery;

/// The bends to try. Of two that are equally good, the earlier is taken.
const BENDS: [f64; 11] = [0.7, -0.7, 0.35, -0.35, 1.1, -1.1, 1.6, -1.6, 2.2, -2.2, 0.0];

/// The bend that looks best. A gently bent arrow looks least like a plank.
const IDEAL_BEND: f64 = 0.7;

/// The penalty for each peg by which a bend differs from the ideal one.
const BEND_PENALTY: f64 = 0.1;

/// The penalty for each point of the curve that lies outside the picture.
const OUTSIDE_PENALTY: f64 = 10.0;

/// The number of straight pieces that a curve is cut into.
const SEGMENTS: u32 = 24;

/// The room that the arrow should keep from obstacles, and from the edge of the picture.
const CLEARANCE: f64 = 0.16;

/// How far short of its two ends the arrow stops.
const END_GAP: f64 = 0.14;

/// The radii of the circles that stand for the flag and the hiker.
const FLAG_RADIUS: f64 = 0.25;
const HIKER_RADIUS: f64 = 0.3;

/// The length of the arrow for a plank that only turns about its own middle.
const TURNING_ARROW_LENGTH: f64 = 0.6;

/// What an arrow should keep clear of.
pub(super) struct Obstacles {
    circles: Vec<Circle>,
    /// The part of the picture in which the arrow may lie.
    allowed_area: Rect,
}

impl Obstacles {
    /// The stumps, the flag, and the hiker on his stump.
    pub fn new(river: &River, stump_radius: f64, hiker: StumpId) -> Self {
        let mut circles: Vec<_> =
            river.stumps.iter().map(|peg| Circle::new(peg.centre(), stump_radius)).collect();
        circles.push(Circle::new(river.stumps[river.goal].centre() + FLAG_OFFSET, FLAG_RADIUS));
        circles.push(Circle::new(river.stumps[hiker].centre() + HIKER_OFFSET, HIKER_RADIUS));
        Self { circles, allowed_area: scenery::bounds(river.pegs.extent).inset(-CLEARANCE) }
    }

    /// The points of the best curve from one place to another.
    pub fn route(&self, from: Point, to: Point) -> Vec<Point> {
        let turns_in_place = from == to;
        let sideways =
            if turns_in_place { Vec2::new(1.0, 1.0) } else { (to - from).normalize().turn_90() };
        let to = if turns_in_place { to + (0.0, TURNING_ARROW_LENGTH) } else { to };

        let mut best_points = Vec::new();
        let mut least_penalty = f64::INFINITY;
        // A short arrow with a large bend would be a hairpin.
        for bend in BENDS.into_iter().filter(|bend| bend.abs() < 1.0 + from.distance(to)) {
            let points = points_along(QuadBez::new(from, from.midpoint(to) + sideways * bend, to));
            let for_hiding: f64 = points.iter().map(|point| self.penalty_at(*point)).sum();
            let penalty = for_hiding + (bend.abs() - IDEAL_BEND).abs() * BEND_PENALTY;
            if penalty < least_penalty {
                best_points = points;
                least_penalty = penalty;
            }
        }
        best_points
    }

    /// The penalty for one point of a curve: how deep it lies in each obstacle and its clearance.
    fn penalty_at(&self, point: Point) -> f64 {
        let depth =
            |circle: &Circle| (circle.radius + CLEARANCE - point.distance(circle.center)).max(0.0);
        let in_obstacles: f64 = self.circles.iter().map(depth).sum();
        let outside = if self.allowed_area.contains(point) { 0.0 } else { OUTSIDE_PENALTY };
        in_obstacles + outside
    }
}

/// Points along a curve, without those near its ends.
pub(super) fn points_along(curve: QuadBez) -> Vec<Point> {
    let mut points = Vec::new();
    for nth in 0..=SEGMENTS {
        let point = curve.eval(f64::from(nth) / f64::from(SEGMENTS));
        if point.distance(curve.p0) > END_GAP && point.distance(curve.p2) > END_GAP {
            points.push(point);
        }
    }
    points
}
