//! SVG that needs no font and can share a web page with others.
//!
//! Glyphs are outlines. Over each line of a printed page lies the same text, invisible, to select
//! and search. A name is a hash of what it names, so two files that share one mean the same by it.

mod animation;
mod elements;
mod path_data;
mod use_counts;
mod writer;

use kurbo::Vec2;
use svg::Node;

use super::number::short;
use crate::scene::{Colour, Document, Medium};
use crate::source::one_line;
use elements::{element, paint, with_text};
use writer::Writer;

pub(crate) use animation::Motion;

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
