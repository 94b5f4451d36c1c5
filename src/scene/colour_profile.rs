//! Colour management: an image's pixels from its ICC profile to sRGB, which all our files are in.

use image::error::{DecodingError, ImageError};
use image::{DynamicImage, ImageFormat, ImageResult, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// How coated paper looks under each mix of solid inks. The index has a bit for cyan, for magenta
/// and for yellow.
const OVERPRINTS: [[u8; 3]; 8] = [
    [255, 255, 255],
    [0, 174, 239],
    [236, 0, 140],
    [46, 49, 146],
    [255, 242, 0],
    [0, 166, 81],
    [237, 28, 36],
    [54, 54, 57],
];
const BLACK_INK: [u8; 3] = [35, 31, 32];

/// Samples in a profile's colours as RGB. None if the profile is damaged or for other samples, in
/// which case browsers ignore it too.
fn transformed(samples: &[u8], space: DataColorSpace, profile: &[u8]) -> Option<Vec<u8>> {
    let profile =
        ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == space)?;
    let layout = match space {
        DataColorSpace::Gray => Layout::Gray,
        DataColorSpace::Cmyk => Layout::Rgba,
        _ => Layout::Rgb,
    };
    let options = TransformOptions::default();
    let transform =
        profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, options);
    let mut rgb = vec![0; samples.len() / layout.channels() * 3];
    transform.ok()?.transform(samples, &mut rgb).ok().map(|()| rgb)
}

/// An image in RGB or in greys, under its profile.
pub(super) fn to_srgb(image: DynamicImage, profile: &[u8]) -> DynamicImage {
    let rgb = match image.color().has_color() {
        true => transformed(&image.to_rgb8(), DataColorSpace::Rgb, profile),
        false => transformed(&image.to_luma8(), DataColorSpace::Gray, profile),
    };
    let Some(rgb) = rgb else { return image };
    let mut image = image.into_rgba8();
    for (pixel, &[red, green, blue]) in image.pixels_mut().zip(rgb.as_chunks().0) {
        // Rounding must not tint a grey, which a press would then print in four inks.
        let is_grey = pixel[0] == pixel[1] && pixel[1] == pixel[2];
        pixel.0[..3].copy_from_slice(&if is_grey { [green; 3] } else { [red, green, blue] });
    }
    image.into()
}

/// A JPEG in sRGB, if it is in CMYK. `image` would convert it as if inks were ideal.
pub(super) fn of_cmyk_jpeg(
    bytes: &[u8],
    profile: Option<&[u8]>,
) -> ImageResult<Option<DynamicImage>> {
    let damaged = |error| ImageError::Decoding(DecodingError::new(ImageFormat::Jpeg.into(), error));
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let is_cmyk = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let Some((width, height)) = decoder.dimensions().filter(|_| is_cmyk) else { return Ok(None) };
    // JPEG files have their inks inverted, as Adobe wrote them.
    let mut inks = decoder.decode().map_err(damaged)?;
    inks.iter_mut().for_each(|ink| *ink = !*ink);
    let rgb = profile.and_then(|profile| {
        let darkest =
            transformed(&[u8::MAX; 4], DataColorSpace::Cmyk, profile)?.into_iter().max()?;
        let deepened = black_point_compensation(darkest);
        let rgb = transformed(&inks, DataColorSpace::Cmyk, profile)?.into_iter();
        Some(rgb.map(|sample| deepened[usize::from(sample)]).collect())
    });
    let rgb = rgb.unwrap_or_else(|| inks.as_chunks().0.iter().flat_map(neugebauer).collect());
    Ok(RgbImage::from_raw(width as u32, height as u32, rgb).map(DynamicImage::from))
}

/// What each sample becomes if the darkest that a press prints is black, and not a dark grey.
fn black_point_compensation(darkest: u8) -> [u8; 256] {
    const GAMMA: f32 = 2.2;
    let light = |sample: usize| (sample as f32 / 255.0).powf(GAMMA);
    let black = light(darkest.into()).min(0.1);
    std::array::from_fn(|sample| {
        (((light(sample) - black).max(0.0) / (1.0 - black)).powf(1.0 / GAMMA) * 255.0).round() as u8
    })
}

/// The Neugebauer model of a press, for inks without a profile: each overprint by its area.
fn neugebauer(inks: &[u8; 4]) -> [u8; 3] {
    let [cyan, magenta, yellow, black] = inks.map(|ink| f32::from(ink) / 255.0);
    let area = |index: usize| -> f32 {
        let each = [cyan, magenta, yellow].into_iter().enumerate();
        each.map(|(bit, ink)| if index >> bit & 1 == 1 { ink } else { 1.0 - ink }).product()
    };
    let areas: [f32; 8] = std::array::from_fn(area);
    std::array::from_fn(|channel| {
        let mixed: f32 =
            OVERPRINTS.iter().zip(areas).map(|(rgb, area)| f32::from(rgb[channel]) * area).sum();
        (mixed * (1.0 - black + black * f32::from(BLACK_INK[channel]) / 255.0)).round() as u8
    })
}
