//! The list of puzzle kinds.

use super::{Metric, Puzzle, traffic};
use crate::source::{Fields, Problems};

static KINDS: &[&Kind] = &[&traffic::KIND];

/// A family of puzzles with the same rules, such as `traffic`.
#[derive(Debug)]
pub struct Kind {
    pub(crate) name: &'static str,
    /// The names of the toys, which work as kinds too.
    pub(crate) aliases: &'static [&'static str],
    /// The keys that a level of this kind may have, beside those of every level.
    pub(crate) keys: &'static [&'static str],
    pub(crate) metrics: &'static [Metric],
    /// Checks a level. A puzzle that exists is valid.
    pub(crate) read: fn(&Fields) -> Result<Puzzle, Problems>,
}

impl Kind {
    /// The name that level files use.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways in which this kind's solutions can be counted.
    pub fn metrics(&self) -> &'static [Metric] {
        self.metrics
    }

    /// Every kind under each of its names.
    pub(crate) fn by_name() -> Vec<(&'static str, &'static Kind)> {
        let names = |kind: &'static Kind| {
            kind.aliases.iter().chain([&kind.name]).map(move |name| (*name, kind))
        };
        KINDS.iter().copied().flat_map(names).collect()
    }
}
