//! The writer turns a scene's items into SVG elements.
//!
//! A symbol, a glyph or a long path that is drawn more than once becomes a *definition* in
//! `<defs>`, and each place where it appears has a `<use>` element. Anything else is written where
//! it is drawn.
//!
//! A group of the scene leaves no element of its own. Its translation is added to the `offset` by
//! which the coordinates of its items are moved.

use std::collections::HashMap;

use indexmap::IndexMap;
use kurbo::{Affine, BezPath, PathEl, Vec2};
use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

use super::elements::{element, hex_colour, id_for, text_element};
use super::path_data::path_data;
use super::precision::{Precision, compact_number};
use super::use_counts::UseCounts;
use crate::export::images::data_url;
use crate::export::number::{three_places, two_places};
use crate::scene::{
    Colour, Face, Image, Item, Medium, Page, Shape, Stroke, Symbol, Text, Timeline,
};

/// Path data of fewer bytes than this is cheaper to repeat than to refer to.
const MIN_SHARED_PATH_BYTES: usize = 40;

/// A line that is wider than this many ems has its scale written with more decimal places.
const LONG_LINE_EMS: f64 = 4.0;

/// Whether text gets an invisible copy that can be selected and searched.
#[derive(Clone, Copy, PartialEq)]
enum TextMode {
    Selectable,
    OutlinesOnly,
}

pub(super) struct Writer<'a> {
    pub precision: Precision,
    /// The name of the attribute that holds a reference.
    href_attribute: &'static str,
    is_for_screen: bool,
    use_counts: UseCounts<'a>,
    /// The definitions by their ids, in the order in which they were first needed.
    definitions: IndexMap<String, Element>,
    /// The ids of the symbols that have been defined.
    symbol_ids: HashMap<&'a Symbol, String>,
    /// The ids of the glyphs that have been defined. A blank glyph, such as a space, has `None`.
    glyph_ids: HashMap<(&'a Face, u16), Option<String>>,
}

impl<'a> Writer<'a> {
    /// A writer for the timeline's sprites if there is a timeline, and otherwise for the page's
    /// items.
    pub fn new(page: &'a Page, timeline: Option<&'a Timeline>) -> Self {
        let precision = Precision::for_medium(&page.medium);
        let mut use_counts = UseCounts::default();
        match timeline {
            Some(timeline) => {
                for sprite in &timeline.sprites {
                    use_counts.count_stamp(&sprite.symbol, precision);
                }
            }
            None => use_counts.count_items(&page.picture.items, precision),
        }

        Self {
            precision,
            // Older editors know `href` only with its namespace, which browsers do not need.
            href_attribute: if page.medium == Medium::Print { "xlink:href" } else { "href" },
            is_for_screen: page.medium != Medium::Print,
            use_counts,
            definitions: IndexMap::new(),
            symbol_ids: HashMap::new(),
            glyph_ids: HashMap::new(),
        }
    }

    /// All that the elements so far refer to, by its id.
    pub fn into_definitions(self) -> IndexMap<String, Element> {
        self.definitions
    }

    /// Appends the items of a page to `parent`.
    pub fn add_page(&mut self, page: &'a Page, parent: &mut Element) {
        let mode = match page.medium {
            Medium::Print => TextMode::Selectable,
            Medium::Screen { .. } => TextMode::OutlinesOnly,
        };
        self.add_items(&page.picture.items, Vec2::ZERO, mode, parent);
    }

    fn add_items(&mut self, items: &'a [Item], offset: Vec2, mode: TextMode, parent: &mut Element) {
        for item in items {
            match item {
                Item::Shape(shape) => {
                    if !shape.path.is_empty() {
                        parent.append(self.shape(shape, offset));
                    }
                }
                Item::Text(text) => self.add_text(text, offset, mode, parent),
                Item::Image(image) => parent.append(self.image(image, offset)),
                Item::Stamp(at, symbol) => {
                    // A stamped paragraph should be selectable, but the label of a piece should
                    // not.
                    if mode == TextMode::Selectable && item.is_only_text() {
                        for text in item.texts(offset) {
                            parent.append(self.invisible_text(&text, Vec2::ZERO));
                        }
                    }
                    parent.append(self.stamp(symbol, *at + offset));
                }
                Item::Group(at, items) => self.add_group(items, offset + *at, mode, parent),
                Item::Clip(path, items) => {
                    let mut group = self.clipping_group(path, offset);
                    self.add_group(items, offset, mode, &mut group);
                    parent.append(group);
                }
            }
        }
    }

    /// An empty `<g>` that shows only what lies within the path.
    fn clipping_group(&mut self, path: &BezPath, offset: Vec2) -> Element {
        let data = path_data(path, offset, self.precision.steps_per_unit);
        let mut clip_path = Element::new("clipPath");
        clip_path.append(element("path", [("d", data)]));
        let id = self.define(clip_path);
        element("g", [("clip-path", format!("url(#{id})"))])
    }

    /// Appends a group's elements as finished markup, which takes a fraction of their memory.
    fn add_group(&mut self, items: &'a [Item], offset: Vec2, mode: TextMode, parent: &mut Element) {
        let mut scratch = Element::new("g");
        self.add_items(items, offset, mode, &mut scratch);

        let markup: Vec<String> = scratch.get_children().iter().map(ToString::to_string).collect();
        if !markup.is_empty() {
            parent.append(Blob::new(markup.join("\n")));
        }
    }

    fn add_text(&mut self, text: &'a Text, offset: Vec2, mode: TextMode, parent: &mut Element) {
        if text.line.runs.is_empty() {
            return;
        }
        parent.append(self.outlined_text(text, offset));
        if mode == TextMode::Selectable || (text.is_authored && self.is_for_screen) {
            parent.append(self.invisible_text(text, offset));
        }
    }

    /// A symbol at a place. If this is its only use, it is written out and gets no definition.
    fn stamp(&mut self, symbol: &'a Symbol, at: Vec2) -> Element {
        if self.use_counts.symbols[symbol] > 1 {
            return self.use_symbol(symbol, at);
        }
        if let [Item::Shape(shape)] = symbol.items() {
            return self.shape(shape, at);
        }
        let mut group = self.symbol_group(symbol);
        group.assign("transform", self.translation(at));
        group
    }

    /// A `<use>` element for a symbol, which is defined if it has not been yet.
    pub fn use_symbol(&mut self, symbol: &'a Symbol, at: Vec2) -> Element {
        if !self.symbol_ids.contains_key(symbol) {
            let group = self.symbol_group(symbol);
            let id = self.define(group);
            self.symbol_ids.insert(symbol, id);
        }
        self.use_element(&self.symbol_ids[symbol], at)
    }

    fn symbol_group(&mut self, symbol: &'a Symbol) -> Element {
        let mut group = Element::new("g");
        self.add_items(symbol.items(), Vec2::ZERO, TextMode::OutlinesOnly, &mut group);
        group
    }

    /// The glyphs of a line. They are placed in glyph units, and a transform scales them to the
    /// page.
    fn outlined_text(&mut self, text: &'a Text, offset: Vec2) -> Element {
        let units_per_em = self.precision.glyph_units_per_em;
        let start = text.at.to_vec2() + offset;
        // The error from rounding the scale grows with the length of the line.
        let rounding = if text.line.width > LONG_LINE_EMS { 1e7 } else { 1e4 };
        let scale = (text.size / units_per_em * rounding).round() / rounding;

        // A label of one letter needs no translation, since the glyph's own position can include
        // it.
        let is_lone_letter = text.line.glyphs().count() == 1 && offset == Vec2::ZERO && scale > 0.0;
        let mut glyph_shift = Vec2::ZERO;
        let transform = if text.is_turned {
            format!("{}rotate(90)scale({scale})", self.translation(start))
        } else if is_lone_letter {
            glyph_shift = start / scale;
            format!("scale({scale})")
        } else {
            format!("{}scale({scale})", self.translation(start))
        };

        let mut glyphs = Vec::new();
        for (face, glyph) in text.line.glyphs() {
            let at = (glyph.offset * units_per_em + glyph_shift).round();
            if let Some(element) = self.glyph(face, glyph.id, at) {
                glyphs.push(element);
            }
        }

        let mut line = group_unless_single(glyphs);
        line.assign("transform", transform);
        set_fill(&mut line, Some(text.colour));
        line
    }

    /// A glyph at a position in glyph units, or `None` if it is blank.
    fn glyph(&mut self, face: &'a Face, glyph: u16, at: Vec2) -> Option<Element> {
        let key = (face, glyph);
        if self.use_counts.glyphs[&key] == 1 {
            return self.glyph_path(face, glyph, at);
        }

        if !self.glyph_ids.contains_key(&key) {
            let id = self.glyph_path(face, glyph, Vec2::ZERO).map(|path| self.define(path));
            self.glyph_ids.insert(key, id);
        }
        let id = self.glyph_ids[&key].as_ref()?;
        Some(self.use_element(id, at))
    }

    fn glyph_path(&self, face: &Face, glyph: u16, at: Vec2) -> Option<Element> {
        let outline = Affine::scale(self.precision.glyph_units_per_em) * face.outline(glyph);
        if outline.is_empty() {
            return None;
        }
        Some(element("path", [("d", path_data(&outline, at, 1.0))]))
    }

    /// A transparent `<text>` element, which is stretched to cover the outlines of the same line.
    fn invisible_text(&self, text: &Text, offset: Vec2) -> Element {
        let mut element = text_element("text", &text.line.text);
        let start = text.at.to_vec2() + offset;
        if text.is_turned {
            element.assign("transform", format!("{}rotate(90)", self.translation(start)));
        } else {
            self.set_position(&mut element, start);
        }

        element.assign("font-family", "sans-serif");
        element.assign("font-size", two_places(text.size).to_string());
        element.assign("textLength", two_places(text.width()).to_string());
        element.assign("fill-opacity", "0");
        element
    }

    fn image(&self, image: &Image, offset: Vec2) -> Element {
        let mut element = Element::new("image");
        element.assign("width", self.precision.format(image.size.width));
        element.assign("height", self.precision.format(image.size.height));
        element.assign(self.href_attribute, data_url(image));
        self.set_position(&mut element, offset);
        element
    }

    /// A shape. Only its path may be shared, and its colours are set where it is used.
    fn shape(&mut self, shape: &Shape, offset: Vec2) -> Element {
        let data = path_data(&shape.path, offset, self.precision.steps_per_unit);
        let is_shared = data.len() >= MIN_SHARED_PATH_BYTES
            && self.use_counts.paths.get(&data).is_some_and(|count| *count > 1);

        let mut element = element("path", [("d", data)]);
        if is_shared {
            let id = self.define(element);
            element = self.use_element(&id, Vec2::ZERO);
        }

        // Separate straight lines enclose nothing, so they need no `fill="none"`.
        if !is_separate_lines(&shape.path) {
            set_fill(&mut element, shape.fill);
        }
        if let Some(stroke) = shape.stroke {
            self.set_stroke(&mut element, stroke);
        }
        element
    }

    fn set_stroke(&self, element: &mut Element, stroke: Stroke) {
        // A screen's grid would be too coarse for the width of a thin line.
        let width = if stroke.width < 1.0 {
            compact_number(stroke.width)
        } else {
            self.precision.format(stroke.width)
        };
        element.assign("stroke", hex_colour(stroke.colour));
        element.assign("stroke-width", width);

        if let Some([on, off]) = stroke.dash {
            let pattern = format!("{} {}", three_places(on), three_places(off));
            element.assign("stroke-dasharray", pattern);
        }
    }

    /// Adds an element to the definitions, and returns its id. Equal elements get the same id, and
    /// so are defined only once.
    fn define(&mut self, mut element: Element) -> String {
        let id = id_for(&element.to_string());
        element.assign("id", id.as_str());
        self.definitions.insert(id.clone(), element);
        id
    }

    fn use_element(&self, id: &str, at: Vec2) -> Element {
        let mut element = element("use", [(self.href_attribute, format!("#{id}"))]);
        self.set_position(&mut element, at);
        element
    }

    /// Sets the attributes `x` and `y`, except where they have their default of 0.
    fn set_position(&self, element: &mut Element, at: Vec2) {
        for (attribute, coordinate) in [("x", at.x), ("y", at.y)] {
            let value = self.precision.format(coordinate);
            if value != "0" {
                element.assign(attribute, value);
            }
        }
    }

    fn translation(&self, by: Vec2) -> String {
        format!("translate({} {})", self.precision.format(by.x), self.precision.format(by.y))
    }
}

/// Sets the fill, unless it is black, which every element inherits from the drawing's group.
fn set_fill(element: &mut Element, fill: Option<Colour>) {
    match fill {
        Some(Colour::BLACK) => {}
        Some(colour) => element.assign("fill", hex_colour(colour)),
        None => element.assign("fill", "none"),
    }
}

/// Whether each subpath is a single straight line.
fn is_separate_lines(path: &BezPath) -> bool {
    path.elements().chunks(2).all(|pair| matches!(pair, [PathEl::MoveTo(_), PathEl::LineTo(_)]))
}

/// The element itself if there is exactly one, and otherwise a `<g>` around them all.
fn group_unless_single(mut elements: Vec<Element>) -> Element {
    if elements.len() == 1 {
        return elements.remove(0);
    }
    let mut group = Element::new("g");
    for element in elements {
        group.append(element);
    }
    group
}
