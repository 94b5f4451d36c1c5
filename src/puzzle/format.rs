//! The formats of level files.

use crate::source::{Hints, Records, TextReader};

/// A way to write levels in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFormat {
    /// Our own, for every kind
    Yaml,
    /// Grids of letters: x is the target, and o is a lorry
    Classic,
    /// Grids of letters typed into cells, and saved as CSV or TSV
    Spreadsheet,
    /// Michael Fogleman's lines: A is the target, o is empty, and x is a wall
    Database,
    /// A table of car, orientation, col, row and length
    CarTable,
    /// Princeton's jams.txt
    Jams,
    /// A size, a car count and a grid, with target P and exit K
    MarkedExit,
    /// Grids of numbers for sliding tiles
    Tiles,
    /// Planks format 1, of clickmazes
    Planks,
    /// A table of edges that are halves of pictures, such as R/T and R/B
    Halves,
    /// A size, then four numbers for each piece, with 0 for the rim
    Eternity,
}

/// Another program's way to write levels of one kind.
#[derive(Debug)]
pub(crate) struct Format {
    pub name: LevelFormat,
    /// Whether the first of some lines that are not blank starts a file of this format.
    pub recognises: fn(&[&str]) -> bool,
    pub read: fn(TextReader, Hints) -> Records,
}
