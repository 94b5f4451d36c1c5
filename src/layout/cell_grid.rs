//! Sharing a page among puzzles.

use kurbo::Size;

use super::cell::{Cell, CellStyle, writing_pitch};
use super::error::LayoutError;
use super::flow::SLACK;
use super::solved::SolvedLevel;
use crate::message::Warning;

/// Between cells, in body text sizes.
const GAP: f64 = 1.7;
/// So many puzzles, from all over a chapter, decide its grid.
const SAMPLE: usize = 8;
/// Under a text, a row may have this share of its usual height.
const LOWEST_ROW: f64 = 0.82;

/// The cells of a page.
#[derive(Clone, Copy)]
pub(super) struct CellGrid<'a> {
    cells: &'a CellStyle<'a>,
    room: Size,
    columns: usize,
    rows: usize,
    /// At most so many of them are used.
    count: usize,
}

/// Cells side by side, each with its distance from the left and its puzzle.
pub(super) struct Band<'e> {
    pub height: f64,
    pub cells: Vec<(f64, Cell, &'e SolvedLevel<'e>)>,
}

impl<'a> CellGrid<'a> {
    /// The grid of so many cells that gives these puzzles the largest boards, and the share of the
    /// puzzles whose labels have at least a size in one of its cells.
    fn best(
        entries: &[SolvedLevel],
        count: usize,
        least: f64,
        room: Size,
        cells: &'a CellStyle<'a>,
    ) -> Option<(Self, f64)> {
        let sample: Vec<_> =
            entries.iter().step_by(entries.len().div_ceil(SAMPLE).max(1)).collect();
        let grid =
            |columns: usize| Self { cells, room, columns, rows: count.div_ceil(columns), count };
        let grids =
            (1..=count.min(64)).map(grid).filter(|grid| (grid.columns - 1) * grid.rows < count);
        let scored = grids
            .filter(|grid| grid.slot(1, 1).min_side() >= 4.0 * cells.style.body())
            .map(|grid| {
                let sizes: Vec<_> =
                    sample.iter().map(|entry| grid.trial(entry, grid.slot(1, 1))).collect();
                let sound =
                    sizes.iter().filter(|(size, is_sound)| *is_sound && *size >= least).count();
                (grid, sound, sizes.iter().map(|(size, _)| size).sum::<f64>())
            });
        let (grid, sound, _) = scored.max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))?;
        Some((grid, sound as f64 / sample.len() as f64))
    }

    /// With so many cells, or with fewer and a warning if hardly any puzzle would be legible in one.
    pub fn exactly(
        entries: &[SolvedLevel],
        count: usize,
        room: Size,
        cells: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        let grid = Self::first_that_suits(0.25, count, |count| {
            Self::best(entries, count, 0.0, room, cells)
        })?;
        if grid.count < count.min(entries.len()) {
            cells.style.warn(Warning::FewerToAPage { asked: count });
        }
        Ok(grid)
    }

    /// With as many cells, up to a count, as give most of the puzzles labels of a size.
    pub fn at_most(
        entries: &[SolvedLevel],
        count: usize,
        least: f64,
        room: Size,
        cells: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        Self::first_that_suits(0.75, count, |count| Self::best(entries, count, least, room, cells))
    }

    /// With boards of about 6 cm in usual type, which is six on A4 and four on A5, and with labels
    /// about as large as the text.
    pub fn usual(
        entries: &[SolvedLevel],
        room: Size,
        cells: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        let body = cells.style.body();
        let columns = if room.width < 29.0 * body {
            1.0
        } else {
            (room.width / (24.0 * body)).round().max(2.0)
        };
        let writing =
            cells.lines as f64 * writing_pitch(cells.style) + f64::from(cells.has_box) * 2.0 * body;
        // A single wide column has its lines beside the boards.
        let writing = if columns == 1.0 && room.width >= 26.0 * body { 0.0 } else { writing };
        let board = (room.width / columns * 0.75).min(if columns == 1.0 {
            13.0 * body
        } else {
            f64::INFINITY
        });
        let count =
            (columns * (room.height / (board + 5.5 * body + writing)).round().max(1.0)) as usize;
        // A chapter that would nearly fill a page does fill it.
        let count = if (count.div_ceil(2) + 1..count).contains(&entries.len()) {
            entries.len()
        } else {
            count
        };
        Self::at_most(entries, count, body * 0.9, room, cells)
    }

    fn first_that_suits(
        share: f64,
        count: usize,
        best: impl Fn(usize) -> Option<(Self, f64)>,
    ) -> Result<Self, LayoutError> {
        let fewer = [48, 35, 24, 20, 12, 9, 6, 4, 2, 1].into_iter().filter(|fewer| *fewer < count);
        let mut grids = [count].into_iter().chain(fewer).filter_map(best);
        grids
            .find(|(grid, sound)| *sound >= share || grid.count == 1)
            .map(|(grid, _)| grid)
            .ok_or(LayoutError::NoRoom)
    }

    pub fn gap(&self) -> f64 {
        GAP * self.cells.style.body()
    }

    fn slot(&self, columns: usize, rows: usize) -> Size {
        let span = |room: f64, count: usize, of: usize| {
            (room + self.gap()) * count as f64 / of as f64 - self.gap()
        };
        Size::new(
            span(self.room.width, columns, self.columns),
            span(self.room.height, rows, self.rows) - SLACK,
        )
    }

    /// The size of a puzzle's labels in a cell, and whether all of it is whole and legible there.
    fn trial(&self, entry: &SolvedLevel, size: Size) -> (f64, bool) {
        let style = self.cells.style;
        let (label_size, is_whole) = style.trial(|| self.cells.label_size(entry, size));
        let has_room = self.cells.references.iter().all(|wanted| *wanted <= size.width);
        (label_size, is_whole && has_room && label_size >= style.legible() - SLACK)
    }

    /// All its rows, in what a heading leaves of a page.
    pub fn squeezed(self, height: f64) -> Self {
        Self { room: Size::new(self.room.width, height), ..self }
    }

    /// As many rows as fit what is left of a page, if any do, and if the first puzzle is legible there.
    pub fn within(self, height: f64, first: &SolvedLevel) -> Option<Self> {
        let pitch = (self.room.height + self.gap()) / self.rows as f64;
        let rows = (((height + self.gap()) / (pitch * LOWEST_ROW)) as usize).min(self.rows);
        let part = Self { rows, ..self.squeezed(height.min(pitch * rows as f64 - self.gap())) };
        (rows > 0 && part.trial(first, part.room).1).then_some(part)
    }

    /// One page of the first of these puzzles, and at least one. A puzzle that would be illegible in
    /// a cell takes a whole row, or several, and any room that this leaves goes to the others.
    pub fn page<'e>(&self, entries: &'e [SolvedLevel<'e>]) -> Vec<Band<'e>> {
        // Each band's rows, its puzzles, and whether it is full.
        let mut bands: Vec<(usize, Vec<&SolvedLevel>, bool)> = Vec::new();
        let mut taken = 0;
        for entry in entries.iter().take(self.count) {
            let mut spans =
                [(1, 1)].into_iter().chain((1..=self.rows).map(|rows| (self.columns, rows)));
            let span =
                spans.find(|(columns, rows)| self.trial(entry, self.slot(*columns, *rows)).1);
            let (columns, rows) = span.unwrap_or((self.columns, self.rows));
            let used: usize = bands.iter().map(|(rows, ..)| rows).sum();
            match bands.last_mut() {
                Some((_, band, is_full @ false)) if (columns, rows) == (1, 1) => {
                    band.push(entry);
                    *is_full = band.len() == self.columns;
                }
                _ if used + rows > self.rows => break,
                _ => bands.push((rows, vec![entry], columns == self.columns)),
            }
            taken += 1;
        }
        // The last puzzles of all stay as large as those before them.
        let is_cut_short = taken < entries.len().min(self.count);
        let rows = if is_cut_short { bands.iter().map(|(rows, ..)| rows).sum() } else { self.rows };
        let count = bands.len();
        let band =
            |(nth, (span, band, is_full)): (usize, (usize, Vec<&'e SolvedLevel<'e>>, bool))| {
                let is_shared_out = is_full || is_cut_short || nth + 1 < count;
                let columns = if is_shared_out { band.len() } else { self.columns };
                let size = Self { columns, rows, ..*self }.slot(1, span);
                let cells = band.into_iter().enumerate().map(|(column, entry)| {
                    let cell = self.cells.cell(entry, size);
                    self.cells.style.check_legible(&entry.id, cell.label_size);
                    (column as f64 * (size.width + self.gap()), cell, entry)
                });
                Band { height: size.height, cells: cells.collect() }
            };
        bands.into_iter().enumerate().map(band).collect()
    }
}
