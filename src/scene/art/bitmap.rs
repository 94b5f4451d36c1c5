//! A figure that came from a PNG or a JPEG, and how it becomes an image on a page.
//!
//! An image of the scene is opaque and cannot be turned. So each pose of the figure is sampled
//! afresh, and its transparent parts are cut away by a clip.

use std::sync::Arc;

use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};
use kurbo::{BezPath, Point, Rect, Shape as _, Size, Vec2};
use serde::{Serialize, Serializer, ser};

use crate::scene::colour::Colour;
use crate::scene::image::{Image, PRINT_DPI};
use crate::scene::length::INCH;
use crate::scene::picture::Item;

/// A pixel on the page is the mean of at most so many samples across, and as many down.
const MOST_SAMPLES_ACROSS: f64 = 4.0;

/// The pixels of a figure, which cover its whole size.
#[derive(Debug, Clone)]
pub(crate) struct Bitmap {
    pub pixels: Arc<RgbaImage>,
    /// Whether the pixels came from a JPEG.
    is_photo: bool,
    /// The sampling is reached only through this pointer, so the linker leaves it and all that
    /// images need out of a program that reads no bitmap.
    sample: fn(&Self, Sampling) -> Item,
}

/// How a bitmap is to fill an area of the page.
pub(super) struct Sampling<'a> {
    pub area: Rect,
    /// The number of the bitmap's pixels in a point.
    pub density: f64,
    /// Takes a point of the page to the bitmap, where both sides run from 0 to 1.
    pub source_of: &'a dyn Fn(Point) -> Point,
    pub recolour: &'a dyn Fn(Colour) -> Colour,
}

impl Bitmap {
    /// The least alpha of a pixel that is printed. A fainter one is left out.
    pub const LEAST_ALPHA: u8 = 128;

    pub fn new(pixels: RgbaImage, is_photo: bool) -> Self {
        Self { pixels: Arc::new(pixels), is_photo, sample: Self::sampled }
    }

    /// Fills an area of the page with the bitmap.
    pub(super) fn item(&self, sampling: Sampling) -> Item {
        (self.sample)(self, sampling)
    }

    fn sampled(&self, Sampling { area, density, source_of, recolour }: Sampling) -> Item {
        let printed_density = density.min(PRINT_DPI / INCH);
        let count = (area.size() * printed_density).ceil().max(Size::new(1.0, 1.0));
        let (columns, rows) = (count.width as u32, count.height as u32);
        let pitch = Size::new(area.width() / count.width, area.height() / count.height);
        let samples = (density / printed_density).ceil().min(MOST_SAMPLES_ACROSS) as u32;

        let mut colours = Vec::new();
        let mut mask = Mask::default();
        for row in 0..rows {
            for column in 0..columns {
                let corner = (f64::from(column) * pitch.width, f64::from(row) * pitch.height);
                let pixel = Rect::from_origin_size(area.origin() + corner, pitch);
                let (colour, is_opaque) = self.mean(pixel, samples, source_of);
                colours.push(recolour(colour));
                mask.add(pixel, is_opaque);
            }
            mask.end_run();
        }

        let image = Image::new(area.size(), image_of(&colours, columns, rows), self.is_photo);
        let placed = Item::Group(area.origin().to_vec2(), vec![Item::Image(image)]);
        if mask.has_holes { Item::Clip(mask.path, vec![placed]) } else { placed }
    }

    /// The mean colour under a pixel of the page, and whether most of the pixel is covered.
    fn mean(
        &self,
        pixel: Rect,
        samples: u32,
        source_of: &dyn Fn(Point) -> Point,
    ) -> (Colour, bool) {
        let (width, height) = self.pixels.dimensions();
        let middle_of = |nth: u32| (f64::from(nth) + 0.5) / f64::from(samples);
        let index = |share: f64, count: u32| ((share * f64::from(count)) as u32).min(count - 1);

        let mut sums = [0; 3];
        let mut alpha_sum = 0;
        for nth in 0..samples * samples {
            let across = middle_of(nth % samples) * pixel.width();
            let down = middle_of(nth / samples) * pixel.height();
            let at = source_of(pixel.origin() + Vec2::new(across, down));
            let [colour @ .., alpha] =
                self.pixels.get_pixel(index(at.x, width), index(at.y, height)).0;
            for (sum, channel) in sums.iter_mut().zip(colour) {
                *sum += u32::from(channel) * u32::from(alpha);
            }
            alpha_sum += u32::from(alpha);
        }

        let [red, green, blue] =
            sums.map(|sum| sum.checked_div(alpha_sum).map_or(u8::MAX, |mean| mean as u8));
        (Colour(red, green, blue), alpha_sum >= u32::from(Self::LEAST_ALPHA) * samples * samples)
    }
}

/// A bitmap is too large to be packed into text, so packing art that has one fails.
impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(ser::Error::custom("a bitmap cannot be packed"))
    }
}

fn image_of(colours: &[Colour], columns: u32, rows: u32) -> DynamicImage {
    let image = if colours.iter().all(|colour| colour.is_grey()) {
        let greys = colours.iter().map(|colour| colour.0).collect();
        GrayImage::from_raw(columns, rows, greys).map(DynamicImage::ImageLuma8)
    } else {
        let channels = colours.iter().flat_map(|colour| [colour.0, colour.1, colour.2]).collect();
        RgbImage::from_raw(columns, rows, channels).map(DynamicImage::ImageRgb8)
    };
    image.expect("every pixel has a colour")
}

/// The opaque pixels as a path, which has a rectangle for each run of them in a row.
#[derive(Default)]
struct Mask {
    path: BezPath,
    run: Option<Rect>,
    has_holes: bool,
}

impl Mask {
    fn add(&mut self, pixel: Rect, is_opaque: bool) {
        if is_opaque {
            self.run = Some(self.run.map_or(pixel, |run| run.union(pixel)));
        } else {
            self.has_holes = true;
            self.end_run();
        }
    }

    fn end_run(&mut self) {
        if let Some(run) = self.run.take() {
            // Rows overlap a little, so that rounding in a file cannot open a seam between them.
            self.path.extend(run.inflate(0.0, run.height() / 4.0).path_elements(0.0));
        }
    }
}
