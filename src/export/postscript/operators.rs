//! This file writes a scene's items as PostScript operators, under the short names that the prolog
//! in `mod.rs` gives them. The names are those of PDF: `cm` transforms the coordinates, `q` and `Q`
//! save and restore the graphics state, and `f`, `S` and `B` fill, stroke, or do both.
//!
//! In PostScript y grows upwards. So a page moves its origin to the top left corner, and every y of
//! the scene is negated. Every `offset` is the sum of the translations of the groups around an
//! item.

use kurbo::{BezPath, Point, Shape as _, Size, Vec2};

use super::fonts::Type3Fonts;
use super::syntax::write_path;
use crate::export::append::append;
use crate::export::number::{three_places, two_places};
use crate::export::resources::Resources;
use crate::scene::{Colour, Image, Item, Page, Shape, Stroke, Symbol, Text};

/// The operators that select round caps and round joins.
const ROUND_LINES: &str = "1 J 1 j";

/// The operators that draw a page.
pub(super) fn for_page(page: &Page, resources: &Resources, fonts: &Type3Fonts) -> String {
    let size = page.picture.size;
    let mut writer = Writer::new(resources, fonts);
    append!(writer.out, "1 0 0 1 0 {} cm {ROUND_LINES}\n", three_places(size.height));
    if page.is_upside_down {
        let (x, y) = (three_places(size.width), three_places(-size.height));
        append!(writer.out, "-1 0 0 -1 {x} {y} cm\n");
    }

    // A white background is left to the paper.
    if let Some(background) = page.background()
        && background != Colour::WHITE
    {
        writer.write_shape(&Shape::filled(size.to_rect().to_path(0.0), background), Vec2::ZERO);
    }

    writer.write_items(&page.picture.items, Vec2::ZERO);
    writer.out
}

/// The body of the procedure that draws a symbol.
pub(super) fn for_symbol(symbol: &Symbol, resources: &Resources, fonts: &Type3Fonts) -> String {
    let mut writer = Writer::new(resources, fonts);
    append!(writer.out, "{ROUND_LINES}\n");
    writer.write_items(symbol.items(), Vec2::ZERO);
    writer.out
}

struct Writer<'a> {
    resources: &'a Resources<'a>,
    fonts: &'a Type3Fonts<'a>,
    out: String,
    /// The fill colour that was set last, which need not be set again.
    current_fill: Option<Colour>,
    /// The stroke that was set last, which need not be set again.
    current_stroke: Option<Stroke>,
}

impl<'a> Writer<'a> {
    fn new(resources: &'a Resources, fonts: &'a Type3Fonts) -> Self {
        Self { resources, fonts, out: String::new(), current_fill: None, current_stroke: None }
    }

    fn write_items(&mut self, items: &[Item], offset: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.write_shape(shape, offset),
                Item::Text(text) => self.write_text(text, offset),
                Item::Image(image) => self.write_image(image, offset),
                Item::Stamp(at, symbol) => self.write_stamp(symbol, offset + *at),
                Item::Group(at, items) => self.write_items(items, offset + *at),
                Item::Clip(path, items) => self.write_clipped(path, items, offset),
            }
        }
    }

    fn write_clipped(&mut self, path: &BezPath, items: &[Item], offset: Vec2) {
        // Restoring the graphics state ends the clip, and also brings back the colours.
        let colours = (self.current_fill, self.current_stroke);
        self.out.push_str("q\n");
        write_path(path, offset, &mut self.out);
        self.out.push_str("clip newpath\n");
        self.write_items(items, offset);
        self.out.push_str("Q\n");
        (self.current_fill, self.current_stroke) = colours;
    }

    fn write_shape(&mut self, shape: &Shape, offset: Vec2) {
        if shape.path.is_empty() {
            return;
        }
        let paint_operator = match (shape.fill, shape.stroke) {
            (None, None) => return,
            (Some(_), None) => "f",
            (None, Some(_)) => "S",
            (Some(_), Some(_)) => "B",
        };

        if let Some(fill) = shape.fill {
            self.set_fill(fill);
        }
        if let Some(stroke) = shape.stroke {
            self.set_stroke(stroke);
        }
        write_path(&shape.path, offset, &mut self.out);
        append!(self.out, "{paint_operator}\n");
    }

    fn write_text(&mut self, text: &Text, offset: Vec2) {
        let start = text.at + offset;
        for run in text.line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            self.set_fill(text.colour);
            if text.is_turned {
                let (x, y) = (two_places(start.x), two_places(-start.y));
                append!(self.out, "gsave {x} {y} translate -90 rotate\n");
                self.fonts.write_run(run, Point::ZERO, text.size, &mut self.out);
                self.out.push_str("grestore\n");
            } else {
                self.fonts.write_run(run, start, text.size, &mut self.out);
            }
        }
    }

    /// An image's procedure paints the unit square, which is mapped here to the image's place.
    fn write_image(&mut self, image: &Image, top_left: Vec2) {
        let Size { width, height } = image.size;
        let left = two_places(top_left.x);
        let bottom = two_places(-top_left.y - height);
        let (width, height) = (two_places(width), two_places(height));
        let number = self.resources.image_number(image);
        append!(self.out, "q {width} 0 0 {height} {left} {bottom} cm I{number} Q\n");
    }

    fn write_stamp(&mut self, symbol: &Symbol, at: Vec2) {
        let (x, y) = (two_places(at.x), two_places(-at.y));
        let number = self.resources.symbol_number(symbol);
        append!(self.out, "q 1 0 0 1 {x} {y} cm S{number} Q\n");
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.current_fill != Some(colour) {
            self.current_fill = Some(colour);
            self.write_colour(colour, "g", "rg");
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        if self.current_stroke == Some(stroke) {
            return;
        }
        self.current_stroke = Some(stroke);

        self.write_colour(stroke.colour, "G", "RG");
        let dash_pattern = match stroke.dash {
            Some([on, off]) => format!("{} {}", three_places(on), three_places(off)),
            None => String::new(),
        };
        append!(self.out, "{} w [{dash_pattern}] 0 d\n", two_places(stroke.width));
    }

    /// A grey is written as a grey, since a press may print an RGB black in four inks.
    fn write_colour(&mut self, colour: Colour, grey_operator: &str, rgb_operator: &str) {
        let [red, green, blue] =
            [colour.0, colour.1, colour.2].map(|channel| three_places(f64::from(channel) / 255.0));
        if colour.is_grey() {
            append!(self.out, "{red} {grey_operator}\n");
        } else {
            append!(self.out, "{red} {green} {blue} {rgb_operator}\n");
        }
    }
}
