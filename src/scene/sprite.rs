//! A sprite is a symbol in an animation: it appears, moves between waypoints, and may vanish.
//!
//! Times are in beats, as `timeline.rs` explains, and positions are in the units of the page.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::picture::Symbol;

/// Two positions that are nearer than this count as the same.
const POSITION_TOLERANCE: f64 = 0.01;
/// Two times that are nearer than this count as the same.
const TIME_TOLERANCE: f64 = 1e-9;

#[derive(Debug, Clone)]
pub(crate) struct Sprite {
    pub symbol: Symbol,
    /// The time during which the sprite is visible. It ends at infinity if the sprite never
    /// vanishes.
    pub shown: Range<f64>,
    /// At least one waypoint, in the order of time. From each to the next the sprite moves in a
    /// straight line, eased by the smoothstep function.
    pub waypoints: Vec<Waypoint>,
}

/// Where a sprite's origin is at a certain time.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Waypoint {
    pub time: f64,
    pub position: Point,
}

impl Sprite {
    /// A sprite that appears at a position at a time, and stays there.
    pub(super) fn new(symbol: &Symbol, position: Point, time: f64) -> Self {
        Self {
            symbol: symbol.clone(),
            shown: time..f64::INFINITY,
            waypoints: vec![Waypoint { time, position }],
        }
    }

    pub fn first_position(&self) -> Point {
        self.waypoints[0].position
    }

    pub fn last_waypoint(&self) -> Waypoint {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// Whether the sprite moves at any time.
    pub fn moves(&self) -> bool {
        self.waypoints.len() > 1
    }

    /// The sprite's position at a time, or `None` if it is not visible then.
    pub fn visible_position(&self, time: f64) -> Option<Vec2> {
        self.shown.contains(&time).then(|| self.position_at(time).to_vec2())
    }

    fn position_at(&self, time: f64) -> Point {
        let reached_count = self.waypoints.partition_point(|waypoint| waypoint.time <= time);
        if reached_count == 0 {
            return self.first_position();
        }

        let from = self.waypoints[reached_count - 1];
        let Some(to) = self.waypoints.get(reached_count) else { return from.position };
        let progress = (time - from.time) / (to.time - from.time);
        from.position.lerp(to.position, smoothstep(progress))
    }

    /// Whether the sprite shows this symbol, has not vanished, and has come to rest at this
    /// position.
    pub(super) fn rests_at(&self, symbol: &Symbol, position: Point) -> bool {
        self.shown.end.is_infinite()
            && self.symbol == *symbol
            && self.last_waypoint().position.distance(position) < POSITION_TOLERANCE
    }

    /// Moves the sprite along a polyline. Each segment gets a share of the time that is in
    /// proportion to its length.
    pub(super) fn follow(&mut self, path: &[Point], during: Range<f64>) {
        let duration = during.end - during.start;
        let path_length: f64 = path.array_windows().map(|[from, to]| from.distance(*to)).sum();

        let mut time = during.start;
        for &[from, to] in path.array_windows() {
            if from == to {
                continue;
            }
            // A sprite that has been resting needs a waypoint for the time at which it sets off.
            if self.last_waypoint().time < time - TIME_TOLERANCE {
                self.waypoints.push(Waypoint { time, position: from });
            }
            time += duration * from.distance(to) / path_length;
            self.waypoints.push(Waypoint { time, position: to });
        }
    }
}

/// Eases a progress from 0 to 1, so that a motion starts and ends gently.
fn smoothstep(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}
