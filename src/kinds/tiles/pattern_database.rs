//! Additive disjoint pattern databases, after Korf and Felner.
//!
//! The tiles are parted into groups, and a table holds for each placing of a group the moves of
//! its own tiles that it needs to get home. No move counts in two tables, so their sum is a lower
//! bound. On a square board the same tables serve again for the reflected look-up.

use std::time::Duration;

use super::model::{GAP, Tiles};
use super::table::{self, LARGEST_BOARD, LARGEST_GROUP, Table, TableShape};
use crate::puzzle::{Cell, Extent};
use crate::search::{self, Budget, Meter};

/// A search with less time than this would only waste it on building large tables.
const TIME_TO_BUILD: Duration = Duration::from_secs(45);

const MOST_GROUPS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum TableSize {
    /// Made in a fraction of a second.
    Small,
    /// Hundreds of megabytes, and so kept in the cache.
    Large,
}

/// Which tiles form the groups.
pub(super) struct Partition {
    table_size: TableSize,
    extent: Extent,
    /// Tables are made for the gap's home in the bottom right quarter. Other goals are mirrored
    /// to match, and so share them.
    gap: usize,
    /// The homes of each group's tiles, in reading order.
    groups: Vec<Vec<usize>>,
    /// For each way to see the board, where each of its places lies on the tables' board.
    views: Vec<Vec<usize>>,
}

impl Partition {
    /// None if the board is too large for tables, or too small to need this size.
    pub fn new(tiles: &Tiles, table_size: TableSize) -> Option<Self> {
        let extent @ Extent { rows, columns } = tiles.extent;
        let area = extent.area();
        let most_entries = match table_size {
            TableSize::Small => 6_500_000,
            TableSize::Large if area < 15 => return None,
            TableSize::Large => 520_000_000,
        };
        if area > LARGEST_BOARD || rows.min(columns) == 1 {
            return None;
        }
        let fits = |size: &usize| {
            (area + 1 - size..=area).map(|factor| factor as u64).product::<u64>() <= most_entries
        };
        let size = (1..area).take(LARGEST_GROUP).take_while(fits).last()?;

        let home = tiles.cell_of(&tiles.goal, GAP);
        let mirrored = |at: i32, gap: i32, count: usize| {
            if 2 * gap + 1 < count as i32 { count - 1 - at as usize } else { at as usize }
        };
        let mirror = |cell: Cell| {
            (mirrored(cell.row, home.row, rows), mirrored(cell.column, home.column, columns))
        };
        let (gap_row, gap_column) = mirror(home);
        let mut views =
            vec![extent.cells().map(mirror).map(|(row, column)| row * columns + column).collect()];
        if rows == columns && gap_row == gap_column {
            views.push(
                extent.cells().map(mirror).map(|(row, column)| column * columns + row).collect(),
            );
        }

        let gap = gap_row * columns + gap_column;
        let homes: Vec<_> = in_blocks(extent).into_iter().filter(|place| *place != gap).collect();
        let sorted = |group: &[usize]| (0..area).filter(|place| group.contains(place)).collect();
        Some(Self {
            table_size,
            extent,
            gap,
            groups: homes.chunks(size).map(sorted).collect(),
            views,
        })
    }

    /// The version at its start must rise whenever the groups or the tables' bytes change.
    fn name(&self) -> String {
        format!(
            "tiles-v1-{}x{}-gap{}-by{}.bin",
            self.extent.columns,
            self.extent.rows,
            self.gap,
            self.groups[0].len()
        )
    }

    pub fn is_held(&self, budget: &Budget) -> bool {
        budget.holds_table(&self.name())
    }

    pub fn is_cached(&self, budget: &Budget) -> bool {
        budget.has_cached(&self.name())
    }

    /// Counts expansions that were made without these tables, and returns all of them so far.
    pub fn miss(&self, budget: &Budget, expansions: u64) -> u64 {
        budget.miss_table(&self.name(), expansions)
    }

    /// The tables from memory, from the cache, or newly built. None without the memory or the time.
    pub fn patterns(&self, meter: &mut Meter) -> Option<PatternDatabase> {
        let shapes: Vec<_> = self
            .groups
            .iter()
            .map(|group| TableShape::new(self.extent.area(), group.len()))
            .collect();
        let (budget, size) = (meter.budget(), shapes.iter().map(TableShape::bytes).sum());
        let build = |bytes: &mut [u8]| self.build(&shapes, bytes, meter);
        let bytes = match self.table_size {
            TableSize::Small => budget.table(&self.name(), size, build),
            TableSize::Large => budget.cached_table(&self.name(), size, build),
        };
        if bytes.is_none() && !budget.has_room(size) {
            meter.note_refusal(size);
        }
        let bytes = bytes?;
        let member = |home: usize| {
            let found = self.groups.iter().enumerate().find_map(|(group, homes)| {
                Some((group, homes.iter().position(|other| *other == home)?))
            });
            found.map_or((MOST_GROUPS as u8, 0), |(group, member)| (group as u8, member as u8))
        };
        let view = |view: &Vec<usize>| {
            let mut reflection = Reflection {
                places: [0; LARGEST_BOARD],
                images: [0; LARGEST_BOARD],
                members: [(0, 0); LARGEST_BOARD],
            };
            for (place, &mapped) in view.iter().enumerate() {
                reflection.places[mapped] = place as u8;
                reflection.images[place] = mapped as u8;
                reflection.members[place] = member(mapped);
            }
            reflection
        };
        Some(PatternDatabase {
            bytes,
            shapes,
            views: self.views.iter().map(view).collect(),
            area: self.extent.area(),
        })
    }

    fn build(&self, shapes: &[TableShape], bytes: &mut [u8], meter: &mut Meter) -> Option<()> {
        let is_large = self.table_size == TableSize::Large;
        if is_large && meter.time_left().is_some_and(|left| left < TIME_TO_BUILD) {
            return None;
        }
        let watcher = meter.budget().watcher.as_ref().filter(|_| is_large);
        let report = |share: f64| watcher.iter().for_each(|watcher| watcher(share));
        let (size, mut done) = (bytes.len(), 0);
        let built = self.groups.iter().zip(shapes).try_for_each(|(homes, shape)| {
            let progress = |share: f64| {
                report(((done as f64 + share * shape.bytes() as f64) / size as f64).min(0.999))
            };
            let table = &mut bytes[done..done + shape.bytes()];
            meter.scoped(|meter| {
                table::build(self.extent, homes, self.gap, shape, table, &progress, meter)
            })?;
            done += shape.bytes();
            Ok::<_, search::Limit>(())
        });
        report(1.0);
        built.ok()
    }
}

/// The places in an order that keeps neighbours together, since tiles of one group should be
/// those that get in each other's way: along bands of two rows, to and fro, ending bottom right.
fn in_blocks(extent: Extent) -> Vec<usize> {
    let bands = extent.rows / 2;
    let mut places: Vec<_> = (0..extent.area()).collect();
    places.sort_by_key(|place| {
        let (row, column) = (place / extent.columns, place % extent.columns);
        let band = (row / 2).min(bands - 1);
        (band, if (bands - band) % 2 == 1 { column } else { extent.columns - column }, row)
    });
    places
}

/// One way to lay the user's board on the tables' board.
pub(super) struct Reflection {
    /// For each place of the tables' board, the user's place.
    places: [u8; LARGEST_BOARD],
    /// The other way round.
    pub images: [u8; LARGEST_BOARD],
    /// For each tile by its home, its group and its number there. The gap has a group of its own.
    pub members: [(u8, u8); LARGEST_BOARD],
}

/// The tables of a [`Partition`], one after another.
pub(super) struct PatternDatabase {
    bytes: search::Table,
    shapes: Vec<TableShape>,
    pub views: Vec<Reflection>,
    area: usize,
}

impl PatternDatabase {
    /// One for each group.
    #[inline]
    pub fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        self.shapes.iter().scan(&self.bytes[..], |rest, shape| {
            Some(Table::new(shape, rest.split_off(..shape.bytes())?))
        })
    }

    /// `homes` has for each place the home of the tile on it.
    #[inline]
    pub fn estimate(&self, homes: impl Iterator<Item = usize>) -> u32 {
        let mut board = [0; LARGEST_BOARD];
        board.iter_mut().zip(homes).for_each(|(place, home)| *place = home as u8);
        let of_view = |view: &Reflection| {
            let mut ranks = [table::Rank::default(); MOST_GROUPS + 1];
            for (place, source) in view.places[..self.area].iter().enumerate() {
                let (group, member) = view.members
                    [usize::from(board[usize::from(*source) % LARGEST_BOARD]) % LARGEST_BOARD];
                ranks[usize::from(group)].add(place, member);
            }
            let look_up =
                |(table, rank): (Table, &table::Rank)| table.lookup(rank.numbers()).moves();
            self.tables().zip(&ranks).map(look_up).map(u32::from).sum()
        };
        self.views.iter().map(of_view).max().unwrap_or(0)
    }
}
