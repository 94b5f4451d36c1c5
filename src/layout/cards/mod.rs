//! This module lays out a deck of cards, each with a puzzle on its front and the moves on its back.
//!
//! `puzzle_card`, `scenic_card`, `pattern`, `own_back` and `rules` set the *faces*, which are the two sides of a
//! card. For a home printer, `sheets` then imposes the cards: it arranges several on each sheet of
//! paper. For a card printer, each face is a page of its own. Lengths are in points.

mod calibration;
mod deck;
mod face;
mod move_table;
mod options;
mod own_back;
mod pattern;
mod puzzle_card;
mod rules;
mod scenic_card;
mod sheets;

use kurbo::Size;

use super::error::{LayoutError, MOST_PAGES};
use super::solved::{SolvedLevel, shared_author, shared_pack};
use super::style::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::{Document, INCH, Page, Picture};
use deck::PageContent;
use face::{Card, FaceStyle};
use own_back::CARD_PRINTER_DPI;
use puzzle_card::PuzzleCard;
use sheets::SheetGrid;

pub(crate) use calibration::lay_out_calibration;
pub(crate) use deck::{Deck, Side};
pub use options::{CardBack, CardLayout, CardOptions};

/// The strip that a card printer cuts off each edge of a page.
const BLEED: f64 = INCH / 8.0;

/// Lays out a card for each level of `solved`. Each level of `examples` adds a card with the rules
/// of its kind.
pub(crate) fn lay_out_cards(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &CardOptions,
    style: &Style,
) -> Result<Deck, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let deck_name = options.title.clone().or_else(|| shared_pack(solved, style));

    let bleed = (options.layout == CardLayout::Single).then_some(BLEED);
    let face = FaceStyle::new(options.card(style), bleed, style)?;
    let title = deck_name.clone().unwrap_or_else(|| style.word("cards.title"));
    let common_back = match (&options.back_picture, options.back) {
        (Some(picture), _) => Some(own_back::back(&face, picture)),
        (None, CardBack::Pattern) => Some(pattern::back(&face, &title, &entries[0].level.puzzle)),
        (None, CardBack::Solution | CardBack::None) => None,
    };
    let back_or = |own: &dyn Fn() -> Picture| {
        if options.has_common_back() { common_back.clone() } else { Some(own()) }
    };

    let has_scenery = style.look().scenery;
    let mut cards = Vec::new();
    for entry in &entries {
        let card = PuzzleCard::new(face, entry);
        let front =
            if has_scenery { card.scenic_front() } else { card.front(deck_name.as_deref()) };
        let back = back_or(&|| if has_scenery { card.scenic_back() } else { card.back() });
        cards.push(face.card(front, back));
    }
    for (level, answer) in examples {
        let example = SolvedLevel::new(level, answer)?;
        let front = rules::front(&face, &example, &entries);
        cards.push(face.card(front, back_or(&|| rules::back(&face, &example))));
    }

    let (pages, contents): (Vec<_>, Vec<_>) = impose(&cards, options, style)?.into_iter().unzip();
    // Cards that each have a file make as many documents.
    if pages.len() > MOST_PAGES && !options.is_card_by_card {
        return Err(LayoutError::TooManyPages);
    }

    let has_backs = cards[0].back.is_some();
    let document = Document {
        author: shared_author(solved),
        dpi: (options.layout == CardLayout::Single).then_some(CARD_PRINTER_DPI),
        duplex: (options.layout == CardLayout::Duplex && has_backs).then_some(options.flip),
        ..Document::new(title, pages)
    };
    Ok(Deck { document, contents, ids: entries.into_iter().map(|entry| entry.id).collect() })
}

/// Puts the cards on pages, with each page of fronts before that of their backs.
fn impose(
    cards: &[Card],
    options: &CardOptions,
    style: &Style,
) -> Result<Vec<(Page, PageContent)>, LayoutError> {
    let grid = match options.layout {
        CardLayout::Duplex | CardLayout::Fold => Some(SheetGrid::new(options, style)?),
        CardLayout::Single => None,
    };
    let per_page = match &grid {
        Some(grid) if !options.is_card_by_card => grid.slot_count(),
        _ => 1,
    };

    let mut pages = Vec::new();
    for (nth, group) in cards.chunks(per_page).enumerate() {
        let content =
            |side| PageContent { cards: nth * per_page..nth * per_page + group.len(), side };
        let (front, back) = match &grid {
            Some(grid) if options.layout == CardLayout::Fold => {
                pages.push((grid.folded(group, style), content(None)));
                continue;
            }
            Some(grid) => (grid.fronts(group, style), grid.backs(group, options, style)),
            None => {
                let Card { front, back } = group[0].clone();
                (page_with_bleed(front, style), back.map(|back| page_with_bleed(back, style)))
            }
        };
        pages.push((front, content(Some(Side::Front))));
        pages.extend(back.map(|back| (back, content(Some(Side::Back)))));
    }
    Ok(pages)
}

fn page_with_bleed(face: Picture, style: &Style) -> Page {
    let mut page = Picture::new(face.size + Size::new(2.0 * BLEED, 2.0 * BLEED));
    page.place((BLEED, BLEED), face);
    Page { bleed: BLEED.into(), ..Page::new(page, style.theme().paper) }
}

#[cfg(test)]
mod tests;
