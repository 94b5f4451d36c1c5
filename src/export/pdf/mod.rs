//! This module writes a document as a PDF, with subset fonts and text that can be selected. Each
//! symbol is stored once as a form XObject, which is PDF's reusable drawing.
//!
//! `printpdf` draws the pages, and [`postprocess`] then corrects and completes its output through
//! `lopdf`. Two limits of `printpdf` shape this file:
//!
//! - It holds all operations of a document at once, which would double the memory for a long book.
//!   So the pages are drawn in *passes* of a few each. The *main pass* draws the first pages and
//!   leaves the others blank, and the content streams from the other passes are moved into those.
//! - It cannot make a form XObject of its operations. So the main pass draws each symbol on a
//!   *scratch page* after the real ones, which is then turned into a form.

mod colours;
mod compress;
mod convert;
mod fonts;
mod image_objects;
mod links;
mod metadata;
mod ops;
mod outline;
mod pdf_x;
mod postprocess;
mod separation;
mod text;

use kurbo::Size;
use lopdf::Stream;
use printpdf::{Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, Rect};

use super::error::ExportError;
use super::resources::Resources;
use crate::scene::Document;
use colours::Colours;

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
    let colours = Colours::new(document.inks);
    let later_contents = draw_later_pages(&mut pdf, document, resources, &colours)?;

    // The images are added only now, since every pass writes out all resources.
    image_objects::add_all(&mut pdf, resources, document.inks);

    let drawn = draw_main_pass(&mut pdf, document, resources, &colours);
    postprocess::finish(drawn, later_contents, document, resources)
}

/// Draws the pages that the main pass leaves blank, and returns their compressed content streams.
fn draw_later_pages(
    pdf: &mut PdfDocument,
    document: &Document,
    resources: &Resources,
    colours: &Colours,
) -> lopdf::Result<Vec<Stream>> {
    let mut contents = Vec::new();
    for pages in document.pages.chunks(PAGES_PER_PASS).skip(1) {
        for page in pages {
            add_page(pdf, page.picture.size, ops::for_page(page, resources, colours));
        }
        contents.extend(postprocess::content_streams(finish_pass(pdf))?);
    }
    Ok(contents)
}

/// Makes every page with its links, draws the first ones, and adds the scratch pages.
fn draw_main_pass(
    pdf: &mut PdfDocument,
    document: &Document,
    resources: &Resources,
    colours: &Colours,
) -> lopdf::Document {
    for (index, page) in document.pages.iter().enumerate() {
        let mut ops = if index < PAGES_PER_PASS {
            ops::for_page(page, resources, colours)
        } else {
            Vec::new()
        };
        ops.extend(links::annotations(page));
        add_page(pdf, page.picture.size, ops);
    }

    for symbol in &resources.symbols {
        add_page(pdf, Size::ZERO, ops::for_symbol(symbol, resources, colours));
    }
    // `printpdf` records the width and the text of a glyph only if it meets the glyph in the pass
    // that writes the font. So one more scratch page shows them all, and is later discarded.
    if document.pages.len() > PAGES_PER_PASS {
        add_page(pdf, Size::ZERO, fonts::show_all_glyphs(resources));
    }

    finish_pass(pdf)
}

/// This avoids `PdfPage::new`, which takes millimetres and would make Letter slightly too large.
fn add_page(pdf: &mut PdfDocument, size: Size, ops: Vec<Op>) {
    let area = Rect::from_wh(Pt(size.width as f32), Pt(size.height as f32));
    pdf.pages.push(PdfPage {
        media_box: area.clone(),
        trim_box: area.clone(),
        crop_box: area,
        ops,
    });
}

/// Converts the pages that have been added to PDF objects, and removes them for the next pass.
fn finish_pass(pdf: &mut PdfDocument) -> lopdf::Document {
    let mut warnings = Vec::new();
    let drawn = pdf.to_lopdf_document(&PdfSaveOptions::default(), &mut warnings);
    pdf.pages.clear();
    drawn
}
