//! A user's own image, such as a logo, as its file has it.

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::imageops::FilterType;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, ImageResult, Rgb,
    RgbImage,
};
use kurbo::Size;

use super::colour::Colour;
use super::colour_profile;
use super::image::{Image, MOST_PIXELS};
use super::length::INCH;
use super::picture::{Item, Picture, Symbol};

/// What presses ask for. More would only make the file larger.
const PRINT_DPI: f64 = 300.0;

/// How many sizes of an image are kept. A layout uses one or two.
const MOST_KEPT: usize = 4;

#[derive(Debug, Clone)]
pub(crate) struct Artwork(Arc<Decoded>);

#[derive(Debug)]
struct Decoded {
    image: DynamicImage,
    is_photo: bool,
    /// Resampling is slow, and a file holds a picture once only if all its pages have the same.
    fitted: Mutex<VecDeque<(Fit, Picture)>>,
}

/// The room, the paper, and whether it is in greys.
type Fit = (Size, Colour, bool);

impl Artwork {
    /// Reads a PNG or a JPEG, in sRGB and the way up that the camera noted.
    pub fn named(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let unreadable = |error| format!("{name} cannot be read as a PNG or JPEG image: {error}");
        let reader = || Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?);
        let (width, height) =
            reader().and_then(ImageReader::into_dimensions).map_err(unreadable)?;
        if f64::from(width) * f64::from(height) > MOST_PIXELS {
            return Err(format!(
                "{name} has {width}×{height} pixels, and the limit is 100 megapixels; scale it down"
            ));
        }
        reader().and_then(|reader| Self::decode(reader, bytes)).map_err(unreadable)
    }

    fn decode(reader: ImageReader<Cursor<&[u8]>>, bytes: &[u8]) -> ImageResult<Self> {
        let is_photo = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let (orientation, profile) = (decoder.orientation()?, decoder.icc_profile()?);
        let of_inks = is_photo.then(|| colour_profile::of_cmyk_jpeg(bytes, profile.as_deref()));
        let mut image = match (of_inks.transpose()?.flatten(), profile) {
            (Some(image), _) => image,
            (None, Some(profile)) => {
                colour_profile::to_srgb(DynamicImage::from_decoder(decoder)?, &profile)
            }
            (None, None) => DynamicImage::from_decoder(decoder)?,
        };
        image.apply_orientation(orientation);
        Ok(Self(Arc::new(Decoded { image, is_photo, fitted: Mutex::default() })))
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        Size::new(self.0.image.width().into(), self.0.image.height().into())
    }

    /// Its middle, cut to the proportions of a room.
    pub fn cropped(&self, room: Size) -> Self {
        let own = self.size();
        let kept = room * (own.width / room.width).min(own.height / room.height);
        let (kept, Decoded { image, is_photo, .. }) =
            (kept.round().max(Size::new(1.0, 1.0)), &*self.0);
        let corner = (own - kept) / 2.0;
        let image = image.crop_imm(
            corner.width as u32,
            corner.height as u32,
            kept.width as u32,
            kept.height as u32,
        );
        Self(Arc::new(Decoded { image, is_photo: *is_photo, fitted: Mutex::default() }))
    }

    /// As large as fits the room. The paper shows where it is transparent, since a press takes no
    /// transparency.
    pub fn fitted(&self, room: Size, paper: Colour, in_greys: bool) -> Picture {
        let fit = (room, paper, in_greys);
        let mut fitted = self.0.fitted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, picture)) = fitted.iter().find(|(known, _)| *known == fit) {
            return picture.clone();
        }
        fitted.truncate(MOST_KEPT - 1);
        fitted.push_front((fit, self.resampled(fit)));
        fitted[0].1.clone()
    }

    fn resampled(&self, (room, paper, in_greys): Fit) -> Picture {
        let source = &self.0.image;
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
        let image = Image::new(size, image, self.0.is_photo);
        // As a symbol, a file holds it once.
        Picture {
            size,
            items: vec![Item::Stamp(kurbo::Vec2::ZERO, Symbol::new(vec![Item::Image(image)]))],
        }
    }
}
