//! PostScript level 2 that follows the document structuring conventions and holds its own glyphs.

mod fonts;
mod operators;
mod syntax;

use super::images;
use super::number::{put, short};
use super::resources::Resources;
use crate::scene::{Document, Flip, Image};
use fonts::Type3Fonts;
use syntax::literal;

/// Short names for operators, as in PDF. PDF has a colour for filling and one for stroking, and
/// PostScript has only one, so the two are kept as arrays. `q` and `Q` put them on the stack and
/// take them back.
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

pub(super) fn encode(document: &Document) -> Vec<u8> {
    let resources = Resources::of(&document.pages);
    let type3 = Type3Fonts::new(&resources);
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
    // A printer that lacks this paper should still print. A converter to PDF would turn each page
    // so that its text is upright, and so the backs of a deck too.
    put!(
        out,
        "mark {{<< /PageSize [{} {}] /AutoRotatePages /None >> setpagedevice}} stopped cleartomark\n",
        short(largest.width),
        short(largest.height)
    );
    if let Some(flip) = document.duplex {
        let tumbles = flip == Flip::Short;
        put!(
            out,
            "mark {{<< /Duplex true /Tumble {tumbles} >> setpagedevice}} stopped cleartomark\n"
        );
    }
    out.push_str("stepbook begin\n");
    for (number, font) in type3.fonts.iter().enumerate() {
        font.define(number, &mut out);
    }
    for (number, image) in resources.images.iter().enumerate() {
        define_image(number, image, &mut out);
    }
    for (number, symbol) in resources.symbols.iter().enumerate() {
        put!(out, "/S{number} {{\n{}}} bind def\n", operators::symbol(symbol, &resources, &type3));
    }
    out.push_str("end\n%%EndSetup\n");
    for (page, number) in document.pages.iter().zip(1..) {
        put!(
            out,
            "%%Page: {number} {number}\nsave stepbook begin\n{}end restore showpage\n",
            operators::page(page, &resources, &type3)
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
