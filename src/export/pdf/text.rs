//! This file writes a run of glyphs as PDF text that is placed exactly and can be copied.
//!
//! A viewer moves its pen by the widths that the font records, so wherever shaping put a glyph
//! elsewhere, the text has a kerning adjustment. A viewer copies text by the font's `ToUnicode`
//! map, which has one text for each glyph. Where that is not enough, the glyphs of a cluster (a
//! letter with its accents, for example) are marked with an `ActualText`, which is copied in their
//! place.

use kurbo::{Point, Vec2};
use printpdf::{Codepoint, DictItem, Op, PdfFontHandle, Pt, TextItem, TextMatrix};

use super::convert::{self, three_places};
use super::fonts;
use crate::export::resources::{Resources, UsedGlyphs};
use crate::scene::{Glyph, Run, Text};

/// PDF measures the widths of glyphs and kerning adjustments in thousandths of an em.
const UNITS_PER_EM: f64 = 1000.0;

/// The smallest kerning adjustment that is written, in thousandths of an em. A smaller error is
/// carried on to the next glyph.
const MIN_KERNING: f64 = 2.0;

const BYTE_ORDER_MARK: u16 = 0xfeff;

/// Writes one run of a line of text.
pub(super) struct RunWriter<'a> {
    glyphs: &'a [Glyph],
    text: &'a Text,
    /// The start of the line's baseline on the page.
    line_start: Point,
    /// The number of the run's face among the document's resources.
    face_number: usize,
    /// All the glyphs that the document uses from the run's face.
    used: &'a UsedGlyphs<'a>,
}

impl<'a> RunWriter<'a> {
    /// `run` is one of the runs of `text`, and the text is moved by `offset`.
    pub fn new(run: &'a Run, text: &'a Text, offset: Vec2, resources: &'a Resources<'a>) -> Self {
        let (face_number, _, used) =
            resources.faces.get_full(&run.face).expect("every face was collected");
        Self { glyphs: &run.glyphs, text, line_start: text.at + offset, face_number, used }
    }

    /// Appends the operations that draw the run in the current fill colour.
    pub fn write(&self, ops: &mut Vec<Op>) {
        // Clusters that need no `ActualText` are gathered, and then shown together.
        let mut gathered = 0..0;
        for cluster in self.glyphs.chunk_by(|_, next| next.cluster_text.is_none()) {
            let cluster_end = gathered.end + cluster.len();
            if let Some(actual_text) = self.actual_text(cluster) {
                self.show(&self.glyphs[gathered], ops);
                ops.push(begin_actual_text(actual_text));
                self.show(cluster, ops);
                ops.push(Op::EndMarkedContent);
                gathered = cluster_end..cluster_end;
            } else {
                gathered.end = cluster_end;
            }
        }
        self.show(&self.glyphs[gathered], ops);
    }

    /// The `ActualText` of a cluster, if it needs one. It does if the `ToUnicode` map would get it
    /// wrong, or if it has several glyphs, since a viewer might take an accent for another line.
    fn actual_text(&self, cluster: &'a [Glyph]) -> Option<&'a str> {
        let text = cluster[0].cluster_text.as_deref().unwrap_or_default();
        let is_needed = cluster.len() > 1 || fonts::to_unicode(self.used, cluster[0].id) != text;
        is_needed.then_some(text)
    }

    /// Shows glyphs. A new text object starts wherever their height changes, as it may for an
    /// accent.
    fn show(&self, glyphs: &[Glyph], ops: &mut Vec<Op>) {
        for stretch in glyphs.chunk_by(|a, b| a.offset.y == b.offset.y) {
            let font = PdfFontHandle::External(fonts::font_name(self.face_number));
            ops.extend([
                Op::StartTextSection,
                Op::SetFont { font, size: Pt(three_places(self.text.size)) },
                self.move_to(&stretch[0]),
                Op::ShowText { items: vec![TextItem::GlyphIds(self.kerned_codepoints(stretch))] },
                Op::EndTextSection,
            ]);
        }
    }

    /// The operation that puts the pen on a glyph's origin, facing the way that the line runs.
    fn move_to(&self, glyph: &Glyph) -> Op {
        let from_line_start = self.text.rotation() * (glyph.offset * self.text.size).to_point();
        let pos = convert::point(self.line_start + from_line_start.to_vec2());
        if self.text.is_turned {
            Op::SetTextMatrix { matrix: TextMatrix::Raw([0.0, -1.0, 1.0, 0.0, pos.x.0, pos.y.0]) }
        } else {
            Op::SetTextCursor { pos }
        }
    }

    /// The codes of some glyphs, each with the adjustment that brings the viewer's pen to the next.
    fn kerned_codepoints(&self, glyphs: &[Glyph]) -> Vec<Codepoint> {
        let mut codepoints: Vec<Codepoint> =
            glyphs.iter().map(|glyph| fonts::codepoint(self.used, glyph.id)).collect();

        let mut pen = glyphs[0].offset.x * UNITS_PER_EM;
        for (codepoint, [glyph, next]) in codepoints.iter_mut().zip(glyphs.array_windows()) {
            // `printpdf` rounds down the widths that it records in the font.
            pen += (glyph.advance * UNITS_PER_EM).floor();
            // A positive adjustment moves the pen back.
            let adjustment = (pen - next.offset.x * UNITS_PER_EM).round();
            if adjustment.abs() >= MIN_KERNING {
                codepoint.offset = adjustment as f32;
                pen -= adjustment;
            }
        }
        codepoints
    }
}

/// Starts a span of glyphs for which a viewer copies this text. PDF takes it in UTF-16BE.
fn begin_actual_text(text: &str) -> Op {
    let units = std::iter::once(BYTE_ORDER_MARK).chain(text.encode_utf16());
    let data = units.flat_map(u16::to_be_bytes).collect();
    let map = [("ActualText".to_owned(), DictItem::String { data, literal: false })].into();
    Op::BeginMarkedContentWithProperties {
        tag: "Span".to_owned(),
        properties: DictItem::Dict { map },
    }
}
