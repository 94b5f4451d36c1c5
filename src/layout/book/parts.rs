//! The parts of a book in their order, and the blank pages between them.

use kurbo::Size;

use super::binder::Binder;
use super::contents::{Book, Margins};
use super::{back, cover, front, hints, puzzles};
use crate::layout::error::LayoutError;
use crate::scene::Page;

impl Book<'_> {
    pub fn bind(&self, size: Size, margins: Margins) -> Result<Vec<Page>, LayoutError> {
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
            || (self.style.template.book.press && is_just_short(binder.page_count()))
        {
            back::add_notes_page(&mut binder, self.style)?;
        }
        let spare = binder.page_count() - filled;
        Ok((binder.finish(&self.title), spare))
    }
}

pub(super) const FEWEST_PAGES: usize = 24;

/// A book is filled up with no more pages for notes than this.
const MOST_FILLING: usize = 4;

pub(super) fn is_just_short(pages: usize) -> bool {
    (FEWEST_PAGES - MOST_FILLING..FEWEST_PAGES).contains(&pages)
}
