//! Levels with their solutions, as books, cards and diagrams take them.

use std::cell::OnceCell;

use super::error::LayoutError;
use super::limits::require_printable;
use super::qr_code;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Answer, Kind, Level, Playthrough};
use crate::scene::Picture;

/// A level with its solution, for a layout that has no place for one without.
#[derive(Clone)]
pub(super) struct SolvedLevel<'a> {
    /// The id to print.
    pub id: String,
    pub level: &'a Level,
    pub answer: &'a Answer,
    pub solution: &'a Playthrough,
    qr_code: OnceCell<Option<Picture>>,
}

impl<'a> SolvedLevel<'a> {
    pub fn new(level: &'a Level, answer: &'a Answer) -> Result<Self, LayoutError> {
        let solution = answer.solution().ok_or_else(|| LayoutError::Unsolved(level.id.clone()))?;
        Ok(Self { id: level.id.clone(), level, answer, solution, qr_code: OnceCell::new() })
    }

    pub fn all(solved: &'a [(Level, Answer)]) -> Result<Vec<Self>, LayoutError> {
        if solved.is_empty() {
            return Err(LayoutError::NoLevels);
        }
        let printable = |(level, answer): &'a (Level, Answer)| {
            let entry = Self::new(level, answer)?;
            require_printable(&level.id, entry.solution, false).map(|()| entry)
        };
        solved.iter().map(printable).collect()
    }

    pub fn is_length_proved(&self) -> bool {
        !self.level.puzzle.kind().has_moves || self.answer.is_shortest()
    }

    /// What stands beside the puzzle, in a book and on a card.
    pub fn length_in_words(&self, style: &Style) -> String {
        let mut length = self.answer.length_phrase();
        if !self.is_length_proved() {
            length = Phrase::new("book.at-most").with("length", length);
        }
        style.say(&Phrase::new("book.length").with("length", length))
    }

    /// It holds the printed id, so it must be asked for after renumbering.
    pub fn qr_code(&self, style: &Style) -> Option<Picture> {
        self.qr_code.get_or_init(|| qr_code::of(&self.id, self.level, style)).clone()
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

/// The title of the pack that all the levels are from, if there is one.
pub(super) fn shared_pack(solved: &[(Level, Answer)], style: &Style) -> Option<String> {
    shared(solved.iter().map(|(level, _)| level), |level| &level.pack)
        .map(|title| style.pack_title(&title))
}

/// The first puzzle of each kind.
pub(super) fn one_of_each_kind<'a>(
    entries: impl IntoIterator<Item = &'a SolvedLevel<'a>>,
) -> Vec<&'a SolvedLevel<'a>> {
    let mut firsts: Vec<&SolvedLevel> = Vec::new();
    for entry in entries {
        if firsts.iter().all(|first| first.level.puzzle.kind() != entry.level.puzzle.kind()) {
            firsts.push(entry);
        }
    }
    firsts
}

/// The rules of a kind that only some levels need, as far as these do.
pub(super) fn special_rules<'a>(
    kind: &Kind,
    entries: impl IntoIterator<Item = &'a SolvedLevel<'a>>,
) -> Vec<Phrase> {
    let mut rules = Vec::new();
    let puzzles =
        entries.into_iter().map(|entry| &entry.level.puzzle).filter(|puzzle| puzzle.kind() == kind);
    for rule in puzzles.flat_map(|puzzle| puzzle.state.special_rules()) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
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
