//! This file compresses a user's image for embedding in SVG, PDF or PostScript. A photo is written
//! as a JPEG, and any other image without loss.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::scene::Image;

/// An image's data for PostScript.
pub(super) struct FilteredData {
    pub bytes: Vec<u8>,
    /// The name of the PostScript filter that decodes the bytes.
    pub filter: &'static str,
}

/// The samples compressed by the variant of LZW that TIFF and PostScript share.
fn lzw(image: &Image) -> Vec<u8> {
    const BITS_PER_SAMPLE: u8 = 8;
    let mut encoder =
        weezl::encode::Encoder::with_tiff_size_switch(weezl::BitOrder::Msb, BITS_PER_SAMPLE);
    encoder.encode(image.pixels().as_bytes()).expect("every byte has eight bits")
}

/// The image as a `data:` URL, for SVG.
pub(super) fn data_url(image: &Image) -> String {
    let (format, bytes) = image.compressed();
    format!("data:image/{format};base64,{}", STANDARD.encode(bytes))
}

/// The image for PostScript level 2, which has no better lossless filter than LZW.
pub(super) fn postscript_data(image: &Image) -> FilteredData {
    match image.jpeg() {
        Some(bytes) => FilteredData { bytes, filter: "DCTDecode" },
        None => FilteredData { bytes: lzw(image), filter: "LZWDecode" },
    }
}

/// The name of the image's colour space, which is the same in PDF and PostScript.
pub(super) fn colour_space(image: &Image) -> &'static str {
    if image.is_grey() { "DeviceGray" } else { "DeviceRGB" }
}
