//! This file sorts a book's puzzles into chapters.
//!
//! The author's own chapters come first, and each takes the next so many puzzles. The puzzles that
//! are left get one chapter for each difficulty. A difficulty is one of the five grades or a word
//! of the author's own, or it is unknown.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;

use super::options::ChapterOptions;
use crate::layout::difficulty::Difficulty;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::prose::Block;
use crate::puzzle::{Answer, Grade, Metric, chapter_facts};
use crate::scene::Colour;
use crate::source::is_same_name;

/// A chapter of puzzles.
pub(super) struct Chapter<'a> {
    pub name: String,
    /// The colour of its headings and of its puzzles' ids.
    pub colour: Colour,
    /// The median difficulty of its puzzles.
    pub difficulty: Difficulty,
    /// Whether all its puzzles have that difficulty.
    pub is_uniform: bool,
    /// The author's description of the chapter. A chapter that gathers one difficulty has none.
    pub options: Option<&'a ChapterOptions>,
    /// Its puzzles, of which there is at least one.
    pub entries: Vec<SolvedLevel<'a>>,
    facts: OnceCell<Vec<Phrase>>,
}

impl<'a> Chapter<'a> {
    /// The text that stands before the puzzles. A heading at its start is left out if the chapter
    /// has that heading as its name.
    pub fn text(&self) -> &'a [Block] {
        let Some(options) = self.options else { return &[] };
        let Some(text) = &options.text else { return &[] };
        let (heading, rest) = text.split_heading();
        let has_other_title = options.title.is_some() && options.title.as_deref() != heading;
        if has_other_title { &text.blocks } else { rest }
    }

    /// The number of its puzzles as a phrase, such as "12 puzzles".
    pub fn count_in_words(&self, style: &Style) -> String {
        style.say(&Phrase::new("book.count").counting(self.entries.len()))
    }

    pub fn answers(&self) -> Vec<&'a Answer> {
        self.entries.iter().map(|entry| entry.answer).collect()
    }

    /// Sentences that describe its puzzles.
    pub fn facts(&self) -> &[Phrase] {
        self.facts.get_or_init(|| chapter_facts(&self.answers()))
    }

    /// The number of puzzles on a page, if the author has given one for this chapter.
    pub fn per_page(&self) -> Option<NonZeroUsize> {
        self.options?.per_page
    }

    /// Whether the author has described the chapter, as opposed to one that gathers a difficulty.
    pub fn is_authored(&self) -> bool {
        self.options.is_some()
    }

    fn grade(&self) -> Option<Grade> {
        self.difficulty.grade
    }

    fn has_unknown_difficulty(&self) -> bool {
        self.difficulty.name.is_empty()
    }
}

/// Makes the author's chapters, and then a chapter for each difficulty among the other puzzles.
pub(super) fn sort_into_chapters<'a>(
    entries: Vec<SolvedLevel<'a>>,
    authored: &'a [ChapterOptions],
    style: &Style,
) -> Vec<Chapter<'a>> {
    let mut remaining = entries.into_iter();
    let mut chapters = Vec::new();
    for (index, options) in authored.iter().enumerate() {
        let entries: Vec<_> = remaining.by_ref().take(options.count).collect();
        if !entries.is_empty() {
            chapters.push(authored_chapter(options, index + 1, entries, style));
        }
    }
    chapters.extend(chapters_by_difficulty(remaining, style));
    chapters
}

/// Makes one of the author's chapters, in the colour of its median difficulty.
fn authored_chapter<'a>(
    options: &'a ChapterOptions,
    number: usize,
    entries: Vec<SolvedLevel<'a>>,
    style: &Style,
) -> Chapter<'a> {
    let mut difficulties: Vec<_> =
        entries.iter().map(|entry| Difficulty::of(entry, style)).collect();
    difficulties.sort_by_key(|difficulty| difficulty.grade);
    let median = &difficulties[difficulties.len() / 2];
    let is_uniform = difficulties.iter().all(|difficulty| difficulty == median);

    let heading = options.text.as_ref().and_then(|text| text.split_heading().0);
    let name = match options.title.as_deref().or(heading) {
        Some(name) => name.to_owned(),
        None => style.say(&Phrase::new("book.chapter").with("number", number.to_string())),
    };

    Chapter {
        name,
        colour: median.colour(style),
        difficulty: median.clone(),
        is_uniform,
        options: Some(options),
        entries,
        facts: OnceCell::new(),
    }
}

/// Makes a chapter for each difficulty.
///
/// The chapters are in the order of the grades, with the unknown difficulty last. If any difficulty
/// is a word of the author's own, they all stay in the order in which the levels first use them.
fn chapters_by_difficulty<'a>(
    entries: impl Iterator<Item = SolvedLevel<'a>>,
    style: &Style,
) -> Vec<Chapter<'a>> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for entry in entries {
        let difficulty = Difficulty::of(&entry, style);
        let name = if difficulty.name.is_empty() {
            style.word("book.title")
        } else {
            difficulty.name.clone()
        };
        match chapters.iter_mut().find(|chapter| is_same_name(&chapter.name, &name)) {
            Some(chapter) => chapter.entries.push(entry),
            None => chapters.push(Chapter {
                name,
                colour: difficulty.colour(style),
                difficulty,
                is_uniform: true,
                options: None,
                entries: vec![entry],
                facts: OnceCell::new(),
            }),
        }
    }

    let has_authors_word =
        |chapter: &Chapter| chapter.grade().is_none() && !chapter.has_unknown_difficulty();
    if !chapters.iter().any(has_authors_word) {
        chapters.sort_by_key(|chapter| (chapter.has_unknown_difficulty(), chapter.grade()));
    }
    chapters
}

/// Warns of each puzzle that is in two of the author's chapters, as can happen when both choose
/// from one pack. A puzzle may come twice within one chapter.
pub(super) fn warn_of_repeats(chapters: &[Chapter], style: &Style) {
    let mut first_uses = HashMap::new();
    for (index, chapter) in chapters.iter().enumerate() {
        if !chapter.is_authored() {
            continue;
        }
        for entry in &chapter.entries {
            let puzzle = &entry.level.puzzle;
            let key = (puzzle.kind().name(), puzzle.state.hash(Metric::Moves));
            let (first_chapter, first_id) = *first_uses.entry(key).or_insert((index, &entry.id));
            if first_chapter != index {
                style.warn(Warning::Repeated(first_id.clone(), entry.id.clone()));
            }
        }
    }
}
