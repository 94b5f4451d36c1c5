//! A [`Book`] is the manuscript from which the pages and the cover are set: the puzzles in their
//! chapters, the author's texts, and the options with their defaults filled in.
//!
//! An *entry* is one of the book's puzzles, with its solution and the id that is printed for it.

use std::cell::OnceCell;
use std::num::NonZeroUsize;

use kurbo::Size;

use super::chapters::{self, Chapter};
use super::options::{BookOptions, Solutions};
use crate::layout::error::LayoutError;
use crate::layout::prose::{self, Chunk, ProseSetter};
use crate::layout::rungs::Rung;
use crate::layout::solved::{SolvedLevel, shared, shared_pack};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::prose::{Block, Prose};
use crate::puzzle::{Answer, Level, choose_nudges};
use crate::scene::TextStyle;
use crate::template::{Columns, CoverDesign, Press, PressRules, Stock};

/// All that the parts of a book are made from.
pub(super) struct Book<'a> {
    pub title: String,
    pub author: Option<String>,
    pub chapters: Vec<Chapter<'a>>,
    /// A small level of each kind in the book, for the pages of rules.
    pub examples: Vec<SolvedLevel<'a>>,
    pub options: &'a BookOptions,
    pub style: &'a Style,
    /// The nudge of each puzzle, chapter by chapter. They take searches to find, and a book for a
    /// press may be paginated several times.
    nudges: OnceCell<Vec<Vec<Option<Phrase>>>>,
}

/// How a book is printed on demand.
#[derive(Clone, Copy)]
pub(super) struct PrintJob<'a> {
    /// The requirements of the service that prints it.
    pub rules: &'a PressRules,
    /// The paper and the ink of the interior.
    pub stock: Stock,
}

/// Where the lines of a paragraph end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineBreaks {
    /// Each line is filled, as in running text.
    Reflowed,
    /// A line also ends wherever the author ended one, as in a dedication.
    AsTyped,
}

impl<'a> Book<'a> {
    /// Sorts the levels into chapters, and numbers them in that order if they need new numbers.
    pub fn new(
        solved: &'a [(Level, Answer)],
        examples: &'a [(Level, Answer)],
        options: &'a BookOptions,
        style: &'a Style,
    ) -> Result<Self, LayoutError> {
        let entries = SolvedLevel::all(solved)?;
        let mut chapters = chapters::sort_into_chapters(entries, &options.chapters, style);
        let entries = chapters.iter_mut().flat_map(|chapter| &mut chapter.entries);
        SolvedLevel::renumber(entries, options.renumber, style);

        let title = options.title.clone().or_else(|| shared_pack(solved, style));
        let title = title.unwrap_or_else(|| style.word("book.title"));
        let levels = solved.iter().map(|(level, _)| level);
        let author = options.author.clone().or_else(|| shared(levels, |level| &level.author));

        let mut solved_examples = Vec::new();
        for (level, answer) in examples {
            solved_examples.push(SolvedLevel::new(level, answer)?);
        }

        Ok(Self {
            title,
            author,
            chapters,
            examples: solved_examples,
            options,
            style,
            nudges: OnceCell::new(),
        })
    }

    /// Warns of what the interior's texts cannot show, and of puzzles that two chapters share.
    pub fn warn_of_texts_and_repeats(&self) {
        let mut texts: Vec<&Prose> = Vec::new();
        texts.extend(&self.options.copyright);
        texts.extend(&self.options.front);
        texts.extend(&self.options.dedication);
        texts.extend(self.options.chapters.iter().filter_map(|chapter| chapter.text.as_ref()));
        texts.extend(&self.options.back);
        for text in texts {
            prose::warn_of(text, self.style);
        }

        chapters::warn_of_repeats(&self.chapters, self.style);
    }

    /// The author's subtitle, or else one that counts the puzzles.
    pub fn subtitle(&self) -> String {
        if let Some(subtitle) = &self.options.subtitle {
            return subtitle.clone();
        }
        let key = if self.has_puzzles() { "book.subtitle" } else { "book.key-subtitle" };
        self.style.say(&Phrase::new(key).counting(self.entries().count()))
    }

    /// The author's subtitle, or else a sentence on what the reader does in the book's first puzzle.
    pub fn tagline(&self) -> String {
        let of_kind = || self.style.say(&self.chapters[0].entries[0].kind().phrase("tagline"));
        self.options.subtitle.clone().unwrap_or_else(of_kind)
    }

    /// The series and the volume, as far as the book has them, such as "Road Puzzles · Book 2".
    pub fn place_in_series(&self) -> Option<String> {
        let number = |volume: NonZeroUsize| match self.cover_design() {
            // The front of a poster has a word of its own, with which the other places must agree.
            CoverDesign::Poster => format!("{} {volume}", self.style.word("look.volume")),
            _ => self.style.say(&Phrase::new("look.book").with("number", volume.to_string())),
        };
        let parts = [self.options.series.clone(), self.options.volume.map(number)];
        parts.into_iter().flatten().reduce(|series, number| format!("{series} · {number}"))
    }

    /// The few words for the foot of the front cover, if there are any.
    pub fn cover_label(&self) -> Option<&str> {
        self.options.cover.as_ref()?.label.as_deref()
    }

    /// Sets one of the author's texts, which may show the book's puzzles. `room` is the width of a
    /// line and the height of a page.
    pub fn typeset(
        &self,
        blocks: &[Block],
        font: TextStyle,
        room: Size,
        line_breaks: LineBreaks,
    ) -> Result<Vec<Chunk>, LayoutError> {
        let puzzles: Vec<_> = self.entries().collect();
        let keeps_lines = line_breaks == LineBreaks::AsTyped;
        let is_for_press = self.print_job().is_some();
        ProseSetter { font, room, keeps_lines, is_for_press, puzzles: &puzzles, style: self.style }
            .chunks(blocks)
    }

    /// How the book is printed on demand, if it has a wrap-around cover or its template says
    /// `press: true`.
    pub fn print_job(&self) -> Option<PrintJob<'a>> {
        let template = &self.style.template;
        let (press, stock) = match &self.options.cover {
            Some(cover) => (cover.press, cover.stock),
            None if template.book.press => (Press::default(), Stock::default()),
            None => return None,
        };
        Some(PrintJob { rules: &template.presses[&press], stock })
    }

    /// The design of the front cover: the one that its options name, or else that of the look.
    pub fn cover_design(&self) -> CoverDesign {
        let named = self.options.cover.as_ref().map(|cover| cover.design);
        named.filter(|design| *design != CoverDesign::Auto).unwrap_or(self.style.look().cover)
    }

    /// Whether the puzzles are printed. An answer key has only their solutions.
    pub fn has_puzzles(&self) -> bool {
        self.options.solutions != Solutions::Only
    }

    /// The rungs of the hints that the book has anywhere.
    pub fn rungs(&self) -> Vec<Rung> {
        let hints = self.options.hints.filter(|_| self.has_puzzles());
        hints.map(|hints| hints.rungs()).unwrap_or_default()
    }

    /// Whether each puzzle has a page to itself, with scenery around it. That page has its nudge.
    pub fn has_scene_pages(&self, chapter: &Chapter) -> bool {
        self.style.look().scenery && self.per_page(chapter).is_none_or(|count| count.get() == 1)
    }

    /// The number of puzzles on a page of a chapter, if the user has given one. The chapter's own
    /// number comes before the book's, and the book's before the template's.
    pub fn per_page(&self, chapter: &Chapter) -> Option<NonZeroUsize> {
        let of_template = match self.style.template.book.puzzles_per_page {
            Columns::Fixed(count) => Some(count),
            Columns::Auto => None,
        };
        chapter.per_page().or(self.options.per_page).or(of_template)
    }

    /// The rungs that are listed at the back of the book.
    pub fn listed_rungs(&self) -> Vec<Rung> {
        let mut rungs = self.rungs();
        if self.chapters.iter().all(|chapter| self.has_scene_pages(chapter)) {
            rungs.retain(|rung| *rung != Rung::Nudge);
        }
        rungs
    }

    /// Whether the book has a part with hints.
    pub fn has_hints(&self) -> bool {
        !self.listed_rungs().is_empty()
    }

    /// The nudges of the puzzles in the chapter at an index.
    pub fn nudges(&self, chapter: usize) -> &[Option<Phrase>] {
        let choose =
            || choose_nudges(&self.chapters.iter().map(Chapter::answers).collect::<Vec<_>>());
        &self.nudges.get_or_init(choose)[chapter]
    }

    pub fn has_solutions(&self) -> bool {
        self.options.solutions != Solutions::None
    }

    /// How the solutions are given, with the look's own way in place of `Auto`.
    pub fn solutions(&self) -> Solutions {
        match self.options.solutions {
            Solutions::Auto if self.style.look().stage_rows => Solutions::Stages,
            Solutions::Auto => Solutions::Diagrams,
            chosen => chosen,
        }
    }

    /// Whether the boards and pieces to cut out are bound into the book.
    pub fn has_playset(&self) -> bool {
        self.options.binds_playset && self.has_puzzles()
    }

    /// All the puzzles, in the order in which they are printed.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &SolvedLevel<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}
