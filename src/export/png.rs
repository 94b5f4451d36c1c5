//! PNG images of pages, with their resolution recorded so that they print at the right size.

use std::collections::HashMap;

use image::{DynamicImage, RgbaImage};
use kurbo::{Affine, BezPath, PathEl, Vec2};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::{ExportError, MOST_PIXELS};
use crate::scene::{Colour, Face, Item, Page, Shape, Text};

const POINTS_PER_INCH: f64 = 72.0;
const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

pub(super) fn encode(page: &Page, dpi: u32) -> Result<Vec<u8>, ExportError> {
    let image = rasterise(page, dpi)?;
    let mut bytes = Vec::new();
    write(image, dpi, &mut bytes).map_err(|error| ExportError::Encoding(error.to_string()))?;
    Ok(bytes)
}

fn rasterise(page: &Page, dpi: u32) -> Result<RgbaImage, ExportError> {
    let scale = f64::from(dpi) / POINTS_PER_INCH;
    let size = (page.picture.size * scale).round().max((1.0, 1.0).into());
    let too_large = || ExportError::TooManyPixels(size.area() / 1e6);
    let (width, height) = (size.width as u32, size.height as u32);
    let mut pixmap = (size.area() <= MOST_PIXELS)
        .then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or_else(too_large)?;
    pixmap.fill(tiny_skia::Color::from_rgba8(page.paper.0, page.paper.1, page.paper.2, 255));
    let mut canvas = Canvas { pixmap, scale, glyphs: HashMap::new() };
    canvas.items(&page.picture.items, Vec2::ZERO);
    RgbaImage::from_raw(width, height, canvas.pixmap.take()).ok_or_else(too_large)
}

/// Through `png` itself, since `image` cannot record the resolution.
fn write(image: RgbaImage, dpi: u32, bytes: &mut Vec<u8>) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(bytes, image.width(), image.height());
    let is_grey = image.pixels().all(|pixel| Colour(pixel[0], pixel[1], pixel[2]).is_grey());
    let image = DynamicImage::from(image);
    let (colour, samples) = match is_grey {
        true => (png::ColorType::Grayscale, image.into_luma8().into_raw()),
        false => (png::ColorType::Rgb, image.into_rgb8().into_raw()),
    };
    encoder.set_color(colour);
    let per_metre = (f64::from(dpi) * INCHES_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()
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
                Item::Stamp(at, symbol) => self.items(symbol.items(), by + *at),
                Item::Group(at, items) => self.items(items, by + *at),
            }
        }
    }

    fn transform(&self, by: Vec2, size: f64) -> Transform {
        let affine = Affine::scale(size).then_translate(by).then_scale(self.scale);
        let [a, b, c, d, e, f] = affine.as_coeffs().map(|coefficient| coefficient as f32);
        Transform::from_row(a, b, c, d, e, f)
    }

    fn shape(&mut self, shape: &Shape, by: Vec2) {
        let Some(path) = convert(&shape.path) else { return };
        let transform = self.transform(by, 1.0);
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

    fn text(&mut self, text: &'a Text, by: Vec2) {
        for run in &text.line.runs {
            for glyph in &run.glyphs {
                let transform =
                    self.transform(by + text.at.to_vec2() + glyph.offset * text.size, text.size);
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
