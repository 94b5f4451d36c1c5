//! The puzzles that a cover or a title page shows.

use kurbo::Size;

use super::contents::Book;
use super::press::SMALLEST_TEXT;
use crate::layout::flow::{centred, each_of};
use crate::layout::solved::{SolvedLevel, one_of_each_kind};
use crate::layout::statement::filling;
use crate::scene::Picture;

/// A puzzle's start position as large as a room allows, if it is legible there.
fn board(entry: &SolvedLevel, room: Size, smallest: f64, book: &Book) -> Option<Picture> {
    // An empty frame makes a dull picture, so a puzzle whose pieces are placed is shown half done.
    let halfway = entry.solution.steps().nth(entry.solution.steps().len() / 2);
    let draw = |size| match (halfway, book.style.context.pen(size)) {
        (Some(step), pen) if !entry.level.puzzle.kind().has_moves() => step.after_picture(pen),
        (_, pen) => entry.level.puzzle.state.picture(pen),
    };
    let (picture, size) = filling(room, f64::INFINITY, draw);
    (size >= smallest).then_some(picture)
}

/// Up to so many boards, from all over the book in its order, each with its puzzle. They are
/// ornaments, and need not be in large print.
pub(super) fn spread<'a>(
    book: &'a Book,
    count: usize,
    room: Size,
) -> Vec<(Picture, &'a SolvedLevel<'a>)> {
    let entries: Vec<_> = book.entries().collect();
    let count = count.min(entries.len());
    let part =
        |nth: usize| &entries[nth * entries.len() / count..(nth + 1) * entries.len() / count];
    let drawn =
        |entry: &&'a SolvedLevel<'a>| Some((board(entry, room, SMALLEST_TEXT, book)?, *entry));
    // The very last puzzle is the hero's.
    let of_part =
        |part: &[&'a SolvedLevel<'a>]| part.iter().rev().skip(1).chain(part.last()).find_map(drawn);
    (0..count).map(part).filter_map(of_part).collect()
}

/// The template's picture, or else for each of up to four kinds the last puzzle that is legible there.
pub(super) fn hero(book: &Book, room: Size, space: f64) -> Picture {
    if let Some(picture) = &book.style.template.assets.cover {
        return book.style.image(picture, room);
    }
    let kinds = one_of_each_kind(book.entries());
    let boards_among = |count: usize| {
        let slot = Size::new(
            each_of(count.min(2), room.width, space),
            each_of(count.div_ceil(2), room.height, space),
        );
        let of_kind = |kind| {
            let mut entries =
                book.entries().rev().filter(|entry| entry.level.puzzle.kind() == kind);
            entries.find_map(|entry| board(entry, slot, book.style.legible(), book))
        };
        (
            slot,
            Vec::from_iter(
                kinds.iter().map(|first| first.level.puzzle.kind()).filter_map(of_kind).take(count),
            ),
        )
    };
    let wanted = kinds.len().min(4);
    let (mut slot, mut boards) = boards_among(wanted);
    // Those that are legible share the room of those that are not.
    if boards.len().max(1) < wanted {
        (slot, boards) = boards_among(boards.len().max(1));
    }
    if boards.len() <= 1 {
        return boards.pop().unwrap_or_default();
    }
    let (mut shown, count) = (Picture::new(room), boards.len());
    for (nth, board) in boards.into_iter().enumerate() {
        let is_alone = nth + 1 == count && nth % 2 == 0;
        let column = if is_alone { 0.5 } else { (nth % 2) as f64 };
        shown.place(
            (column * (slot.width + space), (nth / 2) as f64 * (slot.height + space)),
            centred(board, slot),
        );
    }
    shown
}
