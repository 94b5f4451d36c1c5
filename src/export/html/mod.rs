//! This module writes a timeline as a web page with a player.
//!
//! The page is the template `page.html`, filled with the animated SVG, `player.css` and
//! `player.js`. The style sheet pauses the SVG's animations, and the script sets their time. Those
//! three files are copied into every page, along with any comments in them.
//!
//! The page can also be pasted into another, beside more players. So its styles and its script keep
//! within its root element, and each id in it means the same in every player.

use html_escape::encode_double_quoted_attribute;

use super::number::two_places;
use super::svg::{self, Motion};
use crate::scene::{Colour, Document, Player, Sprite, Stop, Timeline};
use crate::source::one_line;

/// How many times its own width the picture may grow to, unless the user has given a width.
const MAX_ENLARGEMENT: f64 = 1.6;

/// The piece that has just moved gets a halo. The picture is about this many times as wide as that.
const PICTURE_WIDTH_PER_HALO: f64 = 110.0;

// The icons of the buttons are SVG path data in a square of 12 units.
const FIRST_ICON: &str = "M2 2h1.5v8H2zM10 2v8L4 6z";
const PREVIOUS_ICON: &str = "M7.5 1.5 3 6l4.5 4.5L9 9 6 6l3-3z";
const NEXT_ICON: &str = "M4.5 1.5 9 6l-4.5 4.5L3 9l3-3-3-3z";
const LAST_ICON: &str = "M8.5 2H10v8H8.5zM2 2v8l6-4z";

pub(super) fn encode(document: &Document, timeline: &Timeline) -> String {
    let player = &timeline.player;
    let page = &document.pages[0];

    // If there is a dark picture too, the style sheet shows the one that suits the reader.
    let mut pictures = svg::encode(document, 0, Motion::Scripted);
    if let Some((sprites, paper)) = &player.in_dark {
        pictures += &dark_picture(document, timeline, sprites, *paper);
    }
    let (scheme, paper) = match &player.in_dark {
        Some((_, dark_paper)) => ("light dark", format!("light-dark({},{dark_paper})", page.paper)),
        None if page.paper.is_light() => ("light", page.paper.to_string()),
        None => ("dark", page.paper.to_string()),
    };

    let width = page.picture.size.width;
    let max_width = if player.has_own_width { width } else { width * MAX_ENLARGEMENT };
    let stop_buttons: Vec<String> = player.stops.iter().map(stop_button).collect();

    format!(
        include_str!("page.html"),
        style = include_str!("player.css"),
        script = include_str!("player.js"),
        language = escape(&player.language),
        title = escape(&document.title),
        goal = escape(&player.goal),
        summary = escape(&player.summary),
        pictures = pictures,
        ground = if page.background().is_some() { "opaque" } else { "transparent" },
        scheme = scheme,
        paper = paper,
        max_width = two_places(max_width),
        halo_radius = (width / PICTURE_WIDTH_PER_HALO).ceil(),
        milliseconds_per_beat = timeline.seconds_per_beat * 1000.0,
        show = control_label(player, "show"),
        hide = control_label(player, "hide"),
        hint = control_label(player, "hint"),
        play = control_label(player, "play"),
        pause = control_label(player, "pause"),
        position = control_label(player, "position"),
        speed = control_label(player, "speed"),
        backward_buttons = icon_button(player, "first", FIRST_ICON)
            + &icon_button(player, "previous", PREVIOUS_ICON),
        forward_buttons =
            icon_button(player, "next", NEXT_ICON) + &icon_button(player, "last", LAST_ICON),
        stop_count = player.stops.len(),
        stop_buttons = stop_buttons.join("\n"),
    )
}

/// The SVG of the animation with other sprites on another paper.
fn dark_picture(
    document: &Document,
    timeline: &Timeline,
    sprites: &[Sprite],
    paper: Colour,
) -> String {
    let mut dark = document.clone();
    dark.timeline = Some(Timeline { sprites: sprites.to_vec(), ..timeline.clone() });
    dark.pages[0].paper = paper;
    svg::encode(&dark, 0, Motion::Scripted)
}

/// The escaped label of the control with this name.
fn control_label(player: &Player, name: &str) -> String {
    match player.controls.iter().find(|(control, _)| *control == name) {
        Some((_, label)) => escape(label),
        None => String::new(),
    }
}

fn icon_button(player: &Player, name: &str, icon: &str) -> String {
    let label = control_label(player, name);
    let icon = format!(r#"<svg viewBox="0 0 12 12" aria-hidden="true"><path d="{icon}"/></svg>"#);
    format!(r#"<button data-part="{name}" aria-label="{label}" title="{label}">{icon}</button>"#)
}

/// The button that jumps to a stop. The script reads all it knows of the stop from the attributes.
fn stop_button(stop: &Stop) -> String {
    format!(
        r#"<button data-beat="{beat}" data-progress="{progress}" title="{meaning}">{name}</button>"#,
        beat = stop.beat,
        progress = escape(&stop.progress),
        meaning = escape(&stop.meaning),
        name = escape(&stop.name),
    )
}

/// Puts a text on one line, and makes it safe both as content and as an attribute in double quotes.
fn escape(text: &str) -> String {
    encode_double_quoted_attribute(&one_line(text)).into_owned()
}
