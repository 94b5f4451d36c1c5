//! This file makes a finished PDF declare itself as PDF/X-1a:2001, the standard for files that go
//! straight to a press.
//!
//! The standard also forbids RGB, transparency and fonts that are not embedded. The pages keep those
//! rules as they are drawn.

use lopdf::{Object, StringFormat, dictionary};

use crate::export::stable_hash::stable_hash;

/// The standard requires two dates. The same input must give the same bytes, so they are fixed.
const DATE: &str = "D:20010101000000Z";

/// The name under which the International Color Consortium has registered SWOP, the usual printing
/// condition in America. A registered condition needs no embedded profile.
const PRINTING_CONDITION: &str = "CGATS TR 001";

pub(super) fn declare(pdf: &mut lopdf::Document) -> lopdf::Result<()> {
    // The standard rests on PDF 1.3, which has no entry for the language or for scaling.
    pdf.version = "1.3".to_owned();
    let catalog = pdf.catalog_mut()?;
    catalog.remove(b"Lang");
    catalog.remove(b"ViewerPreferences");
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(PRINTING_CONDITION),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal("U.S. Web Coated (SWOP)"),
    };
    catalog.set("OutputIntents", vec![intent.into()]);

    let info_id = pdf.trailer.get(b"Info")?.as_reference()?;
    let info = pdf.get_dictionary_mut(info_id)?;
    info.set("GTS_PDFXVersion", Object::string_literal("PDF/X-1:2001"));
    info.set("GTS_PDFXConformance", Object::string_literal("PDF/X-1a:2001"));
    info.set("Trapped", "False");
    info.set("CreationDate", Object::string_literal(DATE));
    info.set("ModDate", Object::string_literal(DATE));

    let id = Object::String(content_hash(pdf), StringFormat::Hexadecimal);
    pdf.trailer.set("ID", vec![id.clone(), id]);
    Ok(())
}

/// Sixteen bytes that depend on all that the file draws.
fn content_hash(pdf: &lopdf::Document) -> Vec<u8> {
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let mut hashes: Vec<u8> =
        streams.flat_map(|stream| stable_hash(&stream.content).to_be_bytes()).collect();
    let first_half = stable_hash(&hashes).to_be_bytes();
    hashes.reverse();
    [first_half, stable_hash(&hashes).to_be_bytes()].concat()
}
