//! Text shaping: bidirectional runs, font fallback, and glyphs with their metrics.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use kurbo::{Point, Rect, Vec2};
use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthChar;

use super::cluster;
use super::face::{Face, ShapeCache};
use super::font::Font;
use super::fonts::{FontSet, Fonts, Hyphenator};
use super::text::{Glyph, RichText, Run, ShapedLine, Text, TextStyle};
use crate::source::one_line;

pub(crate) struct Typesetter {
    fonts: Fonts,
    /// Whose patterns hyphenate.
    pub(super) language: Option<(hypher::Lang, Hyphenator)>,
    /// Labels and moves come again and again.
    shaped: RefCell<HashMap<Font, HashMap<String, Arc<ShapedLine>>>>,
    rich: RefCell<HashMap<RichText, Arc<ShapedLine>>>,
    caches: RefCell<HashMap<Face, ShapeCache>>,
    measures: RefCell<HashMap<(Face, u16), GlyphMetrics>>,
}

#[derive(Clone, Copy)]
struct GlyphMetrics {
    advance: f64,
    ink: Option<Rect>,
}

impl Typesetter {
    /// `tag` names a language as BCP 47 does, such as `de-AT`.
    pub fn new(fonts: FontSet, tag: &str) -> Self {
        let code = tag.split('-').next().and_then(|code| code.as_bytes().try_into().ok());
        let language = code.and_then(hypher::Lang::from_iso);
        Self {
            language: language.zip(fonts.hyphenator()),
            fonts: Fonts::new(fonts, tag),
            shaped: RefCell::default(),
            rich: RefCell::default(),
            caches: RefCell::default(),
            measures: RefCell::default(),
        }
    }

    /// The characters so far that no font has.
    pub fn missing(&self) -> Vec<char> {
        self.fonts.missing()
    }

    /// The fonts so far that may not be embedded.
    pub fn restricted(&self) -> impl Iterator<Item = String> {
        self.fonts.restricted().into_iter()
    }

    /// One line, starting at the origin.
    pub fn line(&self, text: &str, style: TextStyle) -> Text {
        let mut shaped = self.shaped.borrow_mut();
        let known = shaped.entry(style.font).or_default();
        let line = known.get(text).cloned().unwrap_or_else(|| {
            let line = Arc::new(self.shape(one_line(text), |_| style.font));
            known.insert(text.to_owned(), line.clone());
            line
        });
        Text { at: Point::ZERO, size: style.size, colour: style.colour, line, is_turned: false }
    }

    /// One line in its own fonts, and in the size and colour of the style.
    pub fn rich_line(&self, text: &RichText, style: TextStyle) -> Text {
        if let Some(font) = text.only_font() {
            return self.line(text.text(), TextStyle { font, ..style });
        }
        let known = self.rich.borrow().get(text).cloned();
        let line = known.unwrap_or_else(|| {
            let line =
                Arc::new(self.shape(text.text().replace('\n', " "), |offset| text.font_at(offset)));
            self.rich.borrow_mut().insert(text.clone(), line.clone());
            line
        });
        Text { line, ..self.line("", style) }
    }

    fn shape(&self, text: String, font_at: impl Fn(usize) -> Font) -> ShapedLine {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return line;
        }
        for (bidi_run, is_rtl) in bidi_runs(&text) {
            let mut parts = self.split_by_face(&text, bidi_run, &font_at);
            if is_rtl {
                parts.reverse();
            }
            for (face, part) in parts {
                self.append_run(&mut line, face, &text[part], is_rtl);
            }
        }
        let glyphs =
            line.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (run, glyph)));
        let inks = glyphs
            .filter_map(|(run, glyph)| Some(self.measure(&run.face, glyph.id).ink? + glyph.offset));
        line.ink = inks.reduce(|all, next| all.union(next)).unwrap_or_default();
        ShapedLine { text, ..line }
    }

    fn measure(&self, face: &Face, glyph: u16) -> GlyphMetrics {
        let look_up = || GlyphMetrics { advance: face.advance(glyph), ink: face.ink(glyph) };
        *self.measures.borrow_mut().entry((face.clone(), glyph)).or_insert_with(look_up)
    }

    fn split_by_face(
        &self,
        text: &str,
        bidi_run: Range<usize>,
        font_at: impl Fn(usize) -> Font,
    ) -> Vec<(Face, Range<usize>)> {
        let mut parts: Vec<(Face, Range<usize>)> = Vec::new();
        for (at, character) in text[bidi_run.clone()].char_indices() {
            let span = bidi_run.start + at..bidi_run.start + at + character.len_utf8();
            // An accent or a joiner has no width, and must be shaped with the letter before it.
            let face = match parts.last() {
                Some((face, _)) if character.width() == Some(0) => face.clone(),
                _ => self.fonts.face_for(font_at(span.start), character),
            };
            match parts.last_mut() {
                Some((last, part)) if *last == face => part.end = span.end,
                _ => parts.push((face, span)),
            }
        }
        parts
    }

    fn append_run(&self, line: &mut ShapedLine, face: Face, text: &str, is_rtl: bool) {
        let mut caches = self.caches.borrow_mut();
        let Some(shaped) =
            face.shape(text, is_rtl, &self.fonts.language, caches.entry(face.clone()).or_default())
        else {
            return text.chars().for_each(|character| self.fonts.note_missing(character));
        };
        let mut starts: Vec<_> = shaped.iter().map(|glyph| glyph.cluster).collect();
        starts.sort_unstable();
        let mut glyphs = Vec::new();
        for shaped in shaped.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = shaped[0].cluster;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let characters = &text[start..end.copied().unwrap_or(text.len())];
            let ids = Vec::from_iter(shaped.iter().map(|glyph| glyph.id));
            if ids.contains(&0) {
                characters.chars().for_each(|character| self.fonts.note_missing(character));
            }
            let copied = cluster::copied(characters, is_rtl);
            let (shares, mut whole) = (cluster::shares(&copied, &ids, &face), Some(copied.into()));
            for (glyph, share) in shaped.iter().zip(shares) {
                glyphs.push(Glyph {
                    id: glyph.id,
                    offset: Vec2::new(line.width + glyph.offset.x, glyph.offset.y),
                    advance: self.measure(&face, glyph.id).advance,
                    text: share.into(),
                    cluster: whole.take(),
                });
                line.width += glyph.advance;
            }
        }
        line.runs.push(Run { face, glyphs });
    }
}

/// The parts of a line from left to right, and whether each is right to left.
fn bidi_runs(text: &str) -> Vec<(Range<usize>, bool)> {
    if text.is_ascii() {
        return vec![(0..text.len(), false)];
    }
    let (levels, bidi_runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    bidi_runs
        .into_iter()
        .map(|bidi_run| (bidi_run.clone(), levels[bidi_run.start].is_rtl()))
        .collect()
}
