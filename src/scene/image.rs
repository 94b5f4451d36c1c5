//! An image on a page is a bitmap that is ready to be written: it is opaque, and has been
//! resampled for its size. `artwork.rs` makes one from a user's file.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use kurbo::Size;

use super::length::INCH;

/// The largest number of pixels in an image that is read or written.
pub(crate) const MAX_PIXELS: f64 = 100e6;

/// The resolution that presses ask for, in dots per inch. More would only make the file larger.
pub(super) const PRINT_DPI: f64 = 300.0;

/// The quality of a JPEG, on the usual scale from 1 to 100.
const JPEG_QUALITY: u8 = 90;

/// The name of a file format, such as `png`, and the bytes of a file in it.
type Compressed = (&'static str, Vec<u8>);

/// An opaque image, in greys or RGB, with its top left corner at the origin.
///
/// Images are compared by the identity of their pixels, so only clones are equal.
#[derive(Debug, Clone)]
pub(crate) struct Image {
    /// The size on the page, in points.
    pub size: Size,
    pixels: Arc<Pixels>,
}

#[derive(Debug)]
struct Pixels {
    image: DynamicImage,
    /// Whether the image came from a JPEG. It would then be many times larger in a lossless format.
    is_photo: bool,
    /// The encoders are reached only through this pointer, so the linker leaves them out of a
    /// program that writes SVG but never makes an image.
    compress: fn(&Image) -> Compressed,
}

impl Image {
    pub fn new(size: Size, image: DynamicImage, is_photo: bool) -> Self {
        Self { size, pixels: Arc::new(Pixels { image, is_photo, compress: Self::jpeg_or_png }) }
    }

    /// The bitmap, which has one byte per pixel if it is grey and three otherwise.
    pub fn pixels(&self) -> &DynamicImage {
        &self.pixels.image
    }

    pub fn is_grey(&self) -> bool {
        !self.pixels().color().has_color()
    }

    /// The image as a JPEG, or `None` if it is not a photo or is too large for that format.
    pub fn jpeg(&self) -> Option<Vec<u8>> {
        if !self.pixels.is_photo {
            return None;
        }
        let mut bytes = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
        self.pixels().write_with_encoder(encoder).ok()?;
        Some(bytes)
    }

    /// The image as a file for the web: a JPEG if it is a photo, and else a PNG.
    pub fn compressed(&self) -> Compressed {
        (self.pixels.compress)(self)
    }

    fn jpeg_or_png(&self) -> Compressed {
        if let Some(bytes) = self.jpeg() {
            return ("jpeg", bytes);
        }
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new(&mut bytes);
        self.pixels().write_with_encoder(encoder).expect("memory takes any image");
        ("png", bytes)
    }

    /// The resolution at which the image is printed, in dots per inch.
    pub fn dpi(&self) -> f64 {
        f64::from(self.pixels().width()) / self.size.width * INCH
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl Eq for Image {}

impl Hash for Image {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.pixels).hash(hasher);
    }
}
