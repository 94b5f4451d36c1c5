//! Cuts the straightened squares out of a picture that the networks look at.
//!
//! `training/learning/views.py` does the same when they are trained.

use image::RgbImage;
use kurbo::{Point, Rect};
use rten_tensor::NdTensor;

use super::photo::Photo;
use super::quad::Quad;
use crate::scene::Colour;

/// The grey of whatever lies outside the picture.
const BEYOND: f32 = 128.0;

/// A view is sampled from a copy of the picture that has at most so many pixels for each of its own.
const COARSEST_STEP: f64 = 3.0;

/// The pixels along the view from which a piece's colour is taken.
const COLOUR_SAMPLES: usize = 12;

impl Photo {
    /// A view of so many pixels a side, as a batch of one image with planes of red, green and blue.
    pub(super) fn view(&self, window: Quad, side: usize) -> NdTensor<f32, 4> {
        let middle = window.part(Quad::of(Rect::new(0.4, 0.4, 0.6, 0.6)));
        let step = middle.size() * 5.0 / side as f64;
        let halvings = ((step / COARSEST_STEP).log2().ceil() as usize).min(self.pyramid.len() - 1);
        let image = &self.pyramid[halvings];
        let scale = 0.5_f64.powi(halvings as i32);
        let to_image = Quad(window.0.map(|at| (at.to_vec2() * scale).to_point())).perspective();

        let mut planes = vec![0.0; 3 * side * side];
        for index in 0..side * side {
            let (x, y) = ((index % side) as f64, (index / side) as f64);
            for (dx, dy) in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)] {
                let at = to_image(Point::new((x + dx) / side as f64, (y + dy) / side as f64));
                for (plane, value) in sample(image, at).into_iter().enumerate() {
                    planes[plane * side * side + index] += value / 4.0;
                }
            }
        }
        NdTensor::from_data([1, 3, side, side], planes)
    }

    /// The main colour of a part of the picture. That is the median of its more colourful half,
    /// which leaves out windows, letters and glints.
    pub(super) fn main_colour(&self, part: Quad) -> Colour {
        let view = self.view(part, COLOUR_SAMPLES);
        let pixel = |index: usize| {
            [0, 1, 2]
                .map(|plane| view[[0, plane, index / COLOUR_SAMPLES, index % COLOUR_SAMPLES]] as u8)
        };
        let mut pixels: Vec<_> = (0..COLOUR_SAMPLES * COLOUR_SAMPLES).map(pixel).collect();
        pixels
            .sort_by_key(|&[red, green, blue]| red.max(green).max(blue) - red.min(green).min(blue));
        let mut colourful = pixels.split_off(pixels.len() / 2);
        let [red, green, blue] = [0, 1, 2].map(|plane| {
            colourful.sort_by_key(|pixel| pixel[plane]);
            colourful[colourful.len() / 2][plane]
        });
        Colour(red, green, blue)
    }
}

/// The colour at a point, interpolated between the four nearest pixels.
fn sample(image: &RgbImage, at: Point) -> [f32; 3] {
    // The limits keep a point near the horizon of a steep perspective within the range of integers.
    let x = (at.x - 0.5).max(-2.0).min(image.width().into()) as f32;
    let y = (at.y - 0.5).max(-2.0).min(image.height().into()) as f32;
    let (left, top) = ((x + 2.0) as i32 - 2, (y + 2.0) as i32 - 2);
    let (across, down) = (x - left as f32, y - top as f32);

    let mut colour = [0.0; 3];
    for (row, row_share) in [(top, 1.0 - down), (top + 1, down)] {
        for (column, column_share) in [(left, 1.0 - across), (left + 1, across)] {
            let pixel = image.get_pixel_checked(column as u32, row as u32);
            let values = pixel.map_or([BEYOND; 3], |pixel| pixel.0.map(f32::from));
            for (sum, value) in colour.iter_mut().zip(values) {
                *sum += value * row_share * column_share;
            }
        }
    }
    colour
}
