//! A GIF has at most 256 colours. This file chooses them by the popularity algorithm, and maps each
//! pixel to the nearest one, without dithering.
//!
//! Colours are taken from a histogram, the most frequent first. Those of flat areas are kept
//! exactly. A rarer one, which is a blend at an anti-aliased edge, is kept only if it is unlike all
//! that have been taken. Few colours make long runs of equal pixels, and so a small file.

use std::cmp::Reverse;

use hashbrown::HashMap;
use tiny_skia::Pixmap;

/// The largest number of real colours. One more index is needed for transparent pixels.
const MAX_COLOURS: usize = 255;

/// A colour counts as that of a flat area if more than one pixel in this many has it.
const FLAT_AREA_ONE_IN: usize = 400;

/// A rare colour is left out if its [`squared_distance`] from a chosen one is less than this.
const MIN_SQUARED_DISTANCE: u32 = 26 * 26;

type Rgb = [u8; 3];

/// The number of pixels of each colour.
#[derive(Default)]
pub(super) struct Histogram(HashMap<Rgb, usize>);

impl Histogram {
    pub fn add(&mut self, pixmap: &Pixmap) {
        for (colour, length) in runs(pixmap) {
            *self.0.entry(colour).or_default() += length;
        }
    }
}

pub(super) struct Palette {
    colours: Vec<Rgb>,
    /// The index of the nearest colour of the palette, for each colour that has been looked up.
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    pub fn new(histogram: Histogram) -> Self {
        let pixel_count: usize = histogram.0.values().sum();
        let mut counts: Vec<(Rgb, usize)> = histogram.0.into_iter().collect();
        // The colour breaks ties, so that the order of the hash map does not reach the file.
        counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));

        let mut colours: Vec<Rgb> = Vec::new();
        for (colour, count) in counts {
            if colours.len() == MAX_COLOURS {
                break;
            }
            let is_flat_area = count.saturating_mul(FLAT_AREA_ONE_IN) > pixel_count;
            let is_unlike =
                |chosen: &Rgb| squared_distance(*chosen, colour) >= MIN_SQUARED_DISTANCE;
            if is_flat_area || colours.iter().all(is_unlike) {
                colours.push(colour);
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    /// The index after those of the real colours, which marks a transparent pixel.
    pub fn transparent_index(&self) -> u8 {
        self.colours.len() as u8
    }

    /// The GIF's global colour table, which ends with a dummy entry for the transparent index.
    pub fn colour_table(&self) -> Vec<u8> {
        [self.colours.as_flattened(), &[0; 3]].concat()
    }

    /// The index of the nearest colour for each pixel, row by row.
    pub fn quantise(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::new();
        for (colour, length) in runs(pixmap) {
            let index = self.nearest_index(colour);
            indices.resize(indices.len() + length, index);
        }
        indices
    }

    fn nearest_index(&mut self, colour: Rgb) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let distance_to = |index: &usize| squared_distance(self.colours[*index], colour);
            (0..self.colours.len()).min_by_key(distance_to).unwrap_or(0) as u8
        })
    }
}

/// The run-length encoding of an opaque image: each colour, and how many pixels in a row have it.
fn runs(pixmap: &Pixmap) -> impl Iterator<Item = (Rgb, usize)> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    pixels.chunk_by(|a, b| a == b).map(|run| {
        let [red, green, blue, _alpha] = run[0];
        ([red, green, blue], run.len())
    })
}

/// The square of the Euclidean distance between two colours.
fn squared_distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
