//! Shares the pages of a deck among files. In the path of the output, `{id}` stands for a card's id,
//! and `{side}` for `front` or `back`. The pages that get the same path make one document.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::host::path_for_page;
use crate::job::error::JobError;
use crate::job::shared::Destination;
use crate::layout::{CardLayout, CardOptions, Deck, Side};

const SIDE: &str = "{side}";

/// Where a page of a deck has gone.
#[derive(Clone, Default)]
pub(super) struct PagePlace {
    /// The file, which is none for standard output.
    pub path: Option<PathBuf>,
    /// The number of the page within that file, from 1.
    pub page: usize,
}

/// Whether a path gives fronts and backs files of their own.
pub(super) fn has_sides(path: &Path) -> bool {
    path.to_str().is_some_and(|path| path.contains(SIDE))
}

fn with_side(path: PathBuf, side: Option<Side>) -> PathBuf {
    match (path.to_str(), side) {
        (Some(text), Some(Side::Front)) => text.replace(SIDE, "front").into(),
        (Some(text), Some(Side::Back)) => text.replace(SIDE, "back").into(),
        _ => path,
    }
}

/// Adds the documents of a deck to their destination, and returns the place of each of its pages.
pub(super) fn deliver(
    deck: &Deck,
    options: &CardOptions,
    destination: &mut Destination,
) -> Result<Vec<PagePlace>, JobError> {
    // A card of rules has no id, and is in a deck only if the path has no use for one.
    let id_of = |card: usize| deck.ids.get(card).map_or(Destination::NO_ID, String::as_str);
    let mut pages_by_path = IndexMap::<_, Vec<usize>>::new();
    for (index, content) in deck.contents.iter().enumerate() {
        let path = destination.path_for(id_of(content.cards.start));
        // Cards whose ids make the same name must still clash, and not share a file.
        let card = options.is_card_by_card.then_some(content.cards.start);
        pages_by_path
            .entry((path.map(|path| with_side(path, content.side)), card))
            .or_default()
            .push(index);
    }

    let is_split = destination.path.as_deref().is_some_and(has_sides);
    let mut places = vec![PagePlace::default(); deck.contents.len()];
    for ((path, _), indices) in pages_by_path {
        // A card printer takes a common back only once.
        let is_common_back = is_split
            && options.layout == CardLayout::Single
            && options.has_common_back()
            && deck.contents[indices[0]].side == Some(Side::Back);
        let written = if is_common_back { &indices[..1] } else { &indices };

        let pages = written.iter().map(|index| deck.document.pages[*index].clone());
        let mut document = deck.document.with_pages(pages.collect());
        if is_split {
            document.duplex = None;
        }

        let file_count = destination.file_type.file_count(&document);
        for (nth, index) in indices.iter().enumerate() {
            let nth = nth.min(written.len() - 1);
            let file = path.as_ref().map(|path| path_for_page(path, nth, file_count));
            places[*index] =
                PagePlace { path: file, page: if file_count > 1 { 1 } else { nth + 1 } };
        }
        match &path {
            Some(path) => destination.add_at("Cards", path, destination.file_type, document)?,
            None => destination.add("Cards", Destination::NO_ID, document)?,
        }
    }
    Ok(places)
}
