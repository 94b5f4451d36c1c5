//! This file turns what `printpdf` has drawn into the finished file. It joins the passes and makes
//! forms of the scratch pages (`mod.rs` explains both), and corrects the faults for which printers
//! and preflight checkers would reject the file.
//!
//! It edits the PDF's objects through `lopdf`, and relies on how `printpdf` arranges them. That is
//! why the version of `printpdf` is pinned.

use kurbo::Rect;
use lopdf::{Dictionary, Object, ObjectId, Stream};

use super::compress::Compressor;
use super::{metadata, ops, outline, pdf_x};
use crate::export::resources::Resources;
use crate::scene::{Document, Page, Symbol};

/// How far a form's bounding box, to which it is clipped, reaches beyond its ink, in points.
const FORM_MARGIN: f64 = 1.0;

/// Takes the content stream of each page out of a pass, and compresses it.
pub(super) fn content_streams(mut pdf: lopdf::Document) -> lopdf::Result<Vec<Stream>> {
    let page_ids: Vec<ObjectId> = pdf.page_iter().collect();
    let mut compressor = Compressor::new();

    let mut streams = Vec::new();
    for page_id in page_ids {
        let content = content_stream(&mut pdf, page_id)?;
        compressor.compress(content)?;
        streams.push(content.clone());
    }
    Ok(streams)
}

/// Finishes the file, and returns its bytes.
///
/// `pdf` is the main pass. After the document's own pages, it has a scratch page for each symbol,
/// and then perhaps one to discard. `later_contents` are the content streams of the document's last
/// pages, which the main pass has left blank.
pub(super) fn finish(
    mut pdf: lopdf::Document,
    later_contents: Vec<Stream>,
    document: &Document,
    resources: &Resources,
) -> lopdf::Result<Vec<u8>> {
    let mut page_ids: Vec<ObjectId> = pdf.page_iter().collect();
    let scratch_page_ids = page_ids.split_off(document.pages.len());

    for (number, &scratch_id) in scratch_page_ids.iter().enumerate() {
        match resources.symbols.get_index(number) {
            Some(symbol) => turn_into_form(&mut pdf, scratch_id, page_ids[0], number, symbol)?,
            None => discard_page(&mut pdf, scratch_id)?,
        }
    }
    truncate_page_tree(&mut pdf, page_ids.len())?;

    let first_blank = page_ids.len() - later_contents.len();
    for (&page_id, content) in page_ids[first_blank..].iter().zip(later_contents) {
        *content_stream(&mut pdf, page_id)? = content;
    }

    let is_pdf_x = document.inks.is_some();
    for (&page_id, page) in page_ids.iter().zip(&document.pages) {
        correct_page_boxes(pdf.get_dictionary_mut(page_id)?, page, is_pdf_x);
        make_annotations_indirect(&mut pdf, page_id)?;
    }
    compress_all_streams(&mut pdf)?;
    outline::add(&mut pdf, document, &page_ids)?;
    metadata::set(&mut pdf, document)?;
    if is_pdf_x {
        pdf_x::declare(&mut pdf)?;
    }

    // The removed objects have left gaps among the numbers. A cross-reference table may have none,
    // and poppler complains of one that does.
    pdf.renumber_objects();
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes)?;
    Ok(bytes)
}

/// Turns a scratch page into the form XObject for the symbol with this number.
///
/// The resource dictionaries of all pages are equal, and refer to one shared dictionary of
/// XObjects. So the form drops its own resources for those of the first page, and is entered in
/// that dictionary.
fn turn_into_form(
    pdf: &mut lopdf::Document,
    scratch_page: ObjectId,
    first_page: ObjectId,
    number: usize,
    symbol: &Symbol,
) -> lopdf::Result<()> {
    let form_id = reference(pdf, scratch_page, b"Contents")?;
    let own_resources = reference(pdf, scratch_page, b"Resources")?;
    let shared_resources = reference(pdf, first_page, b"Resources")?;
    pdf.objects.remove(&scratch_page);
    pdf.objects.remove(&own_resources);

    let bounds = symbol.bounds().inflate(FORM_MARGIN, FORM_MARGIN).expand();
    let form = &mut pdf.get_object_mut(form_id)?.as_stream_mut()?.dict;
    form.set("Type", "XObject");
    form.set("Subtype", "Form");
    form.set("BBox", pdf_rectangle(bounds, 0.0));
    form.set("Resources", shared_resources);

    let xobjects = reference(pdf, shared_resources, b"XObject")?;
    pdf.get_dictionary_mut(xobjects)?.set(ops::symbol_name(number).0, form_id);
    Ok(())
}

/// Removes a page's objects, but not its entry in the page tree.
fn discard_page(pdf: &mut lopdf::Document, page: ObjectId) -> lopdf::Result<()> {
    let content = reference(pdf, page, b"Contents")?;
    let resources = reference(pdf, page, b"Resources")?;
    for id in [content, resources, page] {
        pdf.objects.remove(&id);
    }
    Ok(())
}

/// Keeps only the first pages in the page tree, which `printpdf` writes as one flat list.
fn truncate_page_tree(pdf: &mut lopdf::Document, page_count: usize) -> lopdf::Result<()> {
    let tree_id = pdf.catalog()?.get(b"Pages")?.as_reference()?;
    let tree = pdf.get_dictionary_mut(tree_id)?;
    tree.get_mut(b"Kids")?.as_array_mut()?.truncate(page_count);
    tree.set("Count", page_count as i64);
    Ok(())
}

/// Gives a bleed box and a trim box to a page with bleed, and to every page of a PDF/X file. Any
/// other page keeps only its media box. `printpdf` has no bleed box, and writes a trim box with its
/// size in place of its far corner.
fn correct_page_boxes(dictionary: &mut Dictionary, page: &Page, is_pdf_x: bool) {
    dictionary.remove(b"CropBox");
    dictionary.remove(b"TrimBox");
    if is_pdf_x || page.bleed != kurbo::Insets::ZERO {
        let size = page.picture.size;
        dictionary.set("BleedBox", pdf_rectangle(size.to_rect(), size.height));
        dictionary.set("TrimBox", pdf_rectangle(size.to_rect() - page.bleed, size.height));
    }
}

/// Makes each annotation of a page an object of its own. A page must refer to its annotations, but
/// `printpdf` writes them into it.
fn make_annotations_indirect(pdf: &mut lopdf::Document, page: ObjectId) -> lopdf::Result<()> {
    let inline = pdf.get_dictionary_mut(page)?.get_mut(b"Annots")?.as_array_mut()?;
    let mut references = Vec::new();
    for annotation in std::mem::take(inline) {
        references.push(Object::from(pdf.add_object(annotation)));
    }

    let dictionary = pdf.get_dictionary_mut(page)?;
    if references.is_empty() {
        dictionary.remove(b"Annots");
    } else {
        dictionary.set("Annots", references);
    }
    Ok(())
}

fn compress_all_streams(pdf: &mut lopdf::Document) -> std::io::Result<()> {
    let mut compressor = Compressor::new();
    for object in pdf.objects.values_mut() {
        if let Object::Stream(stream) = object {
            compressor.compress(stream)?;
        }
    }
    Ok(())
}

fn content_stream(pdf: &mut lopdf::Document, page: ObjectId) -> lopdf::Result<&mut Stream> {
    let content = reference(pdf, page, b"Contents")?;
    pdf.get_object_mut(content)?.as_stream_mut()
}

/// The object to which a dictionary refers under a key.
fn reference(pdf: &lopdf::Document, dictionary: ObjectId, key: &[u8]) -> lopdf::Result<ObjectId> {
    pdf.get_dictionary(dictionary)?.get(key)?.as_reference()
}

/// A rectangle of the scene as PDF's array of left, bottom, right and top, with y upwards.
/// `origin_y` is the height of the scene's origin in PDF's coordinates.
fn pdf_rectangle(area: Rect, origin_y: f64) -> Vec<Object> {
    let sides = [area.x0, origin_y - area.y1, area.x1, origin_y - area.y0];
    sides.map(|side| Object::from(side as f32)).into()
}
