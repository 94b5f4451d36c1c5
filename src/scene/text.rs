//! A line of text as placed glyphs, so that every file type draws it alike.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::colour::Colour;
use super::face::Face;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Sans,
    Bold,
    /// For moves: bold, and with an `l` that differs from a `1`.
    Mono,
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
}

impl TextStyle {
    pub fn new(font: Font, size: f64, colour: Colour) -> Self {
        Self { font, size, colour }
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
        self.line.ink.scale_from_origin(self.size) + self.at.to_vec2()
    }

    /// Starts the baseline at a point.
    pub fn starting_at(self, at: impl Into<Point>) -> Self {
        Self { at: at.into(), ..self }
    }

    /// Ends the baseline at a point.
    pub fn ending_at(self, at: impl Into<Point>) -> Self {
        Self { at: at.into() - Vec2::new(self.width(), 0.0), ..self }
    }

    /// Puts the middle of the ink on a point, so that `p` and `b` both sit inside their piece.
    pub fn centred_on(self, centre: impl Into<Point>) -> Self {
        Self { at: self.at + (centre.into() - self.ink().center()), ..self }
    }
}
