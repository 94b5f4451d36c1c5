//! How a deck is printed.

use kurbo::Size;

use crate::layout::style::Style;
use crate::scene::{Artwork, CardSize, Flip, Length, Offset};
use crate::source::named_enum;

/// How a deck is printed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CardOptions {
    /// In place of the template's size.
    pub size: Option<CardSize>,
    /// How the cards lie on the pages.
    pub layout: CardLayout,
    /// What the back of each card shows.
    pub back: CardBack,
    /// A picture for every back, which takes the place of whatever `back` says.
    pub(crate) back_picture: Option<Artwork>,
    /// The space between the cards on a sheet. Without any, one cut parts two cards.
    pub gap: Option<Length>,
    /// Whether each card has its pages to itself, even on a home printer's sheets.
    pub(crate) is_card_by_card: bool,
    /// By default the long edge.
    pub flip: Flip,
    /// How far the backs are moved, to make up for a printer's drift.
    pub back_offset: Offset,
    /// The name of the deck, on each card. By default the title of the levels' pack.
    pub title: Option<String>,
    /// Whether to number the cards from 1, as happens anyway if ids collide.
    pub renumber: bool,
    /// Whether the deck ends with a card of rules for each of its kinds.
    pub rules: bool,
}

named_enum! {
    /// How cards lie on pages.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum CardLayout {
        /// Fronts on one side of a sheet, and backs behind them on the other
        #[default]
        Duplex = "duplex" as "Both sides of the paper",
        /// Front and back side by side, to fold and glue
        Fold = "fold" as "Folded, for a one-sided printer",
        /// One side of one card to a page, with bleed, for a card printer
        Single = "single" as "Single, for a card printer",
    }
}

named_enum! {
    /// What the back of a card shows.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum CardBack {
        /// The moves that solve its puzzle
        #[default]
        Solution = "solution" as "The solution",
        /// A pattern of pieces around the deck's name, which is the same on every card
        Pattern = "pattern" as "A pattern",
        /// Nothing, so that only the fronts are printed
        None = "none",
    }
}

impl Default for CardOptions {
    fn default() -> Self {
        Self {
            size: None,
            layout: CardLayout::Duplex,
            back: CardBack::Solution,
            back_picture: None,
            gap: None,
            is_card_by_card: false,
            flip: Flip::Long,
            back_offset: Offset::default(),
            title: None,
            renumber: false,
            rules: false,
        }
    }
}

impl CardOptions {
    /// Whether all cards have the same back, which may be none.
    pub(crate) fn has_common_back(&self) -> bool {
        self.back != CardBack::Solution || self.back_picture.is_some()
    }

    pub(crate) fn card(&self, style: &Style) -> Size {
        self.size.unwrap_or(style.template.cards.size).size()
    }
}
