//! This file makes frames small by frame differencing. A GIF's frame is painted over the ones
//! before it, so it need only cover the pixels that change, and can leave the others among those
//! transparent. All pixels here are indices into the palette.

use std::borrow::Cow;

use gif::{DisposalMethod, Frame};
use tiny_skia::IntRect;

/// What a viewer shows after the frames so far.
pub(super) struct Screen {
    /// The pixels, row by row.
    pixels: Vec<u8>,
    width: usize,
    /// The index that marks a transparent pixel.
    transparent: u8,
}

/// A rectangle of pixels that includes all four of its sides.
struct Bounds {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Screen {
    /// A screen that is all transparent, so that every pixel of the first frame is a change.
    pub fn new(width: u16, height: u16, transparent: u8) -> Self {
        let pixels = vec![transparent; usize::from(width) * usize::from(height)];
        Self { pixels, width: width.into(), transparent }
    }

    /// Shows new pixels in a region. Returns the smallest frame that makes this change, without its
    /// delay, or `None` if the screen shows those pixels already.
    pub fn update(&mut self, region: IntRect, mut pixels: Vec<u8>) -> Option<Frame<'static>> {
        let region_width = region.width() as usize;
        self.apply_and_mask(region, &mut pixels);
        let Bounds { left, top, right, bottom } = self.opaque_bounds(&pixels, region_width)?;

        let width = right - left + 1;
        let height = bottom - top + 1;
        let mut cropped = Vec::with_capacity(width * height);
        for row in pixels.chunks(region_width).skip(top).take(height) {
            cropped.extend_from_slice(&row[left..=right]);
        }

        Some(Frame {
            left: (region.x() as usize + left) as u16,
            top: (region.y() as usize + top) as u16,
            width: width as u16,
            height: height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(self.transparent),
            buffer: Cow::Owned(cropped),
            ..Frame::default()
        })
    }

    /// Copies a region's new pixels to the screen, and makes those transparent that it had already.
    fn apply_and_mask(&mut self, region: IntRect, pixels: &mut [u8]) {
        let transparent = self.transparent;
        let new_rows = pixels.chunks_mut(region.width() as usize);
        let shown_rows = self.pixels.chunks_mut(self.width).skip(region.y() as usize);

        for (new_row, shown_row) in new_rows.zip(shown_rows) {
            for (new, shown) in new_row.iter_mut().zip(&mut shown_row[region.x() as usize..]) {
                let is_unchanged = *new == *shown;
                *shown = *new;
                *new = if is_unchanged { transparent } else { *new };
            }
        }
    }

    /// The bounds of the pixels that are not transparent, if there are any.
    fn opaque_bounds(&self, pixels: &[u8], width: usize) -> Option<Bounds> {
        let is_opaque = |pixel: &u8| *pixel != self.transparent;
        let mut bounds = None;
        for (y, row) in pixels.chunks(width).enumerate() {
            let Some(left) = row.iter().position(is_opaque) else { continue };
            let right = row.iter().rposition(is_opaque).unwrap_or(left);

            let bounds = bounds.get_or_insert(Bounds { left, top: y, right, bottom: y });
            bounds.left = bounds.left.min(left);
            bounds.right = bounds.right.max(right);
            bounds.bottom = y;
        }
        bounds
    }
}
