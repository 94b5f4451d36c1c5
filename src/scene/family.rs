//! The built-in families of type. Their files are in `fonts/`, whose README says where they are from.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::face::Face;
use super::font::Font;

/// A built-in family.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    FiraSans,
    FiraMono,
    Literata,
    SofiaSans,
    Nunito,
    /// The family of last resort, which has many more scripts and signs than the others.
    DejaVu,
}

/// The names by which a template asks for a family.
const NAMES: [(&str, Family); 5] = [
    ("Fira Sans", Family::FiraSans),
    ("Fira Mono", Family::FiraMono),
    ("Literata", Family::Literata),
    ("Sofia Sans Extra Condensed Black", Family::SofiaSans),
    ("Nunito Black", Family::Nunito),
];

/// One file of a family.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Member {
    family: Family,
    is_bold: bool,
    is_italic: bool,
}

impl Family {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, it)| it)
    }

    /// The family that sets a font if the template names none.
    pub(super) fn default_for(font: Font) -> Self {
        match font {
            Font::Mono | Font::MonoLight => Self::FiraMono,
            Font::Prose | Font::ProseBold | Font::ProseItalic | Font::ProseBoldItalic => {
                Self::Literata
            }
            _ => Self::FiraSans,
        }
    }

    /// The face that is nearest to a font's weight and slant. Each file is parsed once, and then
    /// shared by all documents.
    pub(super) fn face(self, font: Font) -> Face {
        static FACES: LazyLock<Mutex<HashMap<Member, Face>>> = LazyLock::new(Mutex::default);

        let has_italics = matches!(self, Self::FiraSans | Self::Literata);
        let has_one_weight = matches!(self, Self::SofiaSans | Self::Nunito);
        let member = Member {
            family: self,
            is_bold: font.is_bold() || has_one_weight,
            is_italic: font.is_italic() && has_italics,
        };
        let load = || Face::new(Arc::new(member.bytes()), 0).expect("a built-in font");
        let mut faces = FACES.lock().unwrap_or_else(PoisonError::into_inner);
        faces.entry(member).or_insert_with(load).clone()
    }
}

impl Member {
    fn bytes(self) -> &'static [u8] {
        macro_rules! file {
            ($name:literal) => {
                include_bytes!(concat!("../../fonts/", $name, ".ttf"))
            };
        }
        match (self.family, self.is_bold, self.is_italic) {
            (Family::FiraSans, false, false) => file!("FiraSans-Regular"),
            (Family::FiraSans, false, true) => file!("FiraSans-Italic"),
            (Family::FiraSans, true, false) => file!("FiraSans-Bold"),
            (Family::FiraSans, true, true) => file!("FiraSans-BoldItalic"),
            (Family::FiraMono, false, _) => file!("FiraMono-Regular"),
            (Family::FiraMono, true, _) => file!("FiraMono-Bold"),
            (Family::Literata, false, false) => file!("Literata-Regular"),
            (Family::Literata, false, true) => file!("Literata-Italic"),
            (Family::Literata, true, false) => file!("Literata-Bold"),
            (Family::Literata, true, true) => file!("Literata-BoldItalic"),
            (Family::SofiaSans, ..) => file!("SofiaSansExtraCondensed-Black"),
            (Family::Nunito, ..) => file!("Nunito-Black"),
            (Family::DejaVu, false, _) => dejavu::sans_condensed::regular(),
            (Family::DejaVu, true, _) => dejavu::sans_condensed::bold(),
        }
    }
}
