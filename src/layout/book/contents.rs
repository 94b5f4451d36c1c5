//! The levels of a book in their chapters, and all else that its parts are made from.

use super::options::{BookOptions, Solutions};
use crate::layout::difficulty::Difficulty;
use crate::layout::error::LayoutError;
use crate::layout::solved::{SolvedLevel, shared};
use crate::layout::style::Style;
use crate::puzzle::{Answer, Level, Metric, is_same_difficulty};

pub(super) struct Chapter<'a> {
    pub difficulty: Difficulty,
    pub entries: Vec<SolvedLevel<'a>>,
}

/// All that the parts of a book are made from.
pub(super) struct Book<'a> {
    pub title: String,
    pub author: Option<String>,
    pub chapters: Vec<Chapter<'a>>,
    /// One of each kind in the book.
    pub examples: Vec<SolvedLevel<'a>>,
    pub options: &'a BookOptions,
    pub style: &'a Style,
}

/// The grades in their order, and then the authors' own words from the shortest solutions up.
fn chapters<'a>(entries: Vec<SolvedLevel<'a>>, style: &Style) -> Vec<Chapter<'a>> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for entry in entries {
        let difficulty = Difficulty::of(&entry, style);
        match chapters
            .iter_mut()
            .find(|chapter| is_same_difficulty(&chapter.difficulty.name, &difficulty.name))
        {
            Some(chapter) => chapter.entries.push(entry),
            None => chapters.push(Chapter { difficulty, entries: vec![entry] }),
        }
    }
    chapters.sort_by_key(|chapter| {
        let moves: usize =
            chapter.entries.iter().map(|entry| entry.solution.length(Metric::Moves) as usize).sum();
        (
            chapter.difficulty.grade.is_none(),
            chapter.difficulty.grade,
            moves / chapter.entries.len(),
        )
    });
    chapters
}

/// Top, outer and bottom margins are alike.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    pub outer: f64,
    pub inner: f64,
}

impl<'a> Book<'a> {
    pub fn new(
        solved: &'a [(Level, Answer)],
        examples: &'a [(Level, Answer)],
        options: &'a BookOptions,
        style: &'a Style,
    ) -> Result<Self, LayoutError> {
        let levels = || solved.iter().map(|(level, _)| level);
        let mut chapters = chapters(SolvedLevel::all(solved)?, style);
        SolvedLevel::renumber(
            chapters.iter_mut().flat_map(|chapter| &mut chapter.entries),
            options.renumber,
            style,
        );
        let title = options.title.clone().or_else(|| shared(levels(), |level| &level.pack));
        Ok(Self {
            title: title.unwrap_or_else(|| style.word("book.title")),
            author: options.author.clone().or_else(|| shared(levels(), |level| &level.author)),
            examples: examples
                .iter()
                .map(|(level, answer)| SolvedLevel::new(level, answer))
                .collect::<Result<_, _>>()?,
            chapters,
            options,
            style,
        })
    }

    pub fn margins(&self) -> Margins {
        let settings = &self.style.template.book;
        Margins {
            outer: settings.margin.points(),
            inner: settings.margin.points() + settings.gutter.points(),
        }
    }

    pub fn has_puzzles(&self) -> bool {
        self.options.solutions != Solutions::Only
    }

    pub fn has_hints(&self) -> bool {
        self.options.hints.is_some() && self.has_puzzles()
    }

    pub fn has_solutions(&self) -> bool {
        self.options.solutions != Solutions::None
    }

    pub fn entries(&self) -> impl Iterator<Item = &SolvedLevel<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}
