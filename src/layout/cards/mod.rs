//! Cards with a puzzle in front and its moves behind.

mod calibration;
mod faces;
mod sheets;

use clap::ValueEnum;
use kurbo::{Size, Vec2};

pub(crate) use calibration::lay_out_calibration;

use super::{Entry, Flip, LayoutError, MOST_PAGES, Style, shared};
use crate::puzzle::{Answer, Level};
use crate::scene::{CardSize, Document, INCH, Offset, Page, Picture};

/// What card printers cut off each side.
const BLEED: f64 = INCH / 8.0;
const CARD_PRINTER_DPI: u32 = 300;

/// How a deck is printed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CardOptions {
    /// In place of the template's size.
    pub size: Option<CardSize>,
    /// How the cards lie on the pages.
    pub layout: CardLayout,
    /// By default the long edge.
    pub flip: Flip,
    /// How far the backs are moved, to make up for a printer's drift.
    pub back_offset: Offset,
    /// The name of the deck, on each card. By default the title of the levels' pack.
    pub title: Option<String>,
    /// Whether to number the cards from 1, as happens anyway if ids collide.
    pub renumber: bool,
}

/// How cards lie on pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, ValueEnum)]
#[non_exhaustive]
pub enum CardLayout {
    /// Fronts on one side of a sheet, and backs behind them on the other
    #[default]
    Duplex,
    /// Front and back side by side, to fold and glue
    Fold,
    /// One side of one card to a page, with bleed, for a card printer
    Single,
}

impl Default for CardOptions {
    fn default() -> Self {
        Self {
            size: None,
            layout: CardLayout::Duplex,
            flip: Flip::Long,
            back_offset: Offset::default(),
            title: None,
            renumber: false,
        }
    }
}

impl CardOptions {
    fn card(&self, style: &Style) -> Size {
        self.size.unwrap_or(style.template.cards.size).size()
    }
}

pub(crate) fn lay_out_cards(
    solved: &[(Level, Answer)],
    options: &CardOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = Entry::all(solved)?;
    Entry::renumber(&mut entries, options.renumber, style);
    let levels = || solved.iter().map(|(level, _)| level);
    let deck = options.title.clone().or_else(|| shared(levels(), |level| &level.pack));
    let size = options.card(style);
    let cards = entries
        .iter()
        .map(|entry| faces::card(entry, deck.as_deref(), size, style))
        .collect::<Result<Vec<_>, _>>()?;
    let pages = match options.layout {
        CardLayout::Duplex => sheets::duplex(cards, options, style)?,
        CardLayout::Fold => sheets::folded(cards, size, style)?,
        CardLayout::Single => {
            cards.into_iter().flatten().map(|side| with_bleed(side, style)).collect()
        }
    };
    if pages.len() > MOST_PAGES {
        return Err(LayoutError::TooManyPages);
    }
    let dpi = (options.layout == CardLayout::Single).then_some(CARD_PRINTER_DPI);
    let title = deck.unwrap_or_else(|| style.word("cards.title"));
    Ok(Document {
        author: shared(levels(), |level| &level.author),
        dpi,
        ..Document::new(title, pages)
    })
}

fn with_bleed(side: Picture, style: &Style) -> Page {
    let mut page = Picture::new(side.size + Vec2::new(2.0 * BLEED, 2.0 * BLEED).to_size());
    page.place((BLEED, BLEED), side);
    Page { bleed: BLEED, ..Page::new(page, style.theme().paper) }
}

#[cfg(test)]
mod tests;
