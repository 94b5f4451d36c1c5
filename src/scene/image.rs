//! An image on a page is a bitmap that is ready to be written: it is opaque, and has been
//! resampled for its size. `artwork.rs` makes one from a user's file.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use image::DynamicImage;
use kurbo::Size;

use super::length::INCH;

/// The largest number of pixels in an image that is read or written.
pub(crate) const MAX_PIXELS: f64 = 100e6;

/// The resolution that presses ask for, in dots per inch. More would only make the file larger.
pub(super) const PRINT_DPI: f64 = 300.0;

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
}

impl Image {
    pub fn new(size: Size, image: DynamicImage, is_photo: bool) -> Self {
        Self { size, pixels: Arc::new(Pixels { image, is_photo }) }
    }

    /// The bitmap, which has one byte per pixel if it is grey and three otherwise.
    pub fn pixels(&self) -> &DynamicImage {
        &self.pixels.image
    }

    pub fn is_grey(&self) -> bool {
        !self.pixels().color().has_color()
    }

    /// Whether the image should be written as a JPEG.
    pub fn is_photo(&self) -> bool {
        self.pixels.is_photo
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
