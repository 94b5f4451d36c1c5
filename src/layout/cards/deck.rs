//! A [`Deck`] is a document of cards that knows which cards each of its pages shows, so that the pages
//! can be given files of their own and be listed in a manifest.

use std::ops::Range;

use crate::scene::Document;

pub(crate) struct Deck {
    pub document: Document,
    /// What each page of the document shows.
    pub contents: Vec<PageContent>,
    /// The id that is printed on the card of each puzzle. Any cards of rules follow those.
    pub ids: Vec<String>,
}

pub(crate) struct PageContent {
    /// The indices of the cards in the deck.
    pub cards: Range<usize>,
    /// A page that is to be folded has both sides, and so has `None`.
    pub side: Option<Side>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Front,
    Back,
}

impl Deck {
    /// The number of cards, with those of rules.
    pub fn card_count(&self) -> usize {
        self.contents.last().map_or(0, |page| page.cards.end)
    }
}
