//! Colour management converts the pixels of a user's image to sRGB, which all our files are in.
//!
//! An image may carry an ICC profile, which says what colours its samples stand for. (A *sample* is
//! one channel of one pixel, here always a byte.) A profile that is damaged or is for another
//! colour space is ignored, as browsers ignore it. A CMYK image without a usable profile is
//! converted by the Neugebauer model of a press.

use image::error::{DecodingError, ImageError};
use image::{DynamicImage, ImageFormat, ImageResult, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::neugebauer::overprint;

/// The sRGB colour of coated paper under solid black ink.
const BLACK_INK: [u8; 3] = [35, 31, 32];

/// Converts an RGB or grey image from its profile to sRGB, and keeps its alpha channel.
pub(super) fn to_srgb(image: DynamicImage, profile: &[u8]) -> DynamicImage {
    let converted = if image.color().has_color() {
        apply_profile(&image.to_rgb8(), DataColorSpace::Rgb, profile)
    } else {
        apply_profile(&image.to_luma8(), DataColorSpace::Gray, profile)
    };
    let Some(converted) = converted else { return image };

    let mut image = image.into_rgba8();
    let (converted_pixels, _) = converted.as_chunks();
    for (pixel, &[red, green, blue]) in image.pixels_mut().zip(converted_pixels) {
        // Rounding must not tint a grey, which a press would then print in four inks.
        let was_grey = pixel[0] == pixel[1] && pixel[1] == pixel[2];
        let rgb = if was_grey { [green; 3] } else { [red, green, blue] };
        pixel.0[..3].copy_from_slice(&rgb);
    }
    image.into()
}

/// Decodes a CMYK JPEG to sRGB, or returns `None` if the JPEG is in another colour space. The
/// `image` crate would convert it as if the inks were ideal.
pub(super) fn decode_cmyk_jpeg(
    bytes: &[u8],
    profile: Option<&[u8]>,
) -> ImageResult<Option<DynamicImage>> {
    let damaged = |error| ImageError::Decoding(DecodingError::new(ImageFormat::Jpeg.into(), error));
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);

    decoder.decode_headers().map_err(damaged)?;
    if !matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK)) {
        return Ok(None);
    }
    let Some((width, height)) = decoder.dimensions() else { return Ok(None) };

    // By Adobe's convention a JPEG stores its inks inverted, so that 0 is solid ink.
    let mut inks = decoder.decode().map_err(damaged)?;
    for ink in &mut inks {
        *ink = u8::MAX - *ink;
    }

    let rgb = match profile.and_then(|profile| cmyk_by_profile(&inks, profile)) {
        Some(rgb) => rgb,
        None => inks.as_chunks().0.iter().flat_map(neugebauer).collect(),
    };
    Ok(RgbImage::from_raw(width as u32, height as u32, rgb).map(DynamicImage::from))
}

/// Converts samples from a profile's colours to sRGB, with three samples to a pixel. Returns `None`
/// if the profile is damaged or is not for this colour space.
fn apply_profile(samples: &[u8], space: DataColorSpace, profile: &[u8]) -> Option<Vec<u8>> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    if profile.color_space != space {
        return None;
    }

    let layout = match space {
        DataColorSpace::Gray => Layout::Gray,
        // `moxcms` takes four inks in the layout that has four channels.
        DataColorSpace::Cmyk => Layout::Rgba,
        _ => Layout::Rgb,
    };
    let srgb = ColorProfile::new_srgb();
    let options = TransformOptions::default();
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options).ok()?;

    let pixel_count = samples.len() / layout.channels();
    let mut rgb = vec![0; pixel_count * 3];
    transform.transform(samples, &mut rgb).ok()?;
    Some(rgb)
}

/// Converts CMYK samples to sRGB by their profile, with black point compensation.
fn cmyk_by_profile(inks: &[u8], profile: &[u8]) -> Option<Vec<u8>> {
    let all_inks_solid = apply_profile(&[u8::MAX; 4], DataColorSpace::Cmyk, profile)?;
    let black_point = all_inks_solid.into_iter().max()?;
    let compensated = black_point_compensation(black_point);

    let mut rgb = apply_profile(inks, DataColorSpace::Cmyk, profile)?;
    for sample in &mut rgb {
        *sample = compensated[usize::from(*sample)];
    }
    Some(rgb)
}

/// A lookup table for samples, which stretches their range so that `black_point` becomes black. The
/// darkest colour that a press prints would otherwise come out as a dark grey.
fn black_point_compensation(black_point: u8) -> [u8; 256] {
    const GAMMA: f32 = 2.2;
    /// The lightest black point that is compensated in full, in linear light from 0 to 1.
    const MAX_BLACK_POINT: f32 = 0.1;

    let linear = |sample: usize| (sample as f32 / 255.0).powf(GAMMA);
    let black = linear(black_point.into()).min(MAX_BLACK_POINT);
    std::array::from_fn(|sample| {
        let stretched = (linear(sample) - black).max(0.0) / (1.0 - black);
        (stretched.powf(1.0 / GAMMA) * 255.0).round() as u8
    })
}

/// Converts one CMYK pixel to sRGB by the Neugebauer model, in which the black ink darkens the
/// colour of the other three.
fn neugebauer(inks: &[u8; 4]) -> [u8; 3] {
    let [cyan, magenta, yellow, black] = inks.map(|ink| f32::from(ink) / 255.0);
    let colour = overprint([cyan, magenta, yellow]);
    std::array::from_fn(|channel| {
        let darkening = 1.0 - black + black * f32::from(BLACK_INK[channel]) / 255.0;
        (colour[channel] * darkening).round() as u8
    })
}
