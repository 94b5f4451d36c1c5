//! The line that names a puzzle in a plain cell, in the solutions and in an answer key.

use crate::layout::boxes::{rule, stack, text_row};
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// A level's id and title on one line, over a rule. The id has the type size `size`, and a width of
/// `kept_free` stays empty at the right. A title that does not fit the line goes under the rule.
pub(in crate::layout) fn name_line(
    entry: &SolvedLevel,
    size: f64,
    width: f64,
    kept_free: f64,
    colour: Colour,
    style: &Style,
) -> Picture {
    let baseline = size * 0.9;
    let mut line = Picture::new((width, size * 1.3));
    let id =
        style.fitted_id(&entry.id, TextStyle::new(Font::Heading, size, colour), width - kept_free);
    let title_left = id.width() + size * 0.45;
    line.add(id.starting_at((0.0, baseline)));
    line.place((0.0, size * 1.22), rule(width, 0.0, style.theme().rule));
    let Some(title) = &entry.level.title else { return line };

    let font = style.ink_font(Font::Bold, style.body_size());
    let title_room = width - kept_free - title_left;
    let smallest_font = style.note_font(0.85).in_font(Font::Bold);
    if style.line(title, smallest_font).width() < title_room {
        line.add(style.fitted_line(title, font, title_room).starting_at((title_left, baseline)));
        return line;
    }

    let mut rows = vec![line];
    rows.extend(style.title_lines(title, font, width).into_iter().map(text_row));
    stack(rows)
}
