//! Line breaking, and shrinking or cutting a line to a width.

use unicode_segmentation::UnicodeSegmentation;

use super::text::{Text, TextStyle};
use super::typesetter::Typesetter;

impl Typesetter {
    /// Lines no wider than `width`, broken where the language allows, and inside a word only if
    /// it is too long by itself. Line breaks in the text are kept.
    pub fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<Text> {
        let fits = |part: &str| self.line(part, style).width() <= width;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            if paragraph.len() < 400 && fits(paragraph) {
                lines.push(self.line(paragraph, style));
                continue;
            }
            let (mut start, mut end) = (0, 0);
            for (word_end, _) in unicode_linebreak::linebreaks(paragraph) {
                let word = &paragraph[end..word_end];
                let from = end;
                let stops: Vec<usize> = if fits(word) {
                    vec![word_end]
                } else {
                    word.grapheme_indices(true)
                        .map(|(at, letter)| from + at + letter.len())
                        .collect()
                };
                for stop in stops {
                    if end > start && !fits(&paragraph[start..stop]) {
                        lines.push(self.line(&paragraph[start..end], style));
                        start = end;
                    }
                    end = stop;
                }
            }
            lines.push(self.line(&paragraph[start..], style));
        }
        lines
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
        let typesetter = Typesetter::new(Default::default());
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
        let lines = Typesetter::new(Default::default()).wrap(&text, STYLE, 80.0);
        assert_eq!(lines[0].line.text, "Slide the cars,");
        assert!(lines.iter().all(|line| line.width() <= 80.0));
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(
            lines.iter().map(|line| letters(&line.line.text)).collect::<String>(),
            letters(&text)
        );
    }

    #[test]
    fn hebrew_runs_from_right_to_left() {
        let text = Typesetter::new(Default::default()).line("a אב", STYLE);
        let glyphs = text.line.runs.iter().flat_map(|run| &run.glyphs);
        assert_eq!(glyphs.map(|glyph| &*glyph.text).collect::<String>(), "a בא");
    }
}
