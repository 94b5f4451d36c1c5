//! The list of puzzle kinds.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::generating::Generator;
use super::{Grade, Heuristic, Metric, Puzzle, blocks, edges, planks, tiles, traffic};
use crate::source::{BadValue, Fields, Problems};

static KINDS: &[&Kind] =
    &[&traffic::KIND, &blocks::KIND, &tiles::KIND, &planks::KIND, &edges::KIND];

/// A family of puzzles with the same rules, such as `traffic`.
#[derive(Debug)]
pub struct Kind {
    pub(crate) name: &'static str,
    /// The names of the toys, which work as kinds too.
    pub(crate) aliases: &'static [&'static str],
    /// The keys that a level of this kind may have, beside those of every level.
    pub(crate) keys: &'static [&'static str],
    pub(crate) metrics: &'static [Metric],
    /// Empty where there is nothing to choose.
    pub(crate) heuristics: &'static [Heuristic],
    pub(crate) has_moves: bool,
    /// The fewest moves of a level of each grade after the first.
    pub(crate) grades: [u32; 4],
    /// A level that is solved in a few moves, to explain the rules with.
    pub(crate) example: &'static str,
    /// Checks a level. A puzzle that exists is valid.
    pub(crate) read: fn(&Fields) -> Result<Puzzle, Problems>,
    pub(crate) generator: Generator,
}

impl Kind {
    pub(crate) const TRAFFIC: &Self = &traffic::KIND;

    /// The name that level files use.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways in which this kind's solutions can be counted.
    pub fn metrics(&self) -> &'static [Metric] {
        self.metrics
    }

    /// The heuristics to choose from, if there is a choice.
    pub fn heuristics(&self) -> &'static [Heuristic] {
        self.heuristics
    }

    /// Whether pieces are moved, so that strategies apply and one solution can be shorter than
    /// another. Otherwise each is placed once.
    pub fn has_moves(&self) -> bool {
        self.has_moves
    }

    /// The grade of a level whose shortest solution has so many moves.
    pub fn grade(&self, moves: u32) -> Grade {
        Grade::ALL[self.grades.partition_point(|fewest| *fewest <= moves)]
    }

    /// The moves that the shortest solution of a level of this grade can have.
    pub fn lengths(&self, grade: Grade) -> RangeInclusive<u32> {
        let fewest = (grade as usize).checked_sub(1).map_or(1, |easier| self.grades[easier]);
        fewest..=self.grades.get(grade as usize).map_or(u32::MAX, |harder| harder - 1)
    }

    /// Every kind under each of its names.
    pub(crate) fn by_name() -> Vec<(&'static str, &'static Kind)> {
        let names = |kind: &'static Kind| {
            kind.aliases.iter().chain([&kind.name]).map(move |name| (*name, kind))
        };
        KINDS.iter().copied().flat_map(names).collect()
    }
}

impl FromStr for &'static Kind {
    type Err = BadValue;

    fn from_str(name: &str) -> Result<Self, BadValue> {
        let found = Kind::by_name().into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let names = || KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ");
        found.map(|(_, kind)| kind).ok_or_else(|| BadValue(format!("the kinds are {}", names())))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}
