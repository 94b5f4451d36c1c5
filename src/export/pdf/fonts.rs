//! Embedding just the glyphs that a document uses.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use subsetter::GlyphRemapper;

use crate::export::ExportError;
use crate::export::inventory::Inventory;
use crate::scene::Face;

/// The name by which pages call a face.
pub(super) fn name(face_number: usize) -> String {
    format!("T{face_number}")
}

/// A glyph's number in the subset. The box for a missing character is always 0, and the other
/// glyphs follow in the order of first use.
pub(super) fn code(inventory: &Inventory, face: &Face, glyph: u16) -> u16 {
    let (_, number) = inventory.glyph_number(face, glyph);
    let box_came_first = inventory.faces[face].get_index_of(&0).is_some_and(|place| place < number);
    if glyph == 0 { 0 } else { (number + usize::from(!box_came_first)) as u16 }
}

/// A glyph's advance as `printpdf` records it: in whole thousandths of an em.
pub(super) fn width(advance: f64) -> f64 {
    (advance * 1000.0).floor()
}

/// Adds a subset of each face. `printpdf` learns the widths and the characters of glyphs only
/// from a page's operations, so this returns operations that name each glyph once.
pub(super) fn embed(inventory: &Inventory, pdf: &mut PdfDocument) -> Result<Vec<Op>, ExportError> {
    let mut roll_call = vec![Op::StartTextSection];
    for (number, (face, glyphs)) in inventory.faces.iter().enumerate() {
        let ids: Vec<u16> = glyphs.keys().copied().collect();
        let subset =
            subsetter::subset(face.bytes(), face.index(), &GlyphRemapper::new_from_glyphs(&ids))
                .ok();
        let parsed = subset.and_then(|bytes| ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()));
        let mut parsed = parsed.ok_or_else(|| ExportError::Font(face.name()))?;
        parsed.font_name = Some(format!("{}+{}", subset_tag(&ids), face.name()));
        let id = FontId(name(number));
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));

        let codepoint = |(&glyph, &text): (&u16, &&str)| {
            let text = if glyph == 0 {
                "\u{fffd}"
            } else if text.is_empty() {
                "\u{200b}"
            } else {
                text
            };
            Codepoint::with_cid(code(inventory, face, glyph), 0.0, text.to_owned())
        };
        roll_call.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
        roll_call.push(Op::ShowText {
            items: vec![TextItem::GlyphIds(glyphs.iter().map(codepoint).collect())],
        });
    }
    roll_call.push(Op::EndTextSection);
    Ok(roll_call)
}

/// Six capitals that tell this subset from others of the same font when files are merged.
fn subset_tag(glyphs: &[u16]) -> String {
    let hash = FixedState::default().hash_one(glyphs).to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
