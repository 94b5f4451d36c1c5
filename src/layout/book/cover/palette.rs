//! The colours of a cover, and the white cards that its boards and its blurb lie on.

use kurbo::{Shape as _, Size};

use crate::layout::book::options::{CoverDesign, CoverOptions};
use crate::layout::flow::{centred, side_by_side};
use crate::scene::{Colour, Picture, Shape, Theme};

const NAVY: Colour = Colour(0x14, 0x2c, 0x57);
const YELLOW: Colour = Colour(0xff, 0xc7, 0x33);
const TEAL: Colour = Colour(0x0e, 0x5a, 0x61);
const CHARCOAL: Colour = Colour(0x22, 0x26, 0x30);

pub(super) struct Palette {
    /// The back and the spine have it in every design, so that a slip of the fold does not show.
    pub ground: Colour,
    pub ink: Colour,
    /// For the subtitle on the ground.
    pub accent: Colour,
    /// Light on a dark ground and dark on a light one, with the ink to go on it.
    pub panel: Colour,
    pub panel_ink: Colour,
    /// Behind boards and running text.
    pub card: Colour,
}

impl Palette {
    pub fn of(options: &CoverOptions, theme: &Theme) -> Self {
        let ground = options.colour.unwrap_or(match options.design {
            CoverDesign::Bold => NAVY,
            CoverDesign::Mosaic => YELLOW,
            CoverDesign::Classic => TEAL,
        });
        let is_light = ground.contrast(CHARCOAL) > ground.contrast(Colour::WHITE);
        let (ink, panel, panel_ink) = match is_light {
            true => (CHARCOAL, CHARCOAL, Colour::WHITE),
            false => (Colour::WHITE, Colour(0xf8, 0xf2, 0xe4), ground),
        };
        let accent = if ground.contrast(YELLOW) >= 4.5 { YELLOW } else { ink };
        Self { ground, ink, accent, panel, panel_ink, card: theme.paper }
    }

    /// A picture in the middle of a card.
    pub fn on_card(&self, picture: Picture, size: Size, radius: f64) -> Picture {
        let mut card = Picture::new(size);
        card.add(Shape::filled(size.to_rounded_rect(radius).to_path(0.05), self.card));
        card.place((0.0, 0.0), centred(picture, size));
        card
    }
}

/// Pictures side by side, with a space between them.
pub(super) fn in_a_row(pictures: impl IntoIterator<Item = Picture>, space: f64) -> Picture {
    pictures.into_iter().reduce(|left, right| side_by_side(left, right, space)).unwrap_or_default()
}
