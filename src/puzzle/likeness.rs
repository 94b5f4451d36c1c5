//! Telling whether two positions are the same puzzle, renamed, mirrored or turned.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::geometry::{Cell, Extent};
use super::{Metric, Whole};

/// A hash of a position under each of the eight ways to mirror and turn a board. Parts are
/// summed, so their order does not matter.
#[derive(Debug, Clone, Copy)]
pub(super) struct Likeness {
    extent: Extent,
    hashes: [u64; 8],
}

/// One of those eight ways. The first changes nothing.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(usize);

pub(super) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A hash of hashes in any order.
pub(super) fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}

impl Symmetry {
    pub fn apply(self, Cell { row, column }: Cell, extent: Extent) -> Cell {
        let row = if self.0 & 1 == 0 { row } else { extent.rows as i32 - 1 - row };
        let column = if self.0 & 2 == 0 { column } else { extent.columns as i32 - 1 - column };
        if self.0 & 4 == 0 { Cell { row, column } } else { Cell { row: column, column: row } }
    }
}

impl Likeness {
    pub fn new(extent: Extent) -> Self {
        let sides = |nth: usize| {
            if nth & 4 == 0 { (extent.rows, extent.columns) } else { (extent.columns, extent.rows) }
        };
        Self { extent, hashes: std::array::from_fn(|nth| hash(sides(nth))) }
    }

    /// Adds a thing of some sort that covers some cells.
    pub fn add(&mut self, sort: impl Hash, cells: &[Cell]) {
        self.add_bound(sort, cells, &[]);
    }

    /// Adds a thing that must get to other cells.
    pub fn add_bound(&mut self, sort: impl Hash, cells: &[Cell], goal: &[Cell]) {
        let (extent, sort) = (self.extent, hash(sort));
        self.add_with(|symmetry| {
            let of =
                |cells: &[Cell]| sum(cells.iter().map(|cell| hash(symmetry.apply(*cell, extent))));
            hash((sort, of(cells), of(goal)))
        });
    }

    pub fn add_with(&mut self, part: impl Fn(Symmetry) -> u64) {
        for (nth, so_far) in self.hashes.iter_mut().enumerate() {
            *so_far = so_far.wrapping_add(part(Symmetry(nth)));
        }
    }

    /// Equal for positions that differ only in their labels.
    pub fn as_it_lies(&self) -> u64 {
        self.hashes[0]
    }

    /// Equal also for positions that are mirrored or turned.
    pub fn any_way_round(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }
}

/// What a position and all that are a few moves from it look like, any way round.
pub(super) fn likenesses<R: Whole>(rules: &R, start: &R::Position) -> Vec<u64> {
    /// Two levels that each get here in so many moves count as one.
    const FEW_MOVES: usize = 3;
    /// An open board has too many moves to follow them all.
    const MOST: usize = 4000;
    let like = |at: &R::Position| {
        hash((rules.kind().name, rules.likeness(at, Metric::Moves).any_way_round()))
    };
    let (mut seen, mut rim) = (HashSet::from([like(start)]), vec![start.clone()]);
    for _ in 0..FEW_MOVES {
        let next = rim.iter().flat_map(|at| {
            rules
                .choices(at, Metric::Moves)
                .into_iter()
                .filter_map(|chosen| rules.play(at, &chosen).ok())
        });
        let room = MOST.saturating_sub(seen.len());
        rim = next
            .filter(|at| !rules.is_solved(at, Metric::Moves) && seen.insert(like(at)))
            .take(room)
            .collect();
    }
    seen.into_iter().collect()
}
