//! An animated GIF with one palette, in which each frame holds only what has changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use hashbrown::HashMap;

use super::error::ExportError;
use super::raster;
use crate::scene::{ACTION, Document, Timeline};

/// In hundredths of a second. Browsers slow down frames of less than two.
const FRAME_TIME: f64 = 5.0;
const MOST_FRAMES_PER_MOVE: f64 = 24.0;
/// Colours nearer than this count as one. Few colours make long runs, and so a small file.
const NEAREST_APART: u32 = 26 * 26;
/// So much of a picture that its colour must be kept exactly.
const FLAT_AREA: usize = 400;

type Rgb = [u8; 3];

pub(super) fn encode(document: &Document, timeline: &Timeline) -> Result<Vec<u8>, ExportError> {
    let page = &document.pages[0];
    if page.background().is_none() {
        return Err(ExportError::Encoding(ExportError::HARD_EDGES.to_owned()));
    }
    let scale = raster::resolution(page, document.dpi).1;
    let draw = |time: f64| raster::rasterise(page, &timeline.items_at(time), scale);
    let first = draw(0.0)?;
    let too_large =
        |_| ExportError::Encoding("a side of a GIF has at most 65535 pixels".to_owned());
    let (width, height) = (
        u16::try_from(first.width()).map_err(too_large)?,
        u16::try_from(first.height()).map_err(too_large)?,
    );

    let mut counts = HashMap::new();
    for beat in (0..timeline.beats).rev().step_by(timeline.beats.div_ceil(12)) {
        draw(beat as f64 + ACTION)?
            .data()
            .chunks(4)
            .for_each(|pixel| *counts.entry([pixel[0], pixel[1], pixel[2]]).or_default() += 1);
    }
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
    for time in times.chain([timeline.length()]) {
        let pixels: Vec<_> = draw(time)?
            .data()
            .chunks(4)
            .map(|pixel| palette.index([pixel[0], pixel[1], pixel[2]]))
            .collect();
        let next = change(&shown, &pixels, width.into(), unchanged);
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
        (waiting, shown) = (next.map(|frame| (frame, time)).or(waiting), pixels);
    }
    encoder.into_inner().map_err(|error| ExportError::Encoding(error.to_string()))
}

/// The box around the pixels that differ, if any do.
fn change(before: &[u8], after: &[u8], width: usize, unchanged: u8) -> Option<Frame<'static>> {
    let changed =
        (0..after.len()).filter(|at| before[*at] != after[*at]).map(|at| (at % width, at / width));
    let (left, top, right, bottom) =
        changed.map(|(x, y)| (x, y, x, y)).reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))?;
    let places = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(unchanged),
        buffer: Cow::Owned(
            places.map(|at| if before[at] == after[at] { unchanged } else { after[at] }).collect(),
        ),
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
