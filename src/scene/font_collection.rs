//! A font collection is a file with several faces. This file chooses the one that suits a text.
//!
//! Chinese, Japanese and Korean share their characters but draw them differently (Han unification),
//! so a family for them has a face for each region. The region counts for more than the slant, and
//! the slant for more than the weight.

use skrifa::attribute::Style;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::font::Font;

/// A region that has its own forms of Han characters.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    China,
    Taiwan,
    HongKong,
    Japan,
    Korea,
}

impl Region {
    /// The region that a code stands for. The code is a subtag of a language tag, such as `Hant`,
    /// or a word of a family's name, such as the `SC` of "Noto Sans CJK SC".
    fn from_code(code: &str) -> Option<Self> {
        match code.to_ascii_lowercase().as_str() {
            "zh" | "hans" | "sc" | "cn" | "gb" => Some(Self::China),
            "hant" | "tc" | "tw" => Some(Self::Taiwan),
            "hk" | "mo" => Some(Self::HongKong),
            "ja" | "jp" => Some(Self::Japan),
            "ko" | "kr" => Some(Self::Korea),
            _ => None,
        }
    }

    /// The region of a BCP 47 tag for Chinese, Japanese or Korean. The last subtag that names one
    /// decides, so `zh-Hant-HK` gives Hong Kong and `zh-Hant` gives Taiwan.
    fn of_language(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?;
        if !matches!(language, "zh" | "ja" | "ko") {
            return None;
        }
        tag.rsplit('-').find_map(Self::from_code)
    }

    /// The regions that a face is made for. They are those that its family's name mentions, or else
    /// those of the languages into which that name is translated.
    fn of_face(face: &FontRef) -> Vec<Self> {
        let names = face.localized_strings(StringId::FAMILY_NAME);
        if let Some(name) = names.clone().english_or_first() {
            let name = name.to_string();
            let mentioned: Vec<Self> = name.split(' ').filter_map(Self::from_code).collect();
            if !mentioned.is_empty() {
                return mentioned;
            }
        }
        names.filter_map(|name| Self::of_language(name.language()?)).collect()
    }
}

/// Whether a face is made only for other regions than that of a language.
///
/// A language without a region, such as English, counts as simplified Chinese, since that is the
/// only one of these languages that is built in.
pub(crate) fn is_foreign(face: &FontRef, language: &str) -> bool {
    let wanted = Region::of_language(language).unwrap_or(Region::China);
    let regions = Region::of_face(face);
    !regions.is_empty() && !regions.contains(&wanted)
}

/// How badly a face suits a text. The fields are compared in their order, and the least is best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    is_foreign: bool,
    has_wrong_slant: bool,
    weight_difference: u32,
}

impl Mismatch {
    fn of(face: &FontRef, font: Font, language: &str) -> Self {
        let attributes = face.attributes();
        let is_slanted = attributes.style != Style::Normal;
        Self {
            is_foreign: is_foreign(face, language),
            has_wrong_slant: is_slanted != font.is_italic(),
            weight_difference: (attributes.weight.value() - font.weight()).abs() as u32,
        }
    }
}

/// The index of the face in a file that suits a font and a language best. Of equals, the first
/// wins.
pub(super) fn best_face(bytes: &[u8], font: Font, language: &str) -> Option<u32> {
    let ranked = FontRef::fonts(bytes).zip(0..).filter_map(|(face, index)| {
        let mismatch = Mismatch::of(&face.ok()?, font, language);
        Some((mismatch, index))
    });
    let (_, index) = ranked.min()?;
    Some(index)
}
