//! The formats of level files.
//!
//! A [`LevelFormat`] is a name that the user can give. Behind it, a kind of puzzle has one or more
//! *grammars*. A grammar is a function that looks at some text, and offers a [`Reading`] of it: the
//! keys that the level would have in our own YAML.

use crate::source::named_enum;
use crate::source::{Assumptions, Drawing, Node, Reading, Token};

named_enum! {
    /// A way to write levels in a file.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum LevelFormat {
        /// Our own, for every kind
        Yaml = "yaml" | "yml" | "json",
        /// Grids of letters: x is the target, and o is a lorry
        Classic = "classic" | "grid" | "text" | "letters" | "theiling",
        /// Grids of letters typed into cells, and saved as CSV or TSV
        Spreadsheet = "spreadsheet" | "csv" | "tsv",
        /// Michael Fogleman's lines: A is the target, o is empty, and x is a wall
        Database = "database" | "fogleman",
        /// A list of cars with their places, as a table, packed or in JSON
        CarTable = "car-table" | "cars" | "table",
        /// Princeton's jams.txt
        Jams = "jams" | "princeton",
        /// A size, a car count and a grid, with target P and exit K
        MarkedExit = "marked-exit" | "marked",
        /// Grids of numbers for sliding tiles
        Tiles = "tiles" | "numbers",
        /// Planks format 1, of clickmazes
        Planks = "planks" | "clickmazes",
        /// A table of edges that are halves of pictures, such as R/T and R/B
        Halves = "halves",
        /// A size, then four numbers for each piece, with 0 for the rim
        Eternity = "eternity",
        /// Four numbers for each piece, and the pieces do not turn
        Tetravex = "tetravex",
        /// A tray of GNOME Klotski: * is the main piece, and dots are its goal
        Gnome = "gnome",
        /// Klotski in shape codes: 1 for the square, 2 for a single cell, ^v and <>
        ShapeCodes = "shape-codes",
        /// A game id of Simon Tatham's Fifteen, such as 3x3:4,1,3,7,2,5,0,8,6
        Tatham = "tatham",
    }
}

/// One way to write levels of one kind: the name that it goes by, and its grammar.
#[derive(Debug)]
pub(crate) struct Format(pub LevelFormat, pub Grammar);

/// Reads the level that begins at the first of some lines. That line is not blank.
type ReadLines = for<'a> fn(&[Token<'a>], Assumptions<'a>) -> Option<Reading<'a>>;

/// Checks one line of a database quickly, without reading its level.
///
/// It returns `None` if the line is no record, or has to be read in full at once. Otherwise the
/// reading can wait, and the inner option is the length of the solution, if the line states it.
type SkimLine = fn(Token, Assumptions) -> Option<Option<u32>>;

/// The function that reads a format, by the shape of the text that it takes. Each returns `None`
/// for text that is in another format.
#[derive(Debug)]
pub(crate) enum Grammar {
    /// A grammar that takes a level's lines apart by itself.
    Lines(ReadLines),
    /// A grammar for a database, with one level on each line.
    Record(SkimLine, ReadLines),
    /// A grammar for a grid of cells, from which any frame and headings have been taken off.
    Grid(for<'a> fn(&Drawing<'a>, Assumptions) -> Option<Reading<'a>>),
    /// A grammar for a JSON or YAML document that does not have our keys.
    Tree(for<'a> fn(&'a Node, Assumptions) -> Option<Reading<'a>>),
}
