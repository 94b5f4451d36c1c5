//! A level together with its solution, as books, worksheets, cards and diagrams take it. The
//! layouts call one an *entry*. This file also finds what a list of entries has in common.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::error::LayoutError;
use super::limits::require_printable;
use super::qr_code;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Answer, Kind, Level, Metric, Playthrough};
use crate::scene::{Document, Page, Picture};

/// A level with its solution, for a layout that cannot show an unsolved level.
#[derive(Clone)]
pub(super) struct SolvedLevel<'a> {
    /// The id to print, which is the level's own unless the entries were renumbered.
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

    /// Fails if there are no levels, or if one has no solution or one that is too long to print.
    pub fn all(solved: &'a [(Level, Answer)]) -> Result<Vec<Self>, LayoutError> {
        if solved.is_empty() {
            return Err(LayoutError::NoLevels);
        }
        let mut entries = Vec::with_capacity(solved.len());
        for (level, answer) in solved {
            let entry = Self::new(level, answer)?;
            require_printable(&level.id, entry.solution, false)?;
            entries.push(entry);
        }
        Ok(entries)
    }

    pub fn kind(&self) -> &'static Kind {
        self.level.puzzle.kind()
    }

    /// Whether it is certain that no solution is shorter than this one.
    pub fn is_length_proved(&self) -> bool {
        self.kind().counts_pieces() || self.answer.is_shortest()
    }

    /// The length as it stands beside the puzzle in a book or on a card. One that is not proved is
    /// given as an upper bound.
    pub fn length_in_words(&self, style: &Style) -> String {
        let mut length = self.answer.length_phrase();
        if !self.is_length_proved() {
            length = Phrase::new("book.at-most").with("length", length);
        }
        style.say(&Phrase::new("book.length").with("length", length))
    }

    /// The *par*, which is the proved fewest moves, unless the template hides lengths.
    pub fn par(&self, style: &Style) -> Option<usize> {
        let counts_moves = !self.kind().counts_pieces() && self.answer.metric == Metric::Moves;
        let is_shown =
            counts_moves && self.is_length_proved() && !self.length_in_words(style).is_empty();
        self.answer.length().filter(|_| is_shown).map(|length| length as usize)
    }

    /// The length as a par, such as "Par 12", if it is one. `key` names the wording. Children are
    /// told the number of moves, so a look with scenery has no par.
    pub fn par_in_words(&self, key: &str, style: &Style) -> String {
        match self.par(style) {
            Some(par) if !style.look().scenery => {
                style.say(&Phrase::new(key).with("number", par.to_string()))
            }
            _ => self.length_in_words(style),
        }
    }

    /// The level's QR code, if it is to have one. The code holds the printed id and is made only
    /// once, so it must not be asked for before [`renumber`](Self::renumber).
    pub fn qr_code(&self, style: &Style) -> Option<Picture> {
        self.qr_code.get_or_init(|| qr_code::of(&self.id, self.level, style)).clone()
    }

    /// Numbers the entries from 1 if that is asked for, or with a warning if two have the same id.
    pub fn renumber<'e>(
        entries: impl IntoIterator<Item = &'e mut Self>,
        is_asked: bool,
        style: &Style,
    ) where
        'a: 'e,
    {
        let entries: Vec<_> = entries.into_iter().collect();
        if !is_asked {
            let mut ids = HashSet::new();
            let Some(repeat) = entries.iter().find(|entry| !ids.insert(&entry.id)) else { return };
            style.warn(Warning::Renumbered(repeat.id.clone()));
        }
        for (entry, number) in entries.into_iter().zip(1_usize..) {
            entry.id = number.to_string();
        }
    }
}

/// The title of the pack that all the levels are from, if there is one.
pub(super) fn shared_pack(solved: &[(Level, Answer)], style: &Style) -> Option<String> {
    shared(solved.iter().map(|(level, _)| level), |level| &level.pack)
        .map(|title| style.pack_title(&title))
}

/// The author of all the levels, if they have the same one.
pub(super) fn shared_author(solved: &[(Level, Answer)]) -> Option<String> {
    shared(solved.iter().map(|(level, _)| level), |level| &level.author)
}

/// Makes a document of pages that show solutions. It is named after its only level, or else after the
/// pack of its levels. It fails if there are no levels.
pub(super) fn document_of_solutions(
    solved: &[(Level, Answer)],
    pages: Vec<Page>,
    style: &Style,
) -> Result<Document, LayoutError> {
    let title = match solved {
        [] => return Err(LayoutError::NoLevels),
        [(only, _)] => style.title_of(only),
        _ => shared_pack(solved, style).unwrap_or_else(|| style.word("solutions")),
    };
    Ok(Document { author: shared_author(solved), ..Document::new(title, pages) })
}

/// The first puzzle of each kind.
pub(super) fn one_of_each_kind<'a>(
    entries: impl IntoIterator<Item = &'a SolvedLevel<'a>>,
) -> Vec<&'a SolvedLevel<'a>> {
    let mut firsts: Vec<&SolvedLevel> = Vec::new();
    for entry in entries {
        if firsts.iter().all(|first| first.kind() != entry.kind()) {
            firsts.push(entry);
        }
    }
    firsts
}

/// The rules of things that only some levels of a kind have, such as walls, as far as the entries
/// of that kind need them. Each is given once.
pub(super) fn special_rules<'a>(
    kind: &Kind,
    entries: impl IntoIterator<Item = &'a SolvedLevel<'a>>,
) -> Vec<Phrase> {
    let mut rules = Vec::new();
    for entry in entries.into_iter().filter(|entry| entry.kind() == kind) {
        for rule in entry.level.puzzle.state.special_rules() {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
    }
    rules
}

/// The value of a field, such as the author, if all levels have the same.
pub(super) fn shared<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    field: fn(&Level) -> &Option<String>,
) -> Option<String> {
    let mut values = levels.into_iter().map(field);
    let first = values.next()?;
    if values.all(|other| other == first) { first.clone() } else { None }
}
