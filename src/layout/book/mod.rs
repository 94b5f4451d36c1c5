//! The book: a cover, front matter, rules, puzzles in chapters, hints, solutions and back matter.

mod binder;
mod chapters;
mod contents;
mod cover;
mod hint_list;
mod hints;
mod impose;
mod ladder;
mod options;
mod parts;
mod press;
mod puzzles;
mod rules;
mod showcase;
mod solutions;
mod table;
mod texts;
mod title_page;

use kurbo::Size;

use super::error::LayoutError;
use super::playset;
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use contents::Book;

pub use options::{
    BookOptions, Booklet, ChapterOptions, CoverDesign, CoverOptions, CoverPicture, Solutions,
};

/// `examples` has a small solved level of each kind among the others.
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
    book.warn();
    let paper = style.template.page.paper.size();
    let size = if options.booklet.is_some() {
        Size::new(paper.max_side() / 2.0, paper.min_side())
    } else {
        paper
    };
    let mut pages = match book.press() {
        Some((rules, stock)) => press::bind(&book, size, rules, stock)?,
        None => book.bind(size, book.margins())?,
    };
    if let Some(booklet) = options.booklet {
        pages = impose::booklet(pages, booklet, style);
    }
    let duplex = options.booklet.map(|booklet| booklet.flip);
    Ok(Document { author: book.author, duplex, ..Document::new(book.title, pages) })
}

/// What it takes to play the puzzles of a book, under the book's numbers.
pub(crate) fn lay_out_playset(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    playset::document(&Vec::from_iter(book.entries()), &book.title, style)
}

/// The cover of a book of so many pages, or its proof.
pub(crate) fn lay_out_cover(
    solved: &[(Level, Answer)],
    options: &BookOptions,
    pages: usize,
    is_proof: bool,
    style: &Style,
) -> Result<Document, LayoutError> {
    let book = Book::new(solved, &[], options, style)?;
    let page = cover::page(&book, &options.cover.clone().unwrap_or_default(), pages, is_proof)?;
    Ok(Document { author: book.author, ..Document::new(book.title, vec![page]) })
}

#[cfg(test)]
mod tests;
