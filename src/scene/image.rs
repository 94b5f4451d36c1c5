//! A user's own image, such as a logo.

use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Rgb, RgbImage};
use kurbo::Size;

use super::{Colour, INCH, Item, Picture, Symbol};

/// What presses ask for. More would only make the file larger.
const PRINT_DPI: f64 = 300.0;

/// An image as its file has it.
#[derive(Debug, Clone)]
pub(crate) struct Artwork(Arc<Pixels>);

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

impl Artwork {
    /// Reads a PNG or a JPEG, the way up that the camera noted.
    pub fn decode(bytes: &[u8]) -> ImageResult<Self> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let is_photo = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(Self(Arc::new(Pixels { image, is_photo })))
    }

    /// As large as fits the room. The paper shows where it is transparent, since a press takes no
    /// transparency.
    pub fn fitted(&self, room: Size, paper: Colour, in_greys: bool) -> Picture {
        let source = self.0.image.to_rgba8();
        let own = Size::new(source.width().into(), source.height().into());
        let size = own * (room.width / own.width).min(room.height / own.height).max(0.0);
        let mut image =
            DynamicImage::from(RgbImage::from_fn(source.width(), source.height(), |x, y| {
                let [red, green, blue, alpha] = source.get_pixel(x, y).0;
                let Colour(red, green, blue) =
                    paper.mixed(Colour(red, green, blue), f64::from(alpha) / 255.0);
                Rgb([red, green, blue])
            }));
        let needed = (size * (PRINT_DPI / INCH)).ceil().max(Size::new(1.0, 1.0));
        if needed.width < own.width {
            image =
                image.resize_exact(needed.width as u32, needed.height as u32, FilterType::Triangle);
        }
        if in_greys
            || image.as_bytes().chunks(3).all(|rgb| Colour(rgb[0], rgb[1], rgb[2]).is_grey())
        {
            image = image.into_luma8().into();
        }
        let image = Image { size, pixels: Arc::new(Pixels { image, is_photo: self.0.is_photo }) };
        // As a symbol, a file holds it once.
        Picture {
            size,
            items: vec![Item::Stamp(kurbo::Vec2::ZERO, Symbol::new(vec![Item::Image(image)]))],
        }
    }
}

impl Image {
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
