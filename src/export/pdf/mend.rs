//! Mending the faults of what `printpdf` wrote, so that printers and checkers accept it.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{Rect, Size};
use lopdf::{Bookmark, Dictionary, Object, ObjectId, Stream, dictionary, text_string};

use super::ops;
use crate::export::resources::Resources;
use crate::scene::{Document, Flip, Page};
use crate::source::one_line;

/// Under this many bytes a stream gains too little to pay for starting the compressor.
const WORTH_COMPRESSING: usize = 320;

/// The compressed content of each page.
pub(super) fn content_streams(mut pdf: lopdf::Document) -> lopdf::Result<Vec<Stream>> {
    let (pages, mut compressor) = (Vec::from_iter(pdf.page_iter()), compressor());
    let take = |page| {
        let content = content_of(&mut pdf, page)?;
        compress(content, &mut compressor)?;
        Ok(content.clone())
    };
    pages.into_iter().map(take).collect()
}

fn content_of(pdf: &mut lopdf::Document, page: ObjectId) -> lopdf::Result<&mut Stream> {
    let [content, _] = parts_of(pdf, page)?;
    pdf.get_object_mut(content)?.as_stream_mut()
}

/// A page's content stream and its resources.
fn parts_of(pdf: &lopdf::Document, page: ObjectId) -> lopdf::Result<[ObjectId; 2]> {
    let part = |key: &[u8]| pdf.get_dictionary(page)?.get(key)?.as_reference();
    Ok([part(b"Contents")?, part(b"Resources")?])
}

/// After the document's own pages, `pdf` has one for each symbol, and then perhaps one to discard.
/// `later` is the content of the document's last pages.
pub(super) fn mend(
    mut pdf: lopdf::Document,
    later: Vec<Stream>,
    document: &Document,
    resources: &Resources,
) -> lopdf::Result<Vec<u8>> {
    let mut pages: Vec<ObjectId> = pdf.page_iter().collect();
    let mut spare = pages.split_off(document.pages.len()).into_iter();
    for ((number, symbol), id) in resources.symbols.iter().enumerate().zip(&mut spare) {
        make_form(&mut pdf, id, pages[0], ops::symbol_name(number).0, symbol.bounds())?;
    }
    for id in spare {
        let parts = parts_of(&pdf, id)?;
        parts.iter().chain([&id]).for_each(|part| drop(pdf.objects.remove(part)));
    }
    for (&id, content) in pages.iter().rev().zip(later.into_iter().rev()) {
        *content_of(&mut pdf, id)? = content;
    }
    let tree = pdf.get_dictionary_mut(pdf.catalog()?.get(b"Pages")?.as_reference()?)?;
    tree.get_mut(b"Kids")?.as_array_mut()?.truncate(pages.len());
    tree.set("Count", pages.len() as i64);
    for (&id, drawn) in pages.iter().zip(&document.pages) {
        mend_boxes(pdf.get_dictionary_mut(id)?, drawn);
        mend_annotations(&mut pdf, id)?;
    }
    // `printpdf` compresses only when it saves, after which nothing can be mended.
    let mut compressor = compressor();
    for stream in pdf.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        compress(stream, &mut compressor)?;
    }
    add_bookmarks(&mut pdf, document, &pages)?;
    describe(&mut pdf, document)?;
    // A cross-reference table may skip no number, and poppler complains of one that does.
    pdf.renumber_objects();
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes)?;
    Ok(bytes)
}

/// Turns a page into a form XObject that the other pages can call. All pages have equal resources,
/// so it drops its own for those of the `first`.
fn make_form(
    pdf: &mut lopdf::Document,
    page: ObjectId,
    first: ObjectId,
    name: String,
    bounds: Rect,
) -> lopdf::Result<()> {
    let ([content, own], [_, resources]) = (parts_of(pdf, page)?, parts_of(pdf, first)?);
    pdf.objects.remove(&page);
    pdf.objects.remove(&own);
    let form = &mut pdf.get_object_mut(content)?.as_stream_mut()?.dict;
    form.set("Type", "XObject");
    form.set("Subtype", "Form");
    form.set("BBox", corners(bounds.inflate(1.0, 1.0).expand(), Size::ZERO));
    form.set("Resources", resources);
    let shared = pdf.get_dictionary(resources)?.get(b"XObject")?.as_reference()?;
    pdf.get_dictionary_mut(shared)?.set(name, content);
    Ok(())
}

/// A trim box is written with its size for its far corner, and there is no bleed box.
fn mend_boxes(page: &mut Dictionary, drawn: &Page) {
    let size = drawn.picture.size;
    page.remove(b"CropBox");
    page.remove(b"TrimBox");
    if drawn.bleed > 0.0 {
        page.set("BleedBox", corners(size.to_rect(), size));
        page.set("TrimBox", corners(size.to_rect().inset(-drawn.bleed), size));
    }
}

/// A page must refer to its annotations, and `printpdf` writes them into it.
fn mend_annotations(pdf: &mut lopdf::Document, page: ObjectId) -> lopdf::Result<()> {
    let written = pdf.get_dictionary_mut(page)?.get_mut(b"Annots")?.as_array_mut()?;
    let annotations = std::mem::take(written).into_iter();
    let references = Vec::from_iter(annotations.map(|own| Object::from(pdf.add_object(own))));
    match (pdf.get_dictionary_mut(page)?, references.is_empty()) {
        (page, true) => drop(page.remove(b"Annots")),
        (page, false) => page.set("Annots", references),
    }
    Ok(())
}

/// A box as PDF has it, with y upwards.
fn corners(area: Rect, page: Size) -> Vec<Object> {
    [area.x0, page.height - area.y1, area.x1, page.height - area.y0]
        .map(|side| Object::from(side as f32))
        .into()
}

fn compressor() -> ZlibEncoder<Vec<u8>> {
    ZlibEncoder::new(Vec::new(), Compression::new(2))
}

fn compress(stream: &mut Stream, compressor: &mut ZlibEncoder<Vec<u8>>) -> std::io::Result<()> {
    if stream.content.len() >= WORTH_COMPRESSING && !stream.dict.has(b"Filter") {
        compressor.write_all(&stream.content)?;
        stream.set_content(compressor.reset(Vec::new())?);
        stream.dict.set("Filter", "FlateDecode");
    }
    Ok(())
}

/// `printpdf`'s own outline is flat, and sorts the bookmarks of a page by name.
fn add_bookmarks(
    pdf: &mut lopdf::Document,
    document: &Document,
    pages: &[ObjectId],
) -> lopdf::Result<()> {
    let marked = || {
        document
            .pages
            .iter()
            .zip(pages)
            .flat_map(|(page, id)| page.bookmarks.iter().map(move |bookmark| (bookmark, *id)))
    };
    if marked().count() > 1 {
        let mut parents = Vec::new();
        for (bookmark, page) in marked() {
            parents.truncate(bookmark.depth);
            parents.push(pdf.add_bookmark(
                Bookmark::new(one_line(&bookmark.title), [0.0; 3], 0, page),
                parents.last().copied(),
            ));
        }
        if let Some(outline) = pdf.build_outline() {
            pdf.catalog_mut()?.set("Outlines", outline);
            count_descendants(pdf, outline)?;
        }
    }
    Ok(())
}

/// `Count` must hold all that shows under an open item, and `lopdf` counts only its children.
fn count_descendants(pdf: &mut lopdf::Document, item: ObjectId) -> lopdf::Result<i64> {
    let linked = |pdf: &lopdf::Document, from, key: &[u8]| {
        pdf.get_dictionary(from).and_then(|item| item.get(key)?.as_reference()).ok()
    };
    let (mut child, mut count) = (linked(pdf, item, b"First"), 0);
    while let Some(id) = child {
        count += 1 + count_descendants(pdf, id)?;
        child = linked(pdf, id, b"Next");
    }
    if count > 0 {
        pdf.get_dictionary_mut(item)?.set("Count", count);
    }
    Ok(count)
}

/// Replaces the file's description, which would claim PDF/X and differ from run to run.
fn describe(pdf: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    let mut info = dictionary! {
        "Title" => text_string(&one_line(&document.title)),
        "Producer" => Object::string_literal("stepbook"),
    };
    if let Some(author) = &document.author {
        info.set("Author", text_string(&one_line(author)));
    }
    let id = pdf.trailer.get(b"Info")?.as_reference()?;
    pdf.set_object(id, info);
    pdf.trailer.remove(b"ID");
    // Without `PrintScaling`, viewers shrink the page when they print it. It came with PDF 1.6, and
    // `Duplex` with 1.7.
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    pdf.version = if document.duplex.is_some() { "1.7" } else { "1.6" }.to_owned();
    match document.duplex {
        Some(Flip::Long) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Flip::Short) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    pdf.catalog_mut()?.set("ViewerPreferences", preferences);
    pdf.catalog_mut()?.set("Lang", text_string(&document.language));
    Ok(())
}
