//! From what `printpdf` built to the bytes of a file that printers and checkers accept.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{Rect, Size};
use lopdf::{Bookmark, Object, ObjectId, Stream, dictionary, text_string};

use crate::scene::{Document, Link};
use crate::source::one_line;

/// Under this many bytes a stream gains too little to pay for starting the compressor.
const WORTH_COMPRESSING: usize = 320;

pub(super) fn finish(
    mut pdf: lopdf::Document,
    document: &Document,
    contents: impl Iterator<Item = String>,
) -> lopdf::Result<Vec<u8>> {
    let pages: Vec<ObjectId> = pdf.page_iter().collect();
    let mut compressor = ZlibEncoder::new(Vec::new(), Compression::new(2));
    for ((&id, drawn), content) in pages.iter().zip(&document.pages).zip(contents) {
        let page = pdf.get_dictionary_mut(id)?;
        // The size went through millimetres, which made Letter a hair too large.
        let size = drawn.picture.size;
        page.set("MediaBox", corners(size.to_rect(), size));
        // The trim box is written wrongly, and a page that is not cut needs none.
        for key in ["TrimBox", "CropBox", "Annots"] {
            page.remove(key.as_bytes());
        }
        if drawn.bleed > 0.0 {
            page.set("BleedBox", corners(size.to_rect(), size));
            page.set("TrimBox", corners(size.to_rect().inset(-drawn.bleed), size));
        }
        if !drawn.links.is_empty() {
            page.set(
                "Annots",
                drawn.links.iter().map(|link| annotation(link, size, &pages)).collect::<Vec<_>>(),
            );
        }
        let stream = page.get(b"Contents")?.as_reference()?;
        let stream = pdf.get_object_mut(stream)?.as_stream_mut()?;
        stream.set_content(content.into_bytes());
        // At once, so that a long document is never held uncompressed.
        compress(stream, &mut compressor)?;
    }

    // Forms call fonts and other forms by the same names as the pages do.
    let resources = pages
        .first()
        .map(|&page| pdf.get_dictionary(page)?.get(b"Resources").cloned())
        .transpose()?;
    for stream in pdf.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if let Some(resources) = resources.as_ref().filter(|_| stream.dict.has(b"BBox")) {
            stream.dict.set("Resources", resources.clone());
        }
        compress(stream, &mut compressor)?;
    }

    add_bookmarks(&mut pdf, document, &pages)?;
    describe(&mut pdf, document)?;
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes)?;
    Ok(bytes)
}

/// A box as PDF has it, with y upwards.
fn corners(area: Rect, page: Size) -> Vec<Object> {
    [area.x0, page.height - area.y1, area.x1, page.height - area.y0]
        .map(|side| Object::Real(side as f32))
        .into()
}

fn annotation(link: &Link, page: Size, pages: &[ObjectId]) -> Object {
    let destination: Vec<Object> = vec![pages[link.page].into(), "Fit".into()];
    let border: Vec<Object> = vec![0.into(); 3];
    dictionary! { "Type" => "Annot", "Subtype" => "Link", "Rect" => corners(link.area, page), "Border" => border, "Dest" => destination }.into()
}

fn compress(stream: &mut Stream, compressor: &mut ZlibEncoder<Vec<u8>>) -> std::io::Result<()> {
    if stream.content.len() >= WORTH_COMPRESSING && !stream.dict.has(b"Filter") {
        compressor.write_all(&stream.content)?;
        stream.set_content(compressor.reset(Vec::new())?);
        stream.dict.set("Filter", "FlateDecode");
    }
    Ok(())
}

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
        }
    }
    Ok(())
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
    // Without this, viewers shrink the page when they print it. It came with PDF 1.6.
    pdf.version = "1.6".to_owned();
    pdf.catalog_mut()?.set(
        "ViewerPreferences",
        dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true },
    );
    Ok(())
}
