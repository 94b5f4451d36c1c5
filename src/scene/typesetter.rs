//! The typesetter turns a string into a line of positioned glyphs, in three steps:
//!
//! 1. The Unicode bidirectional algorithm (UAX #9) splits the line into runs of one direction, and
//!    orders them from left to right.
//! 2. Font fallback splits each of those wherever the face changes.
//! 3. Each face *shapes* its part: it chooses the glyphs and positions them, with kerning.
//!
//! Labels and moves come again and again, so every shaped line is cached. The methods that fit text
//! to a width are in `wrap.rs`.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use kurbo::{Point, Rect, Vec2};
use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthChar;

use super::cluster;
use super::face::{Face, NOTDEF, ShapeCache, ShapedGlyph};
use super::fallback::FontFallback;
use super::font::Font;
use super::font_set::{FontSet, Hyphenator};
use super::punctuation::Punctuation;
use super::rich_text::RichText;
use super::text::{BADGE_SCALE, BadgeSlot, Glyph, Run, ShapedLine, Text, TextStyle};
use crate::source::one_line;

/// The width of a badge with a label of one letter, and the room that a badge needs beside a longer
/// label. Both are in ems.
const NARROWEST_BADGE: f64 = 1.1;
const BADGE_PADDING: f64 = 0.55;

/// Sets the text of one document, in one language.
pub(crate) struct Typesetter {
    fonts: FontFallback,
    /// The language whose patterns hyphenate words, if there are patterns for it.
    hyphenation_language: Option<hypher::Lang>,
    hyphenator: Option<Hyphenator>,
    punctuation: Punctuation,
    /// The lines in one font that have been shaped so far.
    plain_lines: RefCell<HashMap<Font, HashMap<String, Arc<ShapedLine>>>>,
    /// The lines in several fonts that have been shaped so far.
    rich_lines: RefCell<HashMap<RichText, Arc<ShapedLine>>>,
    shape_caches: RefCell<HashMap<Face, ShapeCache>>,
    glyph_metrics: RefCell<HashMap<(Face, u16), GlyphMetrics>>,
}

/// The measures of a glyph by itself, in ems.
#[derive(Clone, Copy)]
struct GlyphMetrics {
    advance: f64,
    ink: Option<Rect>,
}

/// How a part of a line is set.
#[derive(Clone, PartialEq)]
enum Setting {
    Glyphs(Face),
    Badge(Font),
}

/// A part of a line that is written in one direction.
struct BidiRun {
    range: Range<usize>,
    is_rtl: bool,
}

impl Typesetter {
    /// `language` is a BCP 47 tag, such as `de-AT`.
    pub fn new(fonts: FontSet, language: &str) -> Self {
        Self {
            hyphenation_language: hyphenation_language(language),
            hyphenator: fonts.hyphenator(),
            punctuation: Punctuation::of(language),
            fonts: FontFallback::new(fonts, language),
            plain_lines: RefCell::default(),
            rich_lines: RefCell::default(),
            shape_caches: RefCell::default(),
            glyph_metrics: RefCell::default(),
        }
    }

    /// The characters that have been set so far and that no font has.
    pub fn missing_characters(&self) -> Vec<char> {
        self.fonts.missing_characters()
    }

    /// The names of the faces that have been used so far and that may not be embedded.
    pub fn restricted_faces(&self) -> impl Iterator<Item = String> {
        self.fonts.restricted_faces().into_iter()
    }

    /// Sets one line, whose baseline starts at the origin. Each run of spaces and line breaks
    /// becomes one space.
    pub fn line(&self, text: &str, style: TextStyle) -> Text {
        let mut plain_lines = self.plain_lines.borrow_mut();
        let cache = plain_lines.entry(style.font).or_default();
        if let Some(line) = cache.get(text) {
            return at_origin(line.clone(), style);
        }

        let printed = self.punctuation.correct(&RichText::plain(&one_line(text), style.font));
        let line = Arc::new(self.shape(printed.text().to_owned(), |_| style.font));
        cache.insert(text.to_owned(), line.clone());
        at_origin(line, style)
    }

    /// Sets one line in the text's own fonts. The style gives only the size and the colour.
    pub fn rich_line(&self, text: &RichText, style: TextStyle) -> Text {
        if let Some(font) = text.only_font() {
            return self.line(text.text(), style.in_font(font));
        }

        let mut cache = self.rich_lines.borrow_mut();
        if let Some(line) = cache.get(text) {
            return at_origin(line.clone(), style);
        }

        // The string must keep its length, since its fonts are found by byte offset.
        let unbroken = text.text().replace('\n', " ");
        let line = Arc::new(self.shape(unbroken, |offset| text.font_at(offset)));
        cache.insert(text.clone(), line.clone());
        at_origin(line, style)
    }

    /// A text with the quotes and dashes of the document's language. Every other method does this
    /// by itself, but [`rich_line`](Self::rich_line), whose text may be a part of a paragraph.
    pub fn punctuated(&self, text: &RichText) -> RichText {
        self.punctuation.correct(text)
    }

    /// The parts between which a word may be hyphenated. Without patterns, that is the whole word.
    pub(super) fn syllables<'a>(&self, word: &'a str) -> Vec<&'a str> {
        match (self.hyphenator, self.hyphenation_language) {
            (Some(hyphenate), Some(language)) => hyphenate(word, language),
            _ => vec![word],
        }
    }

    /// Shapes a line. `font_at` gives the font of the character at a byte offset.
    fn shape(&self, text: String, font_at: impl Fn(usize) -> Font) -> ShapedLine {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return line;
        }

        for BidiRun { range, is_rtl } in bidi_runs(&text) {
            let mut parts = self.split_by_face(&text, range, &font_at);
            if is_rtl {
                parts.reverse();
            }
            for (setting, part) in parts {
                match setting {
                    Setting::Glyphs(face) => self.append_run(&mut line, face, &text[part], is_rtl),
                    Setting::Badge(font) => self.append_badge(&mut line, &text[part], font),
                }
            }
        }

        line.ink = self.ink_of(&line);
        line.text = text;
        line
    }

    /// Splits a range of the text into parts that each have one face, in the order of the text.
    fn split_by_face(
        &self,
        text: &str,
        range: Range<usize>,
        font_at: impl Fn(usize) -> Font,
    ) -> Vec<(Setting, Range<usize>)> {
        let mut parts: Vec<(Setting, Range<usize>)> = Vec::new();
        for (offset, character) in text[range.clone()].char_indices() {
            let start = range.start + offset;
            let end = start + character.len_utf8();

            // An accent or a joiner has no width, and must be shaped with the letter before it.
            let setting = match (parts.last(), font_at(start)) {
                (Some((last, _)), _) if character.width() == Some(0) => last.clone(),
                (_, font) if font.is_badge() => Setting::Badge(font),
                (_, font) => Setting::Glyphs(self.fonts.face_for(font, character)),
            };
            match parts.last_mut() {
                Some((last, last_range)) if *last == setting => last_range.end = end,
                _ => parts.push((setting, start..end)),
            }
        }
        parts
    }

    /// Leaves a gap for a badge at the right end of the line.
    fn append_badge(&self, line: &mut ShapedLine, label: &str, font: Font) {
        let label_width = self.shape(label.to_owned(), |_| Font::Bold).width * BADGE_SCALE;
        let left = line.width;
        line.width += NARROWEST_BADGE.max(label_width + BADGE_PADDING);
        line.badges.push(BadgeSlot {
            label: label.to_owned(),
            is_target: font == Font::TargetBadge,
            span: left..line.width,
        });
    }

    /// Shapes a text of one face and one direction, and adds it to the right end of the line.
    fn append_run(&self, line: &mut ShapedLine, face: Face, text: &str, is_rtl: bool) {
        let mut caches = self.shape_caches.borrow_mut();
        let cache = caches.entry(face.clone()).or_default();
        let Some(shaped) = face.shape(text, is_rtl, &self.fonts.language, cache) else {
            self.fonts.note_missing(text);
            return;
        };

        let mut cluster_starts: Vec<usize> = shaped.iter().map(|glyph| glyph.cluster).collect();
        cluster_starts.sort_unstable();

        let mut run = Run { face, glyphs: Vec::new() };
        for glyphs in shaped.chunk_by(|a, b| a.cluster == b.cluster) {
            // A cluster's characters end where the next cluster in the order of the text starts.
            let start = glyphs[0].cluster;
            let next = cluster_starts.partition_point(|&other| other <= start);
            let end = cluster_starts.get(next).copied().unwrap_or(text.len());
            let characters = &text[start..end];

            if glyphs.iter().any(|glyph| glyph.id == NOTDEF) {
                self.fonts.note_missing(characters);
            }
            let cluster_text = cluster::in_visual_order(characters, is_rtl);
            self.append_cluster(&mut run, &mut line.width, glyphs, cluster_text);
        }
        line.runs.push(run);
    }

    /// Adds the glyphs of one cluster to a run, and moves the pen past them. `pen_x` is in ems from
    /// the start of the line.
    fn append_cluster(
        &self,
        run: &mut Run,
        pen_x: &mut f64,
        glyphs: &[ShapedGlyph],
        cluster_text: String,
    ) {
        let ids: Vec<u16> = glyphs.iter().map(|glyph| glyph.id).collect();
        let texts = cluster::text_per_glyph(&cluster_text, &ids, &run.face);

        // The first glyph takes the cluster's text, and leaves `None` for the others.
        let mut cluster_text = Some(cluster_text.into_boxed_str());
        for (glyph, text) in glyphs.iter().zip(texts) {
            run.glyphs.push(Glyph {
                id: glyph.id,
                offset: Vec2::new(*pen_x + glyph.offset.x, glyph.offset.y),
                advance: self.metrics(&run.face, glyph.id).advance,
                text: text.into(),
                cluster_text: cluster_text.take(),
            });
            *pen_x += glyph.advance;
        }
    }

    /// The bounding box of a line's glyphs, which is empty if they are all blank.
    fn ink_of(&self, line: &ShapedLine) -> Rect {
        let boxes = line.glyphs().filter_map(|(face, glyph)| {
            let ink = self.metrics(face, glyph.id).ink?;
            Some(ink + glyph.offset)
        });
        boxes.reduce(|all, next| all.union(next)).unwrap_or_default()
    }

    fn metrics(&self, face: &Face, glyph: u16) -> GlyphMetrics {
        let look_up = || GlyphMetrics { advance: face.advance(glyph), ink: face.ink(glyph) };
        *self.glyph_metrics.borrow_mut().entry((face.clone(), glyph)).or_insert_with(look_up)
    }
}

fn at_origin(line: Arc<ShapedLine>, style: TextStyle) -> Text {
    Text {
        at: Point::ZERO,
        size: style.size,
        colour: style.colour,
        line,
        is_turned: false,
        is_authored: false,
    }
}

/// The language of a BCP 47 tag, if `hypher` has patterns for it.
fn hyphenation_language(tag: &str) -> Option<hypher::Lang> {
    let primary_subtag = tag.split('-').next()?;
    let two_letters = primary_subtag.as_bytes().try_into().ok()?;
    hypher::Lang::from_iso(two_letters)
}

/// The runs of a line, from left to right.
fn bidi_runs(text: &str) -> Vec<BidiRun> {
    if text.is_ascii() {
        return vec![BidiRun { range: 0..text.len(), is_rtl: false }];
    }
    let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    ranges
        .into_iter()
        .map(|range| BidiRun { is_rtl: levels[range.start].is_rtl(), range })
        .collect()
}
