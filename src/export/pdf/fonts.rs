//! Embedding just the glyphs that a document uses.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use subsetter::GlyphRemapper;

use crate::export::error::ExportError;
use crate::export::resources::{Glyphs, Resources};

/// The name by which pages call a face.
pub(super) fn name(face_number: usize) -> FontId {
    FontId(format!("T{face_number}"))
}

/// A glyph of a subset, with the text that is copied for it. The box for a missing character is
/// always number 0, and the other glyphs follow in the order of first use.
pub(super) fn codepoint(used: &Glyphs, glyph: u16) -> Codepoint {
    let (number, _, text) = used.get_full(&glyph).expect("every glyph was noted");
    let box_came_first = used.get_index_of(&0).is_some_and(|place| place < number);
    let code = (number + usize::from(!box_came_first)) as u16;
    let (code, text) = match *text {
        _ if glyph == 0 => (0, "\u{fffd}"),
        "" => (code, "\u{200b}"),
        text => (code, text),
    };
    Codepoint::with_cid(code, 0.0, text.to_owned())
}

/// A glyph's advance as `printpdf` records it: in whole thousandths of an em.
pub(super) fn width(advance: f64) -> f64 {
    (advance * 1000.0).floor()
}

/// Adds a subset of each face. `printpdf` makes subsets only together with its HTML engine.
pub(super) fn embed(resources: &Resources, pdf: &mut PdfDocument) -> Result<(), ExportError> {
    for (number, (face, glyphs)) in resources.faces.iter().enumerate() {
        let ids: Vec<u16> = glyphs.keys().copied().collect();
        let subset =
            subsetter::subset(face.file().0, face.file().1, &GlyphRemapper::new_from_glyphs(&ids))
                .ok();
        let parsed = subset.and_then(|bytes| ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()));
        let mut parsed = parsed.ok_or_else(|| ExportError::Font(face.name()))?;
        parsed.font_name = Some(format!("{}+{}", subset_tag(&ids), face.name()));
        pdf.resources.fonts.map.insert(name(number), PdfFont::new(parsed));
    }
    Ok(())
}

/// Operations that show each glyph once. `printpdf` writes the width and the text of a glyph only
/// if it meets it in the pass that writes the font.
pub(super) fn all_glyphs(resources: &Resources) -> Vec<Op> {
    let mut ops = vec![Op::StartTextSection];
    for (number, glyphs) in resources.faces.values().enumerate() {
        let shown = glyphs.keys().map(|glyph| codepoint(glyphs, *glyph)).collect();
        ops.push(Op::SetFont { font: PdfFontHandle::External(name(number)), size: Pt(1.0) });
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(shown)] });
    }
    ops.push(Op::EndTextSection);
    ops
}

/// Six capitals that tell this subset from others of the same font when files are merged.
fn subset_tag(glyphs: &[u16]) -> String {
    let hash = FixedState::default().hash_one(glyphs).to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
