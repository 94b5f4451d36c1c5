//! Choosing among the faces of a font collection.
//!
//! Chinese, Japanese and Korean share their characters but draw them differently (Han unification),
//! so a family has a face for each region.

use skrifa::attribute::Style;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::font::Font;

#[derive(Clone, Copy, PartialEq)]
enum Region {
    China,
    Taiwan,
    HongKong,
    Japan,
    Korea,
}

impl Region {
    /// By a language tag such as `zh-Hant-HK`, or by a word of a family's name such as `SC`.
    fn named(word: &str) -> Option<Self> {
        match &*word.to_ascii_lowercase() {
            "zh" | "hans" | "sc" | "cn" | "gb" => Some(Self::China),
            "hant" | "tc" | "tw" => Some(Self::Taiwan),
            "hk" | "mo" => Some(Self::HongKong),
            "ja" | "jp" => Some(Self::Japan),
            "ko" | "kr" => Some(Self::Korea),
            _ => None,
        }
    }

    fn of_language(tag: &str) -> Option<Self> {
        let mut subtags = tag.split('-');
        let first = subtags.next().filter(|first| matches!(*first, "zh" | "ja" | "ko"))?;
        subtags.rev().chain([first]).find_map(Self::named)
    }

    /// By its family's name, or else by the languages in which it has one.
    fn of_face(face: &FontRef) -> Vec<Self> {
        let names = face.localized_strings(StringId::FAMILY_NAME);
        let english = names.clone().english_or_first().map(|name| name.to_string());
        let words = english.iter().flat_map(|name| name.split(' '));
        let named = Vec::from_iter(words.filter_map(Self::named));
        match named.is_empty() {
            true => names.filter_map(|name| Self::of_language(name.language()?)).collect(),
            false => named,
        }
    }
}

/// Whether a face is made for another region than a language's. One that has none of its own
/// counts as simplified Chinese, which is the one that is built in.
pub(crate) fn is_foreign(face: &FontRef, language: &str) -> bool {
    let regions = Region::of_face(face);
    !regions.is_empty()
        && !regions.contains(&Region::of_language(language).unwrap_or(Region::China))
}

/// The index of the face of a file that suits a font and a language best.
pub(super) fn best_face(bytes: &[u8], font: Font, language: &str) -> Option<u32> {
    let misfit = |face: &FontRef| {
        let attributes = face.attributes();
        let lean = (attributes.style != Style::Normal) != font.is_italic();
        (is_foreign(face, language), lean, (attributes.weight.value() - font.weight()).abs() as u32)
    };
    let faces =
        FontRef::fonts(bytes).zip(0..).filter_map(|(face, index)| Some((face.ok()?, index)));
    faces.min_by_key(|(face, _)| misfit(face)).map(|(_, index)| index)
}
