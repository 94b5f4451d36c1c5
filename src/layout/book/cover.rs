//! The cover or the title page, and the copyright page behind it.

use kurbo::{Rect, RoundedRect, Shape as _, Size};

use super::binder::Binder;
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::flow::{centred, gap, rule, stack, text_row};
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::Puzzle;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

pub(super) fn add(
    binder: &mut Binder,
    book: &Book,
    has_page_behind: bool,
) -> Result<(), LayoutError> {
    let (style, size) = (book.style, binder.bare_size());
    binder.add_bare_page(first_page(book, size))?;
    if book.options.copyright.is_none() && !has_page_behind {
        return Ok(());
    }
    let font = style.ink(Font::Sans, (style.body() * 0.9).max(style.legible()));
    let mut lines = style
        .paragraph(book.options.copyright.as_deref().unwrap_or_default().trim(), font, size.width)
        .into_iter()
        .peekable();
    loop {
        let mut height = 0.0;
        let fits = |line: &Picture, height: &mut f64| {
            *height += line.size.height;
            *height <= size.height
        };
        let text = stack(std::iter::from_fn(|| lines.next_if(|line| fits(line, &mut height))));
        binder.add_bare_page(stack([gap(size.height - text.size.height), text]))?;
        if lines.peek().is_none() {
            return Ok(());
        }
    }
}

/// Centred lines, as large as fit a box.
fn lines(text: &str, font: TextStyle, room: Size, style: &Style) -> Picture {
    let set = |size: f64| {
        let rows = style.paragraph(text, font.sized(size), room.width);
        stack(rows.into_iter().map(|row| {
            let room = (room.width, row.size.height * 0.92);
            centred(row, room)
        }))
    };
    let longest_word = text
        .split_whitespace()
        .filter(|word| word.len() < 30)
        .map(|word| style.line(word, font).width())
        .fold(0.0, f64::max);
    let largest = font.size * (room.width * 0.99 / longest_word).min(1.0);
    let sizes = std::iter::successors(Some(largest), |size| {
        Some(size * 0.9).filter(|size| *size >= style.legible())
    });
    let fitting = sizes.map(set).find(|lines| lines.size.height <= room.height);
    fitting.unwrap_or_else(|| text_row(style.fitted(text, font, room.width)))
}

fn first_page(book: &Book, size: Size) -> Picture {
    let (style, theme) = (book.style, book.style.theme());
    let is_cover = style.template.book.cover;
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

    let count = book.entries().count();
    let usual = Phrase::new(if book.has_puzzles() { "book.subtitle" } else { "book.key-subtitle" })
        .counting(count);
    let subtitle = book.options.subtitle.clone().unwrap_or_else(|| style.say(&usual));
    let room = |share: f64| Size::new(size.width - 2.0 * unit, head.height() * share);
    let font =
        |font, size: f64, colour: Colour| TextStyle::new(font, size.max(style.legible()), colour);
    let titles = [
        lines(&book.title, font(Font::Bold, unit * 2.1, ink), room(0.58), style),
        gap(head.height() * 0.04),
        lines(&subtitle, font(Font::Sans, unit * 0.85, ink), room(0.22), style),
    ];
    page.place((0.0, 0.0), centred(stack(titles), head.size()));

    let (stripe, each) = (unit * 0.45, size.width / book.chapters.len() as f64);
    if panel.is_some() {
        for (nth, chapter) in book.chapters.iter().enumerate() {
            let band = Rect::from_origin_size((nth as f64 * each, head.y1), (each, stripe));
            page.add(Shape::filled(band.to_path(0.0), chapter.difficulty.colour(style)));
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
    let shown = match &style.template.assets.cover {
        Some(cover) => centred(style.image(cover, show.size()), show.size()),
        None => showcase(book, show.size(), unit),
    };
    page.place(show.origin(), shown);
    if let Some(author) = &book.author {
        page.place(
            foot.origin(),
            centred(
                lines(author, font(Font::Bold, unit * 0.8, theme.ink), foot.size(), style),
                foot.size(),
            ),
        );
    }
    page
}

/// For each of up to four kinds, the hardest puzzle that is legible there.
fn showcase(book: &Book, room: Size, space: f64) -> Picture {
    let style = book.style;
    let each = |whole: f64, count: usize| (whole + space) / count as f64 - space;
    let slot_among = |count: usize| {
        Size::new(each(room.width, count.min(2)), each(room.height, count.div_ceil(2)))
    };
    let size_in = |puzzle: &Puzzle, slot: Size| {
        let unit = puzzle.state.picture(style.context.pen(1.0)).size;
        (slot.width / unit.width).min(slot.height / unit.height)
    };
    let smallest = slot_among(book.examples.len().min(4));
    let of_kind = |example: &SolvedLevel| {
        let puzzles = book.chapters.iter().rev().flat_map(|chapter| chapter.entries.iter().rev());
        puzzles.map(|entry| &entry.level.puzzle).find(|puzzle| {
            puzzle.kind() == example.level.puzzle.kind()
                && size_in(puzzle, smallest) >= style.legible()
        })
    };
    let puzzles: Vec<&Puzzle> = book.examples.iter().filter_map(of_kind).take(4).collect();
    let slot = slot_among(puzzles.len());
    let mut shown = Picture::new(room);
    for (row, puzzles) in puzzles.chunks(2).enumerate() {
        let left = (room.width + space - puzzles.len() as f64 * (slot.width + space)) / 2.0;
        for (column, puzzle) in puzzles.iter().enumerate() {
            let at =
                (left + column as f64 * (slot.width + space), row as f64 * (slot.height + space));
            shown.place(
                at,
                centred(puzzle.state.picture(style.context.pen(size_in(puzzle, slot))), slot),
            );
        }
    }
    shown
}
