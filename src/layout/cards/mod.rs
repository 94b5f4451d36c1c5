//! This module lays out a deck of cards, each with a puzzle on its front and the moves on its back.
//!
//! `puzzle_card`, `scenic_card`, `pattern` and `rules` set the *faces*, which are the two sides of a
//! card. For a home printer, `sheets` then imposes the cards: it arranges several on each sheet of
//! paper. For a card printer, each face is a page of its own. Lengths are in points.

mod calibration;
mod face;
mod move_table;
mod options;
mod pattern;
mod puzzle_card;
mod rules;
mod scenic_card;
mod sheets;

use kurbo::Size;

use super::error::{LayoutError, MOST_PAGES};
use super::solved::{SolvedLevel, shared, shared_pack};
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::{Document, INCH, Page, Picture};
use face::{Card, FaceStyle};
use puzzle_card::PuzzleCard;

pub(crate) use calibration::lay_out_calibration;
pub use options::{CardBack, CardLayout, CardOptions};

/// The strip that a card printer cuts off each edge of a page.
const BLEED: f64 = INCH / 8.0;
/// The resolution of images for a card printer, in dots per inch.
const CARD_PRINTER_DPI: u32 = 300;

/// Lays out a card for each level of `solved`. Each level of `examples` adds a card with the rules
/// of its kind.
pub(crate) fn lay_out_cards(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &CardOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let deck_name = options.title.clone().or_else(|| shared_pack(solved, style));

    let card_size = options.card(style);
    let bleed = (options.layout == CardLayout::Single).then_some(BLEED);
    let face = FaceStyle::new(card_size, bleed, style)?;
    let title = deck_name.clone().unwrap_or_else(|| style.word("cards.title"));
    let pattern = (options.back == CardBack::Pattern)
        .then(|| pattern::back(&face, &title, &entries[0].level.puzzle));

    let mut cards = Vec::new();
    for entry in &entries {
        let card = PuzzleCard::new(face, entry);
        let has_scenery = style.look().scenery;
        let front =
            if has_scenery { card.scenic_front() } else { card.front(deck_name.as_deref()) };
        let back = match &pattern {
            Some(pattern) => pattern.clone(),
            None if has_scenery => card.scenic_back(),
            None => card.back(),
        };
        cards.push(face.card(front, back));
    }
    for (level, answer) in examples {
        cards.push(rules::card(&face, &SolvedLevel::new(level, answer)?, &entries));
    }

    let pages = match options.layout {
        CardLayout::Duplex => sheets::duplex(&cards, options, style)?,
        CardLayout::Fold => sheets::folded(&cards, card_size, style)?,
        CardLayout::Single => single_faces(cards, style),
    };
    if pages.len() > MOST_PAGES {
        return Err(LayoutError::TooManyPages);
    }

    let levels = solved.iter().map(|(level, _)| level);
    Ok(Document {
        author: shared(levels, |level| &level.author),
        dpi: (options.layout == CardLayout::Single).then_some(CARD_PRINTER_DPI),
        duplex: (options.layout == CardLayout::Duplex).then_some(options.flip),
        ..Document::new(title, pages)
    })
}

/// Gives each face a page of its own, with each front before its back.
fn single_faces(cards: Vec<Card>, style: &Style) -> Vec<Page> {
    let mut pages = Vec::new();
    for Card { front, back } in cards {
        pages.push(page_with_bleed(front, style));
        pages.push(page_with_bleed(back, style));
    }
    pages
}

fn page_with_bleed(face: Picture, style: &Style) -> Page {
    let mut page = Picture::new(face.size + Size::new(2.0 * BLEED, 2.0 * BLEED));
    page.place((BLEED, BLEED), face);
    Page { bleed: BLEED.into(), ..Page::new(page, style.theme().paper) }
}

#[cfg(test)]
mod tests;
