//! This file sets the simpler sort of hints, which give the first few moves of each solution. They
//! are listed by chapter.

use super::hint_list::{self, ListedHint, NaturalWidths, PUZZLE_REFERENCE};
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, reference_width};
use crate::layout::error::LayoutError;
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::message::Phrase;
use crate::puzzle::Step;
use crate::scene::Font;

/// Adds the part with the hints, each of which has at most `move_count` moves.
pub(super) fn add(
    paginator: &mut Paginator,
    book: &Book,
    move_count: usize,
) -> Result<(), LayoutError> {
    let style = book.style;
    let width = paginator.builder.width();
    // The references point back to the puzzles, which all lie on the pages so far.
    let reference_width = reference_width(PUZZLE_REFERENCE, paginator.page_count(), style);

    paginator.start_part(&style.word("book.hints"), Anchor::Hints)?;
    let font = style.ink_font(Font::Sans, style.body_size());
    paginator.builder.add_all(style.paragraph(&introduction(book), font, width))?;

    let move_size = style.template.text.moves.points();
    let id_width = hint_list::id_width(book.entries().map(|entry| &*entry.id), width, style);
    for chapter in &book.chapters {
        let mut hints = Vec::new();
        let mut widest_hint: f64 = 0.0;
        for entry in &chapter.entries {
            let moves = first_moves(entry, move_count);
            widest_hint = widest_hint.max(move_string::group(&moves, move_size, style).size.width);
            hints.push(ListedHint {
                id: &entry.id,
                colour: chapter.colour,
                rung: 0,
                set_lines: Box::new(move |width| {
                    move_string::rows(&moves, None, move_size, width, style)
                }),
                reference_key: PUZZLE_REFERENCE,
                reference_target: Anchor::Puzzle(entry.id.clone()),
            });
        }

        let widths = NaturalWidths { id: id_width, hint: widest_hint, reference: reference_width };
        let heading = paginator.subheading(&chapter.name, chapter.colour);
        hint_list::add(paginator, heading, &hints, widths, style)?;
    }
    Ok(())
}

/// The sentences that say what the hints are, and what the lines under moves mean if there are any.
fn introduction(book: &Book) -> String {
    let underlines =
        book.entries().find_map(|entry| move_string::underlines(entry.solution, book.style));
    let mut sentences = vec![Phrase::new("book.hints-are")];
    sentences.extend(underlines);
    book.style.say_all(&sentences)
}

/// The first `count` moves of a solution, but never its last, so that no hint gives it all away.
fn first_moves<'a>(entry: &SolvedLevel<'a>, count: usize) -> Vec<Step<'a>> {
    let all_but_last = entry.solution.steps().len().saturating_sub(1);
    entry.solution.steps().take(count.min(all_but_last)).collect()
}
