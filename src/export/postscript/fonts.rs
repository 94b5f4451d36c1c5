//! The glyphs of a document as Type 3 fonts, and text in them.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Affine, Point, Shape, Vec2};

use super::syntax::{literal, path};
use crate::export::number::{fine, put, short};
use crate::export::resources::Resources;
use crate::scene::{Face, Run};

/// Glyphs are written at this many units to the em.
const EM: f64 = 1000.0;

/// A string is cut into parts of this many glyphs, to keep lines under 255 characters.
const GLYPHS_PER_LINE: usize = 16;

/// Up to 256 glyphs of one face, as a Type 3 font.
pub(super) struct Type3Font<'a> {
    face: &'a Face,
    glyphs: BTreeMap<u8, (u16, &'a str)>,
}

impl Type3Font<'_> {
    pub fn define(&self, number: usize, out: &mut String) {
        put!(
            *out,
            "%%BeginResource: font F{number}\n12 dict begin\n/FontType 3 def /FontName /{} def\n",
            self.face.name()
        );
        put!(*out, "/FontMatrix [{0} 0 0 {0} 0 0] def /FontBBox [0 0 0 0] def\n", 1.0 / EM);
        out.push_str("/Encoding 256 array def 0 1 255 {Encoding exch /.notdef put} for\n");
        out.push_str("/Glyphs 257 dict def Glyphs /.notdef {0 0 setcharwidth} put\n");
        for (code, (glyph, text)) in &self.glyphs {
            // The name tells a converter to PDF which characters these are.
            let units: String =
                text.encode_utf16().take(8).map(|unit| format!("{unit:04X}")).collect();
            let is_first = self.glyphs.range(..code).all(|(_, (_, other))| other != text);
            let name = if is_first && !units.is_empty() {
                format!("uni{units}")
            } else {
                format!("g{glyph}")
            };
            let outline = Affine::scale(EM) * self.face.outline(*glyph);
            let ink = outline.bounding_box().expand();
            put!(
                *out,
                "Encoding {code} /{name} put Glyphs /{name} {{\n{} 0 ",
                short(self.face.advance(*glyph) * EM)
            );
            put!(
                *out,
                "{} {} {} {} setcachedevice\n",
                short(ink.x0),
                short(-ink.y1),
                short(ink.x1),
                short(-ink.y0)
            );
            path(&outline, Vec2::ZERO, out);
            out.push_str("fill} bind put\n");
        }
        out.push_str("/BuildGlyph {exch /Glyphs get exch 2 copy known not {pop /.notdef} if get exec} bind def\n");
        out.push_str(
            "/BuildChar {1 index /Encoding get exch get 1 index /BuildGlyph get exec} bind def\n",
        );
        put!(*out, "currentdict end /F{number} exch definefont pop\n%%EndResource\n");
    }
}

pub(super) struct Type3Fonts<'a> {
    pub fonts: Vec<Type3Font<'a>>,
    /// Each glyph's font and its code there.
    codes: HashMap<(&'a Face, u16), (usize, u8)>,
}

impl<'a> Type3Fonts<'a> {
    /// ASCII keeps its own codes, so that the file can be read and searched as text.
    pub fn new(resources: &'a Resources<'a>) -> Self {
        let mut all = Self { fonts: Vec::new(), codes: HashMap::new() };
        for (&face, glyphs) in &resources.faces {
            let first = all.fonts.len();
            let mut others = 0..;
            for (&glyph, &text) in glyphs {
                let is_free = |code: &u8| {
                    all.fonts.get(first).is_none_or(|font| !font.glyphs.contains_key(code))
                };
                let (font, code) = match text.as_bytes() {
                    [code] if is_free(code) => (first, *code),
                    _ => others.next().map_or((first, 0), |nth: usize| {
                        (first + nth / 128, 128 + (nth % 128) as u8)
                    }),
                };
                if font == all.fonts.len() {
                    all.fonts.push(Type3Font { face, glyphs: BTreeMap::new() });
                }
                all.fonts[font].glyphs.insert(code, (glyph, text));
                all.codes.insert((face, glyph), (font, code));
            }
        }
        all
    }

    /// Draws glyphs in the fill colour, in a line that starts at `origin`.
    pub fn show(&self, run: &Run, origin: Point, size: f64, out: &mut String) {
        let code = |glyph: u16| self.codes[&(&run.face, glyph)];
        let stretches =
            run.glyphs.chunk_by(|a, b| a.offset.y == b.offset.y && code(a.id).0 == code(b.id).0);
        for glyphs in stretches.flat_map(|stretch| stretch.chunks(GLYPHS_PER_LINE)) {
            put!(*out, "{} [", literal(glyphs.iter().map(|glyph| code(glyph.id).1)));
            for (index, glyph) in glyphs.iter().enumerate() {
                let advance = glyphs
                    .get(index + 1)
                    .map_or(glyph.advance, |next| next.offset.x - glyph.offset.x);
                put!(*out, "{} ", fine(advance * size));
            }
            let start = origin + glyphs[0].offset * size;
            put!(
                *out,
                "] {} {} /F{} {} T\n",
                short(start.x),
                short(-start.y),
                code(glyphs[0].id).0,
                fine(size)
            );
        }
    }
}
