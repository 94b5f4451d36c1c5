//! How a kind writes a position down, as text, as the keys of a level file or as parts, and how it
//! tells two positions apart.

use std::collections::HashSet;

use serde_yaml::Value;

use super::canonical::CanonicalHash;
use super::method::Metric;
use super::rules::Rules;
use super::setup::Setup;
use crate::scene::{Colour, Theme};
use crate::source::{rows_of, split_rows};

/// The limits of [`hashes_within`]. An open board has too many moves to follow them all, and on a
/// large board each position takes long to hash.
const MOST_HASHED_POSITIONS: usize = 4000;
const MOST_HASHED_CELLS: usize = 500_000;

/// The keys of a level file with their values, in the order to write them.
pub(crate) type Keys = Vec<(&'static str, Value)>;

pub(crate) trait Serialise: Rules {
    /// The position as rows of text cells, as it would be typed.
    fn board(&self, at: &Self::Position, theme: &Theme) -> Vec<Vec<BoardCell>>;

    /// The position on one line. For a grid, that is what [`Input::Board`](crate::Input::Board)
    /// takes.
    fn board_line(&self, at: &Self::Position, theme: &Theme) -> String {
        let texts = |row: Vec<BoardCell>| row.into_iter().map(|cell| cell.text).collect();
        let rows: Vec<Vec<String>> = self.board(at, theme).into_iter().map(texts).collect();
        typed_rows(&rows).join("/")
    }

    /// The position to reach on one line, for a kind that has a picture of it.
    fn goal_line(&self) -> Option<String> {
        None
    }

    /// The kind's own keys for a level that starts here, or why no file can hold this position.
    fn keys(&self, at: &Self::Position) -> Result<Keys, &'static str>;

    /// The parts of a level that starts here. The position must be one that a file can hold.
    fn setup(&self, at: &Self::Position) -> Setup;

    /// Hashes everything that makes this the puzzle that it is. Labels must be left out.
    fn canonical_hash(&self, at: &Self::Position, metric: Metric) -> CanonicalHash;
}

/// One cell of a board written as text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct BoardCell {
    /// The piece's label, or the mark of an empty cell or a wall.
    pub text: String,
    /// The piece's colour.
    pub colour: Option<Colour>,
}

impl BoardCell {
    pub(crate) fn new(text: impl Into<String>, colour: Option<Colour>) -> Self {
        Self { text: text.into(), colour }
    }
}

/// Each row of a grid as a line of text. There are spaces between the cells only if some cell is
/// not a single character.
pub(crate) fn typed_rows(rows: &[Vec<impl AsRef<str>>]) -> Vec<String> {
    let are_all_single = rows.iter().flatten().all(|cell| cell.as_ref().chars().count() == 1);
    let separator = if are_all_single { "" } else { " " };
    rows.iter().map(|row| as_strs(row).join(separator)).collect()
}

fn as_strs(row: &[impl AsRef<str>]) -> Vec<&str> {
    row.iter().map(AsRef::as_ref).collect()
}

/// A grid as the value of a key. That is one text if it reads back as the same cells, and otherwise
/// a list of lists, as it must be for a piece that is called `/` or `…`.
pub(crate) fn grid(rows: &[Vec<impl AsRef<str>>]) -> Value {
    let lines = typed_rows(rows);
    // Without a slash at its end, a single row of long labels would read as several rows.
    let end = if lines.len() == 1 && lines[0].contains(' ') { "/" } else { "\n" };
    let text = lines.join("\n") + end;

    let cells: Vec<_> = rows.iter().map(|row| as_strs(row)).collect();
    if reads_back_as(&text, &cells) { text.into() } else { cells.into() }
}

fn reads_back_as(text: &str, cells: &[Vec<&str>]) -> bool {
    let read = split_rows(&rows_of(text));
    let read: Vec<Vec<_>> =
        read.iter().map(|row| row.iter().map(|cell| cell.text).collect()).collect();
    read == cells
}

/// The canonical hashes of a position and of the unsolved positions within so many moves of it, by
/// breadth-first search. The search stops early if there are too many.
pub(crate) fn hashes_within<S: Serialise>(
    rules: &S,
    start: &S::Position,
    moves: usize,
) -> Vec<u64> {
    let most_positions = (MOST_HASHED_CELLS / rules.extent().area()).min(MOST_HASHED_POSITIONS);
    let hash = |at: &S::Position| rules.canonical_hash(at, Metric::Moves).canonical();

    let mut seen = HashSet::from([hash(start)]);
    let mut frontier = vec![start.clone()];
    'search: for _ in 0..moves {
        let mut next_frontier = Vec::new();
        for at in &frontier {
            for (_, next) in rules.successors(at, Metric::Moves) {
                if seen.len() >= most_positions {
                    break 'search;
                }
                if !rules.is_solved(&next, Metric::Moves) && seen.insert(hash(&next)) {
                    next_frontier.push(next);
                }
            }
        }
        frontier = next_frontier;
    }
    seen.into_iter().collect()
}
