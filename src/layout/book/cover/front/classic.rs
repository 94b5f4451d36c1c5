//! The `classic` design of a cover has a light *field* between the title and the author. On the
//! field is one large puzzle, the *hero*, over a *progression*: a row of small puzzles from all
//! over the book, each with the dots of its difficulty.

use kurbo::{Rect, Size};

use super::canvas::Canvas;
use crate::layout::book::cover::palette::in_a_row;
use crate::layout::book::manuscript::Book;
use crate::layout::book::showcase;
use crate::layout::boxes::{centred, centred_across, gap, length_of_each, place_in, stack};
use crate::layout::difficulty::Difficulty;
use crate::scene::{Colour, Picture};

/// The colour with which the paper colour is tinted for the field.
const SAND: Colour = Colour(0xe8, 0xd5, 0xa5);
/// A book with fewer puzzles than this shows only the hero.
const FEWEST_FOR_PROGRESSION: usize = 5;
/// A field that is more than this many times as wide as it is high has no room for two rows.
const LOW_FIELD_RATIO: f64 = 1.75;

pub(super) fn draw(canvas: &mut Canvas) {
    let Canvas { spread, palette, .. } = *canvas;
    let field = spread.front_strip(0.26, canvas.puzzles_bottom() + 0.01);

    add_field(canvas, field);
    canvas.add_titles(spread.front_strip(0.0, 0.225), palette.ink, palette.accent);
    add_puzzles(canvas, field);
    canvas.add_author(spread.front_strip(0.935, 1.0), palette.ink);
}

/// Paints the field, with a border along its top and its bottom. Without an author below it, the
/// field runs off the foot of the page instead.
fn add_field(canvas: &mut Canvas, field: Rect) {
    let Canvas { spread, palette, .. } = *canvas;
    let border = spread.unit * 0.22;
    let bottom = if canvas.has_author() { field.y1 } else { spread.size.height };
    let bottom_border = if canvas.has_author() { border } else { 0.0 };

    // The borders are the edges of a higher band that lies behind the field.
    canvas.add_band(field.y0 - border, bottom + bottom_border, palette.accent);
    canvas.add_band(field.y0, bottom, palette.plate.mixed(SAND, 0.3));
}

/// Adds the hero over the progression. A low field gives all its height to the progression.
fn add_puzzles(canvas: &mut Canvas, field: Rect) {
    let book = canvas.book;
    let unit = canvas.spread.unit;
    let has_progression = book.entries().count() >= FEWEST_FOR_PROGRESSION;
    let is_low = has_progression && field.width() > field.height() * LOW_FIELD_RATIO;

    let mut progression = progression(book, field.size(), is_low, unit);
    if !has_progression {
        progression = Picture::default();
    }

    let area = field.inflate(0.0, -unit * 0.7);
    let fills_field = is_low && !progression.items.is_empty();
    let progression_top = if fills_field { area.y0 } else { area.y1 - progression.size.height };
    let hero_area = Rect { y1: progression_top - unit * 0.6, ..area };
    if hero_area.height() > 0.0 {
        place_in(canvas.cover, hero_area, showcase::hero(book, hero_area.size(), unit));
    }
    place_in(canvas.cover, Rect { y0: progression_top, ..area }, progression);
}

/// Sets up to four small puzzles in a row, or three larger ones for a low field.
fn progression(book: &Book, field: Size, is_low: bool, unit: f64) -> Picture {
    let count = if is_low { 3 } else { 4 };
    let height_share = if is_low { 0.7 } else { 0.24 };
    let space = unit * 0.6;
    let slot = Size::new(length_of_each(count, field.width, space), field.height * height_share);

    // The hero stands for the end of the book, so one more puzzle is chosen and the last left out.
    let chosen_count = if is_low { count } else { count + 1 };
    let mut puzzles = Vec::new();
    for (board, entry) in showcase::spread(book, chosen_count, slot).into_iter().take(count) {
        let difficulty = Difficulty::of(entry, book.style);
        let dots = difficulty.marks(unit * 0.55, difficulty.colour(book.style), book.style);
        puzzles.push(stack([
            centred_across(board, slot.width),
            gap(unit * 0.25),
            centred(dots, (slot.width, unit * 0.45)),
        ]));
    }
    in_a_row(puzzles, space)
}
