//! PNG images of pages, with their resolution recorded so that they print at the right size.

use image::{DynamicImage, RgbaImage, imageops};

use super::error::ExportError;
use super::raster;
use crate::scene::{Colour, Page};

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

pub(super) fn encode(page: &Page, dpi: Option<u32>) -> Result<Vec<u8>, ExportError> {
    let (dpi, scale) = raster::resolution(page, dpi);
    let pixmap = raster::rasterise(page, &page.picture.items, scale)?;
    let mut image =
        RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied())
            .expect("four bytes to a pixel");
    if page.is_upside_down {
        imageops::rotate180_in_place(&mut image);
    }
    let mut bytes = Vec::new();
    write(image, dpi, &mut bytes).map_err(|error| ExportError::Encoding(error.to_string()))?;
    Ok(bytes)
}

/// Through `png` itself, since `image` cannot record the resolution.
fn write(image: RgbaImage, dpi: u32, bytes: &mut Vec<u8>) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(bytes, image.width(), image.height());
    let is_grey = image.pixels().all(|pixel| Colour(pixel[0], pixel[1], pixel[2]).is_grey());
    let is_opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    let image = DynamicImage::from(image);
    let (colour, samples) = match is_grey {
        _ if !is_opaque => (png::ColorType::Rgba, image.into_rgba8().into_raw()),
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
