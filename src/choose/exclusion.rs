//! Levels that must not come again.

use std::sync::Arc;

use foldhash::HashSet;

use crate::host::{self, Input};
use crate::puzzle::Level;
use crate::read::{BadLevel, Entry, ReadOptions};
use crate::solve::SolveOptions;

/// Puzzles to stay unlike: not the same, nor renamed, mirrored or a few moves on. Cloning is cheap.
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
    /// Its inputs, as a command line names them.
    pub(crate) names: Vec<String>,
    fingerprints: Arc<HashSet<u64>>,
}

impl Exclusion {
    /// All the levels of some inputs, whose format is found from their text. A bad one is an error,
    /// since it could come again in silence. Of `limits`, the jobs count.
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
        let mut exclusion =
            Self { names: inputs.iter().map(Input::name).collect(), ..Self::default() };
        exclusion.add(inputs.iter().flat_map(|input| input.levels(&options)), limits)?;
        Ok(exclusion)
    }

    /// Whether a level is like one of these.
    pub fn covers(&self, level: &Level) -> bool {
        !self.is_empty() && self.shares(&level.puzzle.fingerprints())
    }

    /// These puzzles and some more. Of `limits`, the jobs count.
    pub(crate) fn with_levels(
        mut self,
        levels: impl Iterator<Item = Level>,
        limits: &SolveOptions,
    ) -> Self {
        self.add(levels.map(Ok), limits).expect("no level is bad");
        self
    }

    fn add(
        &mut self,
        levels: impl Iterator<Item = Entry>,
        limits: &SolveOptions,
    ) -> Result<(), BadLevel> {
        let known = Arc::make_mut(&mut self.fingerprints);
        let of_entry = |entry: Entry| entry.map(|level| level.puzzle.fingerprints());
        host::map_in_order(
            levels,
            limits.threads(),
            of_entry,
            |own| own.map(|own| known.extend(own)),
            || (),
        )
    }

    /// The puzzles of both, under the names of this one.
    pub(crate) fn with(mut self, other: &Self) -> Self {
        Arc::make_mut(&mut self.fingerprints).extend(other.fingerprints.iter());
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fingerprints.is_empty()
    }

    pub(crate) fn shares(&self, fingerprints: &[u64]) -> bool {
        fingerprints.iter().any(|own| self.fingerprints.contains(own))
    }
}
