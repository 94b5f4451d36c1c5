//! This file sets the pages before the table of contents: the first page, the copyright page and
//! the dedication. None of them has a running head or a page number.
//!
//! The first page is either a plain title page or a *self-cover*, which is a cover that is printed
//! as part of the interior.

use kurbo::{Rect, RoundedRect, Shape as _, Size};

use super::manuscript::{Book, LineBreaks};
use super::paginator::Paginator;
use super::{cover, showcase};
use crate::layout::boxes::{centred_across, gap, place_in, rule, stack};
use crate::layout::display_type::{display_title, fitted_title};
use crate::layout::error::LayoutError;
use crate::layout::headings::tight_lines;
use crate::layout::prose::{Chunk, stacked};
use crate::prose::Prose;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// The share of a page's spare height that lies above the copyright, which so stands at the foot.
const SPACE_ABOVE_COPYRIGHT: f64 = 1.0;
/// The share of a page's spare height that lies above the dedication.
const SPACE_ABOVE_DEDICATION: f64 = 0.3;

/// Where the dedication and the table of contents start.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StartPage {
    /// Each starts on a right-hand page, after a blank page if need be, as in a bound book.
    Recto,
    /// Each starts on the next page.
    Next,
}

/// Adds the first page, and the copyright page and the dedication if the book has them.
pub(super) fn add(
    paginator: &mut Paginator,
    book: &Book,
    start: StartPage,
) -> Result<(), LayoutError> {
    add_first_page(paginator, book)?;
    add_copyright(paginator, book)?;
    if let Some(dedication) = &book.options.dedication {
        if start == StartPage::Recto {
            paginator.finish_leaf()?;
        }
        add_dedication(paginator, book, dedication)?;
    }
    if start == StartPage::Recto {
        paginator.finish_leaf()?;
    }
    Ok(())
}

fn add_first_page(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    // The illustrated designs of a cover are made for colour.
    if has_self_cover(book)
        && !book.style.theme().is_black_and_white()
        && let Some(front) = cover::self_cover(book, paginator.trimmed_page(), paginator.backdrop())
    {
        paginator.start_bare_page()?;
        return paginator.add(Picture { size: paginator.text_size(), items: vec![front] });
    }

    // A cover faces no other page, so it has the same margin on both sides.
    let mut size = paginator.bare_size();
    if has_self_cover(book) {
        size.width -= paginator.gutter();
    }
    paginator.add_bare_page(first_page(book, size))
}

/// Adds the author's copyright notice, and under it the publisher and the ISBN. A book that has none
/// of the three gets no page.
fn add_copyright(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    let options = book.options;
    let room = paginator.bare_size();
    let font = book.style.ink_font(Font::Sans, book.style.note_font(0.9).size);
    let mut chunks = Vec::new();
    if let Some(notice) = &options.copyright {
        chunks = book.typeset(&notice.blocks, font, room, LineBreaks::AsTyped)?;
    }

    let imprint = [options.publisher.clone(), options.isbn.as_ref().map(ToString::to_string)];
    let lines = imprint.iter().flatten().flat_map(|text| book.style.lines(text, font, room.width));
    for (index, picture) in lines.enumerate() {
        let above = if index == 0 { font.size } else { 0.0 };
        chunks.push(Chunk { picture, above, keeps_with_next: false });
    }
    add_on_bare_pages(paginator, chunks, SPACE_ABOVE_COPYRIGHT)
}

fn add_dedication(paginator: &mut Paginator, book: &Book, text: &Prose) -> Result<(), LayoutError> {
    let room = paginator.bare_size();
    let font = book.style.ink_font(Font::Sans, book.style.body_size() * 1.3);

    let mut centred_lines = Vec::new();
    for line in book.typeset(&text.blocks, font, room, LineBreaks::AsTyped)? {
        centred_lines.push(Chunk { picture: centred_across(line.picture, room.width), ..line });
    }
    add_on_bare_pages(paginator, centred_lines, SPACE_ABOVE_DEDICATION)
}

/// Adds a text on as many pages of its own as it needs. Of the height that is left over on each,
/// `share_above` goes above the text.
fn add_on_bare_pages(
    paginator: &mut Paginator,
    chunks: Vec<Chunk>,
    share_above: f64,
) -> Result<(), LayoutError> {
    let page_height = paginator.bare_size().height;
    let mut chunks = chunks.into_iter().peekable();
    while let Some(first) = chunks.next() {
        let mut height = first.picture.size.height;
        let mut on_page = vec![first];
        while let Some(chunk) = chunks.next_if(|next| height + advance(next) <= page_height) {
            height += advance(&chunk);
            on_page.push(chunk);
        }

        let text = stacked(on_page);
        let space_above = (page_height - text.size.height) * share_above;
        paginator.add_bare_page(stack([gap(space_above), text]))?;
    }
    Ok(())
}

/// The height that a chunk takes under another one.
fn advance(chunk: &Chunk) -> f64 {
    chunk.above + chunk.picture.size.height
}

/// Whether the first page is a cover. A book with a wrap-around cover has a title page instead.
fn has_self_cover(book: &Book) -> bool {
    book.style.template.book.cover && book.options.cover.is_none()
}

/// Sets the self-cover or the title page. From the top down, it has the series, the title and the
/// subtitle, a stripe or a rule, some of the book's puzzles, the author, the logo and the publisher.
fn first_page(book: &Book, size: Size) -> Picture {
    let style = book.style;
    let theme = style.theme();
    let is_cover = has_self_cover(book);
    // Type and spaces are measured in this unit, so that the design scales with the page.
    let unit = size.min_side() / 20.0;
    let mut page = Picture::new(size);

    let head_share = if is_cover { 0.33 } else { 0.45 };
    let head = Rect::new(0.0, 0.0, size.width, size.height * head_share);
    let stripe_height = unit * 0.45;
    // A theme without coloured pieces is meant to spare ink, so its cover has no filled panel.
    if is_cover && theme.coloured_pieces {
        let radius = unit * 0.6;
        let panel = RoundedRect::from_rect(head, (radius, radius, 0.0, 0.0));
        page.add(Shape::filled(panel.to_path(0.05), theme.rim));
        place_in(&mut page, head, titles(book, head.size(), unit, theme.lettering_on(theme.rim)));
        add_chapter_stripe(&mut page, book, head.y1, stripe_height);
    } else {
        place_in(&mut page, head, titles(book, head.size(), unit, style.colours.heading));
        page.place((size.width * 0.3, head.y1), rule(size.width * 0.4, 0.0, theme.ink));
    }

    let mut bottom = size.height;
    if let Some(publisher) = &book.options.publisher {
        let room = Size::new(size.width, size.height * 0.06);
        let name = display_title(publisher, style.ink_font(Font::Sans, unit * 0.65), room, style);
        bottom -= name.size.height;
        page.place((0.0, bottom), name);
    }
    if let Some(logo) = style.logo(Size::new(size.width * 0.4, size.height * 0.07)) {
        bottom -= logo.size.height;
        page.place(((size.width - logo.size.width) / 2.0, bottom), logo);
    }
    let author_area = Rect::new(0.0, bottom - size.height * 0.08, size.width, bottom);

    let padding = unit * if is_cover || style.look().display_headings { 1.1 } else { 2.6 };
    let middle = Rect::new(0.0, head.y1 + stripe_height, size.width, author_area.y0);
    let hero_area = middle.inset(-padding);
    place_in(&mut page, hero_area, showcase::hero(book, hero_area.size(), unit));

    if let Some(author) = &book.author {
        let font = style.ink_font(Font::Bold, unit * 0.8);
        place_in(&mut page, author_area, display_title(author, font, author_area.size(), style));
    }
    page
}

/// Sets any series, the title and the subtitle, to fit the head of the page.
fn titles(book: &Book, head: Size, unit: f64, ink: Colour) -> Picture {
    let width = head.width - 2.0 * unit;

    let style = book.style;
    let series = book.place_in_series().map_or_else(Picture::default, |series| {
        let font = TextStyle::new(Font::Bold, unit * 0.7, ink);
        let line = display_title(&series, font, Size::new(width, head.height * 0.12), style);
        stack([line, gap(head.height * 0.04)])
    });

    let title_room = Size::new(width, head.height * 0.58 - series.size.height / 2.0);
    let title = if style.look().display_headings {
        let font = TextStyle::new(Font::Heading, unit * 5.0, ink);
        let lines = fitted_title(&style.in_heading_case(&book.title), font, title_room, style);
        stack([tight_lines(lines, width, 0.5), gap(unit * 0.5)])
    } else {
        display_title(
            &book.title,
            TextStyle::new(Font::Heading, unit * 2.1, ink),
            title_room,
            style,
        )
    };

    let subtitle_font = TextStyle::new(Font::Prose, unit * 0.85, ink);
    let subtitle_room = Size::new(width, head.height * 0.22);
    let subtitle = display_title(&book.subtitle(), subtitle_font, subtitle_room, book.style);

    stack([series, title, gap(head.height * 0.04), subtitle])
}

/// Draws a stripe across the page, with an equal part in the colour of each chapter.
fn add_chapter_stripe(page: &mut Picture, book: &Book, top: f64, height: f64) {
    let width = page.size.width / book.chapters.len() as f64;
    for (index, chapter) in book.chapters.iter().enumerate() {
        let part = Rect::from_origin_size((index as f64 * width, top), (width, height));
        page.add(Shape::filled(part.to_path(0.0), chapter.colour));
    }
}
