//! This module sets the rules for each kind of puzzle in a book, on one `page` or on a *spread* of
//! two facing pages. The left page of a spread says `how_to_play`, and the right one has a
//! `worked_example`. An *example* is a small solved level that each kind has for this purpose.

mod how_to_play;
mod legend;
mod page;
mod worked_example;

use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::Anchor;
use crate::layout::error::LayoutError;
use crate::layout::solved::SolvedLevel;
use crate::message::Phrase;

/// The title of the rules for an example's kind. A spread names the kind only if there are several.
pub(super) fn title(example: &SolvedLevel, book: &Book) -> String {
    if book.style.look().rules_spread && book.examples.len() == 1 {
        return book.style.word("look.how-to-play");
    }
    book.style.say(&Phrase::new("book.rules").with("kind", example.kind().title()))
}

/// Adds the rules for each of the book's examples.
pub(super) fn add(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    for (index, example) in book.examples.iter().enumerate() {
        let title = title(example, book);
        if !book.style.look().rules_spread {
            paginator.start_part(&title, Anchor::Rules(index))?;
            page::add(paginator, example, book)?;
            continue;
        }

        if !paginator.is_on_recto() {
            paginator.add_bare_page(Default::default())?;
        }
        paginator.start_part(&title, Anchor::Rules(index))?;
        how_to_play::add(paginator, example, book)?;
        worked_example::add(paginator, example, book)?;
    }
    Ok(())
}
