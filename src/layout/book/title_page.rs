//! The cover or the title page, the copyright page behind it, and the dedication.

use kurbo::{Rect, RoundedRect, Shape as _, Size};

use super::binder::Binder;
use super::contents::Book;
use super::showcase;
use crate::layout::display::display;
use crate::layout::error::LayoutError;
use crate::layout::flow::{centred_across, gap, place_in, rule, stack};
use crate::layout::prose::{Chunk, stacked};
use crate::scene::{Font, Picture, Shape, TextStyle};

/// In a bound book, the dedication and what follows start on right-hand pages.
pub(super) fn add(binder: &mut Binder, book: &Book, is_bound: bool) -> Result<(), LayoutError> {
    let (style, size) = (book.style, binder.bare_size());
    // A cover faces no page, and so has the same margin on both sides.
    let gutter = if is_cover(book) { binder.gutter() } else { 0.0 };
    binder.add_bare_page(first_page(book, size - Size::new(gutter, 0.0)))?;
    if let Some(copyright) = &book.copyright {
        let font = style.ink(Font::Sans, style.small(0.9).size);
        add_placed(binder, book.set(&copyright.blocks, font, size, true)?, 1.0)?;
    }
    if let Some(dedication) = &book.options.dedication {
        if is_bound {
            binder.end_spread()?;
        }
        let lines =
            book.set(&dedication.blocks, style.ink(Font::Sans, style.body() * 1.3), size, true)?;
        let centre =
            |line: Chunk| Chunk { picture: centred_across(line.picture, size.width), ..line };
        add_placed(binder, lines.into_iter().map(centre).collect(), 0.3)?;
    }
    if is_bound { binder.end_spread() } else { Ok(()) }
}

/// A text on pages of its own, with a share of the spare height above it.
fn add_placed(binder: &mut Binder, chunks: Vec<Chunk>, share: f64) -> Result<(), LayoutError> {
    let (room, mut chunks) = (binder.bare_size().height, chunks.into_iter().peekable());
    while let Some(first) = chunks.next() {
        let mut height = first.picture.size.height;
        let mut fits = |chunk: &Chunk| {
            height += chunk.above + chunk.picture.size.height;
            height <= room
        };
        let text = stacked(
            [first].into_iter().chain(std::iter::from_fn(|| chunks.next_if(&mut fits))).collect(),
        );
        binder.add_bare_page(stack([gap((room - text.size.height) * share), text]))?;
    }
    Ok(())
}

fn is_cover(book: &Book) -> bool {
    book.style.template.book.cover && book.options.cover.is_none()
}

fn first_page(book: &Book, size: Size) -> Picture {
    let (style, theme) = (book.style, book.style.theme());
    let is_cover = is_cover(book);
    // A theme without colours is meant to spare ink.
    let panel = (is_cover && theme.coloured_pieces).then_some(theme.rim);
    let (ink, unit) =
        (panel.map_or(theme.ink, |panel| theme.lettering_on(panel)), size.min_side() / 20.0);
    let head = Rect::new(0.0, 0.0, size.width, size.height * if is_cover { 0.33 } else { 0.45 });
    let mut page = Picture::new(size);
    if let Some(panel) = panel {
        page.add(Shape::filled(
            RoundedRect::from_rect(head, (unit * 0.6, unit * 0.6, 0.0, 0.0)).to_path(0.05),
            panel,
        ));
    }

    let room = |share: f64| Size::new(size.width - 2.0 * unit, head.height() * share);
    let titles = [
        display(&book.title, TextStyle::new(Font::Bold, unit * 2.1, ink), room(0.58), style),
        gap(head.height() * 0.04),
        display(&book.subtitle(), TextStyle::new(Font::Sans, unit * 0.85, ink), room(0.22), style),
    ];
    place_in(&mut page, head, stack(titles));

    let (stripe, each) = (unit * 0.45, size.width / book.chapters.len() as f64);
    if panel.is_some() {
        for (nth, chapter) in book.chapters.iter().enumerate() {
            let band = Rect::from_origin_size((nth as f64 * each, head.y1), (each, stripe));
            page.add(Shape::filled(band.to_path(0.0), chapter.colour));
        }
    } else {
        page.place((size.width * 0.3, head.y1), rule(size.width * 0.4, 0.0, theme.ink));
    }

    let logo = style.logo(Size::new(size.width * 0.4, size.height * 0.07));
    let bottom = size.height - logo.as_ref().map_or(0.0, |logo| logo.size.height);
    if let Some(logo) = logo {
        page.place(((size.width - logo.size.width) / 2.0, bottom), logo);
    }
    let foot = Rect::new(0.0, bottom - size.height * 0.08, size.width, bottom);
    let show = Rect::new(0.0, head.y1 + stripe, size.width, foot.y0)
        .inset(-unit * if is_cover { 1.1 } else { 2.6 });
    place_in(&mut page, show, showcase::hero(book, show.size(), unit));
    if let Some(author) = &book.author {
        let font = style.ink(Font::Bold, unit * 0.8);
        place_in(&mut page, foot, display(author, font, foot.size(), style));
    }
    page
}
