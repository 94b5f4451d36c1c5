//! This file writes what a PDF says about itself: its title, author and language, and how a viewer
//! should print it.

use lopdf::{Object, dictionary, text_string};

use crate::export::pdf_marks::{PRODUCER, PUZZLES, puzzles_hash};
use crate::scene::{Document, Flip};
use crate::source::one_line;

pub(super) fn set(pdf: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    replace_info(pdf, document)?;
    set_viewer_preferences(pdf, document.duplex)?;
    pdf.catalog_mut()?.set("Lang", text_string(&document.language));
    Ok(())
}

/// Replaces the information dictionary and removes the file's id. What `printpdf` writes there
/// would claim conformance to PDF/X, and would differ from run to run.
fn replace_info(pdf: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    let mut info = dictionary! {
        "Title" => text_string(&one_line(&document.title)),
        "Producer" => Object::string_literal(PRODUCER),
    };
    if let Some(author) = &document.author {
        info.set("Author", text_string(&one_line(author)));
    }
    if let Some(hash) = puzzles_hash(document) {
        info.set(PUZZLES, Object::string_literal(hash));
    }

    let info_id = pdf.trailer.get(b"Info")?.as_reference()?;
    pdf.set_object(info_id, info);
    pdf.trailer.remove(b"ID");
    Ok(())
}

/// Sets the preferences, and the lowest version of PDF that has them all.
fn set_viewer_preferences(pdf: &mut lopdf::Document, duplex: Option<Flip>) -> lopdf::Result<()> {
    // Without `PrintScaling`, viewers shrink the page when they print it.
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match duplex {
        Some(Flip::Long) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Flip::Short) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    pdf.catalog_mut()?.set("ViewerPreferences", preferences);

    // `PrintScaling` came with PDF 1.6, and `Duplex` with PDF 1.7.
    let version = if duplex.is_some() { "1.7" } else { "1.6" };
    pdf.version = version.to_owned();
    Ok(())
}
