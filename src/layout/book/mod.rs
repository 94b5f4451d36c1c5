//! This module lays out a book: its interior, its wrap-around cover and its playset.
//!
//! The *interior* is all the pages between the covers. It is made in these steps:
//!
//! 1. `manuscript` gathers what is to be printed, and `chapters` sorts the puzzles.
//! 2. `parts` goes through the parts of the book in their order. Each part has a file of its own,
//!    which sets it as rows and gives those to the `paginator`.
//! 3. The `paginator` breaks the rows into pages, and adds page numbers and running heads.
//! 4. For print on demand, `press` chooses the margins and checks the pages. For a booklet,
//!    `imposition` arranges the pages on sheets.
//!
//! A *recto* is a right-hand page and a *verso* a left-hand one. A *leaf* is a recto with the verso
//! on its back. Lengths are in points.

mod chapters;
mod cover;
mod furniture;
mod hint_ladder;
mod hint_list;
mod hint_sheets;
mod hints;
mod imposition;
mod isbn;
mod manuscript;
mod margins;
mod opener;
mod options;
mod paginator;
mod part_heading;
mod parts;
mod preflight;
mod press;
mod puzzles;
mod row;
mod rules;
mod scene_page;
mod scorecard;
mod showcase;
mod solution_head;
mod solutions;
mod table_of_contents;
mod texts;
mod title_page;

use kurbo::Size;

use super::error::LayoutError;
use super::playset;
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use manuscript::Book;
use margins::Margins;

pub use isbn::Isbn;
pub use options::{BookOptions, Booklet, ChapterOptions, CoverOptions, Solutions, Spine};

/// Lays out the interior of a book.
///
/// `examples` holds a small solved level for each kind in `solved`. Each gets a page of rules.
pub(crate) fn lay_out_book(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    if options.booklet.is_some() && options.cover.is_some() {
        return Err(LayoutError::CoverOfBooklet);
    }
    let book = Book::new(solved, examples, options, style)?;
    book.warn_of_texts_and_repeats();

    let page_size = page_size(options, style);
    let mut pages = match book.print_job() {
        Some(job) => press::paginate(&book, page_size, job)?,
        None => book.paginate(page_size, Margins::of_template(style))?,
    };
    if let Some(booklet) = options.booklet {
        pages = imposition::impose_booklet(pages, booklet, style);
    }

    let duplex = options.booklet.map(|booklet| booklet.flip);
    let inks = book.print_job().and_then(|job| job.rules.inks(job.stock.has_colour()));
    Ok(Document { author: book.author, duplex, inks, ..Document::new(book.title, pages) })
}

/// The size of one page of the book. A booklet's page is half a sheet, folded across its long side.
fn page_size(options: &BookOptions, style: &Style) -> Size {
    if options.booklet.is_none() {
        return style.template.book_paper().size();
    }
    let paper = style.template.page.paper.size();
    Size::new(paper.max_side() / 2.0, paper.min_side())
}

/// Lays out the boards and pieces to cut out for a book's puzzles, as a document of its own. The
/// puzzles have the numbers that they have in the book.
pub(crate) fn lay_out_playset(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    let entries: Vec<_> = book.entries().collect();
    playset::document(&entries, &book.title, style)
}

/// Lays out the wrap-around cover for an interior of `page_count` pages. A proof is the same cover
/// with guides drawn over it.
pub(crate) fn lay_out_cover(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    page_count: usize,
    is_proof: bool,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    let cover_options = options.cover.clone().unwrap_or_default();
    let page = cover::page(&book, &cover_options, page_count, is_proof)?;
    let has_colour = true;
    let inks = style.template.presses[&cover_options.press].inks(has_colour);
    Ok(Document { author: book.author, inks, ..Document::new(book.title, vec![page]) })
}

/// Lays out the front of that cover by itself, at the size of the book's pages.
pub(crate) fn lay_out_front_cover(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    let page = cover::front_page(&book, &options.cover.clone().unwrap_or_default())?;
    Ok(Document { author: book.author, ..Document::new(book.title, vec![page]) })
}

#[cfg(test)]
mod look_tests;
#[cfg(test)]
mod tests;
