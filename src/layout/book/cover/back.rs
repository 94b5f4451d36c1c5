//! The back of a cover: the blurb, some puzzles, the logo, and a clear area for the barcode.

use kurbo::{Rect, Shape as _, Size};

use super::palette::{Palette, in_a_row};
use super::spread::Spread;
use crate::layout::book::contents::Book;
use crate::layout::book::options::CoverOptions;
use crate::layout::book::showcase;
use crate::layout::display::display;
use crate::layout::error::LayoutError;
use crate::layout::flow::{each_of, gap, place_in, stack};
use crate::layout::prose::stacked;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// A back without a blurb lists the chapters, unless there are more than this.
const MOST_CHAPTERS: usize = 8;

pub(super) fn add(
    cover: &mut Picture,
    spread: &Spread,
    palette: &Palette,
    options: &CoverOptions,
    book: &Book,
) -> Result<(), LayoutError> {
    let (style, unit, whole) = (book.style, spread.unit, spread.back.inset(-spread.margin));
    let area = Rect { y1: spread.barcode.y0 - unit * 0.8, ..whole };
    let title = TextStyle::new(Font::Bold, unit * 1.5, palette.ink);
    let title = display(&book.title, title, Size::new(area.width(), area.height() * 0.16), style);
    let (space, padding) = (unit * 0.55, Size::new(2.0, 1.8) * unit);
    let samples = |(count, share): (usize, f64)| {
        let tile =
            Size::new(1.0, 1.0) * each_of(count, area.width(), space).min(area.height() * share);
        let boards = showcase::spread(book, count, tile - Size::new(space, space)).into_iter();
        let cards: Vec<_> =
            boards.map(|(board, _)| palette.on_card(board, tile, space * 0.8)).collect();
        (cards.len() > 1).then(|| in_a_row(cards, space))
    };
    let boards = [(3, 0.3), (2, 0.36)].into_iter().find_map(samples).unwrap_or_default();

    // The blurb shrinks a little to leave room for the boards, and then takes theirs.
    let room = area.size() - padding - Size::new(0.0, title.size.height + unit * 0.8);
    let largest = (unit * 0.66).max(style.legible());
    let set = |least: f64, height: f64| {
        let sizes = std::iter::successors(Some(largest), |size| {
            (*size > least).then(|| (size * 0.95).max(least))
        });
        let texts = sizes.map(|size| {
            style.trial(|| blurb(options, size, Size::new(room.width, height), book)).0
        });
        texts
            .into_iter()
            .find(|text| text.as_ref().map_or(true, |text| text.size.height <= height))
            .transpose()
    };
    let beside_boards =
        set((largest * 0.7).max(style.legible()), room.height - boards.size.height - unit * 0.8)?;
    let (text, boards) = match beside_boards {
        Some(text) => (text, boards),
        None => (
            set(style.legible().min(9.0), room.height)?.ok_or(LayoutError::LongBlurb)?,
            Picture::default(),
        ),
    };
    let width =
        if options.blurb.is_some() { room.width } else { text.size.width.max(room.width * 0.4) };
    let text = Picture { size: Size::new(width, text.size.height), ..text };
    let card = text.size + padding;
    let card = palette.on_card(text, card, unit * 0.6);
    let parts = [title, card, boards];
    let share = (area.height() - parts.iter().map(|part| part.size.height).sum::<f64>()) / 2.0;
    let mut y = area.y0 + (share - unit * 1.3).max(0.0) * 0.7;
    for part in parts {
        let height = part.size.height;
        place_in(cover, Rect { y0: y, y1: y + height, ..area }, part);
        y += height + share.min(unit * 1.3);
    }

    let beside =
        Size::new((spread.barcode.x0 - whole.x0 - unit).max(0.0), whole.y1 - spread.barcode.y0);
    if let Some(logo) = &style.template.assets.logo {
        let logo = logo.fitted(beside, palette.ground, false);
        cover.place((whole.x0, whole.y1 - logo.size.height), logo);
    }
    cover.add(Shape::filled(spread.barcode.to_path(0.0), Colour::WHITE));
    Ok(())
}

/// Without the author's own words, it lists the chapters.
fn blurb(
    options: &CoverOptions,
    size: f64,
    room: Size,
    book: &Book,
) -> Result<Picture, LayoutError> {
    let (style, font) = (book.style, book.style.ink(Font::Sans, size));
    if let Some(blurb) = &options.blurb {
        return book.set(&blurb.blocks, font, room, false).map(stacked);
    }
    let listed = if book.chapters.len() <= MOST_CHAPTERS { &book.chapters[..] } else { &[] };
    let chapters = listed.iter().flat_map(|chapter| {
        let line = format!("{} · {}", chapter.name, chapter.count_in_words(style));
        [gap(size * 0.3)].into_iter().chain(style.paragraph(&line, font, room.width))
    });
    Ok(stack(
        style
            .paragraph(&book.subtitle(), style.ink(Font::Bold, size * 1.2), room.width)
            .into_iter()
            .chain(chapters),
    ))
}
