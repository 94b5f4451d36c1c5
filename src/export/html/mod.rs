//! A web page that plays a timeline. Its script sets the time of the animated SVG.
//!
//! The page can also be pasted into another, beside more of its kind. So it has no ids of its own,
//! and its styles and its script keep within its root element.

use html_escape::encode_double_quoted_attribute as escape;

use super::number::short;
use super::svg::{self, Motion};
use crate::scene::{Colour, Document, Sprite, Stop, Timeline};
use crate::source::one_line;

fn plain(text: &str) -> String {
    escape(&one_line(text)).into_owned()
}

fn stop_button(Stop { beat, name, progress, meaning }: &Stop) -> String {
    let [name, progress, meaning] = [name, progress, meaning].map(|text| plain(text));
    format!(
        r#"<button data-beat="{beat}" data-progress="{progress}" title="{meaning}">{name}</button>"#
    )
}

fn dark_picture(
    document: &Document,
    timeline: &Timeline,
    (sprites, paper): &(Vec<Sprite>, Colour),
) -> String {
    let timeline = Some(Timeline { sprites: sprites.clone(), ..timeline.clone() });
    let mut dark = Document { timeline, ..document.clone() };
    dark.pages[0].paper = *paper;
    svg::text(&dark, 0, Motion::Scripted)
}

pub(super) fn text(document: &Document, timeline: &Timeline) -> String {
    let (player, page) = (&timeline.player, &document.pages[0]);
    let word = |name: &str| {
        let known = player.controls.iter().find(|(known, _)| *known == name);
        known.map(|(_, word)| plain(word)).unwrap_or_default()
    };
    let button = |name: &str, icon: &str| {
        format!(
            r#"<button data-part="{name}" aria-label="{0}" title="{0}"><svg viewBox="0 0 12 12" aria-hidden="true"><path d="{icon}"/></svg></button>"#,
            word(name)
        )
    };
    let (scheme, paper) = match &player.in_dark {
        Some((_, dark)) => ("light dark", format!("light-dark({},{dark})", page.paper)),
        None => (if page.paper.is_light() { "light" } else { "dark" }, page.paper.to_string()),
    };
    let dark = player.in_dark.as_ref().map(|dark| dark_picture(document, timeline, dark));
    let (width, growth) = (page.picture.size.width, if player.has_own_width { 1.0 } else { 1.6 });
    format!(
        include_str!("page.html"),
        language = plain(&player.language),
        title = plain(&document.title),
        ground = if page.background().is_some() { "opaque" } else { "transparent" },
        scheme = scheme,
        paper = paper,
        width = short(width * growth),
        mark = (width / 110.0).ceil(),
        style = include_str!("player.css"),
        goal = plain(&player.goal),
        beat = timeline.seconds_per_beat * 1000.0,
        pictures = svg::text(document, 0, Motion::Scripted) + &dark.unwrap_or_default(),
        show = word("show"),
        hide = word("hide"),
        hint = word("hint"),
        summary = plain(&player.summary),
        back = button("first", "M2 2h1.5v8H2zM10 2v8L4 6z")
            + &button("previous", "M7.5 1.5 3 6l4.5 4.5L9 9 6 6l3-3z"),
        play = word("play"),
        pause = word("pause"),
        on = button("next", "M4.5 1.5 9 6l-4.5 4.5L3 9l3-3-3-3z")
            + &button("last", "M8.5 2H10v8H8.5zM2 2v8l6-4z"),
        position = word("position"),
        speed = word("speed"),
        count = player.stops.len(),
        stops = Vec::from_iter(player.stops.iter().map(stop_button)).join("\n"),
        script = include_str!("player.js"),
    )
}
