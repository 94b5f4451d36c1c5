//! The levels of a book in their chapters, and all else that its parts are made from.

use std::borrow::Cow;

use kurbo::Size;

use super::chapters::{self, Chapter};
use super::options::{BookOptions, Solutions};
use crate::layout::error::LayoutError;
use crate::layout::prose::{self, Chunk, Setting};
use crate::layout::solved::{SolvedLevel, shared, shared_pack};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::prose::{Block, Prose};
use crate::puzzle::{Answer, Level};
use crate::scene::TextStyle;
use crate::template::{PressRules, Stock};

/// All that the parts of a book are made from.
pub(super) struct Book<'a> {
    pub title: String,
    pub author: Option<String>,
    pub chapters: Vec<Chapter<'a>>,
    /// One of each kind in the book.
    pub examples: Vec<SolvedLevel<'a>>,
    pub copyright: Option<Cow<'a, Prose>>,
    pub front: Vec<Cow<'a, Prose>>,
    pub options: &'a BookOptions,
    pub style: &'a Style,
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
        let mut chapters = chapters::of(SolvedLevel::all(solved)?, &options.chapters, style);
        SolvedLevel::renumber(
            chapters.iter_mut().flat_map(|chapter| &mut chapter.entries),
            options.renumber,
            style,
        );
        let title = options.title.clone().or_else(|| shared_pack(solved, style));
        let typed = |text: &String| Cow::Owned(Prose::typed(text));
        let levels = solved.iter().map(|(level, _)| level);
        Ok(Self {
            title: title.unwrap_or_else(|| style.word("book.title")),
            author: options.author.clone().or_else(|| shared(levels, |level| &level.author)),
            examples: examples
                .iter()
                .map(|(level, answer)| SolvedLevel::new(level, answer))
                .collect::<Result<_, _>>()?,
            copyright: options
                .rights
                .as_ref()
                .map(Cow::Borrowed)
                .or(options.copyright.as_ref().map(typed)),
            front: options
                .introductions
                .iter()
                .map(typed)
                .chain(options.front.iter().map(Cow::Borrowed))
                .collect(),
            chapters,
            options,
            style,
        })
    }

    /// Tells what is amiss in the author's texts and chapters.
    pub fn warn(&self) {
        let options = self.options;
        let chapters = options.chapters.iter().flat_map(|chapter| &chapter.text);
        let front = self.copyright.iter().chain(&self.front).map(|text| &**text);
        let texts = front.chain(&options.dedication).chain(chapters).chain(&options.back);
        texts.for_each(|text| prose::warn_of(text, self.style));
        chapters::warn_of_repeats(&self.chapters, self.style);
    }

    pub fn subtitle(&self) -> String {
        let key = if self.has_puzzles() { "book.subtitle" } else { "book.key-subtitle" };
        let usual = || self.style.say(&Phrase::new(key).counting(self.entries().count()));
        self.options.subtitle.clone().unwrap_or_else(usual)
    }

    /// A text as rows, on pages of a size.
    pub fn set(
        &self,
        blocks: &[Block],
        font: TextStyle,
        room: Size,
        keeps_lines: bool,
    ) -> Result<Vec<Chunk>, LayoutError> {
        let puzzles = &Vec::from_iter(self.entries());
        Setting { font, room, keeps_lines, puzzles, style: self.style }.chunks(blocks)
    }

    /// The rules that it must keep, if it is for print on demand, as one with a cover is.
    pub fn press(&self) -> Option<(&PressRules, Stock)> {
        let chosen = self.options.cover.as_ref().map(|cover| (cover.press, cover.stock));
        let (press, stock) = chosen.or(self.style.template.book.press.then(Default::default))?;
        Some((&self.style.template.presses[&press], stock))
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
        (self.options.hints.is_some() || self.options.hint_ladder) && self.has_puzzles()
    }

    pub fn has_solutions(&self) -> bool {
        self.options.solutions != Solutions::None
    }

    pub fn has_playset(&self) -> bool {
        self.options.binds_playset && self.has_puzzles()
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &SolvedLevel<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}
