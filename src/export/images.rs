//! A user's image in the forms that file types take.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;

use crate::scene::Image;

const JPEG_QUALITY: u8 = 90;

/// None for an image that is no photo, or too large for a JPEG.
pub(super) fn jpeg(image: &Image) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    (image.is_photo() && image.pixels().write_with_encoder(encoder).is_ok()).then_some(bytes)
}

pub(super) fn data_url(image: &Image) -> String {
    let png = || {
        let mut bytes = Vec::new();
        image
            .pixels()
            .write_with_encoder(PngEncoder::new(&mut bytes))
            .expect("memory takes any image");
        ("png", bytes)
    };
    let (format, bytes) = jpeg(image).map_or_else(png, |bytes| ("jpeg", bytes));
    format!("data:image/{format};base64,{}", STANDARD.encode(bytes))
}

/// The bytes, and the filter that undoes them. PostScript level 2 has no better one than LZW.
pub(super) fn filtered(image: &Image) -> (Vec<u8>, &'static str) {
    let lzw = || {
        let mut encoder = weezl::encode::Encoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
        (encoder.encode(image.pixels().as_bytes()).expect("every byte has eight bits"), "LZWDecode")
    };
    jpeg(image).map_or_else(lzw, |bytes| (bytes, "DCTDecode"))
}

pub(super) fn colour_space(image: &Image) -> &'static str {
    if image.is_grey() { "DeviceGray" } else { "DeviceRGB" }
}
