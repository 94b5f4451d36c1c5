//! A [`Warning`] is a flaw in a document that was made all the same. This file also has the words
//! for each warning.

use std::collections::BTreeSet;
use std::fmt;

use super::remedy::Message;
use super::setting::Setting;

/// A warning about missing glyphs names no more characters than this.
const MOST_NAMED_CHARACTERS: usize = 12;

/// The most characters of a text that a warning quotes.
const LONGEST_EXCERPT: usize = 60;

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
    /// Two levels have this id, so all are numbered anew.
    Renumbered(String),
    /// A booklet or its signature has this many sheets, which are too many to staple well.
    TooThick(usize),
    /// The book breaks this rule of print on demand.
    PressRule(Message),
    /// The playset's cells are only this many millimetres wide.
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
    /// The picture on the backs of cards has only so many dots to the inch.
    CoarseBack(f64),
}

/// Lists the first of some characters, each with its code point.
fn list_characters(characters: &[char]) -> String {
    let mut names = Vec::new();
    for &character in characters.iter().take(MOST_NAMED_CHARACTERS) {
        names.push(format!("{character} (U+{:04X})", u32::from(character)));
    }

    let mut list = names.join(", ");
    if characters.len() > MOST_NAMED_CHARACTERS {
        list += " and more";
    }
    list
}

/// The start of a text, on one line. An ellipsis shows that there is more.
fn excerpt(text: &str) -> String {
    let mut characters = text.chars().filter(|c| !c.is_control());
    let mut excerpt: String = characters.by_ref().take(LONGEST_EXCERPT).collect();
    if characters.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}

impl Warning {
    /// A broken rule of a press that names no option.
    pub(crate) fn press_rule(rule: String) -> Self {
        Self::PressRule(rule.into())
    }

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
            Self::MissingGlyphs(characters) => Message::new(
                "no font has {}, so a box is printed instead; give one with {}",
                [list_characters(characters).into(), Setting::FONT.set_to("FILE")],
            ),
            Self::SmallLabels { id, size, is_on_card } => {
                let remedy = if *is_on_card {
                    Message::new("use a larger card, such as {}", [Setting::CARD.set_to("tarot")])
                } else {
                    "give it more room, such as larger paper".into()
                };
                let cause = format!("level {id} fits only with letters of {size:.1} pt");
                Message::new("{}; {}", [cause.into(), remedy])
            }
            Self::LongId(id) => Message::new(
                "the id {} is too long, and is cut short; use a shorter one, or {}",
                [id.as_str().into(), Setting::RENUMBER.named()],
            ),
            Self::TooThick(sheets) => Message::new(
                "{} sheets are too thick to staple well; fold fewer together, as with {}",
                [sheets.to_string().into(), Setting::SIGNATURE.set_to("4")],
            ),
            Self::PressRule(rule) => {
                Message::new("a print-on-demand service may refuse this book: {}", [rule.clone()])
            }
            Self::GreyInterior => Message::new(
                "the interior is in black and white, as its stock is; for colour, give {}",
                [Setting::STOCK.set_to("colour")],
            ),
            Self::ShallowMap(moves) => Message::new(
                "only the first {} moves fit within {}",
                [moves.to_string().into(), Setting::MAX_STATES.named()],
            ),
            Self::Renumbered(id) => Message::from(format!(
                "two levels have the id {id}, so all are numbered anew from 1"
            )),
            Self::SmallPlayset(cell) => Message::from(format!(
                "the board fits the paper only with cells of {cell:.0} mm; larger paper gives \
                 larger pieces"
            )),
            Self::CutText(text) => Message::from(format!(
                "“{}” does not fit its place, and is cut short; shorten it, or give it more room",
                excerpt(text)
            )),
            Self::Untranslated(keys) => Message::from(format!(
                "the translation lacks these keys under `words`, so they are printed in English: {}",
                keys.join(", ")
            )),
            Self::Repeated(first, second) => Message::from(format!(
                "puzzles {first} and {second} are the same; make the levels of their chapters \
                 differ, or exclude those of one from the other"
            )),
            Self::Unsupported(what) => Message::from(what.as_str()),
            Self::BlankSpine(pages) => Message::from(format!(
                "a spine of {pages} pages is too thin for text of 7 pt, so it is left blank"
            )),
            Self::FewerToAPage { asked } => Message::from(format!(
                "{asked} puzzles would not be legible on one page, so some pages have fewer; \
                 larger paper holds more"
            )),
            Self::FewerLines(most) => Message::from(format!(
                "the page has room for only {most} lines under a puzzle, so each has that many"
            )),
            Self::NoQrCode(id) => {
                Message::from(format!("level {id} does not fit a QR code of 41 mm, so it has none"))
            }
            Self::RestrictedFont(name) => Message::from(format!(
                "the font {name} says that it may not be embedded, and the file holds its \
                 letters; check its licence before you share the file, or use another font"
            )),
            Self::CoarseBack(dpi) => Message::from(format!(
                "the picture on the backs has {dpi} dpi at this size, and needs 300 to print sharp"
            )),
            Self::NoMosaic => Message::from(
                "too few of these puzzles would be legible in a mosaic, so the cover has the bold \
                 design",
            ),
        }
    }

    /// The warnings of several documents, each once. All missing wordings become one warning, and
    /// so do all missing glyphs. Those two come last.
    pub fn merged(warnings: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged = Vec::new();
        let mut seen = BTreeSet::new();
        let mut missing_glyphs = BTreeSet::new();
        let mut missing_wordings = BTreeSet::new();
        for warning in warnings {
            match warning {
                Self::MissingGlyphs(characters) => missing_glyphs.extend(characters),
                Self::Untranslated(keys) => missing_wordings.extend(keys),
                other => {
                    if seen.insert(other.to_string()) {
                        merged.push(other);
                    }
                }
            }
        }

        if !missing_wordings.is_empty() {
            merged.push(Self::Untranslated(missing_wordings.into_iter().collect()));
        }
        if !missing_glyphs.is_empty() {
            merged.push(Self::MissingGlyphs(missing_glyphs.into_iter().collect()));
        }
        merged
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Warning {}
