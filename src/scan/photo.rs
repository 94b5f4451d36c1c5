//! A picture that may show a board, decoded and ready to be looked at in any scale.

use std::io::Read;

use image::{ImageFormat, Rgb, RgbImage};
use kurbo::Size;

use crate::scene::{Artwork, Colour, Image};
use crate::source::InputError;

/// The most bytes of a picture's file.
const LARGEST_FILE: u64 = 128 << 20;

/// A picture is halved until its shorter side has fewer pixels than this.
const SMALLEST_SIDE: u32 = 32;

/// A photo or a screenshot in which to look for a board. It stands upright, as its Exif data say.
#[derive(Debug, Clone)]
pub struct Photo {
    pub(crate) name: String,
    /// The picture, and then copies of it that are each half as wide and high as the one before.
    pub(super) pyramid: Vec<RgbImage>,
}

/// Whether a file that starts with these bytes is a picture, also in a format that cannot be read.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    is_readable(start) || unreadable_format(start).is_some()
}

fn is_readable(start: &[u8]) -> bool {
    matches!(
        image::guess_format(start),
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)
    )
}

/// The name of a format that people have pictures in, but that is not read, and the way out.
fn unreadable_format(start: &[u8]) -> Option<(&'static str, &'static str)> {
    const CONVERT: &str = "save it as PNG or JPEG, or take a screenshot of it";
    const FROM_IPHONE: &str = "take a screenshot of it, or export it as JPEG; an iPhone takes JPEG \
        photos under Settings, Camera, Formats, Most Compatible";

    match (image::guess_format(start), start.get(4..12)) {
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1")) => {
            Some(("HEIC", FROM_IPHONE))
        }
        (Ok(ImageFormat::Avif), _) => Some(("AVIF", CONVERT)),
        (Ok(ImageFormat::Gif), _) => Some(("GIF", CONVERT)),
        (Ok(ImageFormat::Tiff), _) => Some(("TIFF", CONVERT)),
        _ => None,
    }
}

impl Photo {
    /// Decodes a PNG, a JPEG or a WebP. `name` is what errors call it.
    pub fn read(name: &str, file: impl Read) -> Result<Self, InputError> {
        let fault = |cause: String| InputError::whole(name, cause);
        let mut bytes = Vec::new();
        let read = file.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        if read.map_err(|error| fault(format!("cannot be read: {error}")))? as u64 > LARGEST_FILE {
            return Err(fault("is larger than 128 MiB, the limit for a picture".to_owned()));
        }
        if let Some((format, help)) = unreadable_format(&bytes) {
            let cause = format!("this picture is in the format {format}, which cannot be read");
            return Err(fault(cause).with_help(help));
        }
        if !is_readable(&bytes) {
            return Err(fault("this is not a picture in PNG, JPEG or WebP".to_owned()));
        }

        let artwork = Artwork::named("this picture", &bytes).map_err(fault)?;
        let mut pyramid = vec![artwork.on_paper(Colour::WHITE)];
        while let Some(last) = pyramid.last()
            && last.width().min(last.height()) >= SMALLEST_SIDE
        {
            pyramid.push(halved(last));
        }
        Ok(Self { name: name.to_owned(), pyramid })
    }

    /// The width and the height, in pixels.
    pub fn dimensions(&self) -> (u32, u32) {
        self.pyramid[0].dimensions()
    }

    /// The picture as a JPEG file, halved until its longer side has at most so many pixels.
    pub fn preview(&self, longest: u32) -> Vec<u8> {
        let is_photo = true;
        Image::new(self.size(), self.reduced(longest).clone().into(), is_photo).compressed().1
    }

    pub(crate) fn size(&self) -> Size {
        let (width, height) = self.dimensions();
        Size::new(width.into(), height.into())
    }

    /// The largest copy whose longer side has at most so many pixels, or else the smallest.
    pub(crate) fn reduced(&self, longest: u32) -> &RgbImage {
        let fitting = self.pyramid.iter().find(|copy| copy.width().max(copy.height()) <= longest);
        fitting.unwrap_or(&self.pyramid[self.pyramid.len() - 1])
    }
}

/// Each pixel is the mean of four. A last odd row or column is dropped, so that a position in the
/// copy is exactly half of that in the original.
fn halved(image: &RgbImage) -> RgbImage {
    RgbImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let four = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| image[(2 * x + dx, 2 * y + dy)]);
        Rgb([0, 1, 2].map(|channel| {
            let sum: u16 = four.iter().map(|pixel| u16::from(pixel[channel])).sum();
            ((sum + 2) / 4) as u8
        }))
    })
}
