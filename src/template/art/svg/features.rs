//! Finds the features of an SVG that we cannot print, and names each at its place.
//!
//! Only what is drawn counts. Editors leave unused gradients and hidden layers in their files, and
//! those do no harm. A script is refused wherever it stands.

use std::collections::HashSet;

use lazy_regex::regex;
use usvg::roxmltree::{Document, Node};

use super::xml::{self, Ids};
use crate::source::{Problem, Problems, Span};

/// The elements that are drawn, or that hold what is.
const DRAWN: [&str; 14] = [
    "svg", "g", "a", "switch", "use", "path", "rect", "circle", "ellipse", "line", "polyline",
    "polygon", "symbol", "clipPath",
];

/// The elements that draw nothing where they stand.
const INERT: [&str; 19] = [
    "defs",
    "symbol",
    "clipPath",
    "title",
    "desc",
    "metadata",
    "style",
    "script",
    "view",
    "font",
    "font-face",
    "color-profile",
    "linearGradient",
    "radialGradient",
    "meshgradient",
    "pattern",
    "mask",
    "filter",
    "marker",
];

/// Only the first few mistakes are told, since one habit of drawing can cause thousands.
const MOST_PROBLEMS: usize = 10;

const USE_FLAT_COLOUR: &str = "use one flat colour, or save the picture as a PNG";
const REMOVE_OR_RASTERISE: &str = "remove it, or save the picture as a PNG";
const CONVERT_TO_PATHS: &str = "convert it to paths in your editor";

pub(super) fn check(document: &Document, ids: &Ids) -> Result<(), Problems> {
    let mut checker = Checker { ids, visited: HashSet::new(), problems: Problems::default() };
    for element in document.descendants().filter(|node| xml::is_svg(*node)) {
        checker.check_anywhere(element);
    }
    checker.visit(document.root_element());

    // Clip paths are checked from here, so that a chain of them cannot make the recursion deep.
    for clip_path in document.descendants().filter(|node| node.has_tag_name("clipPath")) {
        checker.visit(clip_path);
    }
    checker.problems.or(())
}

/// A CSS property with its value, from an attribute or a style.
struct Property<'a> {
    name: &'a str,
    value: &'a str,
    span: Span,
}

struct Checker<'a> {
    ids: &'a Ids<'a>,
    /// The start of each element that has been checked.
    visited: HashSet<usize>,
    problems: Problems,
}

impl<'a> Checker<'a> {
    fn refuse(&mut self, span: &Span, cause: String, help: &'static str) {
        if self.problems.count() < MOST_PROBLEMS {
            self.problems.push(Problem::new(span, cause).help(help));
        }
    }

    fn unprintable(&mut self, span: &Span, feature: &str, help: &'static str) {
        self.refuse(span, format!("{feature} cannot be printed"), help);
    }

    fn outside(&mut self, span: &Span) {
        let cause = "this refers to another file, which an SVG may not load".to_owned();
        self.refuse(span, cause, "copy the shapes into this file");
    }

    /// Checks what counts even if the element is not drawn.
    fn check_anywhere(&mut self, element: Node<'a, 'a>) {
        let span = xml::tag_span(element);
        let has_handler = element
            .attributes()
            .any(|attribute| attribute.namespace().is_none() && attribute.name().starts_with("on"));
        if element.has_tag_name("script") || has_handler {
            self.unprintable(&span, "a script", "remove it");
        }

        if element.has_tag_name("style") {
            let sheet = element.text().unwrap_or_default();
            if sheet.contains("@import") {
                self.outside(&span);
            }
            if sheet.contains("@keyframes") {
                self.unprintable(&span, "an animation", "remove it");
            }
            for property in declarations(sheet, &span) {
                self.check_property(&property);
            }
        }
    }

    /// Checks an element that is drawn, and all that it draws.
    fn visit(&mut self, element: Node<'a, 'a>) {
        let properties = properties_of(element);
        let is_hidden = properties.iter().any(|it| it.name == "display" && it.value == "none");
        // Illustrator keeps its own data in an element that only it would choose.
        let is_extension = element.has_attribute("requiredExtensions");
        if is_hidden || is_extension || !self.visited.insert(element.range().start) {
            return;
        }

        let span = xml::tag_span(element);
        match element.tag_name().name() {
            "text" | "flowRoot" => return self.unprintable(&span, "text", CONVERT_TO_PATHS),
            "image" => {
                let help = "remove it, or name the PNG itself in place of this file";
                return self.unprintable(&span, "an image within an SVG", help);
            }
            name if name == "set" || name.starts_with("animate") => {
                return self.unprintable(&span, "an animation", "remove it");
            }
            name if !DRAWN.contains(&name) => {
                let feature = format!("the element `{name}`");
                return self.unprintable(&span, &feature, REMOVE_OR_RASTERISE);
            }
            "use" => {
                if let Some(original) = self.resolve(xml::href(element).unwrap_or("#"), &span) {
                    self.visit(original);
                }
            }
            _ => {}
        }

        for property in &properties {
            self.check_property(property);
        }
        for child in element.children() {
            if xml::is_svg(child) && !INERT.contains(&child.tag_name().name()) {
                self.visit(child);
            }
        }
    }

    /// The element at an address. There is a problem if it is not in this file.
    fn resolve(&mut self, address: &str, span: &Span) -> Option<Node<'a, 'a>> {
        let Some(id) = address.trim().strip_prefix('#') else {
            self.outside(span);
            return None;
        };
        let element = self.ids.get(id).copied();
        if element.is_none() {
            let cause = format!("this refers to `#{id}`, but no element has that id");
            self.refuse(span, cause, "remove the reference");
        }
        element
    }

    fn check_property(&mut self, Property { name, value, span }: &Property) {
        if ["none", "normal", "inherit"].contains(value) {
            return;
        }
        let address = regex!(r#"url\(\s*['"]?([^'")]*)"#).captures(value);
        let address = address.and_then(|found| found.get(1)).map(|found| found.as_str());

        match (*name, address) {
            ("filter", _) => self.unprintable(span, "a filter", REMOVE_OR_RASTERISE),
            ("mask" | "mask-image", _) => {
                self.unprintable(span, "a mask", "use a clip path, or save the picture as a PNG");
            }
            ("mix-blend-mode", _) => self.unprintable(span, "a blend mode", USE_FLAT_COLOUR),
            ("marker" | "marker-start" | "marker-mid" | "marker-end", _) => {
                self.unprintable(span, "a marker", CONVERT_TO_PATHS);
            }
            ("vector-effect", _) => self.unprintable(span, "a vector effect", CONVERT_TO_PATHS),
            ("clipPathUnits", _) if *value != "userSpaceOnUse" => {
                self.unprintable(span, "a clip path in relative units", REMOVE_OR_RASTERISE);
            }
            ("clip-path", None) => {
                self.unprintable(span, "a clip that is a CSS shape", "use a `clipPath` element");
            }
            ("fill" | "stroke", Some(address)) => self.check_paint_server(address, span),
            ("fill" | "stroke" | "color", None) if !is_plain_colour(value) => {
                self.unprintable(span, &format!("the colour `{value}`"), "write it as #RRGGBB");
            }
            (_, Some(address)) => _ = self.resolve(address, span),
            _ => {}
        }
    }

    /// Allows only a gradient of one stop, which is how Inkscape writes a named colour.
    fn check_paint_server(&mut self, address: &str, span: &Span) {
        let Some(server) = self.resolve(address, span) else { return };
        if !server.tag_name().name().to_lowercase().ends_with("gradient") {
            return self.unprintable(span, "a pattern", USE_FLAT_COLOUR);
        }

        let stop_count = |node: Node| node.children().filter(|it| it.has_tag_name("stop")).count();
        let count = match stop_count(server) {
            0 => xml::referent(server, self.ids).map_or(0, stop_count),
            own => own,
        };
        if count != 1 {
            self.unprintable(span, "a gradient", USE_FLAT_COLOUR);
        }
    }
}

/// Whether a value is a colour in one of the notations that `usvg` knows.
fn is_plain_colour(value: &str) -> bool {
    let is_known = regex!(r"(?i)^(#[0-9a-f]+|[a-z]+|(rgb|hsl)a?\([^()]*\))$").is_match(value);
    value == "currentColor" || (is_known && csscolorparser::parse(value).is_ok())
}

/// An element's attributes, and the declarations of its style.
fn properties_of<'a>(element: Node<'a, 'a>) -> Vec<Property<'a>> {
    let mut properties = Vec::new();
    for attribute in element.attributes().filter(|attribute| attribute.namespace().is_none()) {
        let (name, value, span) = (attribute.name(), attribute.value().trim(), attribute.range());
        if name == "style" {
            properties.extend(declarations(value, &span));
        } else {
            properties.push(Property { name, value, span });
        }
    }
    properties
}

/// The declarations in a style or a style sheet, all of which are given the place `span`.
fn declarations<'a>(css: &'a str, span: &Span) -> Vec<Property<'a>> {
    let declaration = |text: &'a str| {
        let (name, value) = text.split_once(':')?;
        let value = value.trim().trim_end_matches("!important").trim_end();
        Some(Property { name: name.split_whitespace().last()?, value, span: span.clone() })
    };
    css.split([';', '{', '}']).filter_map(declaration).collect()
}
