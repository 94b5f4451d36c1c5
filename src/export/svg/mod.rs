//! This module writes a page as an SVG that needs no font and can share a web page with others.
//!
//! Glyphs are drawn as outlines. On a page for print, an invisible copy of each line lies over
//! them, so that the text can be selected and searched. In a picture for the web, an author's
//! captions and labels have such a copy. Every id is a hash of what it names, so if two files on one
//! web page use the same id, they mean the same by it.

mod animation;
mod elements;
mod path_data;
mod precision;
mod use_counts;
mod writer;

use indexmap::{IndexMap, IndexSet};
use svg::Node;
use svg::node::element::Element;

use super::number::two_places;
use crate::scene::{Colour, Document, Medium, Page};
use crate::source::one_line;
use elements::{element, hex_colour, text_element};
use writer::Writer;

pub(crate) use animation::Motion;

/// The rules that show one of two drawings, as the reader prefers. The dark one is hidden by an
/// attribute, so a viewer that knows no CSS shows the light one.
const COLOUR_SCHEME_RULES: &str = "@media (prefers-color-scheme:dark){.stepbook-light{display:none}.stepbook-dark{display:inline}}";

/// What the drawings of one file have in common.
#[derive(Default)]
struct Shared {
    /// The definitions, by their ids.
    definitions: IndexMap<String, Element>,
    /// The rules of the style sheet.
    rules: IndexSet<String>,
}

/// The SVG of the page with this index. It is animated if the document has a timeline.
pub(super) fn encode(document: &Document, index: usize, motion: Motion) -> String {
    let mut shared = Shared::default();
    let mut drawings = vec![draw(document, index, motion, &mut shared)];

    // A player has an SVG for each form, and chooses between them itself.
    if let Some(dark) = &document.dark_form
        && dark.is_in_svg
        && motion != Motion::Scripted
    {
        let mut light_group = element("g", [("class", "stepbook-light".into())]);
        light_group.append(drawings.remove(0));
        let mut dark_group =
            element("g", [("class", "stepbook-dark".into()), ("display", "none".into())]);
        dark_group.append(draw(&dark.document, index, motion, &mut shared));
        drawings = vec![light_group, dark_group];
        shared.rules.insert(COLOUR_SCHEME_RULES.to_owned());
    }

    let mut root = root_element(&document.pages[index], &document.title);
    if !shared.rules.is_empty() {
        root.append(text_element("style", &Vec::from_iter(shared.rules).join("\n")));
    }
    let mut definitions = Element::new("defs");
    for definition in shared.definitions.into_values() {
        definitions.append(definition);
    }
    root.append(definitions);
    for drawing in drawings {
        root.append(drawing);
    }
    format!("{root}\n")
}

/// The group that draws a page, or else the document's timeline.
fn draw(document: &Document, index: usize, motion: Motion, shared: &mut Shared) -> Element {
    let page = &document.pages[index];
    let mut drawing = drawing_group(page);
    let mut writer = Writer::new(page, document.timeline.as_ref());
    match &document.timeline {
        Some(timeline) => {
            shared.rules.extend(animation::add_sprites(
                timeline,
                motion,
                &mut writer,
                &mut drawing,
            ));
        }
        None => writer.add_page(page, &mut drawing),
    }
    shared.definitions.extend(writer.into_definitions());
    drawing
}

/// The `<svg>` element, with the page's size, title and description.
fn root_element(page: &Page, title: &str) -> Element {
    let size = page.picture.size;
    let (width, height) = (two_places(size.width), two_places(size.height));
    let unit = if page.medium == Medium::Print { "pt" } else { "" };

    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    root.assign("width", format!("{width}{unit}"));
    root.assign("height", format!("{height}{unit}"));
    root.assign("viewBox", format!("0 0 {width} {height}"));
    root.assign("stroke-linecap", "round");
    root.assign("stroke-linejoin", "round");
    root.append(text_element("title", &one_line(title)));

    match &page.medium {
        Medium::Print => root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink"),
        Medium::Screen { description, .. } => {
            root.assign("role", "img");
            root.append(text_element("desc", &one_line(description)));
        }
    }
    root
}

/// The group that holds all that is drawn. So far it has only the background.
fn drawing_group(page: &Page) -> Element {
    let size = page.picture.size;
    let (width, height) = (two_places(size.width), two_places(size.height));

    // Black is SVG's default fill, but a web page may give the SVGs within it another.
    let mut drawing = element("g", [("fill", hex_colour(Colour::BLACK))]);
    if page.is_upside_down {
        drawing.assign("transform", format!("matrix(-1 0 0 -1 {width} {height})"));
    }

    if let Some(paper) = page.background() {
        let mut background = Element::new("rect");
        background.assign("width", width.to_string());
        background.assign("height", height.to_string());
        background.assign("fill", hex_colour(paper));
        drawing.append(background);
    }
    drawing
}
