//! The book: a cover, front matter, rules, puzzles in chapters, hints and solutions.

mod back;
mod binder;
mod contents;
mod cover;
mod front;
mod hints;
mod impose;
mod options;
mod parts;
mod press;
mod puzzles;

use kurbo::Size;

use super::error::LayoutError;
use super::playset;
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use contents::Book;

pub use options::{BookOptions, Booklet, Solutions};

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
    playset::of_entries(&book.entries().cloned().collect::<Vec<_>>(), &book.title, style)
}

#[cfg(test)]
mod tests;
