//! What to assume about level files.

use crate::puzzle::{Kind, LevelFormat};

/// What to assume where a file does not say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of the one that the content shows.
    pub from: Option<LevelFormat>,
    /// Whether a level may have the id of an earlier one in its file. Otherwise it is bad.
    pub allow_repeated_ids: bool,
    /// The car that must leave, or several parted by commas.
    pub target: Option<String>,
    /// The kind of puzzle.
    pub kind: Option<&'static Kind>,
    /// The goal, as a level file would have it.
    pub goal: Option<String>,
    /// The columns and the rows of a board.
    pub size: Option<(usize, usize)>,
    /// The mark of an empty cell in a grid, beside the usual ones. It may be a space.
    pub empty: Option<String>,
}
