//! How a kind's positions are written down and told apart.

use std::collections::HashSet;

use serde_yaml::Value;

use super::canonical::CanonicalHash;
use super::editor::Setup;
use super::method::Metric;
use super::rules::Rules;
use crate::scene::{Colour, Theme};
use crate::source::{rows_of, split_rows};

/// The keys of a level file, in the order to write them.
pub(crate) type Keys = Vec<(&'static str, Value)>;

pub(crate) trait Serialise: Rules {
    /// The position as it would be typed.
    fn board(&self, at: &Self::Position, theme: &Theme) -> Vec<Vec<BoardCell>>;

    /// The position on one line. For a grid, that is what [`Input::Board`](crate::Input::Board)
    /// takes.
    fn board_line(&self, at: &Self::Position, theme: &Theme) -> String {
        let rows: Vec<Vec<_>> = self
            .board(at, theme)
            .into_iter()
            .map(|row| row.into_iter().map(|cell| cell.text).collect())
            .collect();
        typed_rows(&rows).join("/")
    }

    /// The position to reach on one line, for a kind that has a picture of it.
    fn goal_line(&self) -> Option<String> {
        None
    }

    /// The kind's own keys for a level that starts here, or why no file can hold this position.
    fn keys(&self, at: &Self::Position) -> Result<Keys, &'static str>;

    /// The same level as its parts, for a position that a file can hold.
    fn setup(&self, at: &Self::Position) -> Setup;

    /// All that makes this the puzzle that it is, which labels do not.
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

/// Spaces part the cells only if some mark is longer than one character.
pub(crate) fn typed_rows(rows: &[Vec<impl AsRef<str>>]) -> Vec<String> {
    let is_plain = rows.iter().flatten().all(|cell| cell.as_ref().chars().count() == 1);
    let row = |row: &Vec<_>| {
        row.iter().map(AsRef::as_ref).collect::<Vec<&str>>().join(if is_plain { "" } else { " " })
    };
    rows.iter().map(row).collect()
}

/// A grid as the value of a key: text, or lists of cells where text would be cut into other cells,
/// as with a piece that is called `/` or `…`.
pub(crate) fn grid(rows: &[Vec<impl AsRef<str>>]) -> Value {
    let typed = typed_rows(rows);
    // A single row of long labels would read as several rows.
    let end = if typed.len() == 1 && typed[0].contains(' ') { "/" } else { "\n" };
    let text = typed.join("\n") + end;
    let cells: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(AsRef::as_ref).collect()).collect();
    let read = split_rows(&rows_of(&text));
    let read: Vec<Vec<_>> =
        read.iter().map(|row| row.iter().map(|cell| cell.text).collect()).collect();
    if read == cells { text.into() } else { cells.into() }
}

/// The canonical hashes of a position and of the unsolved ones within so many moves of it.
pub(crate) fn hashes_within<S: Serialise>(
    rules: &S,
    start: &S::Position,
    moves: usize,
) -> Vec<u64> {
    // An open board has too many moves to follow them all, and on a large one each takes long.
    let most = (500_000 / rules.extent().area()).min(4000);
    let hash = |at: &S::Position| rules.canonical_hash(at, Metric::Moves).canonical();
    let (mut seen, mut frontier) = (HashSet::from([hash(start)]), vec![start.clone()]);
    for _ in 0..moves {
        let next = frontier
            .iter()
            .flat_map(|at| rules.successors(at, Metric::Moves).map(|(_, next)| next));
        let room = most.saturating_sub(seen.len());
        frontier = next
            .filter(|at| !rules.is_solved(at, Metric::Moves) && seen.insert(hash(at)))
            .take(room)
            .collect();
    }
    seen.into_iter().collect()
}
