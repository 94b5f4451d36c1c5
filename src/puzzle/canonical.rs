//! Canonical hashes: equal for positions that are the same puzzle, relabelled, mirrored or turned.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::geometry::{Cell, Extent};

/// A hash of a position under each of the eight symmetries of a square, the dihedral group. Parts
/// are summed, so their order does not matter.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CanonicalHash {
    extent: Extent,
    hashes: [u64; 8],
}

/// One of those eight symmetries. The first is the identity.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(usize);

pub(crate) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A hash of hashes in any order.
pub(crate) fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}

impl Symmetry {
    pub fn apply(self, Cell { row, column }: Cell, extent: Extent) -> Cell {
        let row = if self.0 & 1 == 0 { row } else { extent.rows as i32 - 1 - row };
        let column = if self.0 & 2 == 0 { column } else { extent.columns as i32 - 1 - column };
        if self.0 & 4 == 0 { Cell { row, column } } else { Cell { row: column, column: row } }
    }
}

impl CanonicalHash {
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
    pub fn oriented(&self) -> u64 {
        self.hashes[0]
    }

    /// Equal also for positions that are mirrored or turned.
    pub fn canonical(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }
}
