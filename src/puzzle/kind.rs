//! A kind of puzzle, as the rest of the program sees it.

use std::ops::RangeInclusive;

use super::editor::Editor;
use super::format::Format;
use super::game::AnyState;
use super::generator::Generator;
use super::grade::Grade;
use super::method::{Heuristic, Metric};
use crate::message::Phrase;
use crate::source::{Fields, Problems};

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
    pub(crate) read: fn(&Fields) -> Result<AnyState, Problems>,
    /// Other programs' files of this kind.
    pub(crate) formats: &'static [Format],
    /// For each built-in theme that has any, its name and under it the kind's own colours, as YAML.
    pub(crate) colours: &'static str,
    pub(crate) editor: Editor,
    pub(crate) generator: Option<Generator>,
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

    /// The heuristics to choose from, if there is a choice.
    pub fn heuristics(&self) -> &'static [Heuristic] {
        self.heuristics
    }

    /// Whether pieces are moved, so that strategies apply and one solution can be shorter than
    /// another. Otherwise each is placed once.
    pub fn has_moves(&self) -> bool {
        self.has_moves
    }

    /// What a [`Part`](crate::Part) of this kind's levels can be.
    pub fn roles(&self) -> &'static [&'static str] {
        self.editor.roles
    }

    /// How to play, in a few paragraphs.
    pub fn rules(&self) -> Phrase {
        self.phrase("rules")
    }

    /// One of its own wordings, such as `rules`.
    pub(crate) fn phrase(&self, key: &str) -> Phrase {
        Phrase::new(format!("{}.{key}", self.name))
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
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}
