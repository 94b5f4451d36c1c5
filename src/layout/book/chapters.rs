//! Sorting a book's puzzles into chapters.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use super::options::ChapterOptions;
use crate::layout::difficulty::Difficulty;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::prose::{Block, Prose};
use crate::puzzle::{Metric, is_same_difficulty};
use crate::scene::Colour;

pub(super) struct Chapter<'a> {
    pub name: String,
    pub colour: Colour,
    /// That of all its puzzles, if they share one.
    pub difficulty: Option<Difficulty>,
    /// None for a chapter that only gathers the puzzles of a difficulty.
    pub own: Option<&'a ChapterOptions>,
    pub entries: Vec<SolvedLevel<'a>>,
}

impl<'a> Chapter<'a> {
    /// Without a title, the text's own heading has become the chapter's name.
    pub fn text(&self) -> &'a [Block] {
        match self.own.and_then(|own| Some((own.title.as_ref(), own.text.as_ref()?))) {
            Some((title, text)) if title.is_none_or(|title| text.titled().0 == Some(title)) => {
                text.titled().1
            }
            Some((_, text)) => &text.blocks,
            None => &[],
        }
    }

    pub fn count_in_words(&self, style: &Style) -> String {
        style.say(&Phrase::new("book.count").counting(self.entries.len()))
    }

    pub fn per_page(&self) -> Option<NonZeroUsize> {
        self.own?.per_page
    }
}

/// The author's chapters, and then one for each difficulty among the puzzles that are left.
pub(super) fn of<'a>(
    entries: Vec<SolvedLevel<'a>>,
    own: &'a [ChapterOptions],
    style: &Style,
) -> Vec<Chapter<'a>> {
    let mut entries = entries.into_iter();
    let mut chapters = Vec::new();
    for (own, number) in own.iter().zip(1_usize..) {
        let entries: Vec<_> = entries.by_ref().take(own.count).collect();
        let mut difficulties: Vec<_> =
            entries.iter().map(|entry| Difficulty::of(entry, style)).collect();
        difficulties.sort_by_key(|difficulty| difficulty.grade);
        let Some(median) = difficulties.get(difficulties.len() / 2) else { continue };
        let difficulty = difficulties.iter().all(|other| other == median).then(|| median.clone());
        let heading = own.text.as_ref().map(Prose::titled).and_then(|(heading, _)| heading);
        let name = own.title.as_deref().or(heading).map_or_else(
            || style.say(&Phrase::new("book.chapter").with("number", number.to_string())),
            str::to_owned,
        );
        chapters.push(Chapter {
            name,
            colour: median.colour(style),
            difficulty,
            own: Some(own),
            entries,
        });
    }
    chapters.extend(by_difficulty(entries, style));
    chapters
}

/// The five grades have an order of their own, and the puzzles whose grade is not certain follow
/// them. Other words have the order of the levels.
fn by_difficulty<'a>(
    entries: impl Iterator<Item = SolvedLevel<'a>>,
    style: &Style,
) -> Vec<Chapter<'a>> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for entry in entries {
        let difficulty = Difficulty::of(&entry, style);
        let name = match difficulty.name.is_empty() {
            true => style.word("book.title"),
            false => difficulty.name.clone(),
        };
        match chapters.iter_mut().find(|chapter| is_same_difficulty(&chapter.name, &name)) {
            Some(chapter) => chapter.entries.push(entry),
            None => chapters.push(Chapter {
                name,
                colour: difficulty.colour(style),
                difficulty: Some(difficulty),
                own: None,
                entries: vec![entry],
            }),
        }
    }
    let grade = |chapter: &Chapter| chapter.difficulty.as_ref()?.grade;
    let is_unknown = |chapter: &Chapter| chapter.difficulty.iter().all(|own| own.name.is_empty());
    if chapters.iter().all(|chapter| grade(chapter).is_some() || is_unknown(chapter)) {
        chapters.sort_by_key(|chapter| (is_unknown(chapter), grade(chapter)));
    }
    chapters
}

/// Chapters that choose from one pack can overlap.
pub(super) fn warn_of_repeats(chapters: &[Chapter], style: &Style) {
    let mut seen = HashMap::new();
    for (index, chapter) in chapters.iter().enumerate().filter(|(_, chapter)| chapter.own.is_some())
    {
        for entry in &chapter.entries {
            let puzzle = &entry.level.puzzle;
            let (first, id) = *seen
                .entry((puzzle.kind().name(), puzzle.state.hash(Metric::Moves)))
                .or_insert((index, &entry.id));
            if first != index {
                style.warn(Warning::Repeated(id.clone(), entry.id.clone()));
            }
        }
    }
}
