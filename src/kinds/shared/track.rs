//! The thin arrows that lie on the empty floor, in a picture of a rule or of the position after a
//! move. Lengths are in cells, for a traffic board. A kind with larger cells has a `scale` below 1.

use kurbo::{Circle, Point};

use crate::scene::{Colour, Sketch, polygon, polyline};

const SHAFT_WIDTH: f64 = 0.1;
const HEAD_LENGTH: f64 = 0.42;
const HEAD_HALF_WIDTH: f64 = 0.25;
const DOT_RADIUS: f64 = 0.15;

/// How far an arrow starts after the first point of its track, and its dot.
const TAIL_GAP: f64 = 0.1;
const DOT_GAP: f64 = 0.24;
/// How far its tip stops short of the last point.
const TIP_GAP: f64 = 0.02;

/// What an arrow says.
#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub(crate) enum Track {
    /// A piece has come this way. A dot marks where it started.
    Travelled,
    /// A piece is to go this way.
    Onward,
    /// A piece may not go this way. The line is dashed.
    Barred,
}

impl Track {
    /// Draws an arrow along `points`. With fewer than two, nothing is drawn.
    pub fn draw(self, sketch: &mut Sketch, points: &[Point], scale: f64, ink: Colour) {
        let (&[first, second, ..], &[.., before_last, last]) = (points, points) else { return };
        let gap = if self == Self::Travelled { DOT_GAP } else { TAIL_GAP };
        let tail = first + (second - first).normalize() * gap * scale;

        let forwards = (last - before_last).normalize() * scale;
        let tip = last - forwards * TIP_GAP;
        let head_base = tip - forwards * HEAD_LENGTH;
        let wing = forwards.turn_90() * HEAD_HALF_WIDTH;
        sketch.fill(polygon([tip, head_base + wing, head_base - wing]), ink);

        // A bend that lies under the head is left out, so a curve of short lines ends cleanly.
        let is_clear = |bend: &Point| bend.distance(last) > HEAD_LENGTH * scale;
        let bends = points[1..points.len() - 1].iter().copied().filter(is_clear);
        let shaft = polyline([tail].into_iter().chain(bends).chain([head_base]));
        match self {
            Self::Barred => sketch.dash(shaft, ink, SHAFT_WIDTH * scale),
            Self::Travelled | Self::Onward => sketch.stroke(shaft, ink, SHAFT_WIDTH * scale),
        }
        if self == Self::Travelled {
            sketch.fill(Circle::new(tail, DOT_RADIUS * scale), ink);
        }
    }
}
