//! *Colour separation* turns a colour into the amounts of cyan, magenta, yellow and black ink that
//! print it. An amount is a *coverage* from 0 to 1.
//!
//! It inverts the Neugebauer model of a press, and so needs no ICC profile. Black replaces all of a
//! colour's grey component, so at most two of the other inks are used. That keeps the total low,
//! and prints a grey in black ink alone.

use image::RgbImage;

use crate::scene::{Colour, overprint};

/// The coverages of cyan, magenta, yellow and black.
pub(super) type Cmyk = [f32; 4];

const BLACK: usize = 3;
/// The pairs of coloured inks that may print a colour together with black.
const PAIRS: [[usize; 2]; 3] = [[0, 1], [1, 2], [0, 2]];

/// How often each ink is corrected for the others.
const ROUNDS: usize = 60;

/// What the total stays below the limit, so that rounding the coverages cannot exceed it.
const ROUNDING_ALLOWANCE: f32 = 0.02;

/// An image is separated by interpolating in a cube of colours with so many steps along each edge.
/// The number divides 255, so that the colours are exact.
const TABLE_STEPS: usize = 15;

/// Separates a colour so that its inks add up to no more than `limit` per cent.
pub(super) fn separate(colour: Colour, limit: u16) -> Cmyk {
    let wanted = [colour.0, colour.1, colour.2].map(f32::from);
    if colour.is_grey() {
        return [0.0, 0.0, 0.0, 1.0 - wanted[0] / 255.0];
    }

    let most = f32::from(limit) / 100.0 - ROUNDING_ALLOWANCE;
    let candidates = PAIRS.map(|pair| best_match(wanted, pair, most));
    let error = |inks: &Cmyk| {
        let miss = difference(printed(*inks), wanted);
        dot(miss, miss)
    };
    candidates.into_iter().min_by(|a, b| error(a).total_cmp(&error(b))).expect("there are pairs")
}

/// The inks of a pair and of black that come nearest to a colour, by
/// [coordinate descent](https://en.wikipedia.org/wiki/Coordinate_descent). The printed colour is
/// linear in each single ink, so each step has an exact solution.
fn best_match(wanted: [f32; 3], pair: [usize; 2], most: f32) -> Cmyk {
    let mut inks = [0.0; 4];
    for _ in 0..ROUNDS {
        for ink in [pair[0], pair[1], BLACK] {
            inks[ink] = 1.0;
            let solid = printed(inks);
            inks[ink] = 0.0;
            let bare = printed(inks);

            let effect = difference(solid, bare);
            let coverage = dot(difference(wanted, bare), effect) / dot(effect, effect).max(1.0);
            inks[ink] = coverage.clamp(0.0, 1.0);
        }

        // Over the limit the coloured inks give way, and the next round makes up with black.
        let coloured = inks[pair[0]] + inks[pair[1]];
        let allowed = (most - inks[BLACK]).max(0.0);
        if coloured > allowed {
            for ink in pair {
                inks[ink] *= allowed / coloured;
            }
        }
    }
    inks
}

/// The sRGB colour that some inks print. Solid black counts as the darkest colour there is.
fn printed([cyan, magenta, yellow, black]: Cmyk) -> [f32; 3] {
    overprint([cyan, magenta, yellow]).map(|channel| channel * (1.0 - black))
}

fn difference(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    std::array::from_fn(|channel| a[channel] - b[channel])
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a.into_iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Separates the pixels of images. Searching for the inks of each pixel would be far too slow.
pub(super) struct SeparationTable {
    /// The inks of the colours of a cube, with red changing the slowest.
    corners: Vec<Cmyk>,
}

impl SeparationTable {
    const SIDE: usize = TABLE_STEPS + 1;

    pub fn new(limit: u16) -> Self {
        let channel = |step: usize| (step % Self::SIDE * 255 / TABLE_STEPS) as u8;
        let colour = |index: usize| {
            Colour(channel(index / Self::SIDE.pow(2)), channel(index / Self::SIDE), channel(index))
        };
        Self { corners: (0..Self::SIDE.pow(3)).map(|at| separate(colour(at), limit)).collect() }
    }

    /// The samples of an image, with a byte for each of the four inks of each pixel.
    pub fn samples(&self, image: &RgbImage) -> Vec<u8> {
        let inks = image.pixels().flat_map(|pixel| self.interpolate(pixel.0));
        inks.map(|coverage| (coverage * 255.0).round() as u8).collect()
    }

    /// Tetrahedral interpolation, which mixes four corners of the colour's cell. A mix is within the
    /// limit if they all are, and a grey is a mix of greys.
    fn interpolate(&self, rgb: [u8; 3]) -> Cmyk {
        let mut index = 0;
        // For each channel, how far into its cell the colour lies, and the step to the next corner.
        let mut edges = [(0.0, Self::SIDE.pow(2)), (0.0, Self::SIDE), (0.0, 1)];
        for (channel, (fraction, stride)) in rgb.into_iter().zip(&mut edges) {
            let steps = f32::from(channel) * TABLE_STEPS as f32 / 255.0;
            let cell = (steps as usize).min(TABLE_STEPS - 1);
            *fraction = steps - cell as f32;
            index += cell * *stride;
        }
        edges.sort_unstable_by(|(a, _), (b, _)| b.total_cmp(a));

        let mut inks = self.corners[index];
        for (fraction, stride) in edges {
            for (ink, coverage) in inks.iter_mut().enumerate() {
                *coverage +=
                    fraction * (self.corners[index + stride][ink] - self.corners[index][ink]);
            }
            index += stride;
        }
        inks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solid_ink_is_that_ink_alone() {
        for (colour, expected) in [
            (Colour(0, 174, 239), [1.0, 0.0, 0.0, 0.0]),
            (Colour(237, 28, 36), [0.0, 1.0, 1.0, 0.0]),
            (Colour::BLACK, [0.0, 0.0, 0.0, 1.0]),
            (Colour::WHITE, [0.0; 4]),
        ] {
            let inks = separate(colour, 240);
            assert!(inks.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.02), "{inks:?}");
        }
    }

    #[test]
    fn no_pixel_passes_the_limit_and_a_grey_has_only_black() {
        let image = RgbImage::from_fn(52 * 52, 52, |x, y| {
            [x / 52, x % 52, y].map(|step| (step * 5) as u8).into()
        });
        for limit in [160, 240] {
            let samples = SeparationTable::new(limit).samples(&image);
            for (pixel, inks) in image.pixels().zip(samples.chunks(4)) {
                let total: u32 = inks.iter().copied().map(u32::from).sum();
                assert!(total * 100 <= u32::from(limit) * 255, "{pixel:?} {inks:?}");
                if Colour(pixel[0], pixel[1], pixel[2]).is_grey() {
                    assert_eq!(inks, [0, 0, 0, 255 - pixel[0]]);
                }
            }
        }
    }
}
