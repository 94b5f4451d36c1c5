//! This file sets the card of rules for a kind of puzzle. Its front has the rules, and its back
//! explains how moves are written.
//!
//! A card has little room, so each face has a full text and a brief one, and a picture that is left
//! out if neither text leaves room for it.

use kurbo::Size;

use super::face::FaceStyle;
use crate::layout::boxes::{centred, gap, rule, stack, text_row};
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::draw_to_fit;
use crate::layout::steps;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Font, Pen, Picture};

/// The sizes of type that are tried for a text, in ems of the card.
const TEXT_SIZES: [f64; 4] = [1.15, 1.05, 0.95, 0.85];
/// How many sizes are tried for a text that does not fit in legible type.
const MOST_SHRINKING_STEPS: usize = 40;

/// The two versions of a face's text. Each line of them is a paragraph.
struct Texts {
    full: String,
    brief: String,
}

/// Sets the front for the kind of `example`, which is a small level to illustrate it. It also has any
/// special rules that the puzzles of the `deck` need.
pub(super) fn front(face: &FaceStyle, example: &SolvedLevel, deck: &[SolvedLevel]) -> Picture {
    let style = face.style;
    let puzzle = &example.level.puzzle;
    let special = style.say_all(&special_rules(puzzle.kind(), deck));
    let rules = |key| format!("{}\n{special}", style.say(&puzzle.kind().phrase(key)));

    let texts = Texts { full: rules("rules"), brief: rules("brief") };
    set_face(face, &style.word("cards.rules"), &texts, |pen| puzzle.state.picture(pen))
}

pub(super) fn back(face: &FaceStyle, example: &SolvedLevel) -> Picture {
    let style = face.style;
    let solution = example.solution;
    let has_diagrams = false;
    let has_string = true;
    let full = steps::key(solution, has_diagrams, has_string, style);
    let mut first_sentence = solution.key();
    first_sentence.truncate(1);
    let texts = Texts { full, brief: style.say_all(&first_sentence) };

    let example_move = solution.example();
    let draw = |pen: Pen| match example_move {
        Some(step) => step.picture(pen),
        None => solution.end_picture(pen),
    };
    set_face(face, &style.word("cards.moves"), &texts, draw)
}

/// Sets a heading and a text, and under them the picture of `draw` if it is legible there.
fn set_face(
    face: &FaceStyle,
    heading: &str,
    texts: &Texts,
    draw: impl Fn(Pen) -> Picture,
) -> Picture {
    let FaceStyle { em, style, .. } = *face;
    let header = stack([ruled_heading(face, heading), gap(em * 0.7)]);
    let room = face.room - Size::new(0.0, header.size.height);

    let draw_at = |label_size| draw(style.context.pen(label_size));
    let smallest_picture = draw_at(style.legible_size()).size;
    let padding = em * 0.3;
    if let Some(text) = fit_text(face, texts, room, smallest_picture.height + padding)
        && smallest_picture.width <= room.width
    {
        let rest = room - Size::new(0.0, text.size.height);
        let (picture, _) = draw_to_fit(rest - Size::new(0.0, padding), em * 2.0, draw_at);
        return stack([header, text, centred(picture, rest)]);
    }

    let text = match fit_text(face, texts, room, 0.0) {
        Some(text) => text,
        None => {
            let (text, size) = shrink_to_fit(&texts.brief, room, style);
            style.warn(Warning::SmallLabels { id: heading.to_owned(), size, is_on_card: true });
            text
        }
    };
    stack([header, Picture { size: room, ..text }])
}

fn ruled_heading(face: &FaceStyle, heading: &str) -> Picture {
    let FaceStyle { room, em, style, .. } = *face;
    let font = style.heading_font(em * if style.look().capitals { 2.1 } else { 1.6 });
    let lines = style.title_lines(&style.in_heading_case(heading), font, room.width);
    let underline = rule(room.width, 2.0, font.colour);
    stack(lines.into_iter().map(text_row).chain([underline]))
}

/// Sets the full text, or else the brief one, in the largest legible type that leaves `kept_height`
/// of the room free. It gives `None` if neither fits.
fn fit_text(face: &FaceStyle, texts: &Texts, room: Size, kept_height: f64) -> Option<Picture> {
    for text in [&texts.full, &texts.brief] {
        for scale in TEXT_SIZES {
            let size = (face.em * scale).max(face.style.legible_size());
            let picture = paragraphs(text, size, room.width, face.style);
            if picture.size.height + kept_height <= room.height {
                return Some(picture);
            }
        }
    }
    None
}

/// Shrinks a text from the legible size in steps of 10% until it fits, and returns it with the size
/// of its type. A text that never fits becomes an empty picture, with the size 0.
fn shrink_to_fit(text: &str, room: Size, style: &Style) -> (Picture, f64) {
    let mut size = style.legible_size();
    for _ in 0..MOST_SHRINKING_STEPS {
        let picture = paragraphs(text, size, room.width, style);
        if picture.size.height <= room.height {
            return (picture, size);
        }
        size *= 0.9;
    }
    (Picture::default(), 0.0)
}

/// Sets each line of a text as a paragraph, with a space after it.
fn paragraphs(text: &str, size: f64, width: f64, style: &Style) -> Picture {
    let mut rows = Vec::new();
    for paragraph in text.lines() {
        rows.extend(style.paragraph(paragraph, style.ink_font(Font::Sans, size), width));
        rows.push(gap(size * 0.4));
    }
    stack(rows)
}
