//! *Specimens* are single pieces without labels, which decorate a page. The first of a kind is the
//! piece that its puzzles are about, and serves as the *mascot*.

use kurbo::Size;

use super::boxes::{max_height, max_width};
use super::style::Style;
use crate::puzzle::Puzzle;
use crate::scene::Picture;

/// The label size at which specimens are measured. It is large enough for the art's full detail.
const MEASURING_SIZE: f64 = 30.0;

/// The specimens of a puzzle's kind, of which the tallest has this height.
pub(super) fn of_height(puzzle: &Puzzle, height: f64, style: &Style) -> Vec<Picture> {
    let draw = |size| puzzle.state.specimens(style.context.pen(size).without_labels());
    let tallest = max_height(&draw(MEASURING_SIZE));
    if tallest == 0.0 {
        return Vec::new();
    }
    draw(MEASURING_SIZE * height / tallest)
}

/// The mascot, as large as fits a room. It is empty if any text on it would not be legible.
pub(super) fn mascot(puzzle: &Puzzle, room: Size, style: &Style) -> Picture {
    let mut first = of_height(puzzle, room.height, style);
    first.truncate(1);
    let scale = room.width / max_width(&first);
    if scale < 1.0 {
        first = of_height(puzzle, room.height * scale, style);
    }
    first.into_iter().next().filter(|mascot| style.is_legible(mascot)).unwrap_or_default()
}
