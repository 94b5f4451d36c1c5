//! A canvas paints a scene's items onto one region of an image, with `tiny_skia`. It skips the
//! items that lie outside the region.
//!
//! Every `offset` here is the sum of the translations of the groups and stamps around an item, in
//! the page's units.

use std::collections::HashMap;

use image::imageops::FilterType;
use kurbo::{Affine, BezPath, PathEl, Rect, Shape as _, Size, Vec2};
use tiny_skia::{
    FillRule, FilterQuality, IntRect, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder,
    Pattern, Pixmap, PixmapPaint, SpreadMode, StrokeDash, Transform,
};

use crate::scene::{Colour, Face, Image, Item, Shape, Stroke, Symbol, Text};

pub(super) struct Canvas<'a> {
    pixmap: Pixmap,
    /// The number of pixels in one of the page's units.
    scale: f64,
    /// The top left corner of the region within the whole image, in pixels.
    origin: Vec2,
    /// The part of the page that the region shows, with a margin of one pixel for anti-aliasing.
    visible: Rect,
    /// The bounding boxes of the symbols that have been met so far.
    symbol_bounds: HashMap<&'a Symbol, Rect>,
    /// The outlines of the glyphs that have been met so far, in ems. A blank glyph has `None`.
    glyph_outlines: HashMap<(&'a Face, u16), Option<Path>>,
}

impl<'a> Canvas<'a> {
    /// `pixmap` holds the pixels of `region`.
    pub fn new(pixmap: Pixmap, region: IntRect, scale: f64) -> Self {
        let origin = Vec2::new(region.x().into(), region.y().into());
        let size = Size::new(region.width().into(), region.height().into());
        Self {
            pixmap,
            scale,
            origin,
            visible: (size.to_rect().inflate(1.0, 1.0) + origin).scale_from_origin(1.0 / scale),
            symbol_bounds: HashMap::new(),
            glyph_outlines: HashMap::new(),
        }
    }

    /// Paints the items, and gives the pixels back.
    pub fn draw(mut self, items: &'a [Item]) -> Pixmap {
        self.draw_items(items, Vec2::ZERO);
        self.pixmap
    }

    fn draw_items(&mut self, items: &'a [Item], offset: Vec2) {
        for item in items {
            if !self.may_be_visible(item, offset) {
                continue;
            }
            match item {
                Item::Shape(shape) => self.draw_shape(shape, offset),
                Item::Text(text) => self.draw_text(text, offset),
                Item::Image(image) => self.draw_image(image, offset),
                Item::Stamp(at, symbol) => self.draw_items(symbol.items(), offset + *at),
                Item::Group(at, items) => self.draw_items(items, offset + *at),
                Item::Clip(path, items) => self.draw_clipped(path, items, offset),
            }
        }
    }

    /// Paints the items on a clear layer that just covers the path, and fills the path with that.
    fn draw_clipped(&mut self, path: &BezPath, items: &'a [Item], offset: Vec2) {
        let whole = Size::new(self.pixmap.width().into(), self.pixmap.height().into()).to_rect();
        let bounds = (path.bounding_box() + offset).scale_from_origin(self.scale) - self.origin;
        let area = bounds.expand().intersect(whole);
        let Some(layer) = Pixmap::new(area.width() as u32, area.height() as u32) else { return };
        let to_pixels = self.to_pixels(Affine::translate(offset));
        let Some(path) = skia_path(path).and_then(|path| path.transform(to_pixels)) else { return };

        let origin = self.origin;
        let below = std::mem::replace(&mut self.pixmap, layer);
        self.origin += area.origin().to_vec2();
        self.draw_items(items, offset);
        self.origin = origin;
        let layer = std::mem::replace(&mut self.pixmap, below);

        let place = Transform::from_translate(area.x0 as f32, area.y0 as f32);
        let shader =
            Pattern::new(layer.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, place);
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    fn may_be_visible(&mut self, item: &'a Item, offset: Vec2) -> bool {
        let bounds = match item {
            // Measuring a group would cost as much as testing each of its items.
            Item::Group(..) => return true,
            Item::Clip(path, _) => path.bounding_box(),
            Item::Stamp(at, symbol) => {
                let bounds = self.symbol_bounds.entry(symbol).or_insert_with(|| symbol.bounds());
                *bounds + *at
            }
            Item::Shape(_) | Item::Text(_) | Item::Image(_) => item.bounds(),
        };
        (bounds + offset).overlaps(self.visible)
    }

    /// Extends a transform that leads to the page's coordinates so that it leads to the pixmap's.
    fn to_pixels(&self, to_page: Affine) -> Transform {
        let affine = to_page.then_scale(self.scale).then_translate(-self.origin);
        let [a, b, c, d, e, f] = affine.as_coeffs().map(|coefficient| coefficient as f32);
        Transform::from_row(a, b, c, d, e, f)
    }

    fn draw_shape(&mut self, shape: &Shape, offset: Vec2) {
        let Some(path) = skia_path(&shape.path) else { return };
        let transform = self.to_pixels(Affine::translate(offset));

        if let Some(fill) = shape.fill {
            self.pixmap.fill_path(&path, &skia_paint(fill), FillRule::Winding, transform, None);
        }
        if let Some(stroke) = shape.stroke {
            let paint = skia_paint(stroke.colour);
            self.pixmap.stroke_path(&path, &paint, &skia_stroke(stroke), transform, None);
        }
    }

    /// Resamples an image to the whole pixels that it covers, and copies it there.
    fn draw_image(&mut self, image: &Image, offset: Vec2) {
        let on_page = image.size.to_rect() + offset;
        let area = on_page.scale_from_origin(self.scale).round() - self.origin;
        let Some(size) = IntSize::from_wh(area.width() as u32, area.height() as u32) else {
            return;
        };

        let resized =
            image.pixels().resize_exact(size.width(), size.height(), FilterType::Triangle);
        let Some(resized) = Pixmap::from_vec(resized.into_rgba8().into_raw(), size) else { return };
        self.pixmap.draw_pixmap(
            area.x0 as i32,
            area.y0 as i32,
            resized.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }

    fn draw_text(&mut self, text: &'a Text, offset: Vec2) {
        let paint = skia_paint(text.colour);
        let line_start = offset + text.at.to_vec2();

        for (face, glyph) in text.line.glyphs() {
            let to_line = Affine::translate(glyph.offset).then_scale(text.size);
            let to_page = (text.rotation() * to_line).then_translate(line_start);
            let transform = self.to_pixels(to_page);

            let load = || skia_path(&face.outline(glyph.id));
            if let Some(outline) = self.glyph_outlines.entry((face, glyph.id)).or_insert_with(load)
            {
                self.pixmap.fill_path(outline, &paint, FillRule::Winding, transform, None);
            }
        }
    }
}

fn skia_paint(Colour(red, green, blue): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn skia_stroke(stroke: Stroke) -> tiny_skia::Stroke {
    let dash = stroke.dash.and_then(|[on, off]| StrokeDash::new(vec![on as f32, off as f32], 0.0));
    tiny_skia::Stroke {
        width: stroke.width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash,
        ..Default::default()
    }
}

/// Converts a path, or returns `None` if it has nothing to draw.
fn skia_path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(control, to) => {
                builder.quad_to(control.x as f32, control.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::CurveTo(first, second, to) => builder.cubic_to(
                first.x as f32,
                first.y as f32,
                second.x as f32,
                second.y as f32,
                to.x as f32,
                to.y as f32,
            ),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
