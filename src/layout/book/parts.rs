//! This file puts the parts of a book in their order, with the blank pages and the pages for notes
//! that go between and after them.
//!
//! A *recto* is a right-hand page and a *verso* a left-hand one. A *leaf* is a recto with the verso
//! on its back. The *answers* are the hints and the solutions.

use kurbo::Size;

use super::manuscript::Book;
use super::margins::Margins;
use super::paginator::Paginator;
use super::row::{Anchor, Row};
use super::title_page::{self, StartPage};
use super::{hint_ladder, hint_sheets, hints, puzzles, rules, solutions, table_of_contents, texts};
use crate::layout::error::LayoutError;
use crate::layout::playset;
use crate::scene::{Page, Picture};

const PAGES_PER_LEAF: usize = 2;
const PAGES_PER_FOLDED_SHEET: usize = 4;
/// A book that is at most this many pages short of a press's minimum is filled up to it.
const LARGEST_SHORTFALL: usize = 4;
/// The least height of a solution with its head, in ems of the body size.
const LOWEST_SOLUTION: f64 = 3.0;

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
        let front_matter = texts::front_matter(self);
        // A spread of rules starts on a verso, so a short introduction is best on the recto before it.
        if self.style.look().rules_spread && start == StartPage::Recto && !front_matter.is_empty() {
            paginator.finish_leaf()?;
        }
        texts::add_sections(&mut paginator, self, front_matter)?;
        rules::add(&mut paginator, self)?;

        if self.has_puzzles() {
            puzzles::add(&mut paginator, self)?;
            // The answers must not start on the recto that faces the last puzzles.
            if self.has_answers() {
                paginator.finish_spread()?;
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
        Ok(Interior { pages: paginator.finish(&self.title, &self.samples()), filler_count })
    }

    fn has_answers(&self) -> bool {
        self.has_hints() || self.has_solutions()
    }

    fn add_hints(&self, paginator: &mut Paginator) -> Result<(), LayoutError> {
        let hints = hints::of_chapters(self);
        if self.style.look().display_headings {
            hint_sheets::add(paginator, self, &hints)?;
        } else {
            hint_ladder::add(paginator, self, &hints)?;
        }

        // A hint must not face its own solution. No solution takes less than a few lines, which
        // bounds the number of them on their first page.
        let most_solutions =
            paginator.text_size().height / (self.style.body_size() * LOWEST_SOLUTION);
        let mut first_ids = self.entries().take(most_solutions as usize).map(|entry| &entry.id);
        let rung_count = self.listed_rungs().len();
        let has_hint_here = |id: &String| {
            (0..rung_count)
                .any(|rung| paginator.is_on_this_page(&Anchor::Hint { id: id.clone(), rung }))
        };
        if self.has_solutions() && first_ids.any(has_hint_here) {
            paginator.finish_spread()?;
        }
        Ok(())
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
            paginator.add_notes_page()?;
        }

        // A bound playset ends with a blank page, which may do for a press that wants one.
        let ends_blank = self.has_playset()
            && self.options.back.is_empty()
            && !self.needs_another_page(paginator.page_count());
        let adds_blank = !ends_blank && self.print_job().is_some_and(|job| job.rules.ends_blank);
        while self.needs_another_page(paginator.page_count() + usize::from(adds_blank)) {
            paginator.add_notes_page()?;
        }
        if adds_blank {
            paginator.add_bare_page(Picture::default())?;
        }
        Ok(())
    }

    /// The pages that show a buyer what the book is like, each with a word for it. A book may lack
    /// some of these anchors.
    fn samples(&self) -> Vec<(&'static str, Anchor)> {
        let entries: Vec<_> = self.entries().collect();
        let middle = entries[entries.len() / 2].id.clone();
        vec![
            ("rules", Anchor::Rules(0)),
            ("chapter", Anchor::Chapter(0)),
            ("puzzles", Anchor::Puzzle(middle)),
            ("solutions", Anchor::Solution(entries[0].id.clone())),
        ]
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
