//! Artwork is a user's own image, such as a logo, decoded at its full resolution.
//!
//! A layout *fits* it into a room on a page. That blends it with the paper, scales it down to the
//! resolution of print, and gives an [`Image`] that exporters can write as it is.

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::imageops::FilterType;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, ImageResult, Rgb,
    RgbImage, RgbaImage,
};
use kurbo::{Size, Vec2};

use super::colour::Colour;
use super::colour_profile;
use super::image::{Image, MAX_PIXELS, PRINT_DPI};
use super::length::INCH;
use super::picture::{Item, Picture, Symbol};

/// How many fitted versions of an image are cached. A layout uses one or two.
const CACHE_CAPACITY: usize = 4;

const ONE_PIXEL: Size = Size::new(1.0, 1.0);

/// A decoded image in sRGB. Clones share its pixels and its cache.
#[derive(Debug, Clone)]
pub(crate) struct Artwork(Arc<Decoded>);

#[derive(Debug)]
struct Decoded {
    image: DynamicImage,
    /// Whether the image came from a JPEG.
    is_photo: bool,
    /// The latest fitted versions, with the newest first. Resampling is slow, and a file stores an
    /// image only once if all its pages stamp the same symbol.
    cache: Mutex<VecDeque<(Fit, Picture)>>,
}

/// Everything that decides how a fitted version looks.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Fit {
    /// The size that the image must fit into, in points.
    room: Size,
    paper: Colour,
    in_greys: bool,
}

impl Artwork {
    fn new(image: DynamicImage, is_photo: bool) -> Self {
        Self(Arc::new(Decoded { image, is_photo, cache: Mutex::default() }))
    }

    /// Decodes a PNG, a JPEG or a WebP, converts it to sRGB, and turns it as its Exif orientation says.
    /// `name` is what an error message calls the file.
    pub fn named(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let unreadable =
            |error| format!("{name} cannot be read as a PNG, JPEG or WebP image: {error}");

        // The size is read from the header, before any memory is spent on pixels.
        let dimensions = reader_for(bytes).and_then(ImageReader::into_dimensions);
        let (width, height) = dimensions.map_err(unreadable)?;
        if f64::from(width) * f64::from(height) > MAX_PIXELS {
            return Err(format!(
                "{name} has {width}×{height} pixels, and the limit is 100 megapixels; scale it down"
            ));
        }

        Self::decode(bytes).map_err(unreadable)
    }

    fn decode(bytes: &[u8]) -> ImageResult<Self> {
        let reader = reader_for(bytes)?;
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let profile = decoder.icc_profile()?;

        let mut image = if is_jpeg
            && let Some(image) = colour_profile::decode_cmyk_jpeg(bytes, profile.as_deref())?
        {
            image
        } else if let Some(profile) = profile {
            colour_profile::to_srgb(DynamicImage::from_decoder(decoder)?, &profile)
        } else {
            DynamicImage::from_decoder(decoder)?
        };
        image.apply_orientation(orientation);
        Ok(Self::new(image, is_jpeg))
    }

    /// The size in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.0.image.width().into(), self.0.image.height().into())
    }

    /// Whether the image came from a JPEG.
    pub fn is_photo(&self) -> bool {
        self.0.is_photo
    }

    /// The pixels with their transparency, scaled down until no side is longer than `longest`.
    pub fn reduced(&self, longest: u32) -> RgbaImage {
        let image = &self.0.image;
        if image.width().max(image.height()) <= longest {
            return image.to_rgba8();
        }
        image.resize(longest, longest, FilterType::Triangle).into_rgba8()
    }

    /// The pixels as they look on paper of this colour.
    #[cfg(feature = "scan")]
    pub fn on_paper(&self, paper: Colour) -> RgbImage {
        flatten_onto(&self.0.image, paper).into_rgb8()
    }

    /// The largest part from the middle of the image that has the proportions of `room`.
    fn cropped(&self, room: Size) -> Self {
        let whole = self.size();
        let scale = (whole.width / room.width).min(whole.height / room.height);
        let kept = (room * scale).round().max(ONE_PIXEL);
        let margin = (whole - kept) / 2.0;

        let image = self.0.image.crop_imm(
            margin.width as u32,
            margin.height as u32,
            kept.width as u32,
            kept.height as u32,
        );
        Self::new(image, self.0.is_photo)
    }

    /// The middle of the image as a picture that covers all of `room`.
    pub fn filling(&self, room: Size, paper: Colour) -> Picture {
        // A crop to whole pixels does not have quite the proportions of the room. It is drawn a hair
        // too large in one direction, so that it leaves no gap in the other.
        let cropped = self.cropped(room);
        let pixels = cropped.size();
        let scale = (room.width / pixels.width).max(room.height / pixels.height);
        let in_greys = false;
        cropped.fitted(pixels * scale, paper, in_greys)
    }

    /// The resolution that the image has when it covers `room`, in dots per inch.
    pub fn dpi_when_filling(&self, room: Size) -> f64 {
        (self.size().width / room.width).min(self.size().height / room.height) * INCH
    }

    /// The image as a picture that is as large as fits into `room`. Its transparent parts get the
    /// colour of the paper, since a press takes no transparency.
    pub fn fitted(&self, room: Size, paper: Colour, in_greys: bool) -> Picture {
        let fit = Fit { room, paper, in_greys };
        let mut cache = self.0.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, picture)) = cache.iter().find(|(cached, _)| *cached == fit) {
            return picture.clone();
        }

        cache.truncate(CACHE_CAPACITY - 1);
        let picture = self.resample(fit);
        cache.push_front((fit, picture.clone()));
        picture
    }

    fn resample(&self, Fit { room, paper, in_greys }: Fit) -> Picture {
        let pixels = self.size();
        let points_per_pixel =
            (room.width / pixels.width).min(room.height / pixels.height).max(0.0);
        let size = pixels * points_per_pixel;

        let mut image = flatten_onto(&self.0.image, paper);
        let needed = (size * (PRINT_DPI / INCH)).ceil().max(ONE_PIXEL);
        if needed.width < pixels.width {
            image =
                image.resize_exact(needed.width as u32, needed.height as u32, FilterType::Triangle);
        }
        if in_greys || has_only_greys(image.as_bytes()) {
            image = image.into_luma8().into();
        }

        // The image is wrapped in a symbol so that a file stores it once.
        let image = Image::new(size, image, self.0.is_photo);
        let symbol = Symbol::new(vec![Item::Image(image)]);
        Picture { size, items: vec![Item::Stamp(Vec2::ZERO, symbol)] }
    }
}

fn reader_for(bytes: &[u8]) -> ImageResult<ImageReader<Cursor<&[u8]>>> {
    Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?)
}

/// Blends an image onto the paper by its alpha channel, which gives an opaque image in 8-bit RGB.
fn flatten_onto(image: &DynamicImage, paper: Colour) -> DynamicImage {
    if !image.has_alpha() {
        return image.to_rgb8().into();
    }
    let flattened = RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        let opacity = f64::from(alpha) / 255.0;
        let Colour(red, green, blue) = paper.mixed(Colour(red, green, blue), opacity);
        Rgb([red, green, blue])
    });
    flattened.into()
}

fn has_only_greys(rgb_samples: &[u8]) -> bool {
    let (pixels, _) = rgb_samples.as_chunks();
    pixels.iter().all(|&[red, green, blue]| Colour(red, green, blue).is_grey())
}
