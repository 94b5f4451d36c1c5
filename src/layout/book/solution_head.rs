//! The *head* of a solution has the puzzle's name, the summary of its answer, and a reference to
//! the puzzle's page. An em here is the size of body text.

use kurbo::Point;

use super::puzzles::bookmark_title;
use super::row::{Anchor, Reference, Row};
use crate::layout::boxes::{gap, rule, stack};
use crate::layout::cell::name_line;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture};

/// Sets the head of a solution. A `reference_width` of 0 leaves the reference out.
pub(super) fn head(
    entry: &SolvedLevel,
    colour: Colour,
    width: f64,
    reference_width: f64,
    style: &Style,
) -> Row {
    let (picture, baseline) = if style.look().display_headings {
        display(entry, width, reference_width, style)
    } else {
        plain(entry, colour, width, reference_width, style)
    };

    let anchor = Anchor::Solution(entry.id.clone());
    let mut head = Row::from(picture).bookmarked(anchor, &bookmark_title(entry, style), 2);
    if reference_width > 0.0 {
        let puzzle = Anchor::Puzzle(entry.id.clone());
        let end = Point::new(width, baseline);
        head.references.push(Reference::small(
            puzzle,
            "book.puzzle-on",
            end,
            reference_width,
            style,
        ));
    }
    head
}

/// The name over a rule, and its baseline. The summary stands beside the name if it fits there.
fn plain(
    entry: &SolvedLevel,
    colour: Colour,
    width: f64,
    reference_width: f64,
    style: &Style,
) -> (Picture, f64) {
    let size = style.body_size() * 1.35;
    let baseline = style.body_size() * 1.2;
    let summary_font = style.note_font(0.9);
    let mut name = name_line(entry, size, width, reference_width + size * 0.4, colour, style);

    let mut sentences = vec![entry.answer.summary()];
    sentences.extend(entry.answer.remarks());
    let summary = style.say_all(&sentences);
    let summary_left =
        style.line(&entry.id, style.ink_font(Font::Heading, size)).width() + size * 0.6;
    let line = style.line(&summary, summary_font);
    if entry.level.title.is_none() && summary_left + line.width() + size + reference_width <= width
    {
        name.add(line.starting_at((summary_left, baseline)));
        return (name, baseline);
    }

    let mut rows = vec![name, gap(size * 0.1)];
    rows.extend(style.paragraph(&summary, summary_font, width));
    (stack(rows), baseline)
}

/// The id, the par and the title on one line that a rule fills up, and its baseline. What has no
/// room there goes under it, and so does a summary that says more than the par.
fn display(entry: &SolvedLevel, width: f64, reference_width: f64, style: &Style) -> (Picture, f64) {
    let em = style.body_size();
    let right = width - reference_width - em * 0.6;
    let id_font = style.heading_font(style.section_size());
    let id = style.fitted_id(&entry.id, id_font, right);
    let baseline = style.cap_height(id_font).max(-id.ink().y0);

    let mut line = Picture::new((width, baseline + em * 0.3 + id.ink().y1.max(0.0)));
    let mut left = id.width() + em * 0.8;
    line.add(id.starting_at((0.0, baseline)));

    let small = style.heading_font(style.caption_size() * 0.94).in_font(Font::Bold);
    let par = entry.par_in_words("look.par", style);
    let mut parts = vec![(style.label_line(&par, small, f64::INFINITY), par)];
    if let Some(title) = &entry.level.title {
        parts.push((
            style.line(title, style.ink_font(Font::Prose, style.caption_size())),
            title.clone(),
        ));
    }

    let mut below = Vec::new();
    for (set, text) in parts {
        if left + set.width() <= right {
            let part_width = set.width();
            line.add(set.starting_at((left, baseline)));
            left += part_width + em * 0.8;
        } else {
            below.extend(style.prose(&text, style.caption_size(), width));
        }
    }
    if right - left > em {
        line.place(
            (left, baseline - small.size * 0.35),
            rule(right - left, 0.0, style.colours.heading),
        );
    }

    let mut sentences = entry.answer.remarks();
    if !entry.is_length_proved() {
        sentences.insert(0, entry.answer.summary());
    }
    below.extend(style.prose(&style.say_all(&sentences), style.caption_size(), width));
    (stack([line, stack(below)]), baseline)
}
