//! A [`Pupil`] is one row of a class list.

use std::ops::RangeInclusive;

use crate::message::Message;
use crate::source::{InputError, is_same_name, range_text};

#[derive(Debug, Clone)]
pub(crate) struct Pupil {
    /// A copy that is printed for nobody in particular has no name.
    pub name: Option<String>,
    pub ability: Ability,
    /// What messages call the list or the option that the pupil comes from.
    pub(super) origin: String,
    /// The line of the pupil's row in that list.
    pub(super) line: Option<usize>,
}

/// The puzzles that a pupil is to get. By default any will do.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ability {
    pub difficulty: Option<String>,
    /// The lengths that the shortest solution may have.
    pub lengths: Option<RangeInclusive<u32>>,
}

impl Pupil {
    /// A pupil of whom nothing is known. `origin` is the place of the option that asks for one.
    pub fn unnamed(origin: &str) -> Self {
        Self { name: None, ability: Ability::default(), origin: origin.to_owned(), line: None }
    }

    /// An error at the pupil's row.
    pub fn error(&self, cause: Message) -> InputError {
        match self.line {
            Some(line) => InputError::on_line(&self.origin, line, cause),
            None => InputError::whole(&self.origin, cause),
        }
    }
}

impl Ability {
    /// Whether a puzzle of this difficulty and this length is one for the pupil.
    pub fn suits(&self, difficulty: Option<&str>, length: Option<u32>) -> bool {
        let has_difficulty =
            |wanted: &String| difficulty.is_some_and(|own| is_same_name(own, wanted));
        let has_length =
            |wanted: &RangeInclusive<u32>| length.is_some_and(|own| wanted.contains(&own));
        self.difficulty.as_ref().is_none_or(has_difficulty)
            && self.lengths.as_ref().is_none_or(has_length)
    }

    /// The ability as a key names it: the difficulty, or else the lengths, such as "6–9".
    pub fn name(&self) -> Option<String> {
        let lengths = self.lengths.as_ref().map(|lengths| range_text(lengths).replace("..", "–"));
        self.difficulty.clone().or(lengths)
    }

    /// The ability as a message names it, such as "of difficulty Beginner".
    pub fn description(&self) -> Option<String> {
        let difficulty = self.difficulty.as_ref().map(|word| format!("difficulty `{word}`"));
        let lengths =
            self.lengths.as_ref().map(|lengths| format!("length {}", range_text(lengths)));
        let both =
            [difficulty, lengths].into_iter().flatten().reduce(|a, b| format!("{a} and {b}"));
        both.map(|both| format!("of {both}"))
    }
}
