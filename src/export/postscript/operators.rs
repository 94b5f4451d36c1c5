//! Items as drawing operators, under the short names that the prolog gives them.
//!
//! PostScript has y upwards, so every y is negated and a page moves its origin to the top.

use kurbo::{Shape as _, Size, Vec2};

use super::fonts::Type3Fonts;
use super::syntax::path;
use crate::export::number::{fine, put, short};
use crate::export::resources::Resources;
use crate::scene::{Colour, Item, Page, Shape, Stroke, Symbol, Text};

pub(super) fn page(page: &Page, resources: &Resources, fonts: &Type3Fonts) -> String {
    let size = page.picture.size;
    let mut writer = Writer::new(resources, fonts);
    put!(writer.out, "1 0 0 1 0 {} cm 1 J 1 j\n", fine(size.height));
    if page.is_upside_down {
        put!(writer.out, "-1 0 0 -1 {} {} cm\n", fine(size.width), fine(-size.height));
    }
    // White is left to the paper.
    if page.background().is_some_and(|paper| paper != Colour::WHITE) {
        writer.shape(
            &Shape { path: size.to_rect().to_path(0.0), fill: Some(page.paper), stroke: None },
            Vec2::ZERO,
        );
    }
    writer.items(&page.picture.items, Vec2::ZERO);
    writer.out
}

pub(super) fn symbol(symbol: &Symbol, resources: &Resources, fonts: &Type3Fonts) -> String {
    let mut writer = Writer::new(resources, fonts);

    writer.out.push_str("1 J 1 j\n");
    writer.items(symbol.items(), Vec2::ZERO);
    writer.out
}

struct Writer<'a> {
    resources: &'a Resources<'a>,
    fonts: &'a Type3Fonts<'a>,
    out: String,
    /// What has been set, so that it is not set again.
    fill: Option<Colour>,
    stroke: Option<Stroke>,
}

impl<'a> Writer<'a> {
    fn new(resources: &'a Resources, fonts: &'a Type3Fonts) -> Self {
        Self { resources, fonts, out: String::new(), fill: None, stroke: None }
    }

    fn items(&mut self, items: &[Item], by: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, by),
                Item::Text(text) => self.text(text, by),
                Item::Image(image) => {
                    let Size { width, height } = image.size;
                    put!(
                        self.out,
                        "q {} 0 0 {} {} {} cm ",
                        short(width),
                        short(height),
                        short(by.x),
                        short(-by.y - height)
                    );
                    put!(self.out, "I{} Q\n", self.resources.image_number(image));
                }
                Item::Stamp(at, symbol) => {
                    put!(self.out, "q 1 0 0 1 {} {} cm ", short(at.x + by.x), short(-at.y - by.y));
                    put!(self.out, "S{} Q\n", self.resources.symbol_number(symbol));
                }
                Item::Group(at, items) => self.items(items, by + *at),
            }
        }
    }

    fn shape(&mut self, shape: &Shape, by: Vec2) {
        let paint = match (shape.fill, shape.stroke) {
            _ if shape.path.is_empty() => return,
            (None, None) => return,
            (Some(_), None) => "f",
            (None, Some(_)) => "S",
            (Some(_), Some(_)) => "B",
        };
        if let Some(fill) = shape.fill {
            self.set_fill(fill);
        }
        if let Some(stroke) = shape.stroke.filter(|stroke| self.stroke != Some(*stroke)) {
            self.stroke = Some(stroke);
            self.colour(stroke.colour, "G", "RG");
            let dash = stroke
                .dash
                .map(|[on, off]| format!("{} {}", fine(on), fine(off)))
                .unwrap_or_default();
            put!(self.out, "{} w [{dash}] 0 d\n", short(stroke.width));
        }
        path(&shape.path, by, &mut self.out);
        put!(self.out, "{paint}\n");
    }

    fn text(&mut self, text: &Text, by: Vec2) {
        for run in text.line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            self.set_fill(text.colour);
            let at = text.at + by;
            if text.is_turned {
                put!(self.out, "gsave {} {} translate -90 rotate\n", short(at.x), short(-at.y));
                self.fonts.show(run, kurbo::Point::ZERO, text.size, &mut self.out);
                self.out.push_str("grestore\n");
            } else {
                self.fonts.show(run, at, text.size, &mut self.out);
            }
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.colour(colour, "g", "rg");
        }
    }

    /// Greys go as greys, since a press may print an RGB black in four inks.
    fn colour(&mut self, colour: Colour, grey: &str, rgb: &str) {
        let [red, green, blue] =
            [colour.0, colour.1, colour.2].map(|channel| fine(f64::from(channel) / 255.0));
        if colour.is_grey() {
            put!(self.out, "{red} {grey}\n")
        } else {
            put!(self.out, "{red} {green} {blue} {rgb}\n")
        }
    }
}
