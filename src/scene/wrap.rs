//! A text is fitted to a width in one of three ways: it is wrapped into lines, shrunk, or cut short
//! with an ellipsis. Widths are in points.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::line_breaker::LineBreaker;
use super::rich_text::RichText;
use super::text::{Text, TextStyle};
use super::typesetter::Typesetter;

/// In prose, a word is hyphenated rather than leave a line shorter than this share of the width.
const MIN_PROSE_LINE_SHARE: f64 = 0.8;

/// Whether a space must come between this text and more that is joined to it.
///
/// Chinese and Japanese, which are recognised by their double-width characters, are written without
/// spaces. Korean characters are as wide, but Korean has spaces.
pub(crate) fn needs_space_after(text: &str) -> bool {
    let Some(last) = text.chars().next_back() else { return false };
    let is_double_width = last.width() == Some(2);
    !is_double_width || is_hangul(last)
}

fn is_hangul(character: char) -> bool {
    ('\u{ac00}'..='\u{d7af}').contains(&character)
}

impl Typesetter {
    /// Wraps a text into lines no wider than `width`, and keeps the line breaks that it has. Only a
    /// word that is too long for a line of its own is hyphenated, as suits titles and names.
    pub fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<Text> {
        self.wrap_rich(&RichText::plain(text, style.font), style, width)
    }

    /// Wraps a text in several fonts by the rules of [`wrap`](Self::wrap).
    pub fn wrap_rich(&self, text: &RichText, style: TextStyle, width: f64) -> Vec<Text> {
        let text = &self.punctuated(text);
        LineBreaker { typesetter: self, text, style, max_width: width, min_width: 0.0 }.lines()
    }

    /// Wraps running text. Unlike [`wrap`](Self::wrap), it also hyphenates a word wherever a line
    /// would otherwise be left short.
    pub fn wrap_prose(&self, text: &RichText, style: TextStyle, width: f64) -> Vec<Text> {
        let text = &self.punctuated(text);
        let min_width = width * MIN_PROSE_LINE_SHARE;
        LineBreaker { typesetter: self, text, style, max_width: width, min_width }.lines()
    }

    /// Sets one line, in a smaller size if that is what it takes to fit.
    pub fn shrunk(&self, text: &str, style: TextStyle, width: f64) -> Text {
        let mut line = self.line(text, style);
        if line.width() > width {
            line.size = style.size * width / line.width();
        }
        line
    }

    /// Sets one line, cut short with an ellipsis if that is what it takes to fit. An empty text has
    /// nothing to cut, so it stays empty even if the width is negative.
    pub fn clipped(&self, text: &str, style: TextStyle, width: f64) -> Text {
        let whole = self.line(text, style);
        if text.is_empty() || whole.width() <= width {
            return whole;
        }

        // A binary search finds the last cut that fits. If none does, only the ellipsis is left.
        let cuts: Vec<usize> = text.grapheme_indices(true).map(|(offset, _)| offset).collect();
        let cut_at = |offset: usize| self.line(&format!("{}…", text[..offset].trim_end()), style);
        let fitting_count = cuts.partition_point(|&offset| cut_at(offset).width() <= width);
        cut_at(cuts[fitting_count.saturating_sub(1)])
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
        assert!((width("bd1", Font::Mono) - 3.0 * 6.0).abs() < 0.01);
        assert!(width("WWW", Font::Sans) > 2.0 * width("iii", Font::Sans));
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
    fn a_negative_width_clips_a_text_to_an_ellipsis_unless_it_is_empty() {
        let typesetter = Typesetter::new(Default::default(), "en");
        assert_eq!(typesetter.clipped("word", STYLE, -1.0).line.text, "…");
        assert_eq!(typesetter.clipped("", STYLE, -1.0).line.text, "");
    }

    #[test]
    fn hebrew_runs_from_right_to_left() {
        let text = Typesetter::new(Default::default(), "en").line("a אב", STYLE);
        let glyphs = text.line.runs.iter().flat_map(|run| &run.glyphs);
        assert_eq!(glyphs.map(|glyph| &*glyph.text).collect::<String>(), "a בא");
    }
}
