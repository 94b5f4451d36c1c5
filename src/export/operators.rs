//! Items as PDF's drawing operators. PostScript uses them too, by defining the same short names.
//!
//! Both have y upwards, so every y is negated and a page moves its origin to the top.

use kurbo::{BezPath, PathEl, Point, QuadBez, Shape as _, Vec2};

use super::number::{fine, put, short};
use crate::scene::{Colour, Item, Page, Run, Shape, Stroke, Symbol, Text};

/// What PDF and PostScript say differently.
pub(super) trait Dialect {
    /// Draws a symbol at the origin.
    fn call(&self, symbol: &Symbol, out: &mut String);

    /// Draws glyphs in the fill colour, in a line that starts at `origin`.
    fn show(&self, run: &Run, origin: Point, size: f64, out: &mut String);
}

pub(super) fn page(page: &Page, dialect: &impl Dialect) -> String {
    let size = page.picture.size;
    let mut writer = Writer::new(dialect);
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

pub(super) fn symbol(symbol: &Symbol, dialect: &impl Dialect) -> String {
    let mut writer = Writer::new(dialect);
    // Some viewers do not pass the line style on to a form.
    writer.out.push_str("1 J 1 j\n");
    writer.items(symbol.items(), Vec2::ZERO);
    writer.out
}

/// Appends a path, an operator to a line.
pub(super) fn path(path: &BezPath, by: Vec2, out: &mut String) {
    let mut current = Point::ZERO;
    for element in path.elements() {
        let (points, operator): (&[Point], _) = match *element {
            PathEl::MoveTo(to) => (&[to], "m"),
            PathEl::LineTo(to) => (&[to], "l"),
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(current, control, to).raise();
                (&[cubic.p1, cubic.p2, to], "c")
            }
            PathEl::CurveTo(first, second, to) => (&[first, second, to], "c"),
            PathEl::ClosePath => (&[], "h"),
        };
        for point in points {
            put!(*out, "{} {} ", short(point.x + by.x), short(-point.y - by.y));
            current = *point;
        }
        put!(*out, "{operator}\n");
    }
}

struct Writer<'a, D> {
    dialect: &'a D,
    out: String,
    /// What has been set, so that it is not set again.
    fill: Option<Colour>,
    stroke: Option<Stroke>,
}

impl<'a, D: Dialect> Writer<'a, D> {
    fn new(dialect: &'a D) -> Self {
        Self { dialect, out: String::new(), fill: None, stroke: None }
    }

    fn items(&mut self, items: &[Item], by: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, by),
                Item::Text(text) => self.text(text, by),
                Item::Stamp(at, symbol) => {
                    put!(self.out, "q 1 0 0 1 {} {} cm ", short(at.x + by.x), short(-at.y - by.y));
                    self.dialect.call(symbol, &mut self.out);
                    self.out.push_str(" Q\n");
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
            self.dialect.show(run, text.at + by, text.size, &mut self.out);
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
