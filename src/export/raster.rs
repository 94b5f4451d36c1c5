//! Items as pixels.

use std::collections::HashMap;

use image::imageops::FilterType;
use kurbo::{Affine, BezPath, PathEl, Vec2};
use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    StrokeDash, Transform,
};

use super::error::ExportError;
use crate::scene::{Colour, Face, Image, Item, Medium, Page, Shape, Text};

/// The dots to the inch of a page's image, and its pixels to one of the page's units.
pub(super) fn resolution(page: &Page, dpi: Option<u32>) -> (u32, f64) {
    let (usual, units_per_inch) =
        if page.medium == Medium::Print { (150, 72.0) } else { (96, 96.0) };
    let dpi = dpi.unwrap_or(usual);
    (dpi, f64::from(dpi) / units_per_inch)
}

/// Items on a page's paper, in place of its own.
pub(super) fn rasterise(page: &Page, items: &[Item], scale: f64) -> Result<Pixmap, ExportError> {
    let size = (page.picture.size * scale).round().max((1.0, 1.0).into());
    let pixmap =
        (size.area() <= MOST_PIXELS).then(|| Pixmap::new(size.width as u32, size.height as u32));
    let mut pixmap = pixmap.flatten().ok_or(ExportError::TooManyPixels(size.area() / 1e6))?;
    if let Some(Colour(red, green, blue)) = page.background() {
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    }
    let mut canvas = Canvas { pixmap, scale, glyphs: HashMap::new() };
    canvas.items(items, Vec2::ZERO);
    Ok(canvas.pixmap)
}

struct Canvas<'a> {
    pixmap: Pixmap,
    /// Pixels to a point.
    scale: f64,
    glyphs: HashMap<(&'a Face, u16), Option<Path>>,
}

impl<'a> Canvas<'a> {
    fn items(&mut self, items: &'a [Item], by: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, by),
                Item::Text(text) => self.text(text, by),
                Item::Image(image) => self.image(image, by),
                Item::Stamp(at, symbol) => self.items(symbol.items(), by + *at),
                Item::Group(at, items) => self.items(items, by + *at),
            }
        }
    }

    fn to_pixels(&self, to_page: Affine) -> Transform {
        let affine = to_page.then_scale(self.scale);
        let [a, b, c, d, e, f] = affine.as_coeffs().map(|coefficient| coefficient as f32);
        Transform::from_row(a, b, c, d, e, f)
    }

    fn shape(&mut self, shape: &Shape, by: Vec2) {
        let Some(path) = convert(&shape.path) else { return };
        let transform = self.to_pixels(Affine::translate(by));
        if let Some(fill) = shape.fill {
            self.pixmap.fill_path(&path, &paint(fill), FillRule::Winding, transform, None);
        }
        if let Some(stroke) = shape.stroke {
            let line = tiny_skia::Stroke {
                width: stroke.width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash: stroke
                    .dash
                    .and_then(|[on, off]| StrokeDash::new(vec![on as f32, off as f32], 0.0)),
                ..Default::default()
            };
            self.pixmap.stroke_path(&path, &paint(stroke.colour), &line, transform, None);
        }
    }

    fn image(&mut self, image: &Image, by: Vec2) {
        let area = (image.size.to_rect() + by).scale_from_origin(self.scale).round();
        let Some(size) = IntSize::from_wh(area.width() as u32, area.height() as u32) else {
            return;
        };
        let pixels = image.pixels().resize_exact(size.width(), size.height(), FilterType::Triangle);
        if let Some(pixels) = Pixmap::from_vec(pixels.into_rgba8().into_raw(), size) {
            self.pixmap.draw_pixmap(
                area.x0 as i32,
                area.y0 as i32,
                pixels.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
    }

    fn text(&mut self, text: &'a Text, by: Vec2) {
        for run in &text.line.runs {
            for glyph in &run.glyphs {
                let glyph_to_line = Affine::translate(glyph.offset).then_scale(text.size);
                let to_page =
                    (text.turning() * glyph_to_line).then_translate(by + text.at.to_vec2());
                let transform = self.to_pixels(to_page);
                let outline = || convert(&run.face.outline(glyph.id));
                if let Some(path) = self.glyphs.entry((&run.face, glyph.id)).or_insert_with(outline)
                {
                    self.pixmap.fill_path(
                        path,
                        &paint(text.colour),
                        FillRule::Winding,
                        transform,
                        None,
                    );
                }
            }
        }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(colour.0, colour.1, colour.2, 255);
    paint
}

fn convert(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(
                    a.x as f32,
                    a.y as f32,
                    b.x as f32,
                    b.y as f32,
                    to.x as f32,
                    to.y as f32,
                );
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

/// The most pixels that an image may have.
const MOST_PIXELS: f64 = 100e6;
