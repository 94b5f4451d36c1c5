//! This file writes a page as a JPEG image, which is what shops take for the pictures of a book.

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{DynamicImage, RgbaImage};

use super::error::ExportError;
use super::raster::Raster;
use crate::scene::Page;

/// The quality, on the usual scale from 1 to 100. Type needs a high one to stay clean.
const QUALITY: u8 = 92;

/// A comment segment that ends each of our files but for its last marker: the segment's own marker,
/// its length, and its text.
const SIGNATURE: &[u8] = b"\xff\xfe\x00\x0astepbook";
const END_OF_IMAGE: &[u8] = b"\xff\xd9";

pub(super) fn encode(page: &Page, dpi: Option<u32>) -> Result<Vec<u8>, ExportError> {
    let raster = Raster::new(page, dpi)?;
    let whole = raster.whole();
    let mut pixmap = raster.draw(&page.picture.items, whole, raster.blank(whole));
    if page.is_upside_down {
        pixmap.pixels_mut().reverse();
    }
    let pixels = RgbaImage::from_raw(raster.width, raster.height, pixmap.take());
    let image = DynamicImage::from(pixels.expect("a pixmap has four bytes to a pixel")).into_rgb8();

    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, QUALITY);
    encoder.set_pixel_density(PixelDensity::dpi(raster.dpi.try_into().unwrap_or(u16::MAX)));
    encoder.encode_image(&image).map_err(|error| ExportError::Encoding(error.to_string()))?;

    bytes.truncate(bytes.len() - END_OF_IMAGE.len());
    Ok([&bytes, SIGNATURE, END_OF_IMAGE].concat())
}

/// Whether these are the bytes of a JPEG that stepbook has written, and nobody has saved anew.
pub(crate) fn is_own_jpeg(jpeg: &[u8]) -> bool {
    jpeg.strip_suffix(END_OF_IMAGE).is_some_and(|rest| rest.ends_with(SIGNATURE))
}
