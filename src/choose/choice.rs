//! Which levels to take.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::ids::IdFilter;
use crate::host::Input;
use crate::message::{Message, Setting};
use crate::puzzle::{Level, Notation};
use crate::read::{BadLevel, Entry};

/// Which levels to take, and in what order. The default is all of them, as they come.
///
/// ```
/// use stepbook::{Choice, Input, ReadOptions, Solver, SortKey};
///
/// let mut choice = Choice::default();
/// choice.lengths = vec![10..=20];
/// choice.sample = 3.try_into().ok();
/// (choice.sort, choice.renumber) = (Some(SortKey::Length), true);
///
/// let (pack, solver) = (Input::Pack("starter".into()), Solver::default());
/// let chosen = choice.among(vec![pack], ReadOptions::default(), &solver);
/// let ids: Vec<_> = chosen.map(|level| level.unwrap().id).collect();
/// assert_eq!(ids, ["1", "2", "3"]);
/// ```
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
    /// At most so many, drawn at random from those that fit.
    pub sample: Option<NonZeroUsize>,
    /// The same seed draws the same sample from the same input.
    pub seed: u64,
    /// What orders the levels, in place of their input.
    pub sort: Option<SortKey>,
    /// Whether to number the chosen levels from 1.
    pub renumber: bool,
    /// Moves to play first. Lengths then count from the position after them.
    pub after: Option<String>,
    /// How moves are written.
    pub notation: Notation,
    /// No level that is [like](crate::Exclusion) one of these. If they cannot be read, that is the
    /// only entry.
    pub exclude: Vec<Input>,
}

/// What levels can be sorted by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SortKey {
    /// The shortest solution first, and unsolved levels last
    Length,
}

impl Choice {
    /// One level in this choice's notation and position.
    #[doc(hidden)]
    pub fn prepare(&self, mut level: Level) -> Entry {
        level.puzzle = level.puzzle.in_notation(self.notation);
        let Some(moves) = &self.after else { return Ok(level) };
        level.after(moves).map_err(|illegal| {
            BadLevel::unsuited(
                &level,
                Message::new("in {}, {}", [Setting::After.named(), illegal.to_string().into()]),
            )
        })
    }
}
