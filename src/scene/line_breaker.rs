//! Lines are broken by the greedy (first-fit) algorithm: a line takes words until the next one does
//! not fit.
//!
//! A *word* is the text between two break opportunities of the Unicode line breaking algorithm
//! (UAX #14), so it includes its punctuation and the spaces after it. A *paragraph* is the text
//! between two `\n`. All offsets are in bytes from the start of the whole text.
//!
//! When a word does not fit, the line ends at the first of these that is possible:
//!
//! 1. at the word's last hyphenation point that fits, if the line would otherwise be too short or
//!    the word is too long for a line of its own;
//! 2. before the word, unless that would leave the line empty;
//! 3. after as many of the word's characters as fit.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::rich_text::{RichText, SOFT_HYPHEN};
use super::text::{Text, TextStyle};
use super::typesetter::Typesetter;

/// A line with more bytes per em of the width than this is taken not to fit, and is never shaped.
const MAX_BYTES_PER_EM: f64 = 40.0;

/// The lengths, in bytes, of the words that are looked up in the hyphenation patterns.
const HYPHENATED_LENGTHS: Range<usize> = 6..200;

/// Breaks one text into lines.
pub(super) struct LineBreaker<'a> {
    pub typesetter: &'a Typesetter,
    pub text: &'a RichText,
    pub style: TextStyle,
    /// The width that a line must fit, in points.
    pub max_width: f64,
    /// The width in points under which a line takes a part of the next word.
    pub min_width: f64,
}

/// The end of a line.
#[derive(Clone, Copy)]
struct Break {
    offset: usize,
    /// Whether a hyphen is added to the line.
    has_hyphen: bool,
}

impl Break {
    fn plain(offset: usize) -> Self {
        Self { offset, has_hyphen: false }
    }

    fn hyphenated(offset: usize) -> Self {
        Self { offset, has_hyphen: true }
    }
}

/// A word that does not fit on the current line.
struct OverflowingWord {
    /// The part of the word that is not yet on a finished line.
    rest: Range<usize>,
    /// Whether the word is made of letters. Anything else, such as a number, never gets a hyphen.
    is_alphabetic: bool,
    /// The offsets at which the word may be hyphenated, in ascending order.
    hyphenation_points: Vec<usize>,
}

impl LineBreaker<'_> {
    /// The lines of the whole text, each starting at the origin.
    pub fn lines(&self) -> Vec<Text> {
        let mut lines = Vec::new();
        let mut start = 0;
        for paragraph in self.text.text().split_terminator('\n') {
            let end = start + paragraph.len();
            self.add_paragraph(start..end, &mut lines);
            start = end + 1;
        }
        lines
    }

    /// Adds the lines of a paragraph. An empty paragraph makes one empty line.
    fn add_paragraph(&self, paragraph: Range<usize>, lines: &mut Vec<Text>) {
        let paragraph_end = Break::plain(paragraph.end);
        let mut line_start = paragraph.start;

        if !self.fits(line_start, paragraph_end) {
            let mut word_start = paragraph.start;
            for word_end in self.word_ends(paragraph.clone()) {
                if !self.fits(line_start, self.break_between_words(word_end)) {
                    line_start = self.add_lines_for_word(line_start, word_start..word_end, lines);
                    // Trying word after word sets the line anew each time.
                    if self.fits(line_start, paragraph_end) {
                        break;
                    }
                }
                word_start = word_end;
            }
        }

        if line_start < paragraph.end || paragraph.is_empty() {
            lines.push(self.typeset(line_start, paragraph_end));
        }
    }

    /// The offsets at which the words of a paragraph end.
    fn word_ends(&self, paragraph: Range<usize>) -> Vec<usize> {
        let text = &self.text.text()[paragraph.clone()];
        let mut ends = Vec::new();
        for (end, _) in unicode_linebreak::linebreaks(text) {
            // A hyphen that starts a word, as in "-Robin", is a sign and stays with the word.
            let follows_sign = end < text.len() && text[..end].ends_with(" -");
            if !follows_sign {
                ends.push(paragraph.start + end);
            }
        }
        ends
    }

    /// Finishes the current line, on which a word does not fit, and as many more lines as the word
    /// fills. Returns the start of the line that is then open.
    fn add_lines_for_word(
        &self,
        mut line_start: usize,
        word: Range<usize>,
        lines: &mut Vec<Text>,
    ) -> usize {
        let word_end = self.break_between_words(word.end);
        let letters = self.letters_of(word.clone());
        let mut word = OverflowingWord {
            rest: word,
            is_alphabetic: letters.is_some(),
            hyphenation_points: letters.map(|at| self.hyphenation_points(at)).unwrap_or_default(),
        };

        while !word.rest.is_empty() && !self.fits(line_start, word_end) {
            let line_end = self.choose_break(line_start, &word);
            lines.push(self.typeset(line_start, line_end));
            line_start = line_end.offset;
            word.rest.start = line_end.offset;
        }
        line_start
    }

    /// Where to end a line on which the rest of a word does not fit.
    fn choose_break(&self, line_start: usize, word: &OverflowingWord) -> Break {
        if self.should_hyphenate(line_start, word)
            && let Some(point) = self.last_fitting_hyphenation(line_start, word)
        {
            return point;
        }
        if word.rest.start > line_start {
            return self.break_between_words(word.rest.start);
        }
        self.emergency_break(word)
    }

    /// Whether the word is too long for a line of its own, or the line too short without it.
    fn should_hyphenate(&self, line_start: usize, word: &OverflowingWord) -> bool {
        if !self.fits(word.rest.start, self.break_between_words(word.rest.end)) {
            return true;
        }
        let without_word = self.typeset(line_start, Break::plain(word.rest.start));
        without_word.width() < self.min_width
    }

    fn last_fitting_hyphenation(&self, line_start: usize, word: &OverflowingWord) -> Option<Break> {
        let mut last_fitting = None;
        for &point in word.hyphenation_points.iter().filter(|&&point| point > word.rest.start) {
            let candidate = Break::hyphenated(point);
            if !self.fits(line_start, candidate) {
                break;
            }
            last_fitting = Some(candidate);
        }
        last_fitting
    }

    /// Breaks after as many graphemes of a word as fit on a line of their own, and at least one.
    fn emergency_break(&self, word: &OverflowingWord) -> Break {
        let mut graphemes = self.text.text()[word.rest.clone()].graphemes(true);
        let mut end = word.rest.start + graphemes.next().map_or(0, str::len);
        for grapheme in graphemes {
            let candidate = Break { offset: end + grapheme.len(), has_hyphen: word.is_alphabetic };
            if !self.fits(word.rest.start, candidate) {
                break;
            }
            end = candidate.offset;
        }
        Break { offset: end, has_hyphen: word.is_alphabetic && end < word.rest.end }
    }

    /// The break at a word's end. It shows a hyphen only if the text has a soft hyphen there.
    fn break_between_words(&self, offset: usize) -> Break {
        Break { offset, has_hyphen: self.text.text()[..offset].ends_with(SOFT_HYPHEN) }
    }

    /// The range of a word without the punctuation and spaces around it, or `None` if that range
    /// holds anything but letters. For example, `(cars), ` gives `cars`, and `2nd` gives `None`.
    fn letters_of(&self, word: Range<usize>) -> Option<Range<usize>> {
        let is_padding = |character: char| !character.is_alphanumeric();
        let from_first_letter = self.text.text()[word.clone()].trim_start_matches(is_padding);
        let letters = from_first_letter.trim_end_matches(is_padding);
        let start = word.end - from_first_letter.len();
        letters.chars().all(char::is_alphabetic).then_some(start..start + letters.len())
    }

    /// The offsets between the syllables of some letters.
    fn hyphenation_points(&self, letters: Range<usize>) -> Vec<usize> {
        if !HYPHENATED_LENGTHS.contains(&letters.len()) {
            return Vec::new();
        }

        let mut points = Vec::new();
        let mut end = letters.start;
        for syllable in self.typesetter.syllables(&self.text.text()[letters.clone()]) {
            end += syllable.len();
            if end < letters.end {
                points.push(end);
            }
        }
        points
    }

    fn fits(&self, start: usize, end: Break) -> bool {
        let max_bytes = MAX_BYTES_PER_EM * self.max_width / self.style.size;
        (end.offset - start) as f64 <= max_bytes
            && self.typeset(start, end).width() <= self.max_width
    }

    fn typeset(&self, start: usize, end: Break) -> Text {
        let line = self.text.line(start..end.offset, end.has_hyphen);
        self.typesetter.rich_line(&line, self.style)
    }
}
