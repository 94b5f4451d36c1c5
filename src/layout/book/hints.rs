//! Hints that are the first moves of each solution.

use super::binder::{Anchor, Binder, reference_width};
use super::contents::Book;
use super::hint_list::{self, Entry, Widths};
use crate::layout::error::LayoutError;
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::message::Phrase;
use crate::puzzle::Step;
use crate::scene::Font;

const PUZZLE_ON: &str = "book.puzzle-on";

pub(super) fn add(binder: &mut Binder, book: &Book, moves: usize) -> Result<(), LayoutError> {
    let (style, body, width) = (book.style, book.style.body(), binder.flow.width());
    let reference = reference_width(PUZZLE_ON, binder.page_count(), style);
    binder.open_under(&style.word("book.hints"), Anchor::Hints)?;
    let underlines =
        book.entries().find_map(|entry| move_string::underlines(entry.solution, style));
    let key = style
        .say_all(&Vec::from_iter([Phrase::new("book.hints-are")].into_iter().chain(underlines)));
    binder.flow.add_all(style.paragraph(&key, style.ink(Font::Sans, body), width))?;

    let size = style.template.text.moves.points();
    let id = hint_list::id_width(book.entries().map(|entry| &*entry.id), width, style);
    for chapter in &book.chapters {
        let hints = chapter.entries.iter().map(|entry| first_moves(entry, moves));
        let hint = hints.map(|steps| move_string::group(&steps, size, style).size.width);
        let widths = Widths { id, hint: hint.fold(0.0, f64::max), reference };
        let entries = chapter.entries.iter().map(|entry| Entry {
            id: &entry.id,
            colour: chapter.colour,
            rung: 0,
            lines: Box::new(move |room| {
                move_string::rows(&first_moves(entry, moves), None, size, room, style)
            }),
            onward: (PUZZLE_ON, Anchor::Puzzle(entry.id.clone())),
        });
        let heading = binder.subheading(&chapter.name, chapter.colour);
        hint_list::add(binder, heading, &Vec::from_iter(entries), widths, style)?;
    }
    Ok(())
}

/// A hint never gives the whole solution away.
fn first_moves<'a>(entry: &SolvedLevel<'a>, most: usize) -> Vec<Step<'a>> {
    entry.solution.steps().take(most.min(entry.solution.steps().len().saturating_sub(1))).collect()
}
