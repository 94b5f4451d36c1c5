//! This file embeds a *subset* of each face: a font with only the glyphs that the document uses.
//!
//! A subset numbers its glyphs anew. The `.notdef` box always has the number 0, whether it is used
//! or not, and the other glyphs follow in the order of first use.

use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use subsetter::{GlyphRemapper, Tag};

use crate::export::error::ExportError;
use crate::export::resources::{Resources, UsedGlyphs};
use crate::export::stable_hash::stable_hash;
use crate::scene::{Face, NOTDEF};

/// The number of capital letters in the tag of a subset, which the PDF standard prescribes.
const SUBSET_TAG_LENGTH: usize = 6;

const REPLACEMENT_CHARACTER: &str = "\u{fffd}";
const ZERO_WIDTH_SPACE: &str = "\u{200b}";

/// The name by which pages call the face with this number.
pub(super) fn font_name(face_number: usize) -> FontId {
    FontId(format!("T{face_number}"))
}

/// Adds a subset of each face to the document.
pub(super) fn embed(resources: &Resources, pdf: &mut PdfDocument) -> Result<(), ExportError> {
    for (number, (face, used)) in resources.faces.iter().enumerate() {
        let glyphs: Vec<u16> = used.keys().copied().collect();
        let mut font = subset(face, &glyphs).ok_or_else(|| ExportError::Font(face.name()))?;
        font.font_name = Some(format!("{}+{}", subset_tag(&glyphs), face.name()));
        pdf.resources.fonts.map.insert(font_name(number), PdfFont::new(font));
    }
    Ok(())
}

/// Makes a subset with the `subsetter` crate, since `printpdf` can make one only together with its
/// HTML engine. A variable font is fixed at the face's weight.
fn subset(face: &Face, glyphs: &[u16]) -> Option<ParsedFont> {
    let file = face.file();
    let remapper = GlyphRemapper::new_from_glyphs(glyphs);
    let weight = file.weight.map(|weight| (Tag::new(b"wght"), weight));
    let bytes =
        subsetter::subset_with_variations(file.bytes, file.index, weight.as_slice(), &remapper)
            .ok()?;

    let mut warnings = Vec::new();
    ParsedFont::from_bytes(&bytes, 0, &mut warnings)
}

/// The letters before a subset's name, which tell it from other subsets of the same face when files
/// are merged. They are a hash of the ids of its glyphs.
fn subset_tag(glyphs: &[u16]) -> String {
    let bytes: Vec<u8> = glyphs.iter().flat_map(|glyph| glyph.to_be_bytes()).collect();
    let hash = stable_hash(&bytes).to_le_bytes();
    hash[..SUBSET_TAG_LENGTH].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}

/// A glyph as `printpdf` shows it: by its number in the subset, with the text that is copied for
/// it.
pub(super) fn codepoint(used: &UsedGlyphs, glyph: u16) -> Codepoint {
    let kerning = 0.0;
    Codepoint::with_cid(number_in_subset(used, glyph), kerning, to_unicode(used, glyph).to_owned())
}

fn number_in_subset(used: &UsedGlyphs, glyph: u16) -> u16 {
    if glyph == NOTDEF {
        return 0;
    }
    // `.notdef` moves to the front, which shifts every glyph that it did not precede already.
    let index = used.get_index_of(&glyph).expect("every glyph was collected");
    let follows_notdef = used.get_index_of(&NOTDEF).is_some_and(|notdef| notdef < index);
    let number = if follows_notdef { index } else { index + 1 };
    number as u16
}

/// A glyph's entry in the font's `ToUnicode` map, which is the text that a viewer copies for it
/// wherever it appears. It is never empty.
pub(super) fn to_unicode<'a>(used: &UsedGlyphs<'a>, glyph: u16) -> &'a str {
    if glyph == NOTDEF {
        return REPLACEMENT_CHARACTER;
    }
    let text = used[&glyph];
    if text.is_empty() { ZERO_WIDTH_SPACE } else { text }
}

/// Operations that show each glyph of each face once.
pub(super) fn show_all_glyphs(resources: &Resources) -> Vec<Op> {
    let mut ops = vec![Op::StartTextSection];
    for (number, used) in resources.faces.values().enumerate() {
        let codepoints = used.keys().map(|glyph| codepoint(used, *glyph)).collect();
        ops.push(Op::SetFont { font: PdfFontHandle::External(font_name(number)), size: Pt(1.0) });
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(codepoints)] });
    }
    ops.push(Op::EndTextSection);
    ops
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected tag was computed with another implementation of SipHash.
    #[test]
    fn a_subset_tag_is_the_same_on_every_platform() {
        assert_eq!(subset_tag(&[0x0024, 0x0102, 0x0003]), "ORMRJF");
    }
}
