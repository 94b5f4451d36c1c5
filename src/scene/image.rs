//! An image as a page has it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use image::DynamicImage;
use kurbo::Size;

use super::length::INCH;

/// The most pixels of an image that is read or written.
pub(crate) const MOST_PIXELS: f64 = 100e6;

/// An opaque image, in greys or RGB, with its top left corner at the origin. Clones are the same.
#[derive(Debug, Clone)]
pub(crate) struct Image {
    pub size: Size,
    pixels: Arc<Pixels>,
}

#[derive(Debug)]
struct Pixels {
    image: DynamicImage,
    /// It came as a JPEG, and would be many times larger if it were not written as one.
    is_photo: bool,
}

impl Image {
    pub fn new(size: Size, image: DynamicImage, is_photo: bool) -> Self {
        Self { size, pixels: Arc::new(Pixels { image, is_photo }) }
    }

    /// With one byte to a pixel, or three.
    pub fn pixels(&self) -> &DynamicImage {
        &self.pixels.image
    }

    pub fn is_grey(&self) -> bool {
        !self.pixels().color().has_color()
    }

    pub fn is_photo(&self) -> bool {
        self.pixels.is_photo
    }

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
