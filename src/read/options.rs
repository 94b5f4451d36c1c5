//! The options for reading level files, which supply what a file does not say itself.

use crate::puzzle::{Kind, LevelFormat};
use crate::source::Encoding;

/// What to assume where a file does not say. A level that says otherwise is bad.
#[derive(Debug, Clone, Default, PartialEq)]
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
    /// Whether to take the likeliest reading of a level that could be more than one puzzle, and to
    /// say which in its [notes](crate::Level::notes). Otherwise such a level is bad, and its error
    /// [is a question](crate::InputError::is_question).
    pub guess: bool,
    /// The encoding of files. Without it they are UTF-8, or UTF-16 with a byte-order mark.
    pub encoding: Option<Encoding>,
    /// Whether a level's own kind, target, goal and size may differ from these options without an
    /// error. That suits files that are read only to be excluded.
    pub(crate) yields_to_file: bool,
}

impl ReadOptions {
    /// The options for levels that come from elsewhere, such as a diagram in a text. Only `guess`
    /// and `encoding` are kept, since the others describe particular levels.
    pub(crate) fn for_other_files(&self) -> Self {
        Self { guess: self.guess, encoding: self.encoding, ..Self::default() }
    }

    /// The same options for text that is Unicode already.
    pub(crate) fn without_encoding(&self) -> Self {
        Self { encoding: None, ..self.clone() }
    }
}
