//! PDF, with subset fonts, text that can be selected, and each symbol once as a form XObject.
//!
//! `printpdf` draws the pages and the forms, and [`mend`] corrects what it writes wrongly.

mod fonts;
mod mend;
mod ops;

use kurbo::Size;
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, Rect,
    XObject,
};

use super::error::ExportError;
use super::images;
use super::resources::Resources;
use crate::scene::{Document, Image};

/// `printpdf` holds all operations of a document at once, which for a long book doubles the memory.
/// So it draws the pages after this many in further passes, whose content streams are moved in.
const PAGES_PER_PASS: usize = 16;

pub(super) fn encode(document: &Document) -> Result<Vec<u8>, ExportError> {
    let resources = Resources::of(&document.pages);
    let mut pdf = PdfDocument::new(&document.title);
    fonts::embed(&resources, &mut pdf)?;
    assemble(pdf, document, &resources).map_err(|error| ExportError::Encoding(error.to_string()))
}

fn assemble(
    mut pdf: PdfDocument,
    document: &Document,
    resources: &Resources,
) -> lopdf::Result<Vec<u8>> {
    let mut later = Vec::new();
    for pages in document.pages.chunks(PAGES_PER_PASS).skip(1) {
        let drawn = pages.iter().map(|page| page_of(page.picture.size, ops::page(page, resources)));
        later.extend(mend::content_streams(pass(&mut pdf, drawn))?);
    }
    for (number, image) in resources.images.iter().enumerate() {
        pdf.resources.xobjects.map.insert(ops::image_name(number), image_object(image));
    }
    let pages = document.pages.iter().enumerate().map(|(index, page)| {
        let drawing = if index < PAGES_PER_PASS { ops::page(page, resources) } else { Vec::new() };
        page_of(page.picture.size, drawing.into_iter().chain(ops::links(page)).collect())
    });
    // `printpdf` cannot make a form of its operations, so each symbol is first a page of its own.
    let symbols = resources.symbols.iter().map(|symbol| ops::symbol(symbol, resources));
    let spare = symbols.chain((!later.is_empty()).then(|| fonts::all_glyphs(resources)));
    let drawn = pass(&mut pdf, pages.chain(spare.map(|ops| page_of(Size::ZERO, ops))));
    mend::mend(drawn, later, document, resources)
}

fn pass(pdf: &mut PdfDocument, pages: impl Iterator<Item = PdfPage>) -> lopdf::Document {
    pdf.pages.extend(pages);
    let drawn = pdf.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    pdf.pages.clear();
    drawn
}

/// Not by `PdfPage::new`, whose millimetres would make Letter a hair too large.
fn page_of(size: Size, ops: Vec<Op>) -> PdfPage {
    let area = Rect::from_wh(Pt(size.width as f32), Pt(size.height as f32));
    PdfPage { media_box: area.clone(), trim_box: area.clone(), crop_box: area, ops }
}

/// Samples without a filter are compressed with all other streams.
fn image_object(image: &Image) -> XObject {
    let (pixels, jpeg) = (image.pixels(), images::jpeg(image));
    let mut entries = vec![
        ("Type", DictItem::Name("XObject".into())),
        ("Subtype", DictItem::Name("Image".into())),
        ("Width", DictItem::Int(pixels.width().into())),
        ("Height", DictItem::Int(pixels.height().into())),
        ("BitsPerComponent", DictItem::Int(8)),
        ("ColorSpace", DictItem::Name(images::colour_space(image).into())),
    ];
    entries.extend(jpeg.is_some().then(|| ("Filter", DictItem::Name("DCTDecode".into()))));
    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    let stream = ExternalStream {
        dict,
        content: jpeg.unwrap_or_else(|| pixels.as_bytes().to_vec()),
        compress: false,
    };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}
