//! Cards with a puzzle in front and its moves behind.

mod calibration;
mod faces;
mod options;
mod rules;
mod sheets;

use kurbo::Vec2;

use super::error::{LayoutError, MOST_PAGES};
use super::flow::centred;
use super::solved::{SolvedLevel, shared, shared_pack};
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::{Document, INCH, Page, Picture};

pub(crate) use calibration::lay_out_calibration;
pub use options::{CardLayout, CardOptions};

/// What card printers cut off each side.
const BLEED: f64 = INCH / 8.0;
const CARD_PRINTER_DPI: u32 = 300;

/// Each of the `examples` gives a card with the rules of its kind.
pub(crate) fn lay_out_cards(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &CardOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let levels = || solved.iter().map(|(level, _)| level);
    let deck = options.title.clone().or_else(|| shared_pack(solved, style));
    let size = options.card(style);
    let face = faces::CardFace::new(size, style)?;
    let mut cards: Vec<_> =
        entries.iter().map(|entry| face.sides(entry, deck.as_deref())).collect();
    for (level, answer) in examples {
        cards.push(rules::sides(&face, &SolvedLevel::new(level, answer)?, &entries));
    }
    let cards: Vec<_> =
        cards.into_iter().map(|sides| sides.map(|side| centred(side, size))).collect();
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
        duplex: (options.layout == CardLayout::Duplex).then_some(options.flip),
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
