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

pub(super) fn encode(document: &Document) -> Result<Vec<u8>, ExportError> {
    let resources = Resources::of(&document.pages);
    let mut pdf = PdfDocument::new(&document.title);
    fonts::embed(&resources, &mut pdf)?;
    for (number, image) in resources.images.iter().enumerate() {
        pdf.resources.xobjects.map.insert(ops::image_name(number), image_object(image));
    }
    for page in &document.pages {
        pdf.pages.push(page_of(page.picture.size, ops::page(page, &resources)));
    }
    // `printpdf` cannot make a form of its operations, so each symbol is first a page of its own.
    for symbol in &resources.symbols {
        pdf.pages.push(page_of(Size::ZERO, ops::symbol(symbol, &resources)));
    }
    let drawn = pdf.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    drop(pdf);
    mend::mend(drawn, document, &resources)
        .map_err(|error| ExportError::Encoding(error.to_string()))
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
