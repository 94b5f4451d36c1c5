//! This file sets display type: a title on a cover or a title page, as large as its box allows.
//!
//! It first shrinks the type until the wrapped title fits the box. It then narrows the measure
//! (the width that lines are wrapped to) as far as that adds no line, which balances the lengths
//! of the lines.

use kurbo::Size;

use super::boxes::centred_lines;
use super::headings::tight_lines;
use super::style::Style;
use crate::scene::{Picture, Text, TextStyle, needs_space_after};

/// The smallest share of its size that a title shrinks to in order to keep its longest word whole.
/// A word that would need more is hyphenated instead.
const SMALLEST_SCALE_FOR_WHOLE_WORDS: f64 = 0.6;
/// The factor between one type size that is tried and the next.
const SHRINK_FACTOR: f64 = 0.94;
/// The same two figures for a title that is fitted to its room, and so starts from a huge size.
const SMALLEST_SCALE_FOR_FITTED_WORDS: f64 = 0.2;
const FINE_SHRINK_FACTOR: f64 = 0.98;
/// The distance between baselines, in ems. Large type needs less leading than body text.
const DISPLAY_LEADING: f64 = 1.16;

/// Sets a title in centred lines of about equal length, no larger than `font` and no smaller than
/// is legible. A title that does not fit the room even then is cut to one line.
pub(super) fn display_title(text: &str, font: TextStyle, room: Size, style: &Style) -> Picture {
    let font = font.sized(font.size.max(style.legible_size()));
    let word_widths = text.split_whitespace().map(|word| style.line(word, font).width());
    let longest_word = word_widths.fold(0.0, f64::max);
    let title = Title { text, font, longest_word, room, style };

    match title.largest_size_that_fits() {
        Some(size) => title.set(size, title.balanced_measure(size)),
        None => {
            let line = style.fitted_line(text, font.sized(style.legible_size()), room.width);
            centred_lines([line], room.width)
        }
    }
}

/// A title and the box that it must fit.
struct Title<'a> {
    text: &'a str,
    /// The style of the title at its full size.
    font: TextStyle,
    /// The width of the longest word at the full size, in points.
    longest_word: f64,
    room: Size,
    style: &'a Style,
}

impl Title<'_> {
    /// The type size to try first, which depends on how well the longest word fits a line.
    fn first_size(&self) -> f64 {
        let scale_for_whole_words = (self.room.width * 0.99 / self.longest_word).min(1.0);
        let scale = if scale_for_whole_words < SMALLEST_SCALE_FOR_WHOLE_WORDS {
            // The word will be hyphenated, so only a part of it has to fit a line.
            (scale_for_whole_words * 1.7).clamp(0.5, 0.8)
        } else {
            scale_for_whole_words
        };
        self.font.size * scale
    }

    /// The type size at which the title fits the room's height, if a legible one does.
    fn largest_size_that_fits(&self) -> Option<f64> {
        let legible = self.style.legible_size();
        let mut size = self.first_size().max(legible);
        loop {
            if self.set(size, self.room.width).size.height <= self.room.height {
                return Some(size);
            }
            if size <= legible {
                return None;
            }
            size = (size * SHRINK_FACTOR).max(legible);
        }
    }

    /// Narrows the measure in steps of 5% of the room's width, down to 55%, for as long as the
    /// longest word fits and the number of lines stays the same.
    fn balanced_measure(&self, size: f64) -> f64 {
        let line_count = self.wrap(size, self.room.width).len();
        let longest_word = self.longest_word * size / self.font.size;

        let mut measure = self.room.width;
        for step in 1..10 {
            let narrower = self.room.width * (1.0 - 0.05 * f64::from(step));
            if narrower < longest_word || self.wrap(size, narrower).len() != line_count {
                break;
            }
            measure = narrower;
        }
        measure
    }

    fn wrap(&self, size: f64, measure: f64) -> Vec<Text> {
        self.style.typesetter().wrap(self.text, self.font.sized(size), measure)
    }

    /// Wraps the title to a measure, and centres the lines in the room's width.
    fn set(&self, size: f64, measure: f64) -> Picture {
        let lines = self.wrap(size, measure);
        let pitch = size * DISPLAY_LEADING;
        let height = pitch * lines.len() as f64 + size * 0.1;

        let mut block = Picture::new((self.room.width, height));
        for (index, line) in lines.into_iter().enumerate() {
            block.place((0.0, index as f64 * pitch), centred_lines([line], self.room.width));
        }
        block
    }
}

/// Sets a title in tightly stacked lines, as large as fits a room but no larger than `font`. Its
/// words are broken only if it would otherwise not be legible.
pub(super) fn fitted_title(text: &str, font: TextStyle, room: Size, style: &Style) -> Vec<Text> {
    let legible = style.legible_size();
    let word_widths = text.split_whitespace().map(|word| style.line(word, font).width());
    let longest_word = word_widths.fold(0.0, f64::max);
    let title = Title { text, font, longest_word, room, style };

    // A script without spaces has no words to keep whole.
    let scale = if needs_space_after(text) { room.width * 0.999 / longest_word } else { 1.0 };
    let mut size = font.size * scale.clamp(SMALLEST_SCALE_FOR_FITTED_WORDS, 1.0);
    while size >= legible {
        if tight_lines(title.wrap(size, room.width), room.width, 0.0).size.height <= room.height {
            return title.wrap(size, title.balanced_measure(size));
        }
        size *= FINE_SHRINK_FACTOR;
    }
    vec![style.fitted_line(text, font.sized(legible), room.width)]
}
