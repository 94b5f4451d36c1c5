//! The formats of level files.

use crate::source::{Drawing, Hints, Node, Reading, Token};

/// A way to write levels in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A list of cars with their places, as a table, packed or in JSON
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
    /// Four numbers for each piece, and the pieces do not turn
    Tetravex,
    /// A tray of GNOME Klotski: * is the main piece, and dots are its goal
    Gnome,
    /// Klotski in shape codes: 1 for the square, 2 for a single cell, ^v and <>
    ShapeCodes,
    /// A game id of Simon Tatham's Fifteen, such as 3x3:4,1,3,7,2,5,0,8,6
    Tatham,
}

/// One way to write levels of one kind.
#[derive(Debug)]
pub(crate) struct Format(pub LevelFormat, pub Grammar);

type OfLines = for<'a> fn(&[Token<'a>], Hints<'a>) -> Option<Reading<'a>>;

/// It offers no reading of text that is in another format.
#[derive(Debug)]
pub(crate) enum Grammar {
    /// Of a level that begins with the first of some lines, which is not blank.
    Lines(OfLines),
    /// The same for a database. The first function skims a line: if it is sound, its reading can
    /// wait, and it may state the length of its solution.
    Record(fn(Token, Hints) -> Option<Option<u32>>, OfLines),
    Grid(for<'a> fn(&Drawing<'a>, Hints) -> Option<Reading<'a>>),
    /// Of a JSON or YAML document that is not ours.
    Tree(for<'a> fn(&'a Node, Hints) -> Option<Reading<'a>>),
}
