//! Paths in few bytes: each point relative to the last, and no digit or space that can be spared.

use kurbo::{BezPath, PathEl, Point, Vec2};

use crate::export::number::short;

/// `per_unit` is 1, 10 or 100, for so many steps to a unit.
pub(super) fn path_data(path: &BezPath, by: Vec2, per_unit: f64) -> String {
    // Points are rounded before they are subtracted, so that errors do not add up.
    let rounded = |point: Point| ((point + by).to_vec2() * per_unit).round();
    let (mut data, mut last_command, mut has_point) = (String::new(), ' ', false);
    let (mut current, mut start) = (Vec2::ZERO, Vec2::ZERO);
    // The control point that a following `t` would have.
    let mut mirrored = None;
    for element in path.elements() {
        let (mut command, points): (_, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('m', &[to]),
            PathEl::LineTo(to) => ('l', &[to]),
            PathEl::QuadTo(control, to) => ('q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('c', &[first, second, to]),
            PathEl::ClosePath => ('z', &[]),
        };
        let mut numbers: Vec<f64> = points
            .iter()
            .map(|point| rounded(*point) - current)
            .flat_map(|step| [step.x, step.y])
            .collect();
        match (command, &numbers[..]) {
            ('l', &[x, 0.0]) => (command, numbers) = ('h', vec![x]),
            ('l', &[0.0, y]) => (command, numbers) = ('v', vec![y]),
            _ => {}
        }
        let mut control = (command == 'q').then(|| rounded(points[0]));
        let is_near =
            |implied: &Vec2| ((points[0] + by).to_vec2() * per_unit - *implied).hypot() < 1.0;
        if let Some(implied) = control.and(mirrored).filter(is_near) {
            (command, control) = ('t', Some(implied));
            numbers.drain(..2);
        }
        current = points.last().map_or(start, |last| rounded(*last));
        mirrored = control.map(|control| 2.0 * current - control);
        if command == 'm' {
            start = current;
        }
        if command != last_command || matches!(command, 'm' | 'z') {
            data.push(command);
        }
        last_command = command;
        for number in numbers {
            let text = terse(number / per_unit);
            let is_parted = text.starts_with('-') || (has_point && text.starts_with('.'));
            if !is_parted && data.ends_with(|c: char| c.is_ascii_digit()) {
                data.push(' ');
            }
            has_point = text.contains('.');
            data += &text;
        }
    }
    data
}

/// Without the zero before the point.
pub(super) fn terse(value: f64) -> String {
    let text = short(value).to_string();
    if value.abs() < 1.0 { text.replacen("0.", ".", 1) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_data_is_the_same_path() {
        let path = BezPath::from_svg(
            "M1.5 2L1.5 2.5L3 2.5L2.5 3L3 3.5Q3.5 4 -1 4C0 0 .5 .5 10 10ZM0 0L0 0",
        )
        .unwrap();
        let data = path_data(&path, Vec2::ZERO, 10.0);
        assert_eq!(data, "m1.5 2v.5h1.5l-.5.5.5.5q.5.5-4 .5c1-4 1.5-3.5 11 6zm-1.5-2h0");
        assert_eq!(BezPath::from_svg(&data).unwrap(), path);
        let wave = BezPath::from_svg("M0 0Q1 2 3 2Q5 2 6 0Q6 -5 9 0").unwrap();
        assert_eq!(path_data(&wave, Vec2::ZERO, 1.0), "m0 0q1 2 3 2t3-2q0-5 3 0");
    }
}
