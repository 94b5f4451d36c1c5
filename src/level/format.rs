//! The formats of level files, and telling them by their content.

use super::outside::{car_table, clickmazes, database, eternity, halves, jams, marked_exit};
use super::text::{Text, remarks};

/// How many lines of titles and notes may stand above a file's data.
const LOOKAHEAD: usize = 200;

/// A way to write levels in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum LevelFormat {
    /// Our own, for every kind
    #[value(alias = "yml", alias = "json")]
    Yaml,
    /// Grids of letters: x is the target, and o is a lorry
    #[value(alias = "grid", alias = "text", alias = "letters", alias = "theiling")]
    Classic,
    /// Grids of letters typed into cells, and saved as CSV or TSV
    #[value(alias = "csv", alias = "tsv")]
    Spreadsheet,
    /// Michael Fogleman's lines: A is the target, o is empty, and x is a wall
    #[value(alias = "fogleman")]
    Database,
    /// A table of car, orientation, col, row and length
    #[value(alias = "cars", alias = "table")]
    CarTable,
    /// Princeton's jams.txt
    #[value(alias = "princeton")]
    Jams,
    /// A size, a car count and a grid, with target P and exit K
    #[value(alias = "marked")]
    MarkedExit,
    /// Grids of numbers for sliding tiles
    #[value(alias = "numbers")]
    Tiles,
    /// Planks format 1, of clickmazes
    #[value(alias = "clickmazes")]
    Planks,
    /// A table of edges that are halves of pictures, such as R/T and R/B
    Halves,
    /// A size, then four numbers for each piece, with 0 for the rim
    Eternity,
}

impl LevelFormat {
    /// The format of the first line that shows one. Whatever follows a board may be its comment,
    /// so the search ends there.
    pub(super) fn of(text: &mut Text) -> Self {
        let lines = text.coming(LOOKAHEAD);
        for start in 0..lines.len() {
            let (line, rest) = (lines[start], &lines[start..]);
            let signs = [
                (Self::Database, database::is_line(line)),
                (Self::CarTable, car_table::is_start(line)),
                (Self::Jams, jams::is_car(line)),
                (Self::Planks, clickmazes::is_start(line)),
                (Self::Halves, halves::is_start(line)),
                (Self::MarkedExit, marked_exit::is_start(rest)),
                (Self::Eternity, eternity::is_start(rest)),
                (Self::Classic, remarks::is_surely_board(rest)),
            ];
            if let Some((format, _)) = signs.into_iter().find(|(_, is_shown)| *is_shown) {
                return format;
            }
        }
        Self::Classic
    }
}
