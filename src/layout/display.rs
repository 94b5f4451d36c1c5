//! Display type: a title as large as its box allows.

use kurbo::Size;

use super::flow::centred_lines;
use super::style::Style;
use crate::scene::{Picture, TextStyle};

/// A title shrinks to this share of its size to keep its words whole, and is hyphenated beyond that.
const WHOLE_WORDS: f64 = 0.6;

/// Centred lines of about equal length, no larger than the font and no smaller than is legible.
pub(super) fn display(text: &str, font: TextStyle, room: Size, style: &Style) -> Picture {
    let font = font.sized(font.size.max(style.legible()));
    let wrap = |size: f64, width: f64| style.typesetter().wrap(text, font.sized(size), width);
    let longest =
        text.split_whitespace().map(|word| style.line(word, font).width()).fold(0.0, f64::max);
    let share = (room.width * 0.99 / longest).min(1.0);
    let largest =
        font.size * if share < WHOLE_WORDS { (share * 1.7).clamp(0.5, 0.8) } else { share };
    let smaller =
        |size: &f64| (*size > style.legible()).then(|| (size * 0.94).max(style.legible()));
    let set = |size: f64, width: f64| {
        let lines = wrap(size, width);
        // Large type needs less leading.
        let pitch = size * 1.16;
        let mut block = Picture::new((room.width, pitch * lines.len() as f64 + size * 0.1));
        for (nth, line) in lines.into_iter().enumerate() {
            block.place((0.0, nth as f64 * pitch), centred_lines([line], room.width));
        }
        block
    };
    let mut sizes = std::iter::successors(Some(largest.max(style.legible())), smaller);
    let Some(size) = sizes.find(|size| set(*size, room.width).size.height <= room.height) else {
        return centred_lines(
            [style.fitted(text, font.sized(style.legible()), room.width)],
            room.width,
        );
    };
    let count = wrap(size, room.width).len();
    let widths = (1..10).map(|step| room.width * (1.0 - 0.05 * f64::from(step)));
    let is_as_good =
        |width: &f64| *width >= longest * size / font.size && wrap(size, *width).len() == count;
    set(size, widths.take_while(is_as_good).last().unwrap_or(room.width))
}
