//! Plans the pattern database for a puzzle, and gets its tables from memory, from the cache or by
//! building them.
//!
//! A pattern database divides the tiles into *groups*, and has a table for each. Larger groups give
//! a better heuristic, but a table has an entry for every placement of its group. So a *partition*
//! takes the largest groups whose tables stay within a given size.
//!
//! Tables are made only for a gap whose home is in the bottom right quarter of the board. Any other
//! goal is mirrored to match, and so shares their tables. The board after mirroring is called the
//! *tables' board*.

use std::time::Duration;

use super::goals::is_single_line;
use super::model::{GAP, Tiles};
use super::pattern_database::{BoardView, PatternDatabase};
use super::table::{self, MAX_GROUP_SIZE, MAX_PLACES, TableShape};
use crate::puzzle::{Cell, Extent};
use crate::search::{Budget, Limit, Meter};

/// The most entries of one table of each size. An entry takes half a byte.
const MAX_SMALL_ENTRIES: u64 = 6_500_000;
const MAX_LARGE_ENTRIES: u64 = 520_000_000;

/// A board of fewer places than this is solved quickly enough with the small tables.
const MIN_AREA_FOR_LARGE: usize = 15;

/// A search with less time left than this would only waste it on building large tables.
const MIN_TIME_TO_BUILD_LARGE: Duration = Duration::from_secs(45);

/// The progress that is reported stays below 1 until the building has ended.
const MAX_UNFINISHED_PROGRESS: f64 = 0.999;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum TableSize {
    /// Tables that are built in a fraction of a second.
    Small,
    /// Tables of hundreds of megabytes, which are therefore kept in the cache.
    Large,
}

/// A division of a puzzle's tiles into groups.
pub(super) struct Partition {
    table_size: TableSize,
    extent: Extent,
    /// The gap's home on the tables' board.
    gap_home: usize,
    /// The homes of each group's tiles on the tables' board, in reading order.
    groups: Vec<Vec<usize>>,
    /// For each way to lay the user's board onto the tables' board, where each of its places goes.
    views: Vec<Vec<usize>>,
}

impl Partition {
    /// Divides the tiles for tables of this size. Returns `None` if the board is a single line, is
    /// too large for any tables, or is too small to need large ones.
    pub fn new(tiles: &Tiles, table_size: TableSize) -> Option<Self> {
        let extent = tiles.extent;
        let area = extent.area();
        if area > MAX_PLACES || is_single_line(extent) {
            return None;
        }
        let max_entries = match table_size {
            TableSize::Small => MAX_SMALL_ENTRIES,
            TableSize::Large if area < MIN_AREA_FOR_LARGE => return None,
            TableSize::Large => MAX_LARGE_ENTRIES,
        };
        let group_size = largest_group_size(area, max_entries)?;

        let user_gap_home = tiles.cell_of(&tiles.goal, GAP);
        let mirror = |cell: Cell| mirrored(cell, user_gap_home, extent);
        let place_at = |row: usize, column: usize| row * extent.columns + column;
        let (gap_row, gap_column) = mirror(user_gap_home);
        let gap_home = place_at(gap_row, gap_column);

        let cells: Vec<_> = extent.cells().map(mirror).collect();
        let mut views = vec![cells.iter().map(|&(row, column)| place_at(row, column)).collect()];
        // Swapping rows and columns gives a second view, if it leaves the gap's home where it is.
        if extent.rows == extent.columns && gap_row == gap_column {
            views.push(cells.iter().map(|&(row, column)| place_at(column, row)).collect());
        }

        let mut homes = places_in_bands(extent);
        homes.retain(|place| *place != gap_home);
        let mut groups: Vec<_> = homes.chunks(group_size).map(<[usize]>::to_vec).collect();
        for group in &mut groups {
            group.sort_unstable();
        }

        Some(Self { table_size, extent, gap_home, groups, views })
    }

    /// Returns the name of the tables, in memory and in the cache. The version in it must rise
    /// whenever the choice of groups or the meaning of the bytes changes.
    fn name(&self) -> String {
        let Extent { columns, rows } = self.extent;
        let group_size = self.groups[0].len();
        format!("tiles-v1-{columns}x{rows}-gap{}-by{group_size}.bin", self.gap_home)
    }

    pub fn is_in_memory(&self, budget: &Budget) -> bool {
        budget.is_table_in_memory(&self.name())
    }

    pub fn is_cached(&self, budget: &Budget) -> bool {
        budget.is_table_cached(&self.name())
    }

    /// Returns the expansions that the solver has made so far without these tables.
    pub fn expansions_without(&self, budget: &Budget) -> u64 {
        budget.expansions_without_table(&self.name())
    }

    /// Adds to the expansions that the solver has made without these tables.
    pub fn add_expansions_without(&self, budget: &Budget, expansions: u64) {
        budget.add_expansions_without_table(&self.name(), expansions);
    }

    /// Returns the pattern database, with its tables from memory, from the cache or newly built.
    /// Returns `None` if there is not the memory or the time for them.
    pub fn database(&self, meter: &mut Meter) -> Option<PatternDatabase> {
        let area = self.extent.area();
        let shapes: Vec<_> =
            self.groups.iter().map(|group| TableShape::new(area, group.len())).collect();
        let size = shapes.iter().map(TableShape::bytes).sum();

        let budget = meter.budget();
        let build = |bytes: &mut [u8]| self.build(&shapes, bytes, meter);
        let bytes = match self.table_size {
            TableSize::Small => budget.table(&self.name(), size, build),
            TableSize::Large => budget.cached_table(&self.name(), size, build),
        };
        let Some(bytes) = bytes else {
            if !budget.has_room(size) {
                meter.note_refusal(size);
            }
            return None;
        };

        let views = self.views.iter().map(|places| BoardView::new(places, &self.groups)).collect();
        Some(PatternDatabase::new(bytes, shapes, views, area))
    }

    /// Builds all tables into `bytes`, or returns `None` if a limit prevents it. The budget's
    /// monitor hears of the progress of large tables.
    fn build(&self, shapes: &[TableShape], bytes: &mut [u8], meter: &mut Meter) -> Option<()> {
        let is_large = self.table_size == TableSize::Large;
        if is_large && meter.time_left().is_some_and(|left| left < MIN_TIME_TO_BUILD_LARGE) {
            return None;
        }

        let budget = meter.budget();
        let report = |progress: f64| {
            if is_large {
                budget.report_table(progress);
            }
        };
        let result = self.build_each_table(shapes, bytes, &report, meter);
        // This is reported after a failure too, so that the monitor knows that the work has ended.
        report(1.0);
        result.ok()
    }

    fn build_each_table(
        &self,
        shapes: &[TableShape],
        bytes: &mut [u8],
        report: &dyn Fn(f64),
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let total_bytes = bytes.len();
        let mut finished_bytes = 0;
        for (homes, shape) in self.groups.iter().zip(shapes) {
            let report_table = |share: f64| {
                let built_bytes = finished_bytes as f64 + share * shape.bytes() as f64;
                report((built_bytes / total_bytes as f64).min(MAX_UNFINISHED_PROGRESS));
            };
            let table = &mut bytes[finished_bytes..finished_bytes + shape.bytes()];
            meter.scoped(|meter| {
                table::build(self.extent, homes, self.gap_home, shape, table, &report_table, meter)
            })?;
            finished_bytes += shape.bytes();
        }
        Ok(())
    }
}

/// Returns the most tiles of a group that has at most `max_entries` placements on `area` places.
fn largest_group_size(area: usize, max_entries: u64) -> Option<usize> {
    let placements =
        |size: usize| (area + 1 - size..=area).map(|places| places as u64).product::<u64>();
    (1..area).take(MAX_GROUP_SIZE).take_while(|size| placements(*size) <= max_entries).last()
}

/// Returns the row and the column of `cell` on the tables' board. The board is flipped along each
/// axis on which `gap_home` lies before the middle.
fn mirrored(cell: Cell, gap_home: Cell, extent: Extent) -> (usize, usize) {
    let along_axis = |line: i32, gap_line: i32, line_count: usize| {
        let is_flipped = 2 * gap_line + 1 < line_count as i32;
        if is_flipped { line_count - 1 - line as usize } else { line as usize }
    };
    (
        along_axis(cell.row, gap_home.row, extent.rows),
        along_axis(cell.column, gap_home.column, extent.columns),
    )
}

/// Returns all places in an order that keeps neighbours together, since the tiles of a group should
/// be those that get in each other's way.
///
/// The order runs to and fro along bands of two rows, and ends at the bottom right. With an odd
/// number of rows, the last band has three. On a 4×4 board the places come in this order:
///
/// ```text
///  6  4  2  0
///  7  5  3  1
///  8 10 12 14
///  9 11 13 15
/// ```
fn places_in_bands(extent: Extent) -> Vec<usize> {
    let band_count = extent.rows / 2;
    let mut places: Vec<_> = (0..extent.area()).collect();
    places.sort_by_key(|place| {
        let (row, column) = (place / extent.columns, place % extent.columns);
        let band = (row / 2).min(band_count - 1);
        let runs_rightwards = (band_count - band) % 2 == 1;
        let along_band = if runs_rightwards { column } else { extent.columns - column };
        (band, along_band, row)
    });
    places
}
