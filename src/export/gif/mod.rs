//! This module writes a timeline as an animated GIF.
//!
//! A first pass draws a few sample frames, from which one palette is chosen for the whole file. A
//! second pass draws every frame, and writes only the pixels that differ from the frame before.
//!
//! The timeline counts time in beats, one for each move. A GIF counts it in centiseconds.

mod frames;
mod palette;
mod screen;

use gif::{Encoder, Frame, Repeat};

use super::error::ExportError;
use super::raster::Raster;
use crate::scene::{Document, MOTION_SHARE, Timeline};
use frames::FrameRenderer;
use palette::{Histogram, Palette};
use screen::Screen;

/// The time between two frames of a motion that is aimed for, in centiseconds.
const FRAME_INTERVAL: f64 = 5.0;
/// The shortest delay of a frame, in centiseconds. Browsers slow down any that is shorter.
const MIN_DELAY: f64 = 2.0;
/// The largest number of intervals into which one move is divided, however slow it is.
const MAX_INTERVALS_PER_MOVE: f64 = 24.0;

/// The largest number of frames from which the palette is chosen.
const MAX_PALETTE_SAMPLES: usize = 12;

/// The limit on the pixels of one frame, which bounds the memory that encoding takes.
const MAX_FRAME_PIXELS: f64 = 8e6;
/// The limit on the pixels of one frame times the number of beats, which bounds the time.
const MAX_TOTAL_PIXELS: f64 = 500e6;

/// A frame that cannot be written yet, because its delay lasts until the next change.
struct PendingFrame {
    frame: Frame<'static>,
    /// The time at which the frame appears, in beats.
    start: f64,
}

pub(super) fn encode(document: &Document, timeline: &Timeline) -> Result<Vec<u8>, ExportError> {
    let page = &document.pages[0];
    if page.background().is_none() {
        return Err(ExportError::TransparentGif);
    }
    let raster = Raster::new(page, document.dpi)?;
    let (width, height) = checked_size(&raster, timeline)?;

    let mut palette = choose_palette(timeline, &raster);
    let mut encoder =
        Encoder::new(Vec::new(), width, height, &palette.colour_table()).map_err(encoding_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(encoding_error)?;

    let mut screen = Screen::new(width, height, palette.transparent_index());
    let mut renderer = FrameRenderer::new(timeline, &raster);
    let mut pending: Option<PendingFrame> = None;
    for time in frame_times(timeline) {
        let Some(patch) = renderer.advance(time) else { continue };
        let pixels = palette.quantise(&patch.pixmap);
        let Some(frame) = screen.update(patch.region, pixels) else { continue };

        if let Some(previous) = pending {
            encoder.write_frame(&previous.ending_at(time, timeline)).map_err(encoding_error)?;
        }
        pending = Some(PendingFrame { frame, start: time });
    }
    if let Some(last) = pending {
        let frame = last.ending_at(timeline.length(), timeline);
        encoder.write_frame(&frame).map_err(encoding_error)?;
    }

    encoder.into_inner().map_err(encoding_error)
}

impl PendingFrame {
    /// The frame with its delay. Both of its ends are rounded, and not its duration, so that
    /// rounding errors do not add up.
    fn ending_at(self, end: f64, timeline: &Timeline) -> Frame<'static> {
        let delay = centiseconds(end, timeline) - centiseconds(self.start, timeline);
        Frame { delay: delay.max(MIN_DELAY) as u16, ..self.frame }
    }
}

/// The width and the height of a frame in pixels, if they are within our limits and the format's.
fn checked_size(raster: &Raster, timeline: &Timeline) -> Result<(u16, u16), ExportError> {
    let pixels = f64::from(raster.width) * f64::from(raster.height);
    let beats = timeline.beats as f64;
    if pixels > MAX_FRAME_PIXELS || pixels * beats > MAX_TOTAL_PIXELS {
        let limit = MAX_FRAME_PIXELS.min(MAX_TOTAL_PIXELS / beats);
        return Err(ExportError::LargeGif { megapixels: pixels / 1e6, most: limit / 1e6 });
    }

    match (u16::try_from(raster.width), u16::try_from(raster.height)) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err(ExportError::Encoding("a side of a GIF has at most 65535 pixels".to_owned())),
    }
}

/// Chooses the palette from the ends of evenly spaced moves, going backwards from the last. The
/// first sample counts the whole image, and each further one only the region that has changed.
fn choose_palette(timeline: &Timeline, raster: &Raster) -> Palette {
    let mut histogram = Histogram::default();
    let mut renderer = FrameRenderer::new(timeline, raster);
    let beats_per_sample = timeline.beats.div_ceil(MAX_PALETTE_SAMPLES);
    for beat in (0..timeline.beats).rev().step_by(beats_per_sample) {
        if let Some(patch) = renderer.advance(beat as f64 + MOTION_SHARE) {
            histogram.add(&patch.pixmap);
        }
    }
    Palette::new(histogram)
}

/// The times at which frames are drawn, in beats. They are spread evenly over the part of each beat
/// in which things move, and include both of its ends.
fn frame_times(timeline: &Timeline) -> Vec<f64> {
    let motion_time = centiseconds(MOTION_SHARE, timeline);
    let intervals = (motion_time / FRAME_INTERVAL).floor().clamp(1.0, MAX_INTERVALS_PER_MOVE);

    let mut times = Vec::new();
    for beat in 0..timeline.beats {
        for frame in 0..=intervals as usize {
            times.push(beat as f64 + MOTION_SHARE * frame as f64 / intervals);
        }
    }
    times
}

/// Converts beats to whole centiseconds.
fn centiseconds(beats: f64, timeline: &Timeline) -> f64 {
    (beats * timeline.seconds_per_beat * 100.0).round()
}

fn encoding_error(error: impl ToString) -> ExportError {
    ExportError::Encoding(error.to_string())
}
