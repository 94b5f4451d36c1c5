//! PDF, with subset fonts, text that can be selected, and each symbol once as a form.
//!
//! `printpdf` builds the pages, the fonts and the forms. It cannot turn its own operations into
//! a form, so the drawing itself comes from [`operators`], for pages and forms alike.

mod finish;
mod fonts;

use kurbo::Point;
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, PdfDocument, PdfPage, PdfSaveOptions, Pt, XObject,
    XObjectId,
};

use super::inventory::Inventory;
use super::number::{fine, put, short};
use super::operators::{self, Dialect};
use super::{ExportError, images};
use crate::scene::{Document, Image, Run, Symbol};

pub(super) fn encode(document: &Document) -> Result<Vec<u8>, ExportError> {
    let inventory = Inventory::of(&document.pages);
    let dialect = Pdf(&inventory);
    let mut pdf = PdfDocument::new(&document.title);
    for (number, symbol) in inventory.symbols.iter().enumerate() {
        pdf.resources.xobjects.map.insert(XObjectId(format!("S{number}")), form(symbol, &dialect));
    }
    for (number, image) in inventory.images.iter().enumerate() {
        pdf.resources.xobjects.map.insert(XObjectId(format!("I{number}")), image_object(image));
    }
    let mut roll_call = fonts::embed(&inventory, &mut pdf)?;
    for page in &document.pages {
        let [width, height] =
            [page.picture.size.width, page.picture.size.height].map(|side| Pt(side as f32).into());
        pdf.pages.push(PdfPage::new(width, height, std::mem::take(&mut roll_call)));
    }
    let pdf = pdf.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    let contents = document.pages.iter().map(|page| operators::page(page, &dialect));
    finish::finish(pdf, document, contents)
        .map_err(|error| ExportError::Encoding(error.to_string()))
}

/// As an external object, since `printpdf` writes its own forms without a `/BBox`.
fn form(symbol: &Symbol, dialect: &Pdf) -> XObject {
    let bounds = symbol.bounds().inflate(1.0, 1.0).expand();
    let corners =
        [bounds.x0, -bounds.y1, bounds.x1, -bounds.y0].map(|corner| DictItem::Int(corner as i64));
    let entries =
        vec![("Subtype", DictItem::Name("Form".into())), ("BBox", DictItem::Array(corners.into()))];
    external(entries, operators::symbol(symbol, dialect).into_bytes())
}

/// Samples without a filter are compressed with all other streams.
fn image_object(image: &Image) -> XObject {
    let (pixels, jpeg) = (image.pixels(), images::jpeg(image));
    let mut entries = vec![
        ("Subtype", DictItem::Name("Image".into())),
        ("Width", DictItem::Int(pixels.width().into())),
        ("Height", DictItem::Int(pixels.height().into())),
        ("BitsPerComponent", DictItem::Int(8)),
        ("ColorSpace", DictItem::Name(images::colour_space(image).into())),
    ];
    entries.extend(jpeg.is_some().then(|| ("Filter", DictItem::Name("DCTDecode".into()))));
    external(entries, jpeg.unwrap_or_else(|| pixels.as_bytes().to_vec()))
}

fn external(mut entries: Vec<(&str, DictItem)>, content: Vec<u8>) -> XObject {
    entries.push(("Type", DictItem::Name("XObject".into())));
    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    let stream = ExternalStream { dict, content, compress: false };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}

struct Pdf<'a>(&'a Inventory<'a>);

impl Dialect for Pdf<'_> {
    fn call(&self, symbol: &Symbol, out: &mut String) {
        put!(*out, "/S{} Do", self.0.symbol_number(symbol));
    }

    fn paint(&self, image: &Image, out: &mut String) {
        put!(*out, "/I{} Do", self.0.image_number(image));
    }

    fn show(&self, run: &Run, origin: Point, size: f64, out: &mut String) {
        // A new start is needed only where a glyph leaves the baseline, as an accent may.
        for glyphs in run.glyphs.chunk_by(|a, b| a.offset.y == b.offset.y) {
            let start = origin + glyphs[0].offset * size;
            let (face, _) = self.0.glyph_number(&run.face, glyphs[0].id);
            put!(
                *out,
                "BT /{} {} Tf {} {} Td [<",
                fonts::name(face),
                fine(size),
                short(start.x),
                short(-start.y)
            );
            // The viewer's pen, in thousandths of an em. It moves by the widths in the file.
            let mut pen = glyphs[0].offset.x * 1000.0;
            for glyph in glyphs {
                let kern = (pen - glyph.offset.x * 1000.0).round();
                if kern.abs() >= 2.0 {
                    put!(*out, ">{kern}<");
                    pen -= kern;
                }
                put!(*out, "{:04X}", fonts::code(self.0, &run.face, glyph.id));
                pen += fonts::width(glyph.advance);
            }
            out.push_str(">] TJ ET\n");
        }
    }
}
