//! Chooses and draws the puzzles that decorate a cover or a title page.
//!
//! The *hero* is the large picture in the middle. A *spread* is a series of small boards from all
//! over the book. A board whose labels would be too small to read is passed over.

use std::cmp::Reverse;

use kurbo::Size;

use super::manuscript::Book;
use super::press::SMALLEST_TEXT;
use crate::layout::boxes::{centred, length_of_each};
use crate::layout::solved::{SolvedLevel, one_of_each_kind};
use crate::layout::statement::draw_to_fit;
use crate::puzzle::{Kind, SolutionStyle, WayOut};
use crate::scene::{Pen, Picture};

/// The hero shows at most this many kinds, two to a row.
const MOST_HERO_BOARDS: usize = 4;
/// The hero of a kind is chosen among so many of the book's last puzzles.
const CANDIDATES: usize = 12;

/// Up to `count` boards in the book's order, each with its puzzle. They are ornaments, and so need
/// not be in large print.
pub(super) fn spread<'a>(
    book: &'a Book,
    count: usize,
    room: Size,
) -> Vec<(Picture, &'a SolvedLevel<'a>)> {
    let entries: Vec<_> = book.entries().collect();
    let count = count.min(entries.len());

    // The book is cut into equal parts, and each gives one board from near its end.
    let mut boards = Vec::new();
    for nth in 0..count {
        let part = &entries[nth * entries.len() / count..(nth + 1) * entries.len() / count];
        // A part's last puzzle is tried last, since the hero may show the last one of the book.
        for &entry in part.iter().rev().skip(1).chain(part.last()) {
            if let Some(board) = board(entry, room, SMALLEST_TEXT, book.style.context.pen(1.0)) {
                boards.push((board.picture, entry));
                break;
            }
        }
    }
    boards
}

/// A picture of puzzles, and its exit if it is a single board that has one.
#[derive(Default)]
pub(super) struct Showpiece {
    pub picture: Picture,
    pub way_out: Option<WayOut>,
}

/// The template's cover picture, or else a board for each of up to four kinds, with `space` between
/// them.
pub(super) fn hero(book: &Book, room: Size, space: f64) -> Picture {
    hero_drawn_with(book.style.context.pen(1.0), book, room, space).picture
}

/// The hero, drawn with a pen like this one in any size.
pub(super) fn hero_drawn_with(pen: Pen, book: &Book, room: Size, space: f64) -> Showpiece {
    if let Some(picture) = &book.style.template.assets.cover {
        return Showpiece { picture: book.style.image(picture, room), way_out: None };
    }

    let kinds: Vec<_> = one_of_each_kind(book.entries()).iter().map(|entry| entry.kind()).collect();
    let wanted = kinds.len().min(MOST_HERO_BOARDS);
    let mut slot = slot_size(wanted, room, space);
    let mut boards = last_boards(&kinds, wanted, slot, pen, book);

    // If some kinds have no legible board, the others share their room.
    let legible = boards.len().max(1);
    if legible < wanted {
        slot = slot_size(legible, room, space);
        boards = last_boards(&kinds, legible, slot, pen, book);
    }
    if boards.len() <= 1 {
        return boards.pop().unwrap_or_default();
    }

    let count = boards.len();
    let mut hero = Picture::new(room);
    for (nth, board) in boards.into_iter().enumerate() {
        let is_alone_in_row = nth + 1 == count && nth % 2 == 0;
        let column = if is_alone_in_row { 0.5 } else { (nth % 2) as f64 };
        let row = (nth / 2) as f64;
        hero.place(
            (column * (slot.width + space), row * (slot.height + space)),
            centred(board.picture, slot),
        );
    }
    Showpiece { picture: hero, way_out: None }
}

/// The room for each of so many boards, which stand two to a row.
fn slot_size(count: usize, room: Size, space: f64) -> Size {
    Size::new(
        length_of_each(count.min(2), room.width, space),
        length_of_each(count.div_ceil(2), room.height, space),
    )
}

/// For up to `count` of the kinds, the fullest of the last puzzles in the book that is legible in a slot.
fn last_boards(kinds: &[&Kind], count: usize, slot: Size, pen: Pen, book: &Book) -> Vec<Showpiece> {
    let smallest_label = if pen.shows_labels { book.style.legible_size() } else { SMALLEST_TEXT };
    let last_of_kind = |kind: &&Kind| {
        let entries = book.entries().rev().filter(|entry| entry.kind() == *kind);
        let legible = entries.filter_map(|entry| board(entry, slot, smallest_label, pen));
        // Each piece is an item of its picture. Of equally full boards, the latest wins.
        legible.take(CANDIDATES).min_by_key(|board| Reverse(board.picture.items.len()))
    };
    kinds.iter().filter_map(last_of_kind).take(count).collect()
}

/// A puzzle as large as a room allows, unless its labels would then be under `smallest_label`.
fn board(entry: &SolvedLevel, room: Size, smallest_label: f64, pen: Pen) -> Option<Showpiece> {
    let (picture, label_size) =
        draw_to_fit(room, f64::INFINITY, |size| position(entry, pen.sized(size)));
    let way_out = entry.level.puzzle.state.way_out(pen.sized(label_size));
    (label_size >= smallest_label).then_some(Showpiece { picture, way_out })
}

/// The start position. A board that readers fill in is shown half done, since it is dull when
/// empty.
fn position(entry: &SolvedLevel, pen: Pen) -> Picture {
    let solution = entry.solution;
    if solution.style() == SolutionStyle::FinishedPicture
        && let Some(halfway) = solution.steps().nth(solution.steps().len() / 2)
    {
        return halfway.after_picture(pen);
    }
    entry.level.puzzle.state.picture(pen)
}
