//! The rasteriser turns a page into pixels, for PNG, JPEG and GIF.
//!
//! It draws any rectangular *region* of the image by itself. So a PNG can be made band by band, and
//! a frame of a GIF only where something has moved. Regions are in pixels, and items are in the
//! page's units: points for print, and CSS pixels for a screen.

mod canvas;

use kurbo::{Rect, Size};
use tiny_skia::{IntRect, Pixmap};

use super::error::ExportError;
use crate::scene::{Colour, INCH, Item, MAX_PIXELS, Medium, Page};
use canvas::Canvas;

/// The default resolution of a page for print, in dots per inch.
const PRINT_DPI: u32 = 150;
/// The number of CSS pixels in an inch, which is also the default resolution of a page for a
/// screen.
const SCREEN_DPI: u32 = 96;

/// Roughly how many pixels are in memory at once when an image is made band by band.
const PIXELS_PER_BAND: f64 = 2.5e6;

/// The dimensions of a page's image. It holds no pixels, and draws them when it is asked to.
pub(super) struct Raster<'a> {
    page: &'a Page,
    /// The number of pixels in one of the page's units.
    scale: f64,
    /// The resolution, in dots per inch.
    pub dpi: u32,
    /// The width in pixels, which is at least 1.
    pub width: u32,
    /// The height in pixels, which is at least 1.
    pub height: u32,
}

impl<'a> Raster<'a> {
    /// Without a `dpi`, the image has the default resolution of the page's medium.
    pub fn new(page: &'a Page, dpi: Option<u32>) -> Result<Self, ExportError> {
        let (default_dpi, units_per_inch) = match page.medium {
            Medium::Print => (PRINT_DPI, INCH),
            Medium::Screen { .. } => (SCREEN_DPI, f64::from(SCREEN_DPI)),
        };
        let dpi = dpi.unwrap_or(default_dpi);
        let scale = f64::from(dpi) / units_per_inch;

        let size = (page.picture.size * scale).round().max(Size::new(1.0, 1.0));
        if size.area() > MAX_PIXELS {
            let megapixels = size.area() / 1e6;
            return Err(ExportError::TooManyPixels(megapixels));
        }
        Ok(Self { page, scale, dpi, width: size.width as u32, height: size.height as u32 })
    }

    /// The region that is the whole image.
    pub fn whole(&self) -> IntRect {
        IntRect::from_xywh(0, 0, self.width, self.height).expect("an image has a pixel")
    }

    /// Divides the image into bands of whole rows, from top to bottom.
    pub fn bands(&self) -> Vec<IntRect> {
        let rows_per_band = (PIXELS_PER_BAND / f64::from(self.width)).ceil() as u32;
        let band_at = |top: u32| {
            let rows = rows_per_band.min(self.height - top);
            IntRect::from_xywh(0, top as i32, self.width, rows)
        };
        (0..self.height).step_by(rows_per_band as usize).filter_map(band_at).collect()
    }

    /// The region that a drawing within `bounds` may touch, or `None` if that is outside the image.
    /// It has a margin of one pixel for anti-aliasing.
    pub fn region_of(&self, bounds: Rect) -> Option<IntRect> {
        let pixels = bounds.scale_from_origin(self.scale).inflate(1.0, 1.0).expand();
        let Rect { x0, y0, x1, y1 } = pixels;
        IntRect::from_ltrb(x0 as i32, y0 as i32, x1 as i32, y1 as i32)?.intersect(&self.whole())
    }

    /// The pixels of a region with only the page's background on them.
    pub fn blank(&self, region: IntRect) -> Pixmap {
        let mut pixmap =
            Pixmap::new(region.width(), region.height()).expect("it is within the limit");
        if let Some(Colour(red, green, blue)) = self.page.background() {
            pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        }
        pixmap
    }

    /// Draws items over `backdrop`, which holds the pixels of `region`, and returns the result.
    pub fn draw(&self, items: &[Item], region: IntRect, backdrop: Pixmap) -> Pixmap {
        Canvas::new(backdrop, region, self.scale).draw(items)
    }
}
