//! These functions combine pictures as a typesetter combines boxes: they stack them, centre them
//! and set them side by side. Only a picture's `size` counts here, and not where its ink lies.
//!
//! A *row* is a picture that is stacked with others, such as one line of text. Lengths are in
//! points.

use kurbo::{Rect, Size};

use crate::scene::{Colour, Picture, Shape, Text};

/// The distance between baselines, as a multiple of the type size.
pub(super) const LEADING: f64 = 1.32;

/// The same for running text.
pub(super) const PROSE_LEADING: f64 = 1.42;

/// The allowance for rounding errors when lengths are compared. Without it, a row that was
/// measured to fit a page exactly could be pushed onto the next one.
pub(super) const TOLERANCE: f64 = 1e-6;

/// The thickness of a rule. It is the thinnest line that every press prints.
pub(super) const RULE_WEIGHT: f64 = 0.75;

/// Turns a line of text into a row that includes its leading.
pub(super) fn text_row(text: Text) -> Picture {
    let mut row = Picture::new((text.width(), text.size * LEADING));
    let baseline = text.size;
    row.add(text.starting_at((0.0, baseline)));
    row
}

/// Turns a line of running text into a row, with the more generous leading that a long line needs.
pub(super) fn prose_row(text: Text) -> Picture {
    let height = text.size * PROSE_LEADING;
    let mut row = text_row(text);
    row.size.height = height;
    row
}

/// Sets rows one under another, flush left.
pub(super) fn stack(rows: impl IntoIterator<Item = Picture>) -> Picture {
    let mut stacked = Picture::default();
    for row in rows {
        let top = stacked.size.height;
        stacked.size = Size::new(stacked.size.width.max(row.size.width), top + row.size.height);
        stacked.place((0.0, top), row);
    }
    stacked
}

/// A row with a horizontal rule across its middle.
pub(super) fn rule(width: f64, height: f64, colour: Colour) -> Picture {
    // The rule has round ends, which must stay within the row.
    let inset = RULE_WEIGHT / 2.0;
    let y = height / 2.0;

    let mut row = Picture::new((width, height));
    row.add(Shape::line((inset, y), (width - inset, y), colour, RULE_WEIGHT));
    row
}

/// An empty row, which leaves vertical space in a stack.
pub(super) fn gap(height: f64) -> Picture {
    Picture::new((0.0, height))
}

/// Centres a picture in a box of the size `room`.
pub(super) fn centred(picture: Picture, room: impl Into<Size>) -> Picture {
    let mut boxed = Picture::new(room);
    let margins = (boxed.size - picture.size) / 2.0;
    boxed.place((margins.width, margins.height), picture);
    boxed
}

/// Adds a picture to a page, centred in `area`.
pub(super) fn place_in(page: &mut Picture, area: Rect, picture: Picture) {
    page.place(area.origin(), centred(picture, area.size()));
}

/// Centres a picture horizontally in a row of this width.
pub(super) fn centred_across(picture: Picture, width: f64) -> Picture {
    let height = picture.size.height;
    centred(picture, (width, height))
}

/// Stacks lines of text, each centred in this width.
pub(super) fn centred_lines(lines: impl IntoIterator<Item = Text>, width: f64) -> Picture {
    stack(lines.into_iter().map(|line| centred_across(text_row(line), width)))
}

/// Sets two pictures side by side, with their bottom edges aligned.
pub(super) fn beside_bottom_aligned(left: Picture, right: Picture, gap: f64) -> Picture {
    let right_x = left.size.width + gap;
    let height = left.size.height.max(right.size.height);

    let mut both = Picture::new((right_x + right.size.width, height));
    both.place((0.0, height - left.size.height), left);
    both.place((right_x, height - right.size.height), right);
    both
}

/// Sets two pictures side by side, with their top edges aligned.
pub(super) fn beside_top_aligned(left: Picture, right: Picture, gap: f64) -> Picture {
    let right_x = left.size.width + gap;
    let height = left.size.height.max(right.size.height);

    let mut both = Picture::new((right_x + right.size.width, height));
    both.place((0.0, 0.0), left);
    both.place((right_x, 0.0), right);
    both
}

/// The width of the widest picture, or 0 if there is none.
pub(super) fn max_width<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> f64 {
    pictures.into_iter().map(|picture| picture.size.width).fold(0.0, f64::max)
}

/// The height of the tallest picture, or 0 if there is none.
pub(super) fn max_height<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> f64 {
    pictures.into_iter().map(|picture| picture.size.height).fold(0.0, f64::max)
}

/// How many things of length `size` fit into the length `room`, with `gap` between neighbours.
pub(super) fn count_that_fit(room: f64, size: f64, gap: f64) -> usize {
    ((room + gap + TOLERANCE / 2.0) / (size + gap)) as usize
}

/// The length of each of `count` things that fill the length `room`, with `gap` between neighbours.
pub(super) fn length_of_each(count: usize, room: f64, gap: f64) -> f64 {
    (room + gap) / count as f64 - gap
}
