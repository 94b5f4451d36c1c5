//! This file sets short sentences about pieces, such as hints and captions. In a look with
//! *badges*, a piece is named only by its label in a small frame, which is filled for the target.

use kurbo::Rect;

use super::boxes::{RULE_WEIGHT, prose_row};
use super::ornaments::{filled, outlined};
use super::style::Style;
use crate::message::{Phrase, Said};
use crate::scene::{BADGE_SCALE, Font, Picture, RichText, Text, TextStyle};

/// The label of a badge must be legible, and may be at most this share of the size of its text.
/// Smaller text spells out the names of pieces.
const LARGEST_BADGE_SCALE: f64 = 0.9;
/// The height of a badge, as a multiple of the size of its label.
const BADGE_HEIGHT: f64 = 1.14;
/// How far the middle of a badge lies above the baseline, in ems of its text.
const BADGE_RISE: f64 = 0.33;

impl Style {
    /// Appends a phrase to a text, with a badge for each piece if the look has badges.
    pub(super) fn push_phrase(&self, text: &mut RichText, phrase: &Phrase, font: TextStyle) {
        let has_badges =
            self.look().badges && self.legible_size() <= font.size * LARGEST_BADGE_SCALE;
        if !has_badges {
            text.push(&self.say(phrase), font.font);
            return;
        }

        self.note_untranslated(phrase);
        for part in self.template.say_in_parts(phrase) {
            match part {
                Said::Text(words) => text.push(&words, font.font),
                Said::Piece { label, is_target: true } => text.push(&label, Font::TargetBadge),
                Said::Piece { label, is_target: false } => text.push(&label, Font::Badge),
            }
        }
    }

    /// Sets a phrase as one row for each line.
    pub(super) fn sentence(&self, phrase: &Phrase, font: TextStyle, width: f64) -> Vec<Picture> {
        let mut text = RichText::default();
        self.push_phrase(&mut text, phrase, font);
        self.rich_rows(&text, font, width)
    }

    /// Sets a phrase like [`sentence`](Self::sentence), but evens out two lines, so that the second
    /// is not left with a single word.
    pub(super) fn balanced(&self, phrase: &Phrase, font: TextStyle, width: f64) -> Vec<Picture> {
        let mut text = RichText::default();
        self.push_phrase(&mut text, phrase, font);
        self.balanced_rows(&text, font, width)
    }

    /// Wraps a text like [`rich_rows`](Self::rich_rows), but evens out two lines.
    pub(super) fn balanced_rows(
        &self,
        text: &RichText,
        font: TextStyle,
        width: f64,
    ) -> Vec<Picture> {
        let length = self.typesetter().rich_line(text, font).width();
        let even_width = length / 2.0 + font.size * 2.2;
        if length > width && even_width < width {
            let rows = self.rich_rows(text, font, even_width);
            if rows.len() == 2 {
                return rows;
            }
        }
        self.rich_rows(text, font, width)
    }

    /// Wraps a text in several fonts as one row for each line, with its badges drawn.
    pub(super) fn rich_rows(&self, text: &RichText, font: TextStyle, width: f64) -> Vec<Picture> {
        let lines = self.typesetter().wrap_rich(text, font, width);
        lines.into_iter().map(|line| self.row_with_badges(line)).collect()
    }

    /// Sets running text in the font of prose, as one row for each line.
    pub(super) fn prose(&self, text: &str, size: f64, width: f64) -> Vec<Picture> {
        let font = self.ink_font(Font::Prose, size);
        let lines = self.typesetter().wrap_prose(&RichText::plain(text, font.font), font, width);
        lines.into_iter().map(prose_row).collect()
    }

    fn row_with_badges(&self, line: Text) -> Picture {
        let Text { size, colour, .. } = line;
        let shaped = line.line.clone();
        let mut row = prose_row(line);

        let label_size = (size * BADGE_SCALE).max(self.legible_size());
        let middle = size * (1.0 - BADGE_RISE);
        let half_height = label_size * BADGE_HEIGHT / 2.0;
        for badge in &shaped.badges {
            let span = Rect::new(badge.span.start * size, middle, badge.span.end * size, middle);
            let area = span.inflate(-RULE_WEIGHT * 0.8, half_height);
            let frame = area.to_rounded_rect(label_size * 0.28);

            let mut font = TextStyle::new(Font::Bold, label_size, colour);
            if badge.is_target {
                let target = self.theme().target;
                row.add(filled(area.inflate(0.3, 0.3).to_rounded_rect(label_size * 0.28), target));
                font.colour = self.theme().lettering_on(target);
            } else {
                row.add(outlined(frame, None, colour, RULE_WEIGHT));
            }
            row.add(self.line(&badge.label, font).centred_on(area.center()));
        }
        row
    }
}
