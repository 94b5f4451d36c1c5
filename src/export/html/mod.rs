//! This module writes a timeline as a web page with a player.
//!
//! The page is the template `page.html`, filled with the animated SVG, `player.css` and
//! `player.js`. The style sheet pauses the SVG's animations, and the script sets their time. Those
//! three files are copied into every page, along with any comments in them.
//!
//! The page can also be pasted into another, beside more players. So all but its script lies in a
//! shadow tree, which the styles of that page do not reach, and which keeps its own to itself.

use html_escape::encode_double_quoted_attribute;

use super::number::two_places;
use super::svg::{self, Motion};
use crate::scene::{Document, Player, Stop, Timeline};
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
    let dark = document.dark_form.as_ref().map(|form| &form.document);
    let forms = [document].into_iter().chain(dark);
    let pictures: String =
        forms.map(|form| svg::encode(&board_alone(form), 0, Motion::Scripted)).collect();
    let (scheme, paper) = match dark {
        Some(dark) => ("light dark", format!("light-dark({},{})", page.paper, dark.pages[0].paper)),
        None if page.paper.is_light() => ("light", page.paper.to_string()),
        None => ("dark", page.paper.to_string()),
    };

    let width = page.picture.size.width;
    let max_width = if player.has_own_width { width } else { width * MAX_ENLARGEMENT };
    let stop_buttons: Vec<String> = player.stops.iter().map(stop_button).collect();

    format!(
        include_str!("page.html"),
        style = without_empty_lines(include_str!("player.css")),
        script = without_empty_lines(include_str!("player.js")),
        language = escape(&player.language),
        title = escape(&document.title),
        goal = escape(&player.goal),
        caption = escape(&player.caption),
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
        first = icon_button(player, "first", "first", FIRST_ICON),
        previous = icon_button(player, "previous", "previous", PREVIOUS_ICON),
        next = icon_button(player, "next", "next", NEXT_ICON),
        last = icon_button(player, "last", "last", LAST_ICON),
        back = icon_button(player, "back", "previous", PREVIOUS_ICON),
        stop_count = player.stops.len(),
        stop_buttons = stop_buttons.join("\n"),
    )
}

/// An animation as a player shows it, without the words under its board.
fn board_alone(animation: &Document) -> Document {
    let mut board = animation.clone();
    if let Some(timeline) = &mut board.timeline {
        timeline.sprites = std::mem::take(&mut timeline.player.sprites);
        board.pages[0].picture.size = timeline.player.size;
    }
    board
}

/// A style sheet or a script without its empty lines. In a post of Markdown, the first of those would
/// end the pasted HTML.
fn without_empty_lines(code: &str) -> String {
    code.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect()
}

/// The escaped label of the control with this name.
fn control_label(player: &Player, name: &str) -> String {
    match player.controls.iter().find(|(control, _)| *control == name) {
        Some((_, label)) => escape(label),
        None => String::new(),
    }
}

/// The button that the script knows as `name`, with the label of a control.
fn icon_button(player: &Player, name: &str, control: &str, icon: &str) -> String {
    let label = control_label(player, control);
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
