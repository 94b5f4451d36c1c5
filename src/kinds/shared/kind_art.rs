//! The user's art as it applies to one kind, and the colours that follow from it and the theme.
//!
//! A set that has no pieces for a kind does not apply to it at all, so its board does not either.

use crate::scene::{ArtSet, BoardArt, Colour, Figure, Forms, Palette, Theme};

#[derive(Clone, Copy)]
pub(crate) struct KindArt<'a> {
    pub theme: &'a Theme,
    set: Option<&'a ArtSet>,
}

impl<'a> KindArt<'a> {
    /// `applies` tells whether a set has anything for the kind.
    pub fn new(theme: &'a Theme, applies: fn(&ArtSet) -> bool) -> Self {
        Self { theme, set: Some(&*theme.art).filter(|set| applies(set)) }
    }

    pub fn set(self) -> Option<&'a ArtSet> {
        self.set
    }

    /// The form of a drawing that suits the theme.
    pub fn figure(self, forms: &Forms) -> &Figure {
        forms.figure(self.theme.is_black_and_white())
    }

    /// The art's colours, unless the theme is grey.
    pub fn palette(self) -> Option<&'a Palette> {
        Some(&self.set?.palette).filter(|_| !self.theme.is_black_and_white())
    }

    pub fn board(self) -> Option<&'a BoardArt> {
        self.set?.board.as_ref()
    }

    /// The art's board, if its colours hold. In a grey theme only its shapes do.
    pub fn coloured_board(self) -> Option<&'a BoardArt> {
        self.board().filter(|_| !self.theme.is_black_and_white())
    }

    /// The colour of the floor, if the art has its own.
    pub fn own_floor(self) -> Option<Colour> {
        self.coloured_board()?.floor
    }

    pub fn floor(self) -> Colour {
        self.own_floor().unwrap_or(self.theme.floor)
    }

    pub fn shadow(self) -> Option<Colour> {
        self.coloured_board()?.shadow
    }

    /// The colour of a label or a mark on a ground of this colour.
    pub fn lettering_on(self, ground: Colour) -> Colour {
        let lettering = self.theme.lettering_on(ground);
        let own_ink = self.palette().and_then(|palette| palette.ink);
        own_ink.filter(|_| !lettering.is_light()).unwrap_or(lettering)
    }

    /// The colour of arrows and dashed lines that lie on the floor.
    pub fn ink_on_floor(self) -> Colour {
        self.lettering_on(self.floor())
    }

    /// The colour of a piece that `forms` shows: `wanted` if it is recoloured, and else its own.
    pub fn colour_of(self, forms: Option<&Forms>, wanted: Colour) -> Colour {
        match forms.map(|forms| forms.in_colour.keys) {
            Some(keys) if !keys.is_recoloured && !self.theme.is_black_and_white() => keys.body,
            _ => wanted,
        }
    }
}
