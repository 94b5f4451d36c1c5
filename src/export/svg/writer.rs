//! Items as elements, with whatever comes twice defined once.

use std::collections::HashMap;

use indexmap::IndexMap;
use kurbo::{Affine, PathEl, Vec2};
use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

use super::elements::{element, name_for, paint, with_text};
use super::path_data::{path_data, terse};
use super::use_counts::UseCounts;
use crate::export::images::data_url;
use crate::export::number::{fine, short};
use crate::scene::{Colour, Face, Image, Item, Medium, Page, Shape, Symbol, Text, Timeline};

/// A shorter path than this is cheaper to repeat than to refer to.
const WORTH_SHARING: usize = 40;

pub(super) struct Writer<'a> {
    /// Older editors know `href` only with a namespace, and browsers need none.
    href: &'static str,
    /// The steps to a unit, and the whole steps to the em of a glyph.
    per_unit: f64,
    em: f64,
    use_counts: UseCounts<'a>,
    definitions: IndexMap<String, Element>,
    symbols: HashMap<&'a Symbol, String>,
    /// A space has no outline, and so no id.
    glyphs: HashMap<(&'a Face, u16), Option<String>>,
}

impl<'a> Writer<'a> {
    pub fn new(page: &'a Page, timeline: Option<&'a Timeline>) -> Self {
        let (href, per_unit, em) = if page.medium == Medium::Print {
            ("xlink:href", 100.0, 1000.0)
        } else {
            ("href", 10.0, 100.0)
        };
        let mut use_counts = UseCounts::default();
        match timeline {
            Some(timeline) => timeline
                .sprites
                .iter()
                .for_each(|sprite| use_counts.count_stamp(&sprite.symbol, per_unit)),
            None => use_counts.count_items(&page.picture.items, per_unit),
        }
        Self {
            href,
            per_unit,
            em,
            use_counts,
            definitions: IndexMap::new(),
            symbols: HashMap::new(),
            glyphs: HashMap::new(),
        }
    }

    pub fn into_definitions(self) -> Element {
        let mut definitions = Element::new("defs");
        self.definitions.into_values().for_each(|definition| definitions.append(definition));
        definitions
    }

    pub fn items(&mut self, items: &'a [Item], by: Vec2, selectable: bool, parent: &mut Element) {
        for item in items {
            // The label of a piece is no text to select, but a stamped paragraph is.
            if selectable && matches!(item, Item::Stamp(..)) && item.is_only_text() {
                item.texts(by)
                    .iter()
                    .for_each(|text| parent.append(self.invisible(text, Vec2::ZERO)));
            }
            match item {
                Item::Shape(shape) if shape.path.is_empty() => {}
                Item::Shape(shape) => parent.append(self.shape(shape, by)),
                Item::Text(text) if text.line.runs.is_empty() => {}
                Item::Text(text) => {
                    parent.append(self.outlines(text, by));
                    if selectable {
                        parent.append(self.invisible(text, by));
                    }
                }
                Item::Image(image) => parent.append(self.image(image, by)),
                Item::Stamp(at, symbol) if self.use_counts.symbols[symbol] == 1 => {
                    if let [Item::Shape(shape)] = symbol.items() {
                        parent.append(self.shape(shape, *at + by));
                        continue;
                    }
                    let mut group = element("g", [("transform", self.translation(*at + by))]);
                    self.items(symbol.items(), Vec2::ZERO, false, &mut group);
                    parent.append(group);
                }
                Item::Stamp(at, symbol) => parent.append(self.stamp(symbol, *at + by)),
                // An element takes many times the memory of its text.
                Item::Group(at, items) => {
                    let mut group = Element::new("g");
                    self.items(items, by + *at, selectable, &mut group);
                    let lines =
                        Vec::from_iter(group.get_children().iter().map(ToString::to_string));
                    if !lines.is_empty() {
                        parent.append(Blob::new(lines.join("\n")));
                    }
                }
            }
        }
    }

    pub fn number(&self, value: f64) -> String {
        terse((value * self.per_unit).round() / self.per_unit)
    }

    fn define(&mut self, mut element: Element) -> String {
        let id = name_for(&element.to_string());
        element.assign("id", id.as_str());
        self.definitions.insert(id.clone(), element);
        id
    }

    fn position(&self, element: &mut Element, at: Vec2) {
        for (name, value) in [("x", self.number(at.x)), ("y", self.number(at.y))] {
            if value != "0" {
                element.assign(name, value);
            }
        }
    }

    fn translation(&self, by: Vec2) -> String {
        format!("translate({} {})", self.number(by.x), self.number(by.y))
    }

    fn reference(&self, id: &str, at: Vec2) -> Element {
        let mut element = element("use", [(self.href, format!("#{id}"))]);
        self.position(&mut element, at);
        element
    }

    pub fn stamp(&mut self, symbol: &'a Symbol, at: Vec2) -> Element {
        if !self.symbols.contains_key(symbol) {
            let mut group = Element::new("g");
            self.items(symbol.items(), Vec2::ZERO, false, &mut group);
            let id = self.define(group);
            self.symbols.insert(symbol, id);
        }
        self.reference(&self.symbols[symbol], at)
    }

    /// None for a space.
    fn glyph(&mut self, face: &'a Face, glyph: u16, at: Vec2) -> Option<Element> {
        let outline = |at: Vec2| {
            let outline = Affine::scale(self.em) * face.outline(glyph);
            (!outline.is_empty()).then(|| element("path", [("d", path_data(&outline, at, 1.0))]))
        };
        if self.use_counts.glyphs[&(face, glyph)] == 1 {
            return outline(at);
        }
        if !self.glyphs.contains_key(&(face, glyph)) {
            let id = outline(Vec2::ZERO).map(|outline| self.define(outline));
            self.glyphs.insert((face, glyph), id);
        }
        self.glyphs[&(face, glyph)].as_ref().map(|id| self.reference(id, at))
    }

    fn outlines(&mut self, text: &'a Text, by: Vec2) -> Element {
        // Any error in the scale grows with the length of the line.
        let digits = if text.line.width > 4.0 { 1e7 } else { 1e4 };
        let (at, scale) = (text.at.to_vec2() + by, (text.size / self.em * digits).round() / digits);
        let runs = text.line.runs.iter();
        let glyphs: Vec<_> =
            runs.flat_map(|run| run.glyphs.iter().map(move |glyph| (&run.face, glyph))).collect();
        // A label of one letter can carry its place in its own coordinates.
        let (shift, transform) = match glyphs.len() == 1 && by == Vec2::ZERO && scale > 0.0 {
            _ if text.is_turned => {
                (Vec2::ZERO, format!("{}rotate(90)scale({scale})", self.translation(at)))
            }
            true => (at / scale, format!("scale({scale})")),
            false => (Vec2::ZERO, format!("{}scale({scale})", self.translation(at))),
        };
        let mut parts: Vec<_> = glyphs
            .into_iter()
            .filter_map(|(face, glyph)| {
                self.glyph(face, glyph.id, (glyph.offset * self.em + shift).round())
            })
            .collect();
        let mut line = if parts.len() == 1 { parts.remove(0) } else { Element::new("g") };
        parts.into_iter().for_each(|glyph| line.append(glyph));
        line.assign("transform", transform);
        fill(&mut line, Some(text.colour));
        line
    }

    fn image(&self, image: &Image, by: Vec2) -> Element {
        let [width, height] = [image.size.width, image.size.height].map(|side| self.number(side));
        let mut element =
            element("image", [("width", width), ("height", height), (self.href, data_url(image))]);
        self.position(&mut element, by);
        element
    }

    fn invisible(&self, text: &Text, by: Vec2) -> Element {
        let mut element = with_text("text", &text.line.text);
        let at = text.at.to_vec2() + by;
        match text.is_turned {
            true => element.assign("transform", format!("{}rotate(90)", self.translation(at))),
            false => self.position(&mut element, at),
        }
        element.assign("font-family", "sans-serif");
        element.assign("font-size", short(text.size).to_string());
        element.assign("textLength", short(text.width()).to_string());
        element.assign("fill-opacity", "0");
        element
    }

    fn shape(&mut self, shape: &Shape, by: Vec2) -> Element {
        let data = path_data(&shape.path, by, self.per_unit);
        let is_shared = data.len() >= WORTH_SHARING
            && self.use_counts.paths.get(&data).is_some_and(|count| *count > 1);
        let mut element = element("path", [("d", data)]);
        if is_shared {
            let id = self.define(element);
            element = self.reference(&id, Vec2::ZERO);
        }
        // Single strokes enclose nothing that could be filled.
        let is_strokes = shape
            .path
            .elements()
            .chunks(2)
            .all(|pair| matches!(pair, [PathEl::MoveTo(_), PathEl::LineTo(_)]));
        if !is_strokes {
            fill(&mut element, shape.fill);
        }
        if let Some(stroke) = shape.stroke {
            element.assign("stroke", paint(stroke.colour));
            element.assign(
                "stroke-width",
                if stroke.width < 1.0 { terse(stroke.width) } else { self.number(stroke.width) },
            );
            if let Some([on, off]) = stroke.dash {
                element.assign("stroke-dasharray", format!("{} {}", fine(on), fine(off)));
            }
        }
        element
    }
}

/// Black comes from the drawing as a whole.
fn fill(element: &mut Element, colour: Option<Colour>) {
    if colour != Some(Colour::BLACK) {
        element.assign("fill", colour.map_or("none".to_owned(), paint));
    }
}
