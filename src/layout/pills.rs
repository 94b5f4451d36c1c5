//! A *pill* is a move in a round frame, for a child. If the move has an arrow, its piece's
//! label stands on a disc of the piece's colour. The pills read down their columns, each after its
//! number. An em is the type size of the moves.

use std::ops::RangeInclusive;

use kurbo::{Circle, Point, Rect, Size};

use crate::layout::boxes::{RULE_WEIGHT, length_of_each};
use crate::layout::move_string;
use crate::layout::ornaments::{outlined, star};
use crate::layout::style::Style;
use crate::puzzle::Step;
use crate::scene::{Font, Picture, TextStyle};

/// The height of a pill, and the distance from one row to the next, in ems.
const HEIGHT: f64 = 1.85;
const PITCH: f64 = 2.35;
/// The room after a pill's text, in ems.
const PADDING: f64 = 0.45;

/// Sets all the moves in the largest type that fits a room, up to `largest`. It gives `None` if
/// that would not be legible. `columns` are the numbers of columns that it may choose among.
pub(super) fn set(
    steps: &[Step],
    room: Size,
    largest: f64,
    columns: RangeInclusive<usize>,
    style: &Style,
) -> Option<Picture> {
    let number_font = style.ink_font(Font::Sans, style.legible_size());
    let number_width = style.line(&(steps.last()?.index + 1).to_string(), number_font).width()
        + number_font.size * 0.15;
    let widest = steps.iter().map(|step| natural_width(*step, style)).fold(0.0, f64::max);
    let gap = number_font.size * 0.95;

    let size_with = |columns: usize| {
        let by_width = (length_of_each(columns, room.width, gap) - number_width) / widest;
        let rows = steps.len().div_ceil(columns) as f64;
        by_width.min(room.height / (rows * PITCH)).min(largest)
    };
    // Of equally good numbers of columns, the last wins.
    let columns = columns.max_by(|a, b| size_with(*a).total_cmp(&size_with(*b)))?;
    let size = size_with(columns);
    if size < style.legible_size() {
        return None;
    }

    let rows = steps.len().div_ceil(columns);
    let pitch = number_width + widest * size + gap;
    let mut table =
        Picture::new((pitch * steps.len().div_ceil(rows) as f64 - gap, rows as f64 * PITCH * size));
    for (index, step) in steps.iter().enumerate() {
        let corner = Point::new(
            (index / rows) as f64 * pitch + number_width,
            ((index % rows) as f64 * PITCH + 0.2) * size,
        );
        let area = Rect::from_origin_size(corner, Size::new(widest, HEIGHT) * size);
        let number = style.line(&(step.index + 1).to_string(), number_font);
        table.add(number.ending_at((
            area.x0 - number_font.size * 0.15,
            area.center().y + number_font.size * 0.35,
        )));
        add_pill(&mut table, *step, area, style);
    }
    Some(table)
}

/// A move as its label and the rest, if its label fits a disc. Otherwise the label is empty.
fn parts(step: Step) -> (String, String) {
    let written = step.text();
    match move_string::split_at_arrow(&written) {
        Some((label, ..)) if label.chars().count() <= 2 => {
            (label.to_owned(), written[label.len()..].to_owned())
        }
        _ => (String::new(), written),
    }
}

/// The width that a move's pill needs, in ems.
fn natural_width(step: Step, style: &Style) -> f64 {
    let (label, rest) = parts(step);
    let start = if label.is_empty() { PADDING } else { HEIGHT + 0.1 };
    let star = if move_string::word_after(step, style).is_some() { 0.75 } else { 0.0 };
    start + style.line(&rest, style.ink_font(Font::Bold, 1.0)).width() + star + PADDING
}

fn add_pill(table: &mut Picture, step: Step, area: Rect, style: &Style) {
    let theme = style.theme();
    let ink = style.colours.heading;
    let size = area.height() / HEIGHT;
    let radius = area.height() / 2.0;
    let (label, rest) = parts(step);
    table.add(outlined(area.to_rounded_rect(radius), Some(theme.paper), ink, RULE_WEIGHT));

    let mut left = area.x0 + PADDING * size;
    if !label.is_empty() {
        let fill = step.colour(theme).unwrap_or(style.colours.band);
        let disc = Circle::new((area.x0 + radius, area.center().y), radius);
        table.add(outlined(disc, Some(fill), ink, RULE_WEIGHT));
        let lettering = theme.lettering_on(fill);
        let font =
            TextStyle::new(Font::Bold, size, if lettering == theme.ink { ink } else { lettering });
        table.add(style.line(&label, font).centred_on(disc.center));
        left = area.x0 + (HEIGHT + 0.1) * size;
    }

    let rest = style.line(&rest, TextStyle::new(Font::Bold, size, ink));
    // A star stands in place of the word "out".
    if move_string::word_after(step, style).is_some() {
        let centre = Point::new(left + rest.width() + size * 0.42, area.center().y);
        table.add(outlined(
            star(centre, size * 0.48),
            Some(style.colours.band),
            ink,
            RULE_WEIGHT * 0.7,
        ));
    }
    table.add(rest.starting_at((left, area.center().y + size * 0.35)));
}
