//! The card with a kind's rules in front, and its notation behind.

use kurbo::Size;

use super::faces::CardFace;
use crate::layout::flow::{centred, gap, stack};
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::filling;
use crate::layout::steps;
use crate::message::Warning;
use crate::scene::{Font, Pen, Picture};

/// `example` is a small level of the kind, and `deck` all the cards.
pub(super) fn sides(face: &CardFace, example: &SolvedLevel, deck: &[SolvedLevel]) -> [Picture; 2] {
    let (style, puzzle) = (face.style, &example.level.puzzle);
    let special = style.say_all(&special_rules(puzzle.kind(), deck));
    let [whole, brief] = ["rules", "brief"]
        .map(|key| format!("{}\n{special}", style.say(&puzzle.kind().phrase(key))));
    let key = example.solution.key();
    let step = example.solution.example();
    let keys =
        [steps::key(example.solution, false, true, style), style.say_all(&key[..key.len().min(1)])];
    let moved =
        |pen: Pen| step.map_or_else(|| example.solution.end_picture(pen), |step| step.picture(pen));
    [
        side(face, "cards.rules", [whole, brief], |pen| puzzle.state.picture(pen)),
        side(face, "cards.moves", keys, moved),
    ]
}

/// The first text that fits, in the largest type that leaves room for the picture, or else without it.
fn side(
    face: &CardFace,
    heading: &str,
    texts: [String; 2],
    draw: impl Fn(Pen) -> Picture,
) -> Picture {
    let style = face.style;
    let head = stack([face.banner(&style.word(heading)), gap(face.small * 0.7)]);
    let room = face.room - Size::new(0.0, head.size.height);
    let set = |text: &str, size: f64| {
        let paragraph = |text| {
            style
                .paragraph(text, style.ink(Font::Sans, size), room.width)
                .into_iter()
                .chain([gap(size * 0.4)])
        };
        stack(text.lines().flat_map(paragraph))
    };
    let sizes = [1.15, 1.05, 0.95, 0.85].map(|scale| (face.small * scale).max(style.legible()));
    let fitting = |spared: f64| {
        let all = texts.iter().flat_map(|text| sizes.map(|size| set(text, size)));
        all.into_iter().find(|text| text.size.height + spared <= room.height)
    };
    let least = draw(style.context.pen(style.legible())).size;
    let with_picture =
        fitting(least.height + face.small * 0.3).filter(|_| least.width <= room.width);
    if let Some(text) = with_picture {
        let rest = room - Size::new(0.0, text.size.height);
        let (picture, _) =
            filling(rest - Size::new(0.0, face.small * 0.3), face.small * 2.0, |size| {
                draw(style.context.pen(size))
            });
        return stack([head, text, centred(picture, rest)]);
    }
    let text = fitting(0.0).unwrap_or_else(|| {
        let smaller =
            std::iter::successors(Some(style.legible()), |size| Some(size * 0.9)).take(40);
        let mut texts = smaller.map(|size| (size, set(&texts[1], size)));
        let (size, text) =
            texts.find(|(_, text)| text.size.height <= room.height).unwrap_or_default();
        style.warn(Warning::SmallLabels { id: style.word(heading), size, is_on_card: true });
        text
    });
    stack([head, Picture { size: room, ..text }])
}
