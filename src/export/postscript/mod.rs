//! This module writes a document as PostScript level 2 that needs no installed font.
//!
//! The file follows Adobe's Document Structuring Conventions (DSC), whose `%%` comments let a
//! spooler pick out pages. It has a header, a prolog that defines short names for operators, a
//! setup that defines the document's resources, and then the pages. The resource with number `n` is
//! called `Fn` if it is a font, `In` if it is an image, and `Sn` if it is a symbol.

mod fonts;
mod operators;
mod syntax;

use kurbo::Size;

use super::append::append;
use super::images;
use super::number::two_places;
use super::resources::Resources;
use crate::scene::{Document, Flip, Image};
use fonts::Type3Fonts;
use syntax::string_literal;

/// The prolog gives operators the short names that they have in PDF.
///
/// PDF has one colour for filling and one for stroking, but PostScript has only one in all. So the
/// two are kept as arrays, which `q` puts on the stack and `Q` takes back. `T` is not from PDF: it
/// shows a string, and takes the operands `(string) [advances] x y font size`.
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

/// The number of bytes at which the title is cut off. A byte may take four characters when it is
/// escaped, and the DSC allow 255 on a line.
const MAX_TITLE_BYTES: usize = 56;

/// The number of bytes of an image in one string. A string can hold at most 65,535.
const IMAGE_BYTES_PER_STRING: usize = 60_000;
const IMAGE_BYTES_PER_LINE: usize = 60;

pub(super) fn encode(document: &Document) -> Vec<u8> {
    let resources = Resources::of(&document.pages);
    let fonts = Type3Fonts::new(&resources);
    // There is one size of paper, which is large enough for every page.
    let paper = document.pages.iter().fold(Size::ZERO, |size, page| size.max(page.picture.size));

    let mut out = String::new();
    write_header(document, paper, &mut out);
    append!(out, "%%BeginProlog\n{PROLOG}%%EndProlog\n");

    out.push_str("%%BeginSetup\n");
    write_printer_requests(paper, document.duplex, &mut out);
    write_resources(&resources, &fonts, &mut out);
    out.push_str("%%EndSetup\n");

    for (page, number) in document.pages.iter().zip(1..) {
        append!(out, "%%Page: {number} {number}\n");
        out.push_str("save stepbook begin\n");
        out.push_str(&operators::for_page(page, &resources, &fonts));
        out.push_str("end restore showpage\n");
    }

    out.push_str("%%Trailer\n%%EOF\n");
    out.into_bytes()
}

fn write_header(document: &Document, paper: Size, out: &mut String) {
    let Size { width, height } = paper;
    out.push_str("%!PS-Adobe-3.0\n");
    out.push_str("%%Creator: stepbook\n");
    append!(out, "%%Title: {}\n", string_literal(document.title.bytes().take(MAX_TITLE_BYTES)));
    out.push_str("%%LanguageLevel: 2\n");
    out.push_str("%%DocumentData: Clean7Bit\n");
    append!(out, "%%Pages: {}\n", document.pages.len());
    append!(out, "%%BoundingBox: 0 0 {} {}\n", width.ceil(), height.ceil());
    append!(out, "%%DocumentMedia: Plain {} {} 0 () ()\n", two_places(width), two_places(height));
    out.push_str("%%EndComments\n");
}

/// Asks the printer for the paper, and for printing on both sides if the document needs that.
fn write_printer_requests(paper: Size, duplex: Option<Flip>, out: &mut String) {
    // `stopped` catches the error of a printer that cannot comply, so that it still prints.
    let mut request = |parameters: String| {
        append!(out, "mark {{<< {parameters} >> setpagedevice}} stopped cleartomark\n");
    };

    // Without `AutoRotatePages`, a converter to PDF would turn each page so that its text is
    // upright, even the backs of a deck that are meant to be upside down.
    let (width, height) = (two_places(paper.width), two_places(paper.height));
    request(format!("/PageSize [{width} {height}] /AutoRotatePages /None"));

    if let Some(flip) = duplex {
        let tumbles = flip == Flip::Short;
        request(format!("/Duplex true /Tumble {tumbles}"));
    }
}

fn write_resources(resources: &Resources, fonts: &Type3Fonts, out: &mut String) {
    out.push_str("stepbook begin\n");
    fonts.write_definitions(out);
    for (number, image) in resources.images.iter().enumerate() {
        write_image_definition(number, image, out);
    }
    for (number, symbol) in resources.symbols.iter().enumerate() {
        let body = operators::for_symbol(symbol, resources, fonts);
        append!(out, "/S{number} {{\n{body}}} bind def\n");
    }
    out.push_str("end\n");
}

/// Defines `Dn`, an array of strings with the image's data, and `In`, a procedure that paints the
/// image into the unit square.
fn write_image_definition(number: usize, image: &Image, out: &mut String) {
    let data = images::postscript_data(image);
    append!(out, "/D{number} [\n");
    for string in data.bytes.chunks(IMAGE_BYTES_PER_STRING) {
        write_hex_string(string, out);
    }
    // An empty string tells the filter that the data have ended.
    out.push_str("()] def\n");

    let pixels = image.pixels();
    let (width, height) = (pixels.width(), pixels.height());
    let sample_ranges = "0 1 ".repeat(pixels.color().channel_count().into());
    append!(out, "/I{number} {{/next 0 def /{} setcolorspace\n", images::colour_space(image));
    append!(out, "<< /ImageType 1 /Width {width} /Height {height} ");
    append!(out, "/BitsPerComponent 8 /Decode [{sample_ranges}]\n");
    append!(out, "/ImageMatrix [{width} 0 0 -{height} 0 {height}]\n");
    // The data source is a procedure that returns the next string each time it is called.
    append!(out, "/DataSource {{D{number} next get /next next 1 add def}} ");
    append!(out, "/{} filter >> image}} def\n", data.filter);
}

fn write_hex_string(bytes: &[u8], out: &mut String) {
    out.push('<');
    for line in bytes.chunks(IMAGE_BYTES_PER_LINE) {
        for byte in line {
            append!(out, "{byte:02x}");
        }
        out.push('\n');
    }
    out.push_str(">\n");
}
