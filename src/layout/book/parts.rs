//! This file puts the parts of a book in their order, with the blank pages and the pages for notes
//! that go between and after them.
//!
//! A *recto* is a right-hand page and a *verso* a left-hand one. A *leaf* is a recto with the verso
//! on its back. The *answers* are the hints and the solutions.

use kurbo::Size;

use super::manuscript::Book;
use super::margins::Margins;
use super::options::Hints;
use super::paginator::Paginator;
use super::row::{Anchor, Row};
use super::title_page::{self, StartPage};
use super::{first_moves, hint_ladder, puzzles, rules, solutions, table_of_contents, texts};
use crate::layout::boxes::rule;
use crate::layout::error::LayoutError;
use crate::layout::playset;
use crate::layout::style::Style;
use crate::scene::{Page, Picture};

const PAGES_PER_LEAF: usize = 2;
const PAGES_PER_FOLDED_SHEET: usize = 4;
/// A book that is at most this many pages short of a press's minimum is filled up to it.
const LARGEST_SHORTFALL: usize = 4;
/// The distance between the lines of a page for notes, in ems of the body size.
const NOTES_LINE_PITCH: f64 = 2.4;

/// The result of one pagination.
struct Interior {
    pages: Vec<Page>,
    /// How many pages for notes were added at the end, only to fill the book up.
    filler_count: usize,
}

impl Book<'_> {
    /// Sets the whole interior on pages of a size.
    pub fn paginate(&self, page_size: Size, margins: Margins) -> Result<Vec<Page>, LayoutError> {
        let is_for_press = self.print_job().is_some();
        let is_bound = is_for_press || self.options.booklet.is_some();
        let start = if is_bound { StartPage::Recto } else { StartPage::Next };
        let mut interior = self.set_parts(page_size, margins, start)?;

        // Starting on a recto is not worth a whole sheet of a booklet. If the last sheet's worth of
        // pages is all filler, the book is set again without the blank pages at its front.
        if !is_for_press && interior.filler_count == PAGES_PER_FOLDED_SHEET {
            interior = self.set_parts(page_size, margins, StartPage::Next)?;
        }
        Ok(interior.pages)
    }

    fn set_parts(
        &self,
        page_size: Size,
        margins: Margins,
        start: StartPage,
    ) -> Result<Interior, LayoutError> {
        let mut paginator = Paginator::new(page_size, margins, self.style)?;

        title_page::add(&mut paginator, self, start)?;
        table_of_contents::add(&mut paginator, self)?;
        texts::add_sections(&mut paginator, self, texts::front_matter(self))?;
        rules::add(&mut paginator, self)?;

        if self.has_puzzles() {
            puzzles::add(&mut paginator, self)?;
            // The answers must not start on the recto that faces the last puzzles.
            if self.has_answers() && !paginator.is_on_recto() {
                add_notes_page(&mut paginator, self.style)?;
            }
        }
        if self.has_hints() {
            self.add_hints(&mut paginator)?;
        }
        if self.has_solutions() {
            solutions::add(&mut paginator, self)?;
        }
        if self.has_playset() {
            self.add_playset(&mut paginator)?;
        }
        texts::add_sections(&mut paginator, self, texts::back_matter(self))?;

        let content_page_count = paginator.page_count();
        self.add_filler(&mut paginator)?;
        let filler_count = paginator.page_count() - content_page_count;
        Ok(Interior { pages: paginator.finish(&self.title), filler_count })
    }

    fn has_answers(&self) -> bool {
        self.has_hints() || self.has_solutions()
    }

    fn add_hints(&self, paginator: &mut Paginator) -> Result<(), LayoutError> {
        match self.options.hints {
            Some(Hints::Moves(count)) => first_moves::add(paginator, self, count.get()),
            Some(Hints::Ladder) => hint_ladder::add(paginator, self),
            None => Ok(()),
        }
    }

    /// Adds the boards and pieces to cut out. Each page has a leaf to itself, so that cutting it up
    /// spoils no other page.
    fn add_playset(&self, paginator: &mut Paginator) -> Result<(), LayoutError> {
        let name = self.style.word("book.cut-outs");
        let room = paginator.text_size();
        let entries: Vec<_> = self.entries().collect();
        let pages = playset::pages(&entries, room, room.to_rect(), "playset.bound", self.style)?;

        for (index, page) in pages.into_iter().enumerate() {
            let mut row = Row::from(page);
            if index == 0 {
                row = row.bookmarked(Anchor::Playset, &name, 0);
            }
            paginator.finish_leaf()?;
            paginator.start_opening_page(&name)?;
            paginator.add(row)?;
        }
        paginator.finish_leaf()
    }

    /// Adds pages for notes until the book has a number of pages that can be bound.
    fn add_filler(&self, paginator: &mut Paginator) -> Result<(), LayoutError> {
        // The last page of a booklet is its back cover, where everybody would see the answers.
        let ends_with_answers =
            self.has_answers() && !self.has_playset() && self.options.back.is_empty();
        if self.options.booklet.is_some() && ends_with_answers {
            add_notes_page(paginator, self.style)?;
        }

        while self.needs_another_page(paginator.page_count()) {
            add_notes_page(paginator, self.style)?;
        }
        Ok(())
    }

    /// Whether a book of so many pages leaves its last sheet or leaf incomplete, or falls just
    /// short of its press's minimum. A book that is far too short is left so, and gets a warning.
    fn needs_another_page(&self, page_count: usize) -> bool {
        if self.options.booklet.is_some() && !page_count.is_multiple_of(PAGES_PER_FOLDED_SHEET) {
            return true;
        }
        let Some(job) = self.print_job() else { return false };
        let shortfall = job.rules.fewest_pages(job.stock).saturating_sub(page_count);
        !page_count.is_multiple_of(PAGES_PER_LEAF) || (1..=LARGEST_SHORTFALL).contains(&shortfall)
    }
}

/// Adds a ruled page for the reader's notes.
fn add_notes_page(paginator: &mut Paginator, style: &Style) -> Result<(), LayoutError> {
    let name = style.word("book.notes");
    paginator.start_opening_page(&name)?;
    paginator.add(paginator.heading(&name, style.theme().ink, Picture::default()))?;

    let pitch = style.body_size() * NOTES_LINE_PITCH;
    while paginator.builder.room() >= pitch {
        paginator.add(rule(paginator.builder.width(), pitch, style.theme().rule))?;
    }
    Ok(())
}
