//! What the search for the next level in a text has found.

use std::ops::Range;

use super::listed::Listed;
use crate::puzzle::Format;
use crate::source::InputError;

/// Some lines of a window that are not just a person's words.
pub(super) enum Found {
    Level(FoundLevel),
    /// The indices of lines that look like data, but are in no known format. There is at least one.
    UnknownData(Range<usize>),
}

impl Found {
    /// The indices of its lines in the window.
    pub fn lines(&self) -> Range<usize> {
        match self {
            Self::Level(level) => level.lines.clone(),
            Self::UnknownData(lines) => lines.clone(),
        }
    }

    pub fn into_level(self) -> Option<FoundLevel> {
        match self {
            Self::Level(level) => Some(level),
            Self::UnknownData(_) => None,
        }
    }
}

/// A level, valid or not, with what the scanner needs to know about its text.
pub(super) struct FoundLevel {
    pub listed: Listed,
    /// The indices of the level's lines in the window.
    pub lines: Range<usize>,
    /// The format that read the level, if any did.
    pub format: Option<&'static Format>,
    /// The header of the level's table, which holds for the next level too.
    pub header: Option<String>,
    /// Whether the level is a grid with no number above it and no goal below it. Two such grids may
    /// be one level's start and goal.
    pub is_bare_grid: bool,
    /// Whether the level is a grid under a heading that names a level, as `Start:` does not.
    pub is_named: bool,
    /// Whether one more option would make the level valid, which shows that it was meant as one.
    pub is_near_miss: bool,
}

impl FoundLevel {
    pub fn new(listed: Listed, lines: Range<usize>, format: Option<&'static Format>) -> Self {
        Self {
            listed,
            lines,
            format,
            header: None,
            is_bare_grid: false,
            is_named: false,
            is_near_miss: false,
        }
    }

    /// Makes a bad level of some lines, with one error and no format.
    pub fn refused(error: InputError, id: Option<String>, lines: Range<usize>) -> Self {
        Self::new(Listed::refused(error, id), lines, None)
    }

    /// Whether the level has no errors. It may still have questions.
    pub fn is_valid(&self) -> bool {
        self.listed.errors() == 0
    }
}
