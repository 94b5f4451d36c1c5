//! PostScript level 2 that follows the document structuring conventions and holds its own glyphs.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Affine, Point, Shape, Vec2};

use super::images;
use super::number::{fine, put, short};
use super::operators::{self, Dialect};
use super::resources::Resources;
use crate::scene::{Document, Face, Image, Run, Symbol};

/// PDF's operators. PDF has a colour for filling and one for stroking, and PostScript has only
/// one, so the two are kept as arrays. `q` and `Q` put them on the stack and take them back.
const PROLOG: &str = "\
/stepbook 64 dict def stepbook begin
/m /moveto load def /l /lineto load def /c /curveto load def /h /closepath load def
/w /setlinewidth load def /d /setdash load def /J /setlinecap load def /j /setlinejoin load def
/cm {6 array astore concat} bind def
/fillcolour [0] def /strokecolour [0] def
/g {1 array astore /fillcolour exch def} bind def
/rg {3 array astore /fillcolour exch def} bind def
/G {1 array astore /strokecolour exch def} bind def
/RG {3 array astore /strokecolour exch def} bind def
/use {aload length 1 eq {setgray} {setrgbcolor} ifelse} bind def
/f {fillcolour use fill} bind def
/S {strokecolour use stroke} bind def
/B {gsave f grestore S} bind def
/q {fillcolour strokecolour gsave} bind def
/Q {grestore /strokecolour exch def /fillcolour exch def} bind def
/T {selectfont moveto fillcolour use xshow} bind def
end
";

/// Glyphs are written at this many units to the em.
const EM: f64 = 1000.0;
/// A string is cut into parts of this many glyphs, to keep lines under 255 characters.
const GLYPHS_PER_LINE: usize = 16;

pub(super) fn encode(document: &Document) -> Vec<u8> {
    let resources = Resources::of(&document.pages);
    let dialect = PostScript::new(&resources);
    let largest =
        document.pages.iter().fold(kurbo::Size::ZERO, |size, page| size.max(page.picture.size));

    let mut out = String::from("%!PS-Adobe-3.0\n%%Creator: stepbook\n");
    put!(out, "%%Title: {}\n", literal(document.title.bytes().take(56)));
    put!(out, "%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: {}\n", document.pages.len());
    put!(out, "%%BoundingBox: 0 0 {} {}\n", largest.width.ceil(), largest.height.ceil());
    put!(
        out,
        "%%DocumentMedia: Plain {} {} 0 () ()\n",
        short(largest.width),
        short(largest.height)
    );
    put!(out, "%%EndComments\n%%BeginProlog\n{PROLOG}%%EndProlog\n%%BeginSetup\n");
    // A printer that lacks this paper should still print.
    put!(
        out,
        "mark {{<< /PageSize [{} {}] >> setpagedevice}} stopped cleartomark\n",
        short(largest.width),
        short(largest.height)
    );
    out.push_str("stepbook begin\n");
    for (number, font) in dialect.fonts.iter().enumerate() {
        font.define(number, &mut out);
    }
    for (number, image) in resources.images.iter().enumerate() {
        define_image(number, image, &mut out);
    }
    for (number, symbol) in resources.symbols.iter().enumerate() {
        put!(out, "/S{number} {{\n{}}} bind def\n", operators::symbol(symbol, &dialect));
    }
    out.push_str("end\n%%EndSetup\n");
    for (page, number) in document.pages.iter().zip(1..) {
        put!(
            out,
            "%%Page: {number} {number}\nsave stepbook begin\n{}end restore showpage\n",
            operators::page(page, &dialect)
        );
    }
    out.push_str("%%Trailer\n%%EOF\n");
    out.into_bytes()
}

/// The data are a list of strings, since one string holds at most 65,535 bytes.
fn define_image(number: usize, image: &Image, out: &mut String) {
    let ((bytes, filter), pixels) = (images::filtered(image), image.pixels());
    put!(*out, "/D{number} [\n");
    for string in bytes.chunks(60_000) {
        out.push('<');
        for line in string.chunks(60) {
            line.iter().for_each(|byte| put!(*out, "{byte:02x}"));
            out.push('\n');
        }
        out.push_str(">\n");
    }
    let (width, height) = (pixels.width(), pixels.height());
    let range = "0 1 ".repeat(pixels.color().channel_count().into());
    put!(
        *out,
        "()] def\n/I{number} {{/next 0 def /{} setcolorspace\n",
        images::colour_space(image)
    );
    put!(
        *out,
        "<< /ImageType 1 /Width {width} /Height {height} /BitsPerComponent 8 /Decode [{range}]\n"
    );
    put!(*out, "/ImageMatrix [{width} 0 0 -{height} 0 {height}]\n");
    put!(
        *out,
        "/DataSource {{D{number} next get /next next 1 add def}} /{filter} filter >> image}} def\n"
    );
}

/// A string in which no byte can end it, or be taken for a comment by a spooler.
fn literal(bytes: impl Iterator<Item = u8>) -> String {
    let mut out = String::from("(");
    for byte in bytes {
        match byte {
            b'(' | b')' | b'\\' | b'%' | ..b' ' | 127.. => put!(out, "\\{byte:03o}"),
            _ => out.push(char::from(byte)),
        }
    }
    out + ")"
}

/// Up to 256 glyphs of one face, as a Type 3 font.
struct Font<'a> {
    face: &'a Face,
    glyphs: BTreeMap<u8, (u16, &'a str)>,
}

impl Font<'_> {
    fn define(&self, number: usize, out: &mut String) {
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
            operators::path(&outline, Vec2::ZERO, out);
            out.push_str("fill} bind put\n");
        }
        out.push_str("/BuildGlyph {exch /Glyphs get exch 2 copy known not {pop /.notdef} if get exec} bind def\n");
        out.push_str(
            "/BuildChar {1 index /Encoding get exch get 1 index /BuildGlyph get exec} bind def\n",
        );
        put!(*out, "currentdict end /F{number} exch definefont pop\n%%EndResource\n");
    }
}

struct PostScript<'a> {
    resources: &'a Resources<'a>,
    fonts: Vec<Font<'a>>,
    /// Each glyph's font and its code there.
    codes: HashMap<(&'a Face, u16), (usize, u8)>,
}

impl<'a> PostScript<'a> {
    /// ASCII keeps its own codes, so that the file can be read and searched as text.
    fn new(resources: &'a Resources<'a>) -> Self {
        let mut dialect = Self { resources, fonts: Vec::new(), codes: HashMap::new() };
        for (&face, glyphs) in &resources.faces {
            let first = dialect.fonts.len();
            let mut others = 0..;
            for (&glyph, &text) in glyphs {
                let is_free = |code: &u8| {
                    dialect.fonts.get(first).is_none_or(|font| !font.glyphs.contains_key(code))
                };
                let (font, code) = match text.as_bytes() {
                    [code] if is_free(code) => (first, *code),
                    _ => others.next().map_or((first, 0), |nth: usize| {
                        (first + nth / 128, 128 + (nth % 128) as u8)
                    }),
                };
                if font == dialect.fonts.len() {
                    dialect.fonts.push(Font { face, glyphs: BTreeMap::new() });
                }
                dialect.fonts[font].glyphs.insert(code, (glyph, text));
                dialect.codes.insert((face, glyph), (font, code));
            }
        }
        dialect
    }
}

impl Dialect for PostScript<'_> {
    fn call(&self, symbol: &Symbol, out: &mut String) {
        put!(*out, "S{}", self.resources.symbol_number(symbol));
    }

    fn paint(&self, image: &Image, out: &mut String) {
        put!(*out, "I{}", self.resources.image_number(image));
    }

    fn show(&self, run: &Run, origin: Point, size: f64, out: &mut String) {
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
