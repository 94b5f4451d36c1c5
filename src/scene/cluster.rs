//! What is copied from a page for a cluster: the glyphs that shaping made of some characters.

use super::face::Face;
use super::text::SOFT_HYPHEN;

/// The characters of a cluster as a page has them. PDF readers take them to run from left to right
/// like the glyphs, and reverse right-to-left text themselves.
pub(super) fn copied(cluster: &str, is_rtl: bool) -> String {
    let characters = cluster.chars().filter(|character| *character != SOFT_HYPHEN);
    if is_rtl { characters.rev().collect() } else { characters.collect() }
}

/// The characters that each glyph stands for wherever it appears. A nominal glyph has its own, and
/// the first of the others, such as a ligature, has the rest.
pub(super) fn shares(copied: &str, glyphs: &[u16], face: &Face) -> Vec<String> {
    if glyphs.len() == 1 && copied.chars().count() == 1 {
        return vec![copied.to_owned()];
    }
    let mut rest = copied.to_owned();
    let mut take = |glyph: &u16| {
        let at = rest.find(|character| face.glyph_of(character) == *glyph)?;
        Some(rest.remove(at).to_string())
    };
    let nominal = Vec::from_iter(glyphs.iter().map(&mut take));
    nominal.into_iter().map(|own| own.unwrap_or_else(|| std::mem::take(&mut rest))).collect()
}
