//! Canonical hashes, which are equal for positions that are the same puzzle with other labels, or
//! mirrored, or turned.
//!
//! A square has eight symmetries, which form the dihedral group. A position is hashed as it looks
//! under each of them, and the least of the eight hashes is the canonical one. The hashes of its
//! parts are added up, so their order does not matter.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::geometry::{Cell, Extent};

/// The hashes of one position, to which a kind adds its parts one by one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CanonicalHash {
    extent: Extent,
    /// The hash under each symmetry, by the symmetry's number.
    hashes: [u64; 8],
}

/// One of the eight symmetries, as a set of three bits. The number 0 is the identity.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(usize);

/// Hashes with a fixed seed, so that every run gives the same result.
pub(crate) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Combines hashes into one that does not depend on their order.
pub(crate) fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}

impl Symmetry {
    const REVERSES_ROWS: usize = 1;
    const REVERSES_COLUMNS: usize = 2;
    /// Rows become columns, after any reversing.
    const TRANSPOSES: usize = 4;

    fn has(self, bit: usize) -> bool {
        self.0 & bit != 0
    }

    /// Where a cell of a board of this extent comes to lie.
    pub fn apply(self, Cell { mut row, mut column }: Cell, extent: Extent) -> Cell {
        if self.has(Self::REVERSES_ROWS) {
            row = extent.rows as i32 - 1 - row;
        }
        if self.has(Self::REVERSES_COLUMNS) {
            column = extent.columns as i32 - 1 - column;
        }
        if self.has(Self::TRANSPOSES) {
            std::mem::swap(&mut row, &mut column);
        }
        Cell { row, column }
    }
}

impl CanonicalHash {
    /// The hashes of an empty board.
    pub fn new(extent: Extent) -> Self {
        let hash_of_sides = |number| {
            if Symmetry(number).has(Symmetry::TRANSPOSES) {
                hash((extent.columns, extent.rows))
            } else {
                hash((extent.rows, extent.columns))
            }
        };
        Self { extent, hashes: std::array::from_fn(hash_of_sides) }
    }

    /// Adds a part that covers some cells. `sort` tells apart a wall and a car, for example.
    pub fn add(&mut self, sort: impl Hash, cells: &[Cell]) {
        self.add_bound(sort, cells, &[]);
    }

    /// Adds a part that covers `cells`, and is bound for the cells of its `goal`.
    pub fn add_bound(&mut self, sort: impl Hash, cells: &[Cell], goal: &[Cell]) {
        let extent = self.extent;
        let sort = hash(sort);
        self.add_with(|symmetry| {
            let hash_of_cells =
                |cells: &[Cell]| sum(cells.iter().map(|cell| hash(symmetry.apply(*cell, extent))));
            hash((sort, hash_of_cells(cells), hash_of_cells(goal)))
        });
    }

    /// Adds a part whose hash under each symmetry the caller computes.
    pub fn add_with(&mut self, hash_of_part: impl Fn(Symmetry) -> u64) {
        for (number, total) in self.hashes.iter_mut().enumerate() {
            *total = total.wrapping_add(hash_of_part(Symmetry(number)));
        }
    }

    /// A hash that is equal for positions that differ only in their labels.
    pub fn oriented(&self) -> u64 {
        self.hashes[0]
    }

    /// A hash that is equal for positions that differ only in labels, mirroring or turning.
    pub fn canonical(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }
}
