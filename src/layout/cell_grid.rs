//! This file divides a page into a grid of cells, and fills them with puzzles.
//!
//! A grid is chosen by trial: a sample of the real puzzles is measured in the cells of each
//! candidate. A puzzle *fits* a cell if its text is set there without a warning and its labels are
//! legible. When a page is filled, a puzzle that does not fit one cell spans a whole row of the
//! grid, or several rows.

use kurbo::Size;

use super::boxes::TOLERANCE;
use super::cell::{Cell, CellStyle, writing_pitch};
use super::error::LayoutError;
use super::solved::SolvedLevel;
use crate::message::Warning;

/// The gap between cells, in ems of body text.
const GAP: f64 = 1.7;
/// The shortest side that a cell may have, in ems of body text.
const SHORTEST_SIDE: f64 = 4.0;
/// The most columns that are tried.
const MOST_COLUMNS: usize = 64;
/// The most puzzles that a grid is tried on. They are taken evenly from all over a chapter.
const SAMPLE_SIZE: usize = 8;
/// The numbers of puzzles to a page that are tried when the wanted number is too high.
const FALLBACK_COUNTS: [usize; 10] = [48, 35, 24, 20, 12, 9, 6, 4, 2, 1];
/// The share of its usual height that a row may shrink to on a page that it shares with a text.
const SMALLEST_ROW_SCALE: f64 = 0.82;

/// The grid of cells on a page.
#[derive(Clone, Copy)]
pub(super) struct CellGrid<'a> {
    cell_style: &'a CellStyle<'a>,
    /// The size of the whole grid.
    room: Size,
    columns: usize,
    rows: usize,
    /// The most puzzles on a page, which may be fewer than the grid has cells.
    per_page: usize,
}

/// Cells that stand side by side across the page.
pub(super) struct CellRow<'e> {
    pub height: f64,
    pub cells: Vec<PlacedCell<'e>>,
}

/// A drawn cell, with its place in its row and its puzzle.
pub(super) struct PlacedCell<'e> {
    /// The distance from the left edge of the row, in points.
    pub left: f64,
    pub cell: Cell,
    pub entry: &'e SolvedLevel<'e>,
}

/// A block of neighbouring cells that one puzzle takes.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    columns: usize,
    rows: usize,
}

const ONE_CELL: Span = Span { columns: 1, rows: 1 };

/// The puzzles that will stand side by side, before their cells are drawn.
struct PlannedRow<'e> {
    entries: Vec<&'e SolvedLevel<'e>>,
    /// The number of the grid's rows that they take.
    row_span: usize,
    /// Whether they take all the columns.
    is_full: bool,
}

/// The result of measuring one puzzle in a cell.
struct Measurement {
    label_size: f64,
    /// Whether the text is whole and the labels are legible.
    fits: bool,
}

/// What a grid must achieve for a sample of puzzles to be accepted.
#[derive(Clone, Copy)]
struct Requirement {
    /// The label size that a puzzle must reach, besides fitting its cell, in order to pass.
    label_size: f64,
    /// The share of the sample that must pass.
    share: f64,
}

/// A grid, and how well a sample of puzzles does in it.
struct Candidate<'a> {
    grid: CellGrid<'a>,
    /// The number of puzzles that fit a cell with labels of the required size.
    passed: usize,
    /// The sum of the label sizes of the whole sample, which breaks ties.
    total_label_size: f64,
}

impl<'a> CellGrid<'a> {
    /// Chooses a grid for `count` puzzles to a page, as the user asked. If less than a quarter of
    /// the puzzles would fit its cells, the grid has fewer cells, and a warning says so.
    pub fn exactly(
        entries: &[SolvedLevel],
        count: usize,
        room: Size,
        cell_style: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        let requirement = Requirement { label_size: 0.0, share: 0.25 };
        let grid = Self::choose(entries, count, requirement, room, cell_style)?;
        if grid.per_page < count.min(entries.len()) {
            cell_style.style.warn(Warning::FewerToAPage { asked: count });
        }
        Ok(grid)
    }

    /// Chooses a grid for up to `count` puzzles to a page, in which three quarters of the puzzles
    /// have labels of at least `label_size`.
    pub fn at_most(
        entries: &[SolvedLevel],
        count: usize,
        label_size: f64,
        room: Size,
        cell_style: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        Self::choose(entries, count, Requirement { label_size, share: 0.75 }, room, cell_style)
    }

    /// Chooses the default grid, whose labels are about as large as the body text.
    pub fn usual(
        entries: &[SolvedLevel],
        room: Size,
        cell_style: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        let mut count = usual_count(room, cell_style);
        // A chapter that would nearly fill one page gets a grid that it does fill.
        if count.div_ceil(2) < entries.len() && entries.len() < count {
            count = entries.len();
        }
        Self::at_most(entries, count, cell_style.style.body_size() * 0.9, room, cell_style)
    }

    /// Tries `count` puzzles to a page, and then ever fewer, until a grid meets the requirement.
    /// One puzzle to a page is accepted even if it does not.
    fn choose(
        entries: &[SolvedLevel],
        count: usize,
        requirement: Requirement,
        room: Size,
        cell_style: &'a CellStyle<'a>,
    ) -> Result<Self, LayoutError> {
        let stride = entries.len().div_ceil(SAMPLE_SIZE).max(1);
        let sample: Vec<_> = entries.iter().step_by(stride).collect();

        let fallbacks = FALLBACK_COUNTS.into_iter().filter(|fallback| *fallback < count);
        for per_page in std::iter::once(count).chain(fallbacks) {
            let best = Self::all_shapes(per_page, room, cell_style)
                .into_iter()
                .map(|grid| grid.score(&sample, requirement.label_size))
                .max_by(Candidate::compare);
            let Some(best) = best else { continue };

            let passed_share = best.passed as f64 / sample.len() as f64;
            if passed_share >= requirement.share || per_page == 1 {
                return Ok(best.grid);
            }
        }
        Err(LayoutError::NoRoom)
    }

    /// The grids that hold `per_page` puzzles, have no column to spare, and whose cells are not
    /// tiny. They are in the order of their number of columns.
    fn all_shapes(per_page: usize, room: Size, cell_style: &'a CellStyle<'a>) -> Vec<Self> {
        let shortest_side = SHORTEST_SIDE * cell_style.style.body_size();
        let mut grids = Vec::new();
        for columns in 1..=per_page.min(MOST_COLUMNS) {
            let rows = per_page.div_ceil(columns);
            let grid = Self { cell_style, room, columns, rows, per_page };
            let needs_every_column = (columns - 1) * rows < per_page;
            if needs_every_column && grid.size_of(ONE_CELL).min_side() >= shortest_side {
                grids.push(grid);
            }
        }
        grids
    }

    /// Measures each puzzle of a sample in one cell of this grid.
    fn score(self, sample: &[&SolvedLevel], required_label_size: f64) -> Candidate<'a> {
        let mut candidate = Candidate { grid: self, passed: 0, total_label_size: 0.0 };
        for entry in sample {
            let Measurement { label_size, fits } = self.measure(entry, self.size_of(ONE_CELL));
            if fits && label_size >= required_label_size {
                candidate.passed += 1;
            }
            candidate.total_label_size += label_size;
        }
        candidate
    }

    /// The number of puzzles on a full page.
    pub fn per_page(&self) -> usize {
        self.per_page
    }

    /// The gap between cells, in points.
    pub fn gap(&self) -> f64 {
        GAP * self.cell_style.style.body_size()
    }

    /// The size of a block of cells, including the gaps within it.
    fn size_of(&self, span: Span) -> Size {
        let length = |whole: f64, spanned: usize, count: usize| {
            (whole + self.gap()) * spanned as f64 / count as f64 - self.gap()
        };
        let width = length(self.room.width, span.columns, self.columns);
        let height = length(self.room.height, span.rows, self.rows);
        // Rounding must not push the last row onto the next page.
        Size::new(width, height - TOLERANCE)
    }

    /// Measures a puzzle in a cell of this size, without giving any warning.
    fn measure(&self, entry: &SolvedLevel, size: Size) -> Measurement {
        let style = self.cell_style.style;
        let (label_size, is_text_whole) = style.trial(|| self.cell_style.label_size(entry, size));
        let references_fit = self.cell_style.references.iter().all(|width| *width <= size.width);
        let is_legible = label_size >= style.legible_size() - TOLERANCE;
        Measurement { label_size, fits: is_text_whole && references_fit && is_legible }
    }

    /// The grid with all its rows squeezed into `height`, as is needed under a heading.
    pub fn squeezed(self, height: f64) -> Self {
        Self { room: Size::new(self.room.width, height), ..self }
    }

    /// The grid with only as many rows as fit into `height`, which is what a text leaves of a page.
    /// Returns `None` if no row fits, or if the puzzle `first` would not fit even all of them.
    pub fn within(self, height: f64, first: &SolvedLevel) -> Option<Self> {
        let pitch = (self.room.height + self.gap()) / self.rows as f64;
        let rows_that_fit = ((height + self.gap()) / (pitch * SMALLEST_ROW_SCALE)) as usize;
        let rows = rows_that_fit.min(self.rows);
        if rows == 0 {
            return None;
        }

        let usual_height = pitch * rows as f64 - self.gap();
        let part = Self { rows, ..self.squeezed(height.min(usual_height)) };
        part.measure(first, part.room).fits.then_some(part)
    }

    /// Fills one page with puzzles from the start of `entries`, and always takes at least one.
    /// The caller counts the cells to learn how many were taken.
    pub fn page<'e>(&self, entries: &'e [SolvedLevel<'e>]) -> Vec<CellRow<'e>> {
        let planned = self.plan_page(entries);

        // If a puzzle that spans cells has ended the page early, the puzzles on it grow into the
        // spare room. If there are just no more puzzles, they keep the size of those before them.
        let taken: usize = planned.iter().map(|row| row.entries.len()).sum();
        let ends_early = taken < entries.len().min(self.per_page);
        let rows = if ends_early { total_row_span(&planned) } else { self.rows };

        let mut drawn = Vec::new();
        for (index, row) in planned.iter().enumerate() {
            let is_last = index + 1 == planned.len();
            let fills_width = row.is_full || ends_early || !is_last;
            let columns = if fills_width { row.entries.len() } else { self.columns };

            let grid = Self { columns, rows, ..*self };
            let cell_size = grid.size_of(Span { columns: 1, rows: row.row_span });
            drawn.push(self.draw_row(&row.entries, cell_size));
        }
        drawn
    }

    /// Decides which puzzles go on the page, and which of them stand side by side.
    fn plan_page<'e>(&self, entries: &'e [SolvedLevel<'e>]) -> Vec<PlannedRow<'e>> {
        let mut planned: Vec<PlannedRow> = Vec::new();
        for entry in entries.iter().take(self.per_page) {
            let span = self.span_for(entry);
            if span == ONE_CELL
                && let Some(row) = planned.last_mut()
                && !row.is_full
            {
                row.entries.push(entry);
                row.is_full = row.entries.len() == self.columns;
                continue;
            }

            if total_row_span(&planned) + span.rows > self.rows {
                break;
            }
            planned.push(PlannedRow {
                entries: vec![entry],
                row_span: span.rows,
                is_full: span.columns == self.columns,
            });
        }
        planned
    }

    /// The smallest span that a puzzle fits: one cell, or else some whole rows. A puzzle that fits
    /// none gets the whole grid.
    fn span_for(&self, entry: &SolvedLevel) -> Span {
        let suffices = |span: &Span| {
            let size = self.size_of(*span);
            !self.cell_style.needs_room_for_boxes(entry, size) && self.measure(entry, size).fits
        };
        let whole_rows = (1..=self.rows).map(|rows| Span { columns: self.columns, rows });
        std::iter::once(ONE_CELL)
            .chain(whole_rows)
            .find(suffices)
            .unwrap_or(Span { columns: self.columns, rows: self.rows })
    }

    fn draw_row<'e>(&self, entries: &[&'e SolvedLevel<'e>], cell_size: Size) -> CellRow<'e> {
        let mut cells = Vec::new();
        for (column, &entry) in entries.iter().enumerate() {
            let cell = self.cell_style.cell(entry, cell_size);
            self.cell_style.style.check_legible(&entry.id, cell.label_size);
            let left = column as f64 * (cell_size.width + self.gap());
            cells.push(PlacedCell { left, cell, entry });
        }
        CellRow { height: cell_size.height, cells }
    }
}

impl Candidate<'_> {
    /// Orders candidates from worse to better.
    fn compare(&self, other: &Self) -> std::cmp::Ordering {
        let by_label_size = self.total_label_size.total_cmp(&other.total_label_size);
        self.passed.cmp(&other.passed).then(by_label_size)
    }
}

fn total_row_span(planned: &[PlannedRow]) -> usize {
    planned.iter().map(|row| row.row_span).sum()
}

/// Estimates how many puzzles suit a page. With body text of the usual size it aims at boards of
/// about 6 cm, which gives six puzzles on A4 and four on A5.
fn usual_count(room: Size, cell_style: &CellStyle) -> usize {
    let em = cell_style.style.body_size();
    if cell_style.style.look().large_numbers {
        return usual_count_of_numbered(room, em);
    }
    let is_single_column = room.width < 29.0 * em;
    let columns = if is_single_column { 1.0 } else { (room.width / (24.0 * em)).round().max(2.0) };

    let mut board_height = room.width / columns * 0.75;
    if is_single_column {
        board_height = board_height.min(13.0 * em);
    }

    // A single wide column has the lines to write on beside its boards, where they add no height.
    let writing_height = if is_single_column && room.width >= 26.0 * em {
        0.0
    } else {
        let box_height = if cell_style.has_box { 2.0 * em } else { 0.0 };
        cell_style.lines as f64 * writing_pitch(cell_style.style) + box_height
    };

    let text_height = 5.5 * em;
    let rows = (room.height / (board_height + text_height + writing_height)).round().max(1.0);
    (columns * rows) as usize
}

/// The same for cells with large numbers. It aims at boards of 7 to 9 cm, which gives two puzzles
/// at 6×9 in and four on A4.
fn usual_count_of_numbered(room: Size, em: f64) -> usize {
    let columns = (room.width / (25.0 * em)).floor().max(1.0);
    // A wide cell has its number beside the board, and a narrow one above it.
    let height_per_width = if columns == 1.0 { 0.78 } else { 1.35 };
    let rows = (room.height / (room.width / columns * height_per_width)).round().max(1.0);
    (columns * rows) as usize
}
