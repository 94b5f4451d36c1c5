//! This file embeds the glyphs that a document uses as Type 3 fonts, and writes text in them.
//!
//! In a Type 3 font, each glyph is a PostScript procedure that fills its outline. A string selects
//! glyphs by one-byte *codes*, so one face may need several fonts. A glyph for an ASCII character
//! has that character's code in the face's first font, so that the file can be read and searched as
//! text. All other glyphs get the codes from 128 to 255, in as many fonts as that takes.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Affine, Point, Shape, Vec2};

use super::syntax::{string_literal, write_path};
use crate::export::append::append;
use crate::export::number::{three_places, two_places};
use crate::export::resources::{Resources, UsedGlyphs};
use crate::scene::{Face, Glyph, Run};

/// The number of units in an em, in the outlines of glyphs.
const UNITS_PER_EM: f64 = 1000.0;

const FIRST_NON_ASCII_CODE: u8 = 128;
const NON_ASCII_CODES_PER_FONT: usize = 128;

/// A string is cut into parts of this many glyphs, to keep lines under 255 characters.
const GLYPHS_PER_LINE: usize = 16;

/// A glyph's name spells out at most this many UTF-16 code units of its text.
const MAX_UNITS_IN_NAME: usize = 8;

/// The start of a font's tables. `Encoding` maps codes to names, and `Glyphs` maps names to
/// procedures. Until glyphs are added, every code leads to a blank glyph.
const EMPTY_TABLES: &str = "\
/Encoding 256 array def 0 1 255 {Encoding exch /.notdef put} for
/Glyphs 257 dict def Glyphs /.notdef {0 0 setcharwidth} put
";

/// The procedures that the interpreter calls to draw a glyph, by its name and by its code.
const BUILD_PROCEDURES: &str = "\
/BuildGlyph {exch /Glyphs get exch 2 copy known not {pop /.notdef} if get exec} bind def
/BuildChar {1 index /Encoding get exch get 1 index /BuildGlyph get exec} bind def
";

/// All the fonts of a document.
pub(super) struct Type3Fonts<'a> {
    /// The fonts, of which the one with index `n` is called `Fn`.
    fonts: Vec<Type3Font<'a>>,
    /// Where each glyph of each face has been put.
    slots: HashMap<(&'a Face, u16), Slot>,
}

/// The place of a glyph among the fonts.
#[derive(Clone, Copy)]
struct Slot {
    font_number: usize,
    code: u8,
}

/// Up to 256 glyphs of one face.
struct Type3Font<'a> {
    face: &'a Face,
    /// The glyphs by their codes.
    glyphs: BTreeMap<u8, EncodedGlyph<'a>>,
}

struct EncodedGlyph<'a> {
    /// The glyph's id in its face.
    id: u16,
    /// The characters that the glyph stands for.
    text: &'a str,
}

impl<'a> Type3Fonts<'a> {
    pub fn new(resources: &'a Resources<'a>) -> Self {
        let mut fonts = Self { fonts: Vec::new(), slots: HashMap::new() };
        for (face, glyphs) in &resources.faces {
            fonts.add_face(face, glyphs);
        }
        fonts
    }

    fn add_face(&mut self, face: &'a Face, glyphs: &UsedGlyphs<'a>) {
        let first_font = self.fonts.len();
        let mut non_ascii_count = 0;

        for (&id, &text) in glyphs {
            // Two glyphs may stand for the same character, and then only the first gets its code.
            let slot = if let &[code] = text.as_bytes()
                && self.is_free(Slot { font_number: first_font, code })
            {
                Slot { font_number: first_font, code }
            } else {
                let nth = non_ascii_count;
                non_ascii_count += 1;
                Slot {
                    font_number: first_font + nth / NON_ASCII_CODES_PER_FONT,
                    code: FIRST_NON_ASCII_CODE + (nth % NON_ASCII_CODES_PER_FONT) as u8,
                }
            };

            if slot.font_number == self.fonts.len() {
                self.fonts.push(Type3Font { face, glyphs: BTreeMap::new() });
            }
            self.fonts[slot.font_number].glyphs.insert(slot.code, EncodedGlyph { id, text });
            self.slots.insert((face, id), slot);
        }
    }

    fn is_free(&self, slot: Slot) -> bool {
        self.fonts.get(slot.font_number).is_none_or(|font| !font.glyphs.contains_key(&slot.code))
    }

    pub fn write_definitions(&self, out: &mut String) {
        for (number, font) in self.fonts.iter().enumerate() {
            font.write_definition(number, out);
        }
    }

    /// Writes the operators that draw a run in the fill colour. The run's line starts at `origin`,
    /// and `size` is in points.
    pub fn write_run(&self, run: &Run, origin: Point, size: f64, out: &mut String) {
        let slot_of = |glyph: &Glyph| self.slots[&(&run.face, glyph.id)];
        // The glyphs of one string must be in one font and at one height.
        let can_share_string = |a: &Glyph, b: &Glyph| {
            a.offset.y == b.offset.y && slot_of(a).font_number == slot_of(b).font_number
        };

        for stretch in run.glyphs.chunk_by(can_share_string) {
            for glyphs in stretch.chunks(GLYPHS_PER_LINE) {
                let string = string_literal(glyphs.iter().map(|glyph| slot_of(glyph).code));
                append!(out, "{string} ");
                write_advances(glyphs, size, out);

                let start = origin + glyphs[0].offset * size;
                let (x, y) = (two_places(start.x), two_places(-start.y));
                let font_number = slot_of(&glyphs[0]).font_number;
                append!(out, " {x} {y} /F{font_number} {} T\n", three_places(size));
            }
        }
    }
}

/// Writes an array with the distance from each glyph to the next in points, which includes kerning.
fn write_advances(glyphs: &[Glyph], size: f64, out: &mut String) {
    out.push('[');
    for (index, glyph) in glyphs.iter().enumerate() {
        let advance = match glyphs.get(index + 1) {
            Some(next) => next.offset.x - glyph.offset.x,
            None => glyph.advance,
        };
        append!(out, "{} ", three_places(advance * size));
    }
    out.push(']');
}

impl Type3Font<'_> {
    fn write_definition(&self, number: usize, out: &mut String) {
        let scale = 1.0 / UNITS_PER_EM;
        append!(out, "%%BeginResource: font F{number}\n");
        out.push_str("12 dict begin\n");
        append!(out, "/FontType 3 def /FontName /{} def\n", self.face.name());
        append!(out, "/FontMatrix [{scale} 0 0 {scale} 0 0] def /FontBBox [0 0 0 0] def\n");

        out.push_str(EMPTY_TABLES);
        for (&code, glyph) in &self.glyphs {
            self.write_glyph(code, glyph, out);
        }
        out.push_str(BUILD_PROCEDURES);

        append!(out, "currentdict end /F{number} exch definefont pop\n");
        out.push_str("%%EndResource\n");
    }

    /// Adds a glyph to the font's two tables.
    fn write_glyph(&self, code: u8, glyph: &EncodedGlyph, out: &mut String) {
        let name = self.glyph_name(code, glyph);
        append!(out, "Encoding {code} /{name} put Glyphs /{name} {{\n");

        let outline = Affine::scale(UNITS_PER_EM) * self.face.outline(glyph.id);
        let advance = two_places(self.face.advance(glyph.id) * UNITS_PER_EM);
        let ink = outline.bounding_box().expand();
        let [left, bottom, right, top] = [ink.x0, -ink.y1, ink.x1, -ink.y0].map(two_places);
        append!(out, "{advance} 0 {left} {bottom} {right} {top} setcachedevice\n");

        write_path(&outline, Vec2::ZERO, out);
        out.push_str("fill} bind put\n");
    }

    /// A name such as `uni0041`, which tells a converter to PDF what characters a glyph stands for.
    /// A glyph without a text, or with the text of one that has a lower code, is named by its id.
    fn glyph_name(&self, code: u8, glyph: &EncodedGlyph) -> String {
        let is_name_taken = self.glyphs.range(..code).any(|(_, other)| other.text == glyph.text);
        if glyph.text.is_empty() || is_name_taken {
            return format!("g{}", glyph.id);
        }

        let mut name = String::from("uni");
        for unit in glyph.text.encode_utf16().take(MAX_UNITS_IN_NAME) {
            append!(name, "{unit:04X}");
        }
        name
    }
}
