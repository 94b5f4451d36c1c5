//! An animated GIF with one palette, in which each frame holds only what has changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use hashbrown::HashMap;
use tiny_skia::{IntRect, Pixmap};

use super::error::ExportError;
use super::frames::Frames;
use super::raster::{self, Raster};
use crate::scene::{ACTION, Document, Timeline};

/// In hundredths of a second. Browsers slow down frames of less than two.
const FRAME_TIME: f64 = 5.0;
const MOST_FRAMES_PER_MOVE: f64 = 24.0;
/// Colours nearer than this count as one. Few colours make long runs, and so a small file.
const NEAREST_APART: u32 = 26 * 26;
/// So much of a picture that its colour must be kept exactly.
const FLAT_AREA: usize = 400;
/// The pixels of a frame, and those times the beats, by which the memory and the time go.
const MOST_IN_A_FRAME: f64 = 8e6;
const MOST_IN_ALL_BEATS: f64 = 500e6;

type Rgb = [u8; 3];

pub(super) fn encode(document: &Document, timeline: &Timeline) -> Result<Vec<u8>, ExportError> {
    let page = &document.pages[0];
    if page.background().is_none() {
        return Err(ExportError::Encoding(ExportError::HARD_EDGES.to_owned()));
    }
    let raster = Raster::new(page, raster::resolution(page, document.dpi).1)?;
    let pixels = f64::from(raster.width) * f64::from(raster.height);
    if pixels > MOST_IN_A_FRAME || pixels * timeline.beats as f64 > MOST_IN_ALL_BEATS {
        let most = MOST_IN_A_FRAME.min(MOST_IN_ALL_BEATS / timeline.beats as f64);
        return Err(ExportError::LargeGif { megapixels: pixels / 1e6, most: most / 1e6 });
    }
    let too_large =
        |_| ExportError::Encoding("a side of a GIF has at most 65535 pixels".to_owned());
    let width = u16::try_from(raster.width).map_err(too_large)?;
    let height = u16::try_from(raster.height).map_err(too_large)?;

    // Each sample counts what has changed since the one before it.
    let (mut counts, mut samples) = (HashMap::new(), Frames::new(timeline, &raster));
    for beat in (0..timeline.beats).rev().step_by(timeline.beats.div_ceil(12)) {
        let Some((_, pixmap)) = samples.advance(beat as f64 + ACTION) else { continue };
        for (colour, length) in runs(&pixmap) {
            *counts.entry(colour).or_default() += length;
        }
    }
    drop(samples);
    let mut palette = Palette::of(counts);
    let failed = |error: gif::EncodingError| ExportError::Encoding(error.to_string());
    // One more colour stands for a pixel that stays as it is.
    let (unchanged, colours) =
        (palette.colours.len() as u8, [palette.colours.as_flattened(), &[0; 3]].concat());
    let mut encoder = Encoder::new(Vec::new(), width, height, &colours).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let hundredths = |time: f64| (time * timeline.seconds_per_beat * 100.0).round();
    let per_move = (hundredths(ACTION) / FRAME_TIME).floor().clamp(1.0, MOST_FRAMES_PER_MOVE);
    let times = (0..timeline.beats).flat_map(|beat| {
        (0..=per_move as usize).map(move |frame| beat as f64 + ACTION * frame as f64 / per_move)
    });
    let mut shown = vec![unchanged; usize::from(width) * usize::from(height)];
    let mut waiting: Option<(Frame, f64)> = None;
    let mut frames = Frames::new(timeline, &raster);
    for time in times.chain([timeline.length()]) {
        let next = frames.advance(time).and_then(|(part, pixmap)| {
            let mut indices = Vec::new();
            for (colour, length) in runs(&pixmap) {
                indices.resize(indices.len() + length, palette.index(colour));
            }
            change(&mut shown, width.into(), part, indices, unchanged)
        });
        if let Some((frame, since)) =
            waiting.take_if(|_| next.is_some() || time == timeline.length())
        {
            encoder
                .write_frame(&Frame {
                    delay: (hundredths(time) - hundredths(since)).max(2.0) as u16,
                    ..frame
                })
                .map_err(failed)?;
        }
        waiting = next.map(|frame| (frame, time)).or(waiting);
    }
    encoder.into_inner().map_err(|error| ExportError::Encoding(error.to_string()))
}

/// Each colour with the number of pixels in a row that have it.
fn runs(pixmap: &Pixmap) -> impl Iterator<Item = (Rgb, usize)> {
    let runs = pixmap.data().as_chunks::<4>().0.chunk_by(|a, b| a == b);
    runs.map(|run| ([run[0][0], run[0][1], run[0][2]], run.len()))
}

/// Lays a part's colours over those that are shown, and gives the box around those that differ, if
/// any do.
fn change(
    shown: &mut [u8],
    width: usize,
    part: IntRect,
    mut indices: Vec<u8>,
    unchanged: u8,
) -> Option<Frame<'static>> {
    let (x, y, across) = (part.x() as usize, part.y() as usize, part.width() as usize);
    for (row, old) in indices.chunks_mut(across).zip(shown.chunks_mut(width).skip(y)) {
        for (new, old) in row.iter_mut().zip(&mut old[x..]) {
            *new = if std::mem::replace(old, *new) == *new { unchanged } else { *new };
        }
    }
    let differs = |index: &u8| *index != unchanged;
    let rows = indices.chunks(across).enumerate().filter_map(|(nth, row)| {
        Some((row.iter().position(differs)?, nth, row.iter().rposition(differs)?, nth))
    });
    let (left, top, right, bottom) = rows.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))?;
    let rows = indices.chunks(across).take(bottom + 1).skip(top).map(|row| &row[left..=right]);
    Some(Frame {
        left: (x + left) as u16,
        top: (y + top) as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(unchanged),
        buffer: Cow::Owned(Vec::from_iter(rows).concat()),
        ..Frame::default()
    })
}

struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Palette {
    /// The commonest colours: those of flat areas exactly, and some of the blends at their edges.
    fn of(counts: HashMap<Rgb, usize>) -> Self {
        let pixels: usize = counts.values().sum();
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        let mut colours: Vec<Rgb> = Vec::new();
        for (colour, count) in counts {
            if colours.len() < 255
                && (count * FLAT_AREA > pixels
                    || colours.iter().all(|known| distance(*known, colour) >= NEAREST_APART))
            {
                colours.push(colour);
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let search = || {
            (0..self.colours.len())
                .min_by_key(|index| distance(self.colours[*index], colour))
                .unwrap_or(0) as u8
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }
}
