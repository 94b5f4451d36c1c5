//! The book: a cover, front matter, rules, puzzles in chapters, hints and solutions.

mod back;
mod binder;
mod cover;
mod front;
mod hints;
mod impose;
mod press;
mod puzzles;

use std::num::NonZeroUsize;

use clap::ValueEnum;
use kurbo::Size;

use super::difficulty::Difficulty;
use super::{Entry, Flip, LayoutError, Style, shared};
use crate::puzzle::{Answer, Level, Metric, is_same_difficulty};
use crate::scene::{Document, Length, Page};
use binder::Binder;

/// What goes into a book.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct BookOptions {
    /// By default the title of the levels' pack.
    pub title: Option<String>,
    /// A line under the title. By default it counts the puzzles.
    pub subtitle: Option<String>,
    /// By default the author that all levels share.
    pub author: Option<String>,
    /// The text for the back of the title.
    pub copyright: Option<String>,
    /// Texts that each start a page. An empty line parts paragraphs, a line that starts with `#`
    /// is a heading, and one that starts with `-` is an item of a list.
    pub introductions: Vec<String>,
    /// How many moves each hint gives, if there are to be hints.
    pub hints: Option<NonZeroUsize>,
    /// What the back of the book holds.
    pub solutions: Solutions,
    /// In place of the template's number of puzzles on a page.
    pub per_page: Option<NonZeroUsize>,
    /// Whether to number the puzzles from 1 in the book's order, as happens anyway if ids collide.
    pub renumber: bool,
    /// Whether to put two pages side by side on each side of the paper, to fold and staple.
    pub booklet: Option<Booklet>,
}

/// How a book gives its solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
#[non_exhaustive]
pub enum Solutions {
    /// A diagram for every move
    #[default]
    Diagrams,
    /// Only the move strings
    Strings,
    /// No solutions
    None,
    /// The diagrams without the puzzles, as a teacher's key with the same numbering
    Only,
}

/// How a stapled booklet is printed.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Booklet {
    /// By default the short edge.
    pub flip: Flip,
    /// How far each sheet's pages move towards the fold from those of the sheet around it: the
    /// thickness of the paper. By default 0.1 mm.
    pub creep: Length,
}

impl Default for Booklet {
    fn default() -> Self {
        Self { flip: Flip::Short, creep: "0.1mm".parse().expect("a length") }
    }
}

struct Chapter<'a> {
    difficulty: Difficulty,
    entries: Vec<Entry<'a>>,
}

/// All that the parts of a book are made from.
struct Book<'a> {
    title: String,
    author: Option<String>,
    chapters: Vec<Chapter<'a>>,
    /// One of each kind in the book.
    examples: Vec<Entry<'a>>,
    options: &'a BookOptions,
    style: &'a Style,
}

/// `examples` has a small solved level of each kind among the others.
pub(crate) fn lay_out_book(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, examples, options, style)?;
    let paper = style.template.page.paper.size();
    let size = if options.booklet.is_some() {
        Size::new(paper.max_side() / 2.0, paper.min_side())
    } else {
        paper
    };
    let mut pages = if style.template.book.press {
        press::bind(&book, size)?
    } else {
        book.bind(size, book.margins())?
    };
    if let Some(booklet) = options.booklet {
        pages = impose::booklet(pages, booklet, style);
    }
    Ok(Document { author: book.author, ..Document::new(book.title, pages) })
}

/// What it takes to play the puzzles of a book, under the book's numbers.
pub(crate) fn lay_out_playset(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    super::playset::of_entries(&book.entries().cloned().collect::<Vec<_>>(), &book.title, style)
}

/// The grades in their order, and then the authors' own words from the shortest solutions up.
fn chapters<'a>(entries: Vec<Entry<'a>>, style: &Style) -> Vec<Chapter<'a>> {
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
struct Margins {
    outer: f64,
    inner: f64,
}

impl<'a> Book<'a> {
    fn new(
        solved: &'a [(Level, Answer)],
        examples: &'a [(Level, Answer)],
        options: &'a BookOptions,
        style: &'a Style,
    ) -> Result<Self, LayoutError> {
        let levels = || solved.iter().map(|(level, _)| level);
        let mut chapters = chapters(Entry::all(solved)?, style);
        Entry::renumber(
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
                .map(|(level, answer)| Entry::new(level, answer))
                .collect::<Result<_, _>>()?,
            chapters,
            options,
            style,
        })
    }

    fn margins(&self) -> Margins {
        let settings = &self.style.template.book;
        Margins {
            outer: settings.margin.points(),
            inner: settings.margin.points() + settings.gutter.points(),
        }
    }

    fn has_puzzles(&self) -> bool {
        self.options.solutions != Solutions::Only
    }

    fn has_hints(&self) -> bool {
        self.options.hints.is_some() && self.has_puzzles()
    }

    fn has_solutions(&self) -> bool {
        self.options.solutions != Solutions::None
    }

    fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    fn bind(&self, size: Size, margins: Margins) -> Result<Vec<Page>, LayoutError> {
        // Bound, the first part should start on a right-hand page, but not at the cost of a sheet.
        let is_bound = self.options.booklet.is_some() || self.style.template.book.press;
        match self.bind_with(size, margins, is_bound)? {
            (_, 4) if !self.style.template.book.press => {
                Ok(self.bind_with(size, margins, false)?.0)
            }
            (pages, _) => Ok(pages),
        }
    }

    /// The pages, and how many at the end only fill the book up.
    fn bind_with(
        &self,
        size: Size,
        margins: Margins,
        has_page_behind_title: bool,
    ) -> Result<(Vec<Page>, usize), LayoutError> {
        let mut binder = Binder::new(size, margins, self.style)?;
        cover::add(&mut binder, self, has_page_behind_title)?;
        front::add(&mut binder, self)?;
        if self.has_puzzles() {
            puzzles::add(&mut binder, self)?;
            // No puzzle faces a hint or a solution.
            if (self.has_hints() || self.has_solutions()) && binder.page_count().is_multiple_of(2) {
                back::add_notes_page(&mut binder, self.style)?;
            }
        }
        if let Some(moves) = self.options.hints.filter(|_| self.has_hints()) {
            hints::add(&mut binder, self, moves.get())?;
        }
        if self.has_solutions() {
            back::add_solutions(&mut binder, self)?;
        }
        let filled = binder.page_count();
        // The last page of a booklet is its back cover, which everybody sees.
        if self.options.booklet.is_some() && (self.has_hints() || self.has_solutions()) {
            back::add_notes_page(&mut binder, self.style)?;
        }
        // A leaf has two pages and a folded sheet four, and the spare ones may as well be of use.
        let multiple = if self.options.booklet.is_some() {
            4
        } else if self.style.template.book.press {
            2
        } else {
            1
        };
        while !binder.page_count().is_multiple_of(multiple)
            || (self.style.template.book.press && press::is_just_short(binder.page_count()))
        {
            back::add_notes_page(&mut binder, self.style)?;
        }
        let spare = binder.page_count() - filled;
        Ok((binder.finish(&self.title), spare))
    }
}

#[cfg(test)]
mod tests;
