//! Embedding just the glyphs that a document uses.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use subsetter::{GlyphRemapper, Tag};

use crate::export::error::ExportError;
use crate::export::resources::{Glyphs, Resources};
use crate::scene::Glyph;

/// The name by which pages call a face.
pub(super) fn name(face_number: usize) -> FontId {
    FontId(format!("T{face_number}"))
}

/// A glyph of a subset, with the text that is copied for it. The box for a missing character is
/// always number 0, and the other glyphs follow in the order of first use.
pub(super) fn codepoint(used: &Glyphs, glyph: u16) -> Codepoint {
    let number = used.get_index_of(&glyph).expect("every glyph was noted");
    let box_came_first = used.get_index_of(&0).is_some_and(|place| place < number);
    let code = if glyph == 0 { 0 } else { number + usize::from(!box_came_first) };
    Codepoint::with_cid(code as u16, 0.0, to_unicode(used, glyph).to_owned())
}

/// What the font's `ToUnicode` map has for a glyph, which is one text wherever that appears.
fn to_unicode<'a>(used: &Glyphs<'a>, glyph: u16) -> &'a str {
    match used[&glyph] {
        _ if glyph == 0 => "\u{fffd}",
        "" => "\u{200b}",
        text => text,
    }
}

/// Glyphs in stretches, each with its `ActualText` if it is a cluster that the map would get wrong, or
/// whose marks a reader might take for another line.
pub(super) fn stretches<'a>(
    used: &Glyphs,
    glyphs: &'a [Glyph],
) -> Vec<(&'a [Glyph], Option<&'a str>)> {
    let (mut stretches, mut done, mut at) = (Vec::new(), 0, 0);
    for cluster in glyphs.chunk_by(|_, next| next.cluster.is_none()) {
        let text = cluster[0].cluster.as_deref().unwrap_or_default();
        if cluster.len() > 1 || to_unicode(used, cluster[0].id) != text {
            stretches.extend([(&glyphs[done..at], None), (cluster, Some(text))]);
            done = at + cluster.len();
        }
        at += cluster.len();
    }
    stretches.push((&glyphs[done..], None));
    stretches
}

/// A glyph's advance as `printpdf` records it: in whole thousandths of an em.
pub(super) fn width(advance: f64) -> f64 {
    (advance * 1000.0).floor()
}

/// Adds a subset of each face. `printpdf` makes subsets only together with its HTML engine.
pub(super) fn embed(resources: &Resources, pdf: &mut PdfDocument) -> Result<(), ExportError> {
    for (number, (face, glyphs)) in resources.faces.iter().enumerate() {
        let ids: Vec<u16> = glyphs.keys().copied().collect();
        let (file, remapper) = (face.file(), GlyphRemapper::new_from_glyphs(&ids));
        let weight = file.weight.map(|weight| (Tag::new(b"wght"), weight));
        let subset =
            subsetter::subset_with_variations(file.bytes, file.index, weight.as_slice(), &remapper)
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
