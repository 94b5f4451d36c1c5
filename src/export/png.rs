//! PNG images of pages, with their resolution recorded so that they print at the right size.

use std::io::Write;

use super::error::ExportError;
use super::raster::{self, Raster};
use crate::scene::{Item, Page};

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

pub(super) fn encode(page: &Page, dpi: Option<u32>) -> Result<Vec<u8>, ExportError> {
    let (dpi, scale) = raster::resolution(page, dpi);
    let mut bytes = Vec::new();
    write(page, &Raster::new(page, scale)?, dpi, &mut bytes)
        .map_err(|error| ExportError::Encoding(error.to_string()))?;
    Ok(bytes)
}

/// Through `png` itself, since `image` can neither record the resolution nor take a band at a time.
fn write(
    page: &Page,
    raster: &Raster,
    dpi: u32,
    bytes: &mut Vec<u8>,
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(bytes, raster.width, raster.height);
    let colour = match page.background() {
        None => png::ColorType::Rgba,
        Some(paper) if paper.is_grey() && page.picture.items.iter().all(Item::is_grey) => {
            png::ColorType::Grayscale
        }
        Some(_) => png::ColorType::Rgb,
    };
    encoder.set_color(colour);
    // Trying each filter on each row takes a third of the time, and gains nothing on flat colours.
    encoder.set_filter(png::Filter::Up);
    let per_metre = (f64::from(dpi) * INCHES_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let (mut stream, mut bands) = (writer.stream_writer_with_size(1 << 16)?, raster.bands());
    if page.is_upside_down {
        bands.reverse();
    }
    for band in bands {
        let mut pixmap = raster.draw(&page.picture.items, band, raster.paper(band));
        if page.is_upside_down {
            pixmap.pixels_mut().reverse();
        }
        let samples = match colour {
            png::ColorType::Rgba => pixmap.take_demultiplied(),
            png::ColorType::Grayscale => pixmap.pixels().iter().map(|pixel| pixel.red()).collect(),
            _ => {
                let rgb = pixmap.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]);
                Vec::from_iter(rgb).into_flattened()
            }
        };
        stream.write_all(&samples)?;
    }
    stream.finish()?;
    writer.finish()
}
