//! SVG that needs no font and can share a web page with others.
//!
//! Glyphs are outlines. Over each line of the page lies the same text, invisible, to select and
//! search. An id is a hash of what it names, so two files that share one mean the same by it.

use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use indexmap::IndexMap;
use kurbo::{Affine, BezPath, PathEl, Point, Vec2};
use svg::Node;
use svg::node::element::Element;

use super::number::{put, short};
use crate::scene::{Face, Item, Page, Shape, Symbol, Text};
use crate::source::one_line;

/// Glyphs are written at this many units to the em, which makes hundredths fine enough.
const EM: f64 = 10.0;

pub(super) fn encode(page: &Page, title: &str) -> Vec<u8> {
    let size = page.picture.size;
    let (width, height) = (short(size.width), short(size.height));
    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    // Older editors know `href` only in this namespace.
    root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
    root.assign("width", format!("{width}pt"));
    root.assign("height", format!("{height}pt"));
    root.assign("viewBox", format!("0 0 {width} {height}"));
    root.assign("stroke-linecap", "round");
    root.assign("stroke-linejoin", "round");
    root.append(with_text("title", &one_line(title)));

    let mut paper = Element::new("rect");
    paper.assign("width", width.to_string());
    paper.assign("height", height.to_string());
    paper.assign("fill", page.paper.to_string());
    let mut writer = Writer::default();
    let mut drawing = Element::new("g");
    drawing.append(paper);
    writer.items(&page.picture.items, Vec2::ZERO, true, &mut drawing);

    let mut definitions = Element::new("defs");
    writer.definitions.into_values().for_each(|definition| definitions.append(definition));
    root.append(definitions);
    root.append(drawing);
    format!("{root}\n").into_bytes()
}

fn with_text(name: &str, text: &str) -> Element {
    let mut element = Element::new(name);
    element.append(svg::node::Text::new(text));
    element
}

#[derive(Default)]
struct Writer<'a> {
    definitions: IndexMap<String, Element>,
    symbols: HashMap<&'a Symbol, String>,
    /// A space has no outline, and so no id.
    glyphs: HashMap<(&'a Face, u16), Option<String>>,
}

impl<'a> Writer<'a> {
    fn items(&mut self, items: &'a [Item], by: Vec2, selectable: bool, parent: &mut Element) {
        for item in items {
            match item {
                Item::Shape(shape) => parent.append(path(shape, by)),
                Item::Text(text) if text.line.runs.is_empty() => {}
                Item::Text(text) => {
                    parent.append(self.outlines(text, by));
                    if selectable {
                        parent.append(invisible(text, by));
                    }
                }
                Item::Stamp(at, symbol) => parent.append(reference(&self.symbol(symbol), *at + by)),
                Item::Group(at, items) => self.items(items, by + *at, selectable, parent),
            }
        }
    }

    fn define(&mut self, mut element: Element) -> String {
        let id = format!("s{:010x}", FixedState::default().hash_one(element.to_string()) >> 24);
        element.assign("id", id.as_str());
        self.definitions.insert(id.clone(), element);
        id
    }

    fn symbol(&mut self, symbol: &'a Symbol) -> String {
        if let Some(id) = self.symbols.get(symbol) {
            return id.clone();
        }
        let mut group = Element::new("g");
        self.items(symbol.items(), Vec2::ZERO, false, &mut group);
        let id = self.define(group);
        self.symbols.insert(symbol, id.clone());
        id
    }

    fn glyph(&mut self, face: &'a Face, glyph: u16) -> Option<String> {
        if let Some(id) = self.glyphs.get(&(face, glyph)) {
            return id.clone();
        }
        let outline = Affine::scale(EM) * face.outline(glyph);
        let id = (!outline.is_empty()).then(|| {
            let mut path = Element::new("path");
            path.assign("d", path_data(&outline, Vec2::ZERO));
            self.define(path)
        });
        self.glyphs.insert((face, glyph), id.clone());
        id
    }

    fn outlines(&mut self, text: &'a Text, by: Vec2) -> Element {
        let mut group = Element::new("g");
        let at = text.at + by;
        // Any error in the scale grows with the length of the line.
        let scale = (text.size / EM * 1e5).round() / 1e5;
        group.assign(
            "transform",
            format!("translate({} {})scale({scale})", short(at.x), short(at.y)),
        );
        group.assign("fill", text.colour.to_string());
        for run in &text.line.runs {
            for glyph in &run.glyphs {
                if let Some(id) = self.glyph(&run.face, glyph.id) {
                    group.append(reference(&id, glyph.offset * EM));
                }
            }
        }
        group
    }
}

fn position(element: &mut Element, at: Vec2) {
    for (name, value) in [("x", at.x), ("y", at.y)] {
        if value != 0.0 {
            element.assign(name, short(value).to_string());
        }
    }
}

fn reference(id: &str, at: Vec2) -> Element {
    let mut element = Element::new("use");
    element.assign("xlink:href", format!("#{id}"));
    position(&mut element, at);
    element
}

fn invisible(text: &Text, by: Vec2) -> Element {
    let mut element = with_text("text", &text.line.text);
    position(&mut element, text.at.to_vec2() + by);
    element.assign("font-family", "sans-serif");
    element.assign("font-size", short(text.size).to_string());
    element.assign("textLength", short(text.width()).to_string());
    element.assign("fill-opacity", "0");
    element
}

fn path(shape: &Shape, by: Vec2) -> Element {
    let mut element = Element::new("path");
    element.assign("d", path_data(&shape.path, by));
    element.assign("fill", shape.fill.map_or("none".to_owned(), |fill| fill.to_string()));
    if let Some(stroke) = shape.stroke {
        element.assign("stroke", stroke.colour.to_string());
        element.assign("stroke-width", short(stroke.width).to_string());
        if let Some([on, off]) = stroke.dash {
            element.assign(
                "stroke-dasharray",
                format!("{} {}", super::number::fine(on), super::number::fine(off)),
            );
        }
    }
    element
}

fn path_data(path: &BezPath, by: Vec2) -> String {
    let mut data = String::new();
    for element in path.elements() {
        let (command, points): (_, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for (index, point) in points.iter().enumerate() {
            put!(
                data,
                "{}{} {}",
                if index > 0 { " " } else { "" },
                short(point.x + by.x),
                short(point.y + by.y)
            );
        }
    }
    data
}
