//! Levels with their solutions, as books, cards and diagrams take them.

use super::error::LayoutError;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Answer, Level, Playthrough};

/// A level with its solution, for a layout that has no place for one without.
#[derive(Clone)]
pub(super) struct SolvedLevel<'a> {
    /// The id to print.
    pub id: String,
    pub level: &'a Level,
    pub answer: &'a Answer,
    pub solution: &'a Playthrough,
}

impl<'a> SolvedLevel<'a> {
    pub fn new(level: &'a Level, answer: &'a Answer) -> Result<Self, LayoutError> {
        let solution = answer.solution().ok_or_else(|| LayoutError::Unsolved(level.id.clone()))?;
        Ok(Self { id: level.id.clone(), level, answer, solution })
    }

    pub fn all(solved: &'a [(Level, Answer)]) -> Result<Vec<Self>, LayoutError> {
        if solved.is_empty() {
            return Err(LayoutError::NoLevels);
        }
        solved.iter().map(|(level, answer)| Self::new(level, answer)).collect()
    }

    /// What stands beside the puzzle, in a book and on a card.
    pub fn length_in_words(&self, style: &Style) -> String {
        style.say(&Phrase::new("book.length").with("length", self.answer.length_phrase()))
    }

    /// Numbers them from 1 if asked to, or if two have one id.
    pub fn renumber<'e>(
        entries: impl IntoIterator<Item = &'e mut Self>,
        is_asked: bool,
        style: &Style,
    ) where
        'a: 'e,
    {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut ids = std::collections::HashSet::new();
        let repeated =
            entries.iter().find(|entry| !ids.insert(&entry.id)).map(|entry| entry.id.clone());
        match repeated {
            _ if is_asked => {}
            Some(id) => style.warn(Warning::Renumbered(id)),
            None => return,
        }
        entries
            .into_iter()
            .zip(1..)
            .for_each(|(entry, number): (_, usize)| entry.id = number.to_string());
    }
}

/// What every level has the same of, if anything.
pub(super) fn shared<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    part: fn(&Level) -> &Option<String>,
) -> Option<String> {
    let mut parts = levels.into_iter().map(part);
    let first = parts.next()?;
    first.clone().filter(|_| parts.all(|other| other == first))
}
