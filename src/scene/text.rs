//! A line of text as placed glyphs, so that every file type draws it alike.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::colour::Colour;
use super::face::Face;
use super::font::Font;

/// Text in several fonts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct RichText {
    text: String,
    /// Each font with the offset at which it starts.
    fonts: Vec<(usize, Font)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub font: Font,
    /// In points.
    pub size: f64,
    pub colour: Colour,
}

#[derive(Debug, Clone)]
pub(crate) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    pub size: f64,
    pub colour: Colour,
    pub line: Arc<ShapedLine>,
    /// Whether it reads downwards, as on a spine.
    pub is_turned: bool,
}

/// Glyphs from left to right, measured in ems.
#[derive(Debug, Default)]
pub(crate) struct ShapedLine {
    pub text: String,
    pub runs: Vec<Run>,
    pub width: f64,
    pub ink: Rect,
}

/// Neighbouring glyphs of one face.
#[derive(Debug)]
pub(crate) struct Run {
    pub face: Face,
    pub glyphs: Vec<Glyph>,
}

#[derive(Debug)]
pub(crate) struct Glyph {
    pub id: u16,
    /// From the start of the line.
    pub offset: Vec2,
    /// The glyph's own width, without kerning.
    pub advance: f64,
    /// The characters that it stands for, so that they can be copied from the page.
    pub text: Box<str>,
    /// On the first glyph of a cluster: the characters of all its glyphs together.
    pub cluster: Option<Box<str>>,
}

impl RichText {
    pub fn plain(text: &str, font: Font) -> Self {
        let mut plain = Self::default();
        plain.push(text, font);
        plain
    }

    /// Of the control characters, only line breaks stay.
    pub fn push(&mut self, text: &str, font: Font) {
        if !text.is_empty() && self.fonts.last().is_none_or(|(_, last)| *last != font) {
            self.fonts.push((self.text.len(), font));
        }
        self.text.extend(text.chars().map(|c| match c {
            '\n' => c,
            '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => ' ',
            _ => c,
        }));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn font_at(&self, offset: usize) -> Font {
        let started = self.fonts.partition_point(|(start, _)| *start <= offset);
        self.fonts[..started].last().map_or(Font::Sans, |(_, font)| *font)
    }

    pub(super) fn only_font(&self) -> Option<Font> {
        (self.fonts.len() <= 1).then(|| self.font_at(0))
    }

    /// A part as a line: without soft hyphens and outer spaces, and perhaps with a hyphen at its end.
    pub(super) fn line(&self, part: Range<usize>, has_hyphen: bool) -> Self {
        let (mut line, text) = (Self::default(), self.text[part.clone()].trim_end_matches(' '));
        for (at, character) in text.char_indices().skip_while(|(_, c)| *c == ' ') {
            if character != SOFT_HYPHEN {
                line.push(character.encode_utf8(&mut [0; 4]), self.font_at(part.start + at));
            }
        }
        if has_hyphen {
            line.push("-", line.font_at(line.text.len()));
        }
        line
    }
}

pub(super) const SOFT_HYPHEN: char = '\u{ad}';

impl TextStyle {
    pub fn new(font: Font, size: f64, colour: Colour) -> Self {
        Self { font, size, colour }
    }

    pub fn in_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }
}

impl Text {
    pub fn width(&self) -> f64 {
        self.line.width * self.size
    }

    pub fn ink(&self) -> Rect {
        self.turning().transform_rect_bbox(self.line.ink.scale_from_origin(self.size))
            + self.at.to_vec2()
    }

    /// How the line is turned about the start of its baseline.
    pub fn turning(&self) -> Affine {
        if self.is_turned { Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]) } else { Affine::IDENTITY }
    }

    /// Starts the baseline at a point.
    pub fn starting_at(self, at: impl Into<Point>) -> Self {
        Self { at: at.into(), ..self }
    }

    /// Ends the baseline at a point.
    pub fn ending_at(self, at: impl Into<Point>) -> Self {
        Self { at: at.into() - Vec2::new(self.width(), 0.0), ..self }
    }

    /// Puts the middle of the ink on a point, so that `p` and `b` both sit inside their piece. The
    /// eye counts a descender for less, so a letter that has one sinks as far as it has room.
    pub fn centred_on(self, centre: impl Into<Point>) -> Self {
        let ink = self.line.ink;
        let sinking = (ink.y1 * 0.42).min(0.47 - ink.height() / 2.0).max(0.0) * self.size;
        let middle = self.ink().center() - self.turning() * Point::new(0.0, sinking);
        Self { at: self.at + (centre.into().to_vec2() - middle), ..self }
    }
}
