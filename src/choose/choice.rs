//! A [`Choice`] describes which levels to take. `stream.rs` carries it out.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::ids::IdFilter;
use crate::host::Input;
use crate::message::{Message, Setting};
use crate::puzzle::{Level, Notation};
use crate::read::{BadLevel, Entry};
use crate::source::named_enum;

/// Which levels to take, and in what order. The default is all of them, as they come.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Choice {
    /// Only the levels with these ids.
    pub ids: Option<IdFilter>,
    /// Unless empty, only the levels whose solution has a length in one of these ranges.
    pub lengths: Vec<RangeInclusive<u32>>,
    /// Unless empty, only the levels with one of these difficulties. A level that names none has
    /// the [`Grade`](crate::Grade) of its length.
    pub difficulties: Vec<String>,
    /// Whether to take only one of the levels that are the same puzzle: renamed, mirrored or a
    /// few moves on.
    pub unique: bool,
    /// The most levels to take. They are drawn at random from those that fit.
    pub sample: Option<NonZeroUsize>,
    /// The sample's seed. The same seed draws the same sample from the same input.
    pub seed: u64,
    /// What to sort the levels by. With none, they keep the order of their inputs.
    pub sort: Option<SortKey>,
    /// Whether to number the chosen levels from 1.
    pub renumber: bool,
    /// Whether a book numbers the levels anew afterwards, so that repeated ids need no warning.
    pub(crate) is_renumbered_later: bool,
    /// Moves to play first. Lengths then count from the position after them.
    pub after: Option<String>,
    /// How moves are written.
    pub notation: Notation,
    /// Inputs whose levels, and all that are [like](crate::Exclusion) them, are left out. If one of
    /// them cannot be read, the choice gives only that error.
    pub exclude: Vec<Input>,
}

named_enum! {
    /// What levels can be sorted by.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum SortKey {
        /// The shortest solution first, and unsolved levels last
        Length = "length",
    }
}

impl Choice {
    /// Puts a level into this choice's notation, and plays the moves of `after` on it.
    pub(crate) fn prepare(&self, mut level: Level) -> Entry {
        level.puzzle = level.puzzle.in_notation(self.notation);
        let Some(moves) = &self.after else { return Ok(level) };
        level.after(moves).map_err(|illegal| {
            let parts = [Setting::AFTER.named(), illegal.to_string().into()];
            BadLevel::unsuited(&level, Message::new("in {}, {}", parts))
        })
    }
}
