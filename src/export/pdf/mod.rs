//! PDF, with subset fonts, text that can be selected, and each symbol once as a form.
//!
//! `printpdf` builds the pages, the fonts and the forms. It cannot turn its own operations into
//! a form, so the drawing itself comes from [`operators`], for pages and forms alike.

mod finish;
mod fonts;

use std::collections::BTreeMap;

use kurbo::Point;
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, PdfDocument, PdfPage, PdfSaveOptions, Pt, XObject,
    XObjectId,
};

use super::ExportError;
use super::inventory::Inventory;
use super::number::{fine, put, short};
use super::operators::{self, Dialect};
use crate::scene::{Document, Run, Symbol};

pub(super) fn encode(document: &Document) -> Result<Vec<u8>, ExportError> {
    let inventory = Inventory::of(&document.pages);
    let dialect = Pdf(&inventory);
    let mut pdf = PdfDocument::new(&document.title);
    for (number, symbol) in inventory.symbols.iter().enumerate() {
        pdf.resources.xobjects.map.insert(XObjectId(format!("S{number}")), form(symbol, &dialect));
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
    let dict = BTreeMap::from([
        ("Type".to_owned(), DictItem::Name("XObject".into())),
        ("Subtype".to_owned(), DictItem::Name("Form".into())),
        ("BBox".to_owned(), DictItem::Array(corners.into())),
    ]);
    let stream = ExternalStream {
        dict,
        content: operators::symbol(symbol, dialect).into_bytes(),
        compress: false,
    };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}

struct Pdf<'a>(&'a Inventory<'a>);

impl Dialect for Pdf<'_> {
    fn call(&self, symbol: &Symbol, out: &mut String) {
        put!(*out, "/S{} Do", self.0.symbol_number(symbol));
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
