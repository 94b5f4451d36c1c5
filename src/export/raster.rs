//! Items as pixels.

use std::collections::HashMap;

use image::imageops::FilterType;
use kurbo::{Affine, BezPath, PathEl, Rect, Size, Vec2};
use tiny_skia::{
    FillRule, IntRect, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    StrokeDash, Transform,
};

use super::error::ExportError;
use crate::scene::{Colour, Face, Image, Item, MOST_PIXELS, Medium, Page, Shape, Symbol, Text};

/// The dots to the inch of a page's image, and its pixels to one of the page's units.
pub(super) fn resolution(page: &Page, dpi: Option<u32>) -> (u32, f64) {
    let (usual, units_per_inch) =
        if page.medium == Medium::Print { (150, 72.0) } else { (96, 96.0) };
    let dpi = dpi.unwrap_or(usual);
    (dpi, f64::from(dpi) / units_per_inch)
}

/// The pixels that are held at once, where an image can be made band by band.
const BAND: f64 = 2.5e6;

/// The image of a page, of which any part can be drawn.
pub(super) struct Raster<'a> {
    page: &'a Page,
    /// Pixels to one of the page's units.
    scale: f64,
    pub width: u32,
    pub height: u32,
}

impl<'a> Raster<'a> {
    pub fn new(page: &'a Page, scale: f64) -> Result<Self, ExportError> {
        let size = (page.picture.size * scale).round().max((1.0, 1.0).into());
        if size.area() > MOST_PIXELS {
            return Err(ExportError::TooManyPixels(size.area() / 1e6));
        }
        Ok(Self { page, scale, width: size.width as u32, height: size.height as u32 })
    }

    pub fn whole(&self) -> IntRect {
        IntRect::from_xywh(0, 0, self.width, self.height).expect("an image has a pixel")
    }

    /// From top to bottom.
    pub fn bands(&self) -> Vec<IntRect> {
        let rows = (BAND / f64::from(self.width)).ceil() as u32;
        let band =
            |top: u32| IntRect::from_xywh(0, top as i32, self.width, rows.min(self.height - top));
        (0..self.height).step_by(rows as usize).filter_map(band).collect()
    }

    /// The pixels that ink within a box of the page may touch, if any.
    pub fn pixels_of(&self, ink: Rect) -> Option<IntRect> {
        let Rect { x0, y0, x1, y1 } = ink.scale_from_origin(self.scale).inflate(1.0, 1.0).expand();
        IntRect::from_ltrb(x0 as i32, y0 as i32, x1 as i32, y1 as i32)?.intersect(&self.whole())
    }

    /// A part with nothing on it.
    pub fn paper(&self, part: IntRect) -> Pixmap {
        let mut pixmap = Pixmap::new(part.width(), part.height()).expect("it is within the limit");
        if let Some(Colour(red, green, blue)) = self.page.background() {
            pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        }
        pixmap
    }

    /// Draws items over what a part shows so far.
    pub fn draw(&self, items: &[Item], part: IntRect, pixmap: Pixmap) -> Pixmap {
        let corner = Vec2::new(part.x().into(), part.y().into());
        let size = Size::new(part.width().into(), part.height().into());
        let seen = (size.to_rect().inflate(1.0, 1.0) + corner).scale_from_origin(1.0 / self.scale);
        let (glyphs, bounds) = Default::default();
        let mut canvas = Canvas { pixmap, scale: self.scale, corner, seen, glyphs, bounds };
        canvas.items(items, Vec2::ZERO);
        canvas.pixmap
    }
}

struct Canvas<'a> {
    pixmap: Pixmap,
    /// Pixels to a point.
    scale: f64,
    /// Where its pixels lie in the whole image, and what they show of the page.
    corner: Vec2,
    seen: Rect,
    bounds: HashMap<&'a Symbol, Rect>,
    glyphs: HashMap<(&'a Face, u16), Option<Path>>,
}

impl<'a> Canvas<'a> {
    fn items(&mut self, items: &'a [Item], by: Vec2) {
        for item in items {
            if !self.shows(item, by) {
                continue;
            }
            match item {
                Item::Shape(shape) => self.shape(shape, by),
                Item::Text(text) => self.text(text, by),
                Item::Image(image) => self.image(image, by),
                Item::Stamp(at, symbol) => self.items(symbol.items(), by + *at),
                Item::Group(at, items) => self.items(items, by + *at),
            }
        }
    }

    fn shows(&mut self, item: &'a Item, by: Vec2) -> bool {
        let bounds = match item {
            Item::Group(..) => return true,
            Item::Stamp(at, symbol) => {
                *self.bounds.entry(symbol).or_insert_with(|| symbol.bounds()) + *at
            }
            Item::Shape(_) | Item::Text(_) | Item::Image(_) => item.bounds(),
        };
        (bounds + by).overlaps(self.seen)
    }

    fn to_pixels(&self, to_page: Affine) -> Transform {
        let affine = to_page.then_scale(self.scale).then_translate(-self.corner);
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
        let area = (image.size.to_rect() + by).scale_from_origin(self.scale).round() - self.corner;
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
