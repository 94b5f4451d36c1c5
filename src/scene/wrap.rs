//! Line breaking and hyphenation, and shrinking or cutting a line to a width.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::text::{RichText, SOFT_HYPHEN, Text, TextStyle};
use super::typesetter::Typesetter;

/// In prose, a word is hyphenated rather than leave a line shorter than this share of its width.
const SHORTEST_LINE: f64 = 0.8;
/// In bytes to an em. No line that has more can fit, so it need not be shaped.
const DENSEST: f64 = 40.0;

/// Chinese and Japanese are written without spaces.
pub(crate) fn needs_space_after(text: &str) -> bool {
    text.chars().next_back().is_some_and(|last| last.width() != Some(2) || is_hangul(last))
}

fn is_hangul(character: char) -> bool {
    ('\u{ac00}'..='\u{d7af}').contains(&character)
}

/// Greedy line breaking of one text.
struct Breaker<'a> {
    typesetter: &'a Typesetter,
    text: &'a RichText,
    style: TextStyle,
    width: f64,
    /// The width under which a line takes a part of the next word.
    shortest: f64,
}

/// Where a line ends, and whether it gets a hyphen.
type Break = (usize, bool);

impl Breaker<'_> {
    fn set(&self, start: usize, (end, has_hyphen): Break) -> Text {
        self.typesetter.rich_line(&self.text.line(start..end, has_hyphen), self.style)
    }

    fn fits(&self, start: usize, end: Break) -> bool {
        (end.0 - start) as f64 <= DENSEST * self.width / self.style.size
            && self.set(start, end).width() <= self.width
    }

    fn after(&self, end: usize) -> Break {
        (end, self.text.text()[..end].ends_with(SOFT_HYPHEN))
    }

    /// The letters of a word, without the marks around them, unless it holds anything else.
    fn letters(&self, word: Range<usize>) -> Option<Range<usize>> {
        let (text, is_mark) = (&self.text.text()[word.clone()], |c: char| !c.is_alphanumeric());
        let start = word.end - text.trim_start_matches(is_mark).len();
        let letters = text.trim_matches(is_mark);
        letters.chars().all(char::is_alphabetic).then_some(start..start + letters.len())
    }

    fn hyphenation_points(&self, letters: Range<usize>) -> Vec<usize> {
        let word = &self.text.text()[letters.clone()];
        let language = self.typesetter.language.filter(|_| (6..200).contains(&word.len()));
        let syllables =
            language.into_iter().flat_map(|(language, hyphenate)| hyphenate(word, language));
        let ends = syllables.scan(letters.start, |end, syllable| {
            *end += syllable.len();
            Some(*end)
        });
        ends.filter(|end| *end < letters.end).collect()
    }

    /// As much of a word as fits a line by itself, and at least one letter.
    fn forced_break(&self, rest: Range<usize>, has_hyphen: bool) -> Break {
        let graphemes = self.text.text()[rest.clone()].grapheme_indices(true);
        let mut ends = graphemes.map(|(at, letter)| rest.start + at + letter.len());
        let first = ends.next().unwrap_or(rest.end);
        let end = ends.take_while(|end| self.fits(rest.start, (*end, has_hyphen))).last();
        let end = end.unwrap_or(first);
        (end, has_hyphen && end < rest.end)
    }

    fn add_lines(&self, paragraph: Range<usize>, lines: &mut Vec<Text>) {
        let (mut start, mut end) = (paragraph.start, paragraph.start);
        let text = &self.text.text()[paragraph.clone()];
        let unbroken = if self.fits(start, (paragraph.end, false)) { "" } else { text };
        // A hyphen that starts a word is a sign, and stays with it.
        let is_after_sign = |end: usize| end < text.len() && text[..end].ends_with(" -");
        for (word_end, _) in
            unicode_linebreak::linebreaks(unbroken).filter(|(end, _)| !is_after_sign(*end))
        {
            let (word_end, mut word) = (paragraph.start + word_end, None);
            while end < word_end && !self.fits(start, self.after(word_end)) {
                let (is_letters, points) = word.get_or_insert_with(|| {
                    let letters = self.letters(end..word_end);
                    (
                        letters.is_some(),
                        letters.map_or(Vec::new(), |at| self.hyphenation_points(at)),
                    )
                });
                let may_split = !self.fits(end, self.after(word_end))
                    || self.set(start, (end, false)).width() < self.shortest;
                let later = points.iter().map(|point| (*point, true)).filter(|at| at.0 > end);
                let stop = match later.take_while(|at| may_split && self.fits(start, *at)).last() {
                    Some(point) => point,
                    None if end > start => self.after(end),
                    None => self.forced_break(start..word_end, *is_letters),
                };
                lines.push(self.set(start, stop));
                (start, end) = (stop.0, stop.0);
            }
            end = word_end;
        }
        if start < paragraph.end || paragraph.is_empty() {
            lines.push(self.set(start, (paragraph.end, false)));
        }
    }

    fn lines(&self) -> Vec<Text> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for paragraph in self.text.text().split_terminator('\n') {
            self.add_lines(start..start + paragraph.len(), &mut lines);
            start += paragraph.len() + 1;
        }
        lines
    }
}

impl Typesetter {
    /// Lines no wider than `width`, broken where the language allows. Only a word that is too long
    /// by itself is hyphenated, as suits titles and names. Line breaks in the text are kept.
    pub fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<Text> {
        self.wrap_rich(&RichText::plain(text, style.font), style, width)
    }

    /// The same for a text in several fonts.
    pub fn wrap_rich(&self, text: &RichText, style: TextStyle, width: f64) -> Vec<Text> {
        Breaker { typesetter: self, text, style, width, shortest: 0.0 }.lines()
    }

    /// The same, but also hyphenated where a line would be left short.
    pub fn wrap_prose(&self, text: &RichText, style: TextStyle, width: f64) -> Vec<Text> {
        Breaker { typesetter: self, text, style, width, shortest: width * SHORTEST_LINE }.lines()
    }

    /// One line, made smaller if that is what it takes to fit.
    pub fn shrunk(&self, text: &str, style: TextStyle, width: f64) -> Text {
        let line = self.line(text, style);
        let size =
            if line.width() > width { style.size * width / line.width() } else { style.size };
        Text { size, ..line }
    }

    /// One line, cut short with an ellipsis if that is what it takes to fit.
    pub fn clipped(&self, text: &str, style: TextStyle, width: f64) -> Text {
        let whole = self.line(text, style);
        if whole.width() <= width {
            return whole;
        }
        let cuts: Vec<_> = text.grapheme_indices(true).map(|(at, _)| at).collect();
        let cut_at = |at: usize| self.line(&format!("{}…", text[..at].trim_end()), style);
        let fitting = cuts.partition_point(|&at| cut_at(at).width() <= width);
        cut_at(cuts[fitting.saturating_sub(1)])
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Colour, Font};
    use super::*;

    const STYLE: TextStyle = TextStyle { font: Font::Sans, size: 10.0, colour: Colour::BLACK };

    #[test]
    fn width_comes_from_the_font() {
        let typesetter = Typesetter::new(Default::default(), "en");
        let width = |text, font| typesetter.line(text, TextStyle { font, ..STYLE }).width();
        assert!((width("bd1", Font::Mono) - 3.0 * 6.02).abs() < 0.01);
        assert!(width("WWW", Font::Sans) > 3.0 * width("iii", Font::Sans));
        assert!(
            width("AV", Font::Sans) < width("A", Font::Sans) + width("V", Font::Sans),
            "kerning"
        );
    }

    #[test]
    fn wrapping_loses_nothing_and_keeps_to_the_width() {
        let text = format!("Slide the cars, Привет, γειά σου.\n{}", "m".repeat(90));
        let lines = Typesetter::new(Default::default(), "en").wrap(&text, STYLE, 80.0);
        assert_eq!(lines[0].line.text, "Slide the cars,");
        assert!(lines.iter().all(|line| line.width() <= 80.0));
        let letters = |text: &str| text.replace(['\n', ' ', '-'], "");
        assert_eq!(
            lines.iter().map(|line| letters(&line.line.text)).collect::<String>(),
            letters(&text)
        );
    }

    #[test]
    fn words_are_hyphenated_by_the_patterns_of_their_language() {
        let wrap = |text: &str, language, width| -> Vec<String> {
            let lines = Typesetter::new(Default::default(), language).wrap(text, STYLE, width);
            lines.iter().map(|line| line.line.text.clone()).collect()
        };
        let word = "Verkehrsstauknobelaufgabensammlung";
        assert_eq!(wrap(word, "de", 100.0), ["Verkehrsstauknobel-", "aufgabensammlung"]);
        assert!(wrap(word, "xx", 100.0)[0].ends_with('-'), "without patterns too");
        assert_eq!(wrap("Stau\u{ad}ende Stau\u{ad}ende", "de", 70.0), ["Stauende Stau-", "ende"]);
        assert_eq!(wrap("head and -Robin", "en", 55.0), ["head and", "-Robin"]);
        assert!(!wrap(&"12345".repeat(9), "en", 50.0).concat().contains('-'));
    }

    #[test]
    fn hebrew_runs_from_right_to_left() {
        let text = Typesetter::new(Default::default(), "en").line("a אב", STYLE);
        let glyphs = text.line.runs.iter().flat_map(|run| &run.glyphs);
        assert_eq!(glyphs.map(|glyph| &*glyph.text).collect::<String>(), "a בא");
    }
}
