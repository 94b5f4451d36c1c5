//! A line of text is stored as positioned glyphs, so that every file type draws it alike.
//!
//! A [`ShapedLine`] holds the glyphs. It is measured in ems, that is, in multiples of the text
//! size, so one serves for every size. A [`Text`] gives it a size, a colour and a place on the
//! page. *Ink* is the bounding box of what the glyphs paint.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::colour::Colour;
use super::face::Face;
use super::font::Font;

/// The share of a descender's depth by which centred text is lowered.
const DESCENDER_SHIFT: f64 = 0.42;
/// Centred text is lowered only until its ink reaches this many ems below the centre.
const MAX_DEPTH_BELOW_CENTRE: f64 = 0.47;

/// The type size of the label in a badge, as a share of the size of the text around it. A badge
/// also stays legible, so its label may be larger in small text.
pub(crate) const BADGE_SCALE: f64 = 0.76;

/// A clockwise rotation by 90°. It is written out because `Affine::rotate` is not exact.
const QUARTER_TURN: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);

/// How a text is to be set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub font: Font,
    /// The size of an em, in points.
    pub size: f64,
    pub colour: Colour,
}

/// One line of text on a page.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    /// The size of an em, in points.
    pub size: f64,
    pub colour: Colour,
    pub line: Arc<ShapedLine>,
    /// Whether the line is rotated clockwise by 90° to read downwards, as on a spine.
    pub is_turned: bool,
    /// Whether these are an author's own words, which stay selectable even in a picture for the web.
    pub is_authored: bool,
}

/// The glyphs of a line from left to right, measured in ems from the start of the baseline.
#[derive(Debug, Default)]
pub(crate) struct ShapedLine {
    /// The string that was shaped.
    pub text: String,
    pub runs: Vec<Run>,
    /// The gaps that are left in the line for the labels of pieces.
    pub badges: Vec<BadgeSlot>,
    /// The sum of the glyphs' advances, with kerning.
    pub width: f64,
    pub ink: Rect,
}

/// A gap in a line, in which a layout draws a piece's label in a frame. It has no glyphs itself.
#[derive(Debug)]
pub(crate) struct BadgeSlot {
    pub label: String,
    pub is_target: bool,
    /// The left and the right end of the gap, in ems from the start of the line.
    pub span: Range<f64>,
}

/// Neighbouring glyphs of one face.
#[derive(Debug, Clone)]
pub(crate) struct Run {
    pub face: Face,
    pub glyphs: Vec<Glyph>,
}

/// A glyph at its place in a line.
#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    /// The glyph's id in the face of its run.
    pub id: u16,
    /// The position of the glyph's origin, in ems from the start of the line.
    pub offset: Vec2,
    /// The glyph's own width in ems, without kerning.
    pub advance: f64,
    /// The characters that the glyph stands for, so that they can be copied from the page.
    pub text: Box<str>,
    /// The characters of the whole cluster (see `cluster.rs`) if the glyph is the first of one, and
    /// `None` if it continues one.
    pub cluster_text: Option<Box<str>>,
}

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

impl ShapedLine {
    /// All glyphs from left to right, each with its face.
    pub fn glyphs(&self) -> impl Iterator<Item = (&Face, &Glyph)> {
        self.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (&run.face, glyph)))
    }
}

impl Text {
    /// The length of the baseline, in points.
    pub fn width(&self) -> f64 {
        self.line.width * self.size
    }

    /// The bounding box of what the glyphs paint, at the text's place and in points.
    pub fn ink(&self) -> Rect {
        let upright = self.line.ink.scale_from_origin(self.size);
        self.rotation().transform_rect_bbox(upright) + self.at.to_vec2()
    }

    /// The rotation of the line about the start of its baseline.
    pub fn rotation(&self) -> Affine {
        if self.is_turned { QUARTER_TURN } else { Affine::IDENTITY }
    }

    /// The same line with `tracking` ems more between its letters, as suits small capitals.
    pub fn tracked(self, tracking: f64) -> Self {
        let mut runs = self.line.runs.clone();
        let mut added = -tracking;
        for glyph in runs.iter_mut().flat_map(|run| &mut run.glyphs) {
            // An accent stays on its letter, with which it shares a cluster.
            if glyph.cluster_text.is_some() {
                added += tracking;
            }
            glyph.offset.x += added;
        }

        let added = if runs.is_empty() { 0.0 } else { added };
        let line = ShapedLine {
            text: self.line.text.clone(),
            runs,
            badges: Vec::new(),
            width: self.line.width + added,
            ink: Rect { x1: self.line.ink.x1 + added, ..self.line.ink },
        };
        Self { line: Arc::new(line), ..self }
    }

    /// Centres the baseline on a point.
    pub fn centred_at(self, at: impl Into<Point>) -> Self {
        Self { at: at.into() - Vec2::new(self.width() / 2.0, 0.0), ..self }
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
    /// eye gives a descender less weight, so a letter that has one is lowered as far as it has
    /// room.
    pub fn centred_on(self, centre: impl Into<Point>) -> Self {
        let descender_depth = self.line.ink.y1;
        let room_below = MAX_DEPTH_BELOW_CENTRE - self.line.ink.height() / 2.0;
        let lowering = (descender_depth * DESCENDER_SHIFT).min(room_below).max(0.0) * self.size;

        let optical_centre = self.ink().center() - self.rotation() * Point::new(0.0, lowering);
        Self { at: self.at + (centre.into().to_vec2() - optical_centre), ..self }
    }
}
