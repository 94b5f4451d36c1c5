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
        /// Whether it is on a card, which larger paper does not enlarge.
        is_on_card: bool,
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
    /// This text does not fit its place, and ends in an ellipsis.
    CutText(String),
    /// The template's translation lacks the wordings with these keys, so they are in English.
    Untranslated(Vec<String>),
    /// Two chapters have one puzzle, under these ids.
    Repeated(String, String),
    /// A book's text holds something that is printed as it was typed: where, and what.
    Unsupported(String),
    /// The spine of a book of so many pages has no room for legible text.
    BlankSpine(usize),
    /// A page has room for only so many lines under a puzzle.
    FewerLines(usize),
    /// Too few of the book's puzzles are legible in a mosaic, so the cover has the bold design.
    NoMosaic,
    /// So many puzzles would not be legible on one page.
    #[non_exhaustive]
    FewerToAPage {
        /// How many were asked for.
        asked: usize,
    },
    /// The level with this id has no link, or one that is too long to print.
    NoQrCode(String),
    /// The font with this name says that it may not be embedded, and is embedded all the same.
    RestrictedFont(String),
    /// The stock is black and white, so only the cover has the template's colours.
    GreyInterior,
}

fn named(characters: &[char]) -> String {
    let names: Vec<_> =
        characters.iter().take(12).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
    names.join(", ") + if characters.len() > names.len() { " and more" } else { "" }
}

fn excerpt(text: &str) -> String {
    let mut characters = text.chars().filter(|c| !c.is_control());
    characters.by_ref().take(60).collect::<String>() + characters.next().map_or("", |_| "…")
}

impl Warning {
    /// The rule of a press that a booklet breaks.
    pub(crate) const SINGLE_PAGES: &str = "it needs single pages";

    /// Whether a press would refuse a book with this fault, or a buyer would return it.
    pub fn is_unfit_for_press(&self) -> bool {
        matches!(
            self,
            Self::PressRule(_) | Self::MissingGlyphs(_) | Self::CutText(_) | Self::LongId(_)
        )
    }

    /// The warning and its remedy, for a front end to spell.
    pub fn message(&self) -> Message {
        match self {
            Self::MissingGlyphs(characters) => Message::new("no font has {}, so a box is printed instead; give one with {}", [named(characters).into(), Setting::Font.set_to("FILE")]),
            Self::SmallLabels { id, size, is_on_card: true } => Message::new("level {} fits only with letters of {} pt; use a larger card, such as {}", [id.as_str().into(), format!("{size:.1}").into(), Setting::Card.set_to("tarot")]),
            Self::SmallLabels { id, size, .. } => format!("level {id} fits only with letters of {size:.1} pt; give it more room, such as larger paper").into(),
            Self::LongId(id) => Message::new("the id {} is too long, and is cut short; use a shorter one, or {}", [id.as_str().into(), Setting::Renumber.named()]),
            Self::Renumbered(id) => format!("two levels have the id {id}, so all are numbered anew from 1").into(),
            Self::TooThick(sheets) => Message::new("{} sheets are too thick to staple well; choose fewer levels, or {}", [sheets.to_string().into(), Setting::Solutions.set_to("strings")]),
            Self::PressRule(rule) if rule == Self::SINGLE_PAGES => Message::new("a print-on-demand service may refuse this book: {}, and not {}", [rule.as_str().into(), Setting::Impose.named()]),
            Self::PressRule(rule) => format!("a print-on-demand service may refuse this book: {rule}").into(),
            Self::SmallPlayset(cell) => format!("the board fits the paper only with cells of {cell:.0} mm; larger paper gives larger pieces").into(),
            Self::CutText(text) => format!("“{}” does not fit its place, and is cut short; shorten it, or give it more room", excerpt(text)).into(),
            Self::Untranslated(keys) => format!("the translation lacks these keys under `words`, so they are printed in English: {}", keys.join(", ")).into(),
            Self::Repeated(first, second) => format!("puzzles {first} and {second} are the same; make the levels of their chapters differ, or exclude those of one from the other").into(),
            Self::Unsupported(what) => what.as_str().into(),
            Self::BlankSpine(pages) => format!("a spine of {pages} pages is too thin for text of 7 pt, so it is left blank").into(),
            Self::FewerToAPage { asked } => format!("{asked} puzzles would not be legible on one page, so some pages have fewer; larger paper holds more").into(),
            Self::FewerLines(most) => format!("the page has room for only {most} lines under a puzzle, so each has that many").into(),
            Self::NoQrCode(id) => format!("level {id} does not fit a QR code of 41 mm, so it has none").into(),
            Self::RestrictedFont(name) => format!("the font {name} says that it may not be embedded, and the file holds its letters; check its licence before you share the file, or use another font").into(),
            Self::GreyInterior => Message::new("the interior is in black and white, as its stock is; for colour, give {}", [Setting::Stock.set_to("colour")]),
            Self::NoMosaic => "too few of these puzzles would be legible in a mosaic, so the cover has the bold design".into(),
            Self::ShallowMap(moves) => Message::new("only the first {} moves fit within {}", [moves.to_string().into(), Setting::MaxStates.named()]),
        }
    }

    /// The warnings of several documents, each once, and last one for all missing wordings and one
    /// for all missing glyphs.
    pub fn merged(warnings: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let (mut merged, mut missing) = (Vec::new(), BTreeSet::new());
        let mut keys = BTreeSet::new();
        let mut told = BTreeSet::new();
        for warning in warnings {
            match warning {
                Self::MissingGlyphs(characters) => missing.extend(characters),
                Self::Untranslated(lacking) => keys.extend(lacking),
                other if told.insert(other.to_string()) => merged.push(other),
                _ => {}
            }
        }
        merged.extend((!keys.is_empty()).then(|| Self::Untranslated(Vec::from_iter(keys))));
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
