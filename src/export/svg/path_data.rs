//! This file writes the `d` attribute of a path in as few bytes as it can.
//!
//! Each point is relative to the one before it. The short commands `h`, `v` and `t` are used where
//! they apply, and a command or a space is left out wherever SVG's grammar allows it.
//!
//! Points are rounded to a grid before they are subtracted, so that errors do not add up along the
//! path. The encoder measures in *steps* of that grid.

use kurbo::{BezPath, PathEl, Point, Vec2};

use super::precision::compact_number;

/// The data of a path that is moved by `offset`. `steps_per_unit` is 1, 10 or 100, which gives
/// numbers with at most zero, one or two decimal places.
pub(super) fn path_data(path: &BezPath, offset: Vec2, steps_per_unit: f64) -> String {
    let mut encoder = Encoder { offset, steps_per_unit, ..Encoder::default() };
    for element in path.elements() {
        encoder.add(*element);
    }
    encoder.data
}

#[derive(Default)]
struct Encoder {
    offset: Vec2,
    steps_per_unit: f64,
    data: String,
    /// The end of the last segment, in steps.
    current: Vec2,
    /// The start of the current subpath, in steps.
    subpath_start: Vec2,
    /// The control point that a `t` command would have next, in steps. It is the mirror image of
    /// the last segment's control point, if that segment was a quadratic curve.
    implied_control: Option<Vec2>,
    last_command: Option<char>,
    last_number_has_point: bool,
}

impl Encoder {
    fn add(&mut self, element: PathEl) {
        let implied_control = self.implied_control.take();
        match element {
            PathEl::MoveTo(to) => {
                self.write_segment('m', &[to]);
                self.subpath_start = self.current;
            }
            PathEl::LineTo(to) => self.add_line(to),
            PathEl::QuadTo(control, to) => self.add_quadratic(control, to, implied_control),
            PathEl::CurveTo(first, second, to) => self.write_segment('c', &[first, second, to]),
            PathEl::ClosePath => {
                self.write_command('z');
                self.current = self.subpath_start;
            }
        }
    }

    fn add_line(&mut self, to: Point) {
        let end = self.in_steps(to).round();
        let delta = end - self.current;
        if delta.y == 0.0 {
            self.write_command('h');
            self.write_number(delta.x);
        } else if delta.x == 0.0 {
            self.write_command('v');
            self.write_number(delta.y);
        } else {
            self.write_segment('l', &[to]);
        }
        self.current = end;
    }

    /// The control point is left out if it is less than a step from the one that SVG would imply.
    fn add_quadratic(&mut self, control: Point, to: Point, implied_control: Option<Vec2>) {
        let exact_control = self.in_steps(control);
        let drawn_control = if let Some(implied) = implied_control
            && (exact_control - implied).hypot() < 1.0
        {
            self.write_segment('t', &[to]);
            implied
        } else {
            self.write_segment('q', &[control, to]);
            exact_control.round()
        };
        self.implied_control = Some(2.0 * self.current - drawn_control);
    }

    /// Converts a point of the path to steps, without rounding it.
    fn in_steps(&self, point: Point) -> Vec2 {
        (point + self.offset).to_vec2() * self.steps_per_unit
    }

    /// Writes a command with its points, the last of which becomes the current point.
    fn write_segment(&mut self, command: char, points: &[Point]) {
        self.write_command(command);
        let start = self.current;
        for &point in points {
            self.current = self.in_steps(point).round();
            let delta = self.current - start;
            self.write_number(delta.x);
            self.write_number(delta.y);
        }
    }

    /// A command that repeats the last one is left out. The exceptions are `m`, after which further
    /// points would mean lines, and `z`, which has no numbers to show that it is there.
    fn write_command(&mut self, command: char) {
        if self.last_command != Some(command) || matches!(command, 'm' | 'z') {
            self.data.push(command);
        }
        self.last_command = Some(command);
    }

    /// A minus sign or a second decimal point starts a new number by itself, so it needs no space
    /// before it: `1.5-2` and `1.5.5` are each two numbers.
    fn write_number(&mut self, steps: f64) {
        let text = compact_number(steps / self.steps_per_unit);
        let follows_number = self.data.ends_with(|last: char| last.is_ascii_digit());
        let separates_itself =
            text.starts_with('-') || (self.last_number_has_point && text.starts_with('.'));
        if follows_number && !separates_itself {
            self.data.push(' ');
        }

        self.data += &text;
        self.last_number_has_point = text.contains('.');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_data_is_the_same_path() {
        let long = "M1.5 2L1.5 2.5L3 2.5L2.5 3L3 3.5Q3.5 4 -1 4C0 0 .5 .5 10 10ZM0 0L0 0";
        let path = BezPath::from_svg(long).unwrap();
        let data = path_data(&path, Vec2::ZERO, 10.0);
        assert_eq!(data, "m1.5 2v.5h1.5l-.5.5.5.5q.5.5-4 .5c1-4 1.5-3.5 11 6zm-1.5-2h0");
        assert_eq!(BezPath::from_svg(&data).unwrap(), path);
    }

    #[test]
    fn a_mirrored_control_point_is_left_out() {
        let wave = BezPath::from_svg("M0 0Q1 2 3 2Q5 2 6 0Q6 -5 9 0").unwrap();
        assert_eq!(path_data(&wave, Vec2::ZERO, 1.0), "m0 0q1 2 3 2t3-2q0-5 3 0");
    }
}
