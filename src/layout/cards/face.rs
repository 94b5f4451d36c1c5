//! A *face* is one side of a card. This file has the measures that all faces of a deck share.
//!
//! Text and boards stay within its margin. Colour runs off the edge only for a card printer. On a
//! home printer's sheet it would show every slip of the printer or the scissors, so it stops short.

use kurbo::Size;

use crate::layout::boxes::centred;
use crate::layout::error::LayoutError;
use crate::layout::scenery::Backdrop;
use crate::layout::style::Style;
use crate::scene::Picture;

/// The shorter side of the room within the margin, in ems, unless that makes the type illegible.
const USUAL_ROOM: f64 = 19.0;
/// A card whose room has a side of fewer ems than this is too small.
const SMALLEST_ROOM: f64 = 9.0;

/// The two faces of a card, each as large as the card.
#[derive(Clone)]
pub(super) struct Card {
    pub front: Picture,
    /// A card that is printed on one side has no back.
    pub back: Option<Picture>,
}

/// The measures of the faces of a deck.
#[derive(Clone, Copy)]
pub(super) struct FaceStyle<'a> {
    card_size: Size,
    /// The size of a face within its margin.
    pub room: Size,
    /// The size of small text, in points. Other type and all spaces are multiples of it, so that
    /// the design scales with the card.
    pub em: f64,
    /// The area that colour may fill, measured from the corner of the room.
    pub backdrop: Backdrop,
    pub style: &'a Style,
}

impl<'a> FaceStyle<'a> {
    /// `bleed` is what a card printer cuts off each edge, or `None` for a home printer.
    pub fn new(card_size: Size, bleed: Option<f64>, style: &'a Style) -> Result<Self, LayoutError> {
        let room = card_size - Size::new(2.0, 2.0) * style.template.cards.margin.points();
        let em = (room.min_side() / USUAL_ROOM).max(style.legible_size());
        if room.min_side() < em * SMALLEST_ROOM {
            return Err(LayoutError::CardTooSmall);
        }

        let margin = style.template.cards.margin.points();
        let backdrop = match bleed {
            Some(bleed) => Backdrop {
                area: room.to_rect().inflate(margin + bleed, margin + bleed),
                radius: 0.0,
            },
            None => {
                Backdrop { area: room.to_rect().inflate(margin * 0.55, margin * 0.55), radius: em }
            }
        };
        Ok(Self { card_size, room, em, backdrop, style })
    }

    /// Makes a card by putting the margin around the contents of its two faces.
    pub fn card(&self, front: Picture, back: Option<Picture>) -> Card {
        let with_margin = |contents| centred(contents, self.card_size);
        Card { front: with_margin(front), back: back.map(with_margin) }
    }
}
