//! Rich text is a string whose parts are in different fonts, before it is shaped or wrapped.

use std::ops::Range;

use super::font::Font;

/// An invisible mark at which a word may be broken. It shows as a hyphen only at the end of a line.
pub(super) const SOFT_HYPHEN: char = '\u{ad}';

/// Text in several fonts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct RichText {
    text: String,
    /// The fonts in the order of the text. Each lasts until the next one starts.
    spans: Vec<FontSpan>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct FontSpan {
    /// The byte offset at which the font starts.
    start: usize,
    font: Font,
}

impl RichText {
    /// A text that is all in one font.
    pub fn plain(text: &str, font: Font) -> Self {
        let mut plain = Self::default();
        plain.push(text, font);
        plain
    }

    /// Appends text. Every control character but `\n` becomes a space.
    pub fn push(&mut self, text: &str, font: Font) {
        let changes_font = self.spans.last().is_none_or(|last| last.font != font);
        if changes_font && !text.is_empty() {
            self.spans.push(FontSpan { start: self.text.len(), font });
        }
        self.text.extend(text.chars().map(printable));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same text with each font replaced.
    pub fn with_fonts(&self, replace: impl Fn(Font) -> Font) -> Self {
        let mut replaced = self.clone();
        for span in &mut replaced.spans {
            span.font = replace(span.font);
        }
        replaced
    }

    /// The font of the character at a byte offset. The last font goes on beyond the end.
    pub(super) fn font_at(&self, offset: usize) -> Font {
        let started_count = self.spans.partition_point(|span| span.start <= offset);
        self.spans[..started_count].last().map_or(Font::Sans, |span| span.font)
    }

    /// The font of the whole text, or `None` if it has several.
    pub(super) fn only_font(&self) -> Option<Font> {
        (self.spans.len() <= 1).then(|| self.font_at(0))
    }

    /// A range of the text as it is printed on a line: without soft hyphens, without spaces at
    /// either end, and with a hyphen added if `has_hyphen` is set.
    pub(super) fn line(&self, range: Range<usize>, has_hyphen: bool) -> Self {
        let unindented = self.text[range.clone()].trim_start_matches(' ');
        let start = range.end - unindented.len();

        let mut line = Self::default();
        for (offset, character) in unindented.trim_end_matches(' ').char_indices() {
            if character != SOFT_HYPHEN {
                line.push(character.encode_utf8(&mut [0; 4]), self.font_at(start + offset));
            }
        }
        if has_hyphen {
            let last_font = line.font_at(line.text.len());
            line.push("-", last_font);
        }
        line
    }
}

/// The character itself, or a substitute if it cannot be printed or written into every file type.
fn printable(character: char) -> char {
    match character {
        '\n' => '\n',
        // XML forbids these two noncharacters.
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        // These are Unicode's line separator and paragraph separator.
        '\u{2028}' | '\u{2029}' => ' ',
        control if control.is_control() => ' ',
        other => other,
    }
}
