//! SVG that needs no font and can share a web page with others.
//!
//! Glyphs are outlines. Over each line of a printed page lies the same text, invisible, to select
//! and search. A name is a hash of what it names, so two files that share one mean the same by it.

mod animation;
mod census;
mod path_data;
mod writer;

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use kurbo::Vec2;
use svg::Node;
use svg::node::element::Element;

use super::number::short;
use crate::scene::{Colour, Document, Medium};
use crate::source::one_line;
use writer::Writer;

/// What an animation does for a reader who has asked for less motion.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    /// It stands still.
    Respectful,
    /// A player's script sees to that.
    Scripted,
}

pub(super) fn text(document: &Document, index: usize, motion: Motion) -> String {
    let (page, size) = (&document.pages[index], document.pages[index].picture.size);
    let (width, height) = (short(size.width), short(size.height));
    let unit = if page.medium == Medium::Print { "pt" } else { "" };
    let mut root = element(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".to_owned()),
            ("width", format!("{width}{unit}")),
            ("height", format!("{height}{unit}")),
            ("viewBox", format!("0 0 {width} {height}")),
        ],
    );
    root.assign("stroke-linecap", "round");
    root.assign("stroke-linejoin", "round");
    root.append(with_text("title", &one_line(&document.title)));
    match &page.medium {
        Medium::Print => root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink"),
        Medium::Screen { description, .. } => {
            root.assign("role", "img");
            root.append(with_text("desc", &one_line(description)));
        }
    }

    // Said here, since a web page may give its SVGs another fill.
    let mut drawing = element("g", [("fill", paint(Colour::BLACK))]);
    if page.is_upside_down {
        drawing.assign("transform", format!("matrix(-1 0 0 -1 {width} {height})"));
    }
    if let Some(paper) = page.background() {
        drawing.append(element(
            "rect",
            [("width", width.to_string()), ("height", height.to_string()), ("fill", paint(paper))],
        ));
    }
    let mut writer = Writer::new(page, document.timeline.as_ref());
    match &document.timeline {
        Some(timeline) => root.append(animation::add(timeline, motion, &mut writer, &mut drawing)),
        None => writer.items(
            &page.picture.items,
            Vec2::ZERO,
            page.medium == Medium::Print,
            &mut drawing,
        ),
    }
    root.append(writer.into_definitions());
    root.append(drawing);
    format!("{root}\n")
}

fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

fn with_text(name: &str, text: &str) -> Element {
    let mut element = Element::new(name);
    element.append(svg::node::Text::new(text));
    element
}

/// Six letters and digits, of which the first is a letter.
fn name_for(content: &str) -> String {
    const MARKS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let mut rest = FixedState::default().hash_one(content);
    let mark = |choices: u64| {
        let index = rest % choices;
        rest /= choices;
        char::from(MARKS[index as usize])
    };
    [52, 62, 62, 62, 62, 62].map(mark).into_iter().collect()
}

/// With three digits where those say the same.
fn paint(colour: Colour) -> String {
    let long = colour.to_string();
    let pairs = long.as_bytes()[1..].chunks(2);
    if pairs.clone().all(|pair| pair[0] == pair[1]) {
        std::iter::once('#').chain(pairs.map(|pair| char::from(pair[0]))).collect()
    } else {
        long
    }
}
