//! This file decides which characters a reader gets who copies glyphs from a page.
//!
//! A *cluster* is a group of characters and the glyphs that shaping made of them, which need not
//! correspond one to one. A ligature is one glyph for several characters, and an accented letter
//! may be several glyphs for one character.

use super::face::Face;
use super::rich_text::SOFT_HYPHEN;

/// The characters of a cluster from left to right, without soft hyphens. PDF readers take them to
/// run in the same direction as the glyphs, and reverse right-to-left text themselves.
pub(super) fn in_visual_order(cluster: &str, is_rtl: bool) -> String {
    let characters = cluster.chars().filter(|character| *character != SOFT_HYPHEN);
    if is_rtl { characters.rev().collect() } else { characters.collect() }
}

/// Shares out the characters of a cluster among its glyphs.
///
/// A glyph that is the nominal glyph of one of the characters gets that character. The first of the
/// other glyphs, such as a ligature, gets all that are left, and any further glyph gets none.
pub(super) fn text_per_glyph(cluster: &str, glyphs: &[u16], face: &Face) -> Vec<String> {
    if glyphs.len() == 1 && cluster.chars().count() == 1 {
        return vec![cluster.to_owned()];
    }

    let mut texts = vec![String::new(); glyphs.len()];
    let mut unclaimed = cluster.to_owned();
    for (text, &glyph) in texts.iter_mut().zip(glyphs) {
        if let Some(offset) = unclaimed.find(|character| face.glyph_of(character) == glyph) {
            text.push(unclaimed.remove(offset));
        }
    }

    if let Some(first_other) = texts.iter_mut().find(|text| text.is_empty()) {
        *first_other = unclaimed;
    }
    texts
}
