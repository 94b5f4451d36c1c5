//! What the user would want to know about a document that was made all the same.

use std::collections::BTreeSet;
use std::fmt;

use super::remedy::{Message, Setting};

/// Something about the pages that the user would want to know.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// No font has these characters, so each prints as a box.
    MissingGlyphs(Vec<char>),
    /// A level fits only with letters under the template's smallest size.
    #[non_exhaustive]
    SmallLabels {
        /// The level's id.
        id: String,
        /// The size of the letters, in points.
        size: f64,
    },
    /// This id does not fit its place.
    LongId(String),
    /// Two levels have this id.
    Renumbered(String),
    /// A booklet has so many sheets.
    TooThick(usize),
    /// The book breaks this rule of print on demand.
    PressRule(String),
    /// The playset's cells have only so many millimetres.
    SmallPlayset(f64),
    /// A map holds only so many moves from the start.
    ShallowMap(usize),
}

fn named(characters: &[char]) -> String {
    let names: Vec<_> =
        characters.iter().take(12).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
    names.join(", ") + if characters.len() > names.len() { " and more" } else { "" }
}

impl Warning {
    /// The rule of a press that a booklet breaks.
    pub(crate) const SINGLE_PAGES: &str = "it needs single pages";

    /// The warning and its remedy, for a front end to spell.
    pub fn message(&self) -> Message {
        match self {
            Self::MissingGlyphs(characters) => Message::new("no font has {}, so a box is printed instead; give one with {}", [named(characters).into(), Setting::Font.set_to("FILE")]),
            Self::SmallLabels { id, size } => format!("level {id} fits only with letters of {size:.1} pt; give it more room, such as larger paper").into(),
            Self::LongId(id) => Message::new("the id {} is too long, and is cut short; use a shorter one, or {}", [id.as_str().into(), Setting::Renumber.named()]),
            Self::Renumbered(id) => format!("two levels have the id {id}, so all are numbered anew from 1").into(),
            Self::TooThick(sheets) => Message::new("{} sheets are too thick to staple well; choose fewer levels, or {}", [sheets.to_string().into(), Setting::Solutions.set_to("strings")]),
            Self::PressRule(rule) if rule == Self::SINGLE_PAGES => Message::new("a print-on-demand service may refuse this book: {}, and not {}", [rule.as_str().into(), Setting::Impose.named()]),
            Self::PressRule(rule) => format!("a print-on-demand service may refuse this book: {rule}").into(),
            Self::SmallPlayset(cell) => format!("the board fits the paper only with cells of {cell:.0} mm; larger paper gives larger pieces").into(),
            Self::ShallowMap(moves) => Message::new("only the first {} moves fit within {}", [moves.to_string().into(), Setting::MaxStates.named()]),
        }
    }

    /// The warnings of several documents, each once, and last one for all missing glyphs.
    pub fn merged(warnings: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let (mut merged, mut missing) = (Vec::new(), BTreeSet::new());
        for warning in warnings {
            match warning {
                Self::MissingGlyphs(characters) => missing.extend(characters),
                other if !merged.contains(&other) => merged.push(other),
                _ => {}
            }
        }
        merged.extend((!missing.is_empty()).then(|| Self::MissingGlyphs(Vec::from_iter(missing))));
        merged
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Warning {}
