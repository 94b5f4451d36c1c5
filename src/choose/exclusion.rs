//! An [`Exclusion`] is a set of puzzles that must not come again, as in a second volume of a book.
//!
//! It holds only their *fingerprints*. Each puzzle has several of these hashes, and two puzzles
//! count as *alike* if they have one in common.

use std::sync::Arc;

use foldhash::HashSet;

use crate::host::{self, Input};
use crate::puzzle::Level;
use crate::read::{BadLevel, Entry, ReadOptions};
use crate::solve::SolveOptions;

/// A set of puzzles to avoid. A level is *like* one of them if it is the same puzzle, even with
/// other labels, mirrored, or a few moves on. Cloning is cheap.
///
/// ```
/// use stepbook::{Exclusion, Input, ReadOptions, SolveOptions};
///
/// let (pack, options) = (Input::Pack("classics".into()), ReadOptions::default());
/// let exclusion = Exclusion::read(&[pack.clone()], &options, &SolveOptions::default())?;
/// assert!(exclusion.covers(&pack.levels(&options).next().unwrap()?));
/// # Ok::<(), stepbook::BadLevel>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Exclusion {
    /// The inputs that were read, as a command line names them.
    pub(crate) names: Vec<String>,
    fingerprints: Arc<HashSet<u64>>,
}

impl Exclusion {
    /// Excludes all the levels of some inputs. Their format is found from their text, whatever
    /// `options` says. Only the number of jobs is taken from `limits`.
    ///
    /// A bad level is an error, since its puzzle could otherwise come again unnoticed.
    pub fn read(
        inputs: &[Input],
        options: &ReadOptions,
        limits: &SolveOptions,
    ) -> Result<Self, BadLevel> {
        let options = ReadOptions {
            from: None,
            allow_repeated_ids: true,
            yields_to_file: true,
            ..options.clone()
        };
        let names = inputs.iter().map(Input::name).collect();
        let levels = inputs.iter().flat_map(|input| input.levels(&options));

        let mut exclusion = Self { names, ..Self::default() };
        exclusion.add(levels, limits)?;
        Ok(exclusion)
    }

    /// Whether a level is like one of the excluded puzzles.
    pub fn covers(&self, level: &Level) -> bool {
        !self.is_empty() && self.shares(&level.puzzle.fingerprints())
    }

    /// Excludes some more levels. Only the number of jobs is taken from `limits`.
    pub(crate) fn with_levels(
        mut self,
        levels: impl Iterator<Item = Level>,
        limits: &SolveOptions,
    ) -> Self {
        self.add(levels.map(Ok), limits).expect("no level is bad");
        self
    }

    /// Adds the fingerprints of some levels, which are found in parallel. The first bad level ends
    /// it.
    fn add(
        &mut self,
        levels: impl Iterator<Item = Entry>,
        limits: &SolveOptions,
    ) -> Result<(), BadLevel> {
        let known = Arc::make_mut(&mut self.fingerprints);
        let fingerprints_of = |entry: Entry| entry.map(|level| level.puzzle.fingerprints());
        let take = |fingerprints: Result<Vec<u64>, BadLevel>| -> Result<(), BadLevel> {
            known.extend(fingerprints?);
            Ok(())
        };
        host::map_in_order(levels, limits.threads(), fingerprints_of, take, || ())
    }

    /// Excludes the puzzles of another exclusion too. The names of its inputs are not taken over.
    pub(crate) fn union(mut self, other: &Self) -> Self {
        Arc::make_mut(&mut self.fingerprints).extend(other.fingerprints.iter());
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fingerprints.is_empty()
    }

    /// Whether the puzzle with these fingerprints is like an excluded one.
    pub(crate) fn shares(&self, fingerprints: &[u64]) -> bool {
        fingerprints.iter().any(|fingerprint| self.fingerprints.contains(fingerprint))
    }
}
