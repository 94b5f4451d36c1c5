//! The parts of a book in their order, and the blank pages between them.

use kurbo::Size;

use super::binder::{Anchor, Binder, Row};
use super::contents::{Book, Margins};
use super::{hints, ladder, puzzles, rules, solutions, table, texts, title_page};
use crate::layout::error::LayoutError;
use crate::layout::flow::rule;
use crate::layout::playset;
use crate::layout::style::Style;
use crate::scene::{Page, Picture};

/// A book is filled up to a press's minimum with no more pages for notes than this.
const MOST_FILLING: usize = 4;

impl Book<'_> {
    pub fn bind(&self, size: Size, margins: Margins) -> Result<Vec<Page>, LayoutError> {
        // Bound, the first part should start on a right-hand page, but not at the cost of a sheet.
        let is_bound = self.options.booklet.is_some() || self.press().is_some();
        match self.bind_with(size, margins, is_bound)? {
            (_, 4) if self.press().is_none() => Ok(self.bind_with(size, margins, false)?.0),
            (pages, _) => Ok(pages),
        }
    }

    /// The pages, and how many at the end only fill the book up.
    fn bind_with(
        &self,
        size: Size,
        margins: Margins,
        is_bound: bool,
    ) -> Result<(Vec<Page>, usize), LayoutError> {
        let mut binder = Binder::new(size, margins, self.style)?;
        let [front, back] = texts::matter(self);
        title_page::add(&mut binder, self, is_bound)?;
        table::add(&mut binder, self)?;
        texts::add_matter(&mut binder, self, front)?;
        rules::add(&mut binder, self)?;
        let has_answers = self.has_hints() || self.has_solutions();
        if self.has_puzzles() {
            puzzles::add(&mut binder, self)?;
            // No puzzle faces a hint or a solution.
            if has_answers && binder.page_count().is_multiple_of(2) {
                add_notes_page(&mut binder, self.style)?;
            }
        }
        match self.options.hints.filter(|_| !self.options.hint_ladder) {
            _ if !self.has_hints() => {}
            Some(moves) => hints::add(&mut binder, self, moves.get())?,
            None => ladder::add(&mut binder, self)?,
        }
        if self.has_solutions() {
            solutions::add(&mut binder, self)?;
        }
        if self.has_playset() {
            self.add_playset(&mut binder)?;
        }
        let ends_with_answers = has_answers && back.is_empty() && !self.has_playset();
        texts::add_matter(&mut binder, self, back)?;
        let filled = binder.page_count();
        // The last page of a booklet is its back cover, which everybody sees.
        if self.options.booklet.is_some() && ends_with_answers {
            add_notes_page(&mut binder, self.style)?;
        }
        // A leaf has two pages and a folded sheet four, and the spare ones may as well be of use.
        let fewest = self.press().map(|(rules, stock)| rules.fewest_pages(stock));
        let multiple =
            if self.options.booklet.is_some() { 4 } else { 1 + usize::from(fewest.is_some()) };
        let is_just_short =
            |pages| fewest.is_some_and(|fewest| pages < fewest && fewest <= pages + MOST_FILLING);
        while !binder.page_count().is_multiple_of(multiple) || is_just_short(binder.page_count()) {
            add_notes_page(&mut binder, self.style)?;
        }
        let spare = binder.page_count() - filled;
        Ok((binder.finish(&self.title), spare))
    }

    /// Each page has a leaf to itself, so that cutting it up spoils no other.
    fn add_playset(&self, binder: &mut Binder) -> Result<(), LayoutError> {
        let (room, name) = (
            Size::new(binder.flow.width(), binder.flow.page_room()),
            self.style.word("book.cut-outs"),
        );
        let pages = playset::pages(
            &Vec::from_iter(self.entries()),
            room,
            room.to_rect(),
            "playset.bound",
            self.style,
        )?;
        for (nth, page) in pages.into_iter().enumerate() {
            binder.end_spread()?;
            binder.open(&name)?;
            binder.add(if nth == 0 {
                Row::from(page).marked(Anchor::Playset, &name, 0)
            } else {
                page.into()
            })?;
        }
        binder.end_spread()
    }
}

fn add_notes_page(binder: &mut Binder, style: &Style) -> Result<(), LayoutError> {
    let (name, pitch) = (style.word("book.notes"), style.body() * 2.4);
    binder.open(&name)?;
    binder.add(binder.heading(&name, style.theme().ink, Picture::default()))?;
    while binder.flow.room() >= pitch {
        binder.add(rule(binder.flow.width(), pitch, style.theme().rule))?;
    }
    Ok(())
}
