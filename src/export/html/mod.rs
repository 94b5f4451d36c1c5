//! A web page that plays a timeline. Its script sets the time of the animated SVG.

use html_escape::encode_double_quoted_attribute as escape;

use super::svg::{self, Motion};
use crate::scene::{Document, Timeline};
use crate::source::one_line;

pub(super) fn text(document: &Document, timeline: &Timeline) -> String {
    let (words, page) = (&timeline.player, &document.pages[0]);
    let text = |text: &str| escape(&one_line(text)).into_owned();
    let word = |name: &str| {
        words
            .controls
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, word)| text(word))
            .unwrap_or_default()
    };
    let button = |name: &str, icon: &str| {
        format!(
            r#"<button id="{name}" aria-label="{0}" title="{0}"><svg viewBox="0 0 12 12" aria-hidden="true"><path d="{icon}"/></svg></button>"#,
            word(name)
        )
    };
    let moves: Vec<_> = words
        .moves
        .iter()
        .map(|(written, meaning)| {
            format!(r#"<button title="{}">{}</button>"#, text(meaning), text(written))
        })
        .collect();
    format!(
        include_str!("page.html"),
        language = text(&words.language),
        title = text(&document.title),
        scheme = if page.paper.is_light() { "light" } else { "dark" },
        paper = page.paper,
        width = page.picture.size.width,
        style = include_str!("player.css"),
        goal = text(&words.goal),
        beat = timeline.seconds_per_beat * 1000.0,
        picture = svg::text(document, 0, Motion::Scripted),
        show = word("show"),
        hide = word("hide"),
        summary = text(&words.summary),
        back = button("first", "M2 2h1.5v8H2zM10 2v8L4 6z")
            + &button("previous", "M7.5 1.5 3 6l4.5 4.5L9 9 6 6l3-3z"),
        play = word("play"),
        pause = word("pause"),
        on = button("next", "M4.5 1.5 9 6l-4.5 4.5L3 9l3-3-3-3z")
            + &button("last", "M8.5 2H10v8H8.5zM2 2v8l6-4z"),
        position = word("position"),
        count = moves.len(),
        moves = moves.join("\n"),
        script = include_str!("player.js"),
    )
}
