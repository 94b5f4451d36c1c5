//! A *face* is one side of a card. This file has the measures that all faces of a deck share.
//!
//! Everything on a face stays within its margin. No colour runs to an edge, where it would show
//! every slip of the printer or the scissors.

use kurbo::Size;

use crate::layout::boxes::centred;
use crate::layout::error::LayoutError;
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
    pub back: Picture,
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
    pub style: &'a Style,
}

impl<'a> FaceStyle<'a> {
    pub fn new(card_size: Size, style: &'a Style) -> Result<Self, LayoutError> {
        let room = card_size - Size::new(2.0, 2.0) * style.template.cards.margin.points();
        let em = (room.min_side() / USUAL_ROOM).max(style.legible_size());
        if room.min_side() < em * SMALLEST_ROOM {
            return Err(LayoutError::CardTooSmall);
        }
        Ok(Self { card_size, room, em, style })
    }

    /// Makes a card by putting the margin around the contents of its two faces.
    pub fn card(&self, front: Picture, back: Picture) -> Card {
        Card { front: centred(front, self.card_size), back: centred(back, self.card_size) }
    }
}
