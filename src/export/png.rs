//! This file writes a page as a PNG image, with its resolution recorded so that it prints at the
//! right size.
//!
//! The page is drawn and compressed in horizontal bands, so its pixels are never all in memory. The
//! `png` crate is used directly, since `image` can neither do that nor record the resolution.

use std::io::Write;

use png::ColorType;
use tiny_skia::Pixmap;

use super::error::ExportError;
use super::raster::Raster;
use crate::scene::{Item, Page};

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

/// The size of the buffer for compressed data, in bytes.
const CHUNK_SIZE: usize = 1 << 16;

pub(super) fn encode(page: &Page, dpi: Option<u32>) -> Result<Vec<u8>, ExportError> {
    let raster = Raster::new(page, dpi)?;
    let mut bytes = Vec::new();
    write(page, &raster, &mut bytes).map_err(|error| ExportError::Encoding(error.to_string()))?;
    Ok(bytes)
}

fn write(page: &Page, raster: &Raster, bytes: &mut Vec<u8>) -> Result<(), png::EncodingError> {
    let colour_type = colour_type(page);
    let pixels_per_metre = (f64::from(raster.dpi) * INCHES_PER_METRE).round() as u32;

    let mut encoder = png::Encoder::new(bytes, raster.width, raster.height);
    encoder.set_color(colour_type);
    // Trying each filter on each row takes a third of the time, and gains nothing on flat colours.
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: pixels_per_metre,
        yppu: pixels_per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(CHUNK_SIZE)?;

    // Reversing the order of all pixels rotates an image by 180°.
    let mut bands = raster.bands();
    if page.is_upside_down {
        bands.reverse();
    }
    for band in bands {
        let mut pixmap = raster.draw(&page.picture.items, band, raster.blank(band));
        if page.is_upside_down {
            pixmap.pixels_mut().reverse();
        }
        stream.write_all(&samples(pixmap, colour_type))?;
    }

    stream.finish()?;
    writer.finish()
}

/// The colour type with the fewest channels that can hold the page.
fn colour_type(page: &Page) -> ColorType {
    let Some(paper) = page.background() else { return ColorType::Rgba };
    if paper.is_grey() && page.picture.items.iter().all(Item::is_grey) {
        ColorType::Grayscale
    } else {
        ColorType::Rgb
    }
}

/// The bytes of the pixels, with only the channels that the colour type has.
fn samples(pixmap: Pixmap, colour_type: ColorType) -> Vec<u8> {
    match colour_type {
        ColorType::Rgba => pixmap.take_demultiplied(),
        ColorType::Grayscale => pixmap.pixels().iter().map(|pixel| pixel.red()).collect(),
        _ => {
            let pixels = pixmap.pixels().iter();
            let rgb: Vec<[u8; 3]> =
                pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
            rgb.into_flattened()
        }
    }
}
