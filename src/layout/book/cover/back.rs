//! This file sets the back of a cover. From the top down, it has the title, the *blurb* (the text
//! that describes the book) and a row of sample puzzles. At the foot are the logo, the publisher
//! and a white area with the barcode of the ISBN. For a book without one, the press fills that area.
//!
//! Lengths are multiples of the spread's `unit`, so that the design scales with the book.

use kurbo::{Rect, Shape as _, Size};

use super::barcode;
use super::palette::{Palette, in_a_row};
use super::spread::Spread;
use crate::layout::book::manuscript::{Book, LineBreaks};
use crate::layout::book::options::CoverOptions;
use crate::layout::book::showcase;
use crate::layout::boxes::{gap, length_of_each, place_in, stack, text_row};
use crate::layout::display_type::display_title;
use crate::layout::error::LayoutError;
use crate::layout::prose::stacked;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// A back without the author's blurb lists the chapters, unless there are more than this.
const MOST_LISTED_CHAPTERS: usize = 8;
/// The least space between the title, the blurb, the samples and the barcode, in units.
const LEAST_SPACE: f64 = 0.8;
/// The greatest space between the title, the blurb and the samples, in units.
const GREATEST_SPACE: f64 = 1.3;
/// The blurb shrinks to this share of its largest type to leave room for the samples.
const BLURB_SCALE_WITH_SAMPLES: f64 = 0.7;
/// A long blurb may shrink to the template's legible size, or to this many points if that is less.
const LONG_BLURB_SIZE: f64 = 9.0;
/// The least width in which the publisher's name is set, in its own ems.
const NARROWEST_NAME: f64 = 5.0;

/// Draws the back. It fails if the blurb does not fit even in small type.
pub(super) fn add(
    cover: &mut Picture,
    spread: &Spread,
    palette: &Palette,
    options: &CoverOptions,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let unit = spread.unit;
    let space = unit * LEAST_SPACE;
    let within_margin = spread.back.inset(-spread.margin);
    let area = Rect { y1: spread.barcode.y0 - space, ..within_margin };

    let title_room = Size::new(area.width(), area.height() * 0.16);
    let title_size = unit * if style.look().display_headings { 2.3 } else { 1.5 };
    let title_font = TextStyle::new(Font::Heading, title_size, palette.ink);
    let title = display_title(&style.in_heading_case(&book.title), title_font, title_room, style);
    let mut samples = sample_puzzles(book, area.size(), unit, palette);

    // The blurb first shrinks a little to leave room for the samples. If that is not enough, it
    // takes their place.
    let padding = Size::new(2.0, 1.8) * unit;
    let room = area.size() - padding - Size::new(0.0, title.size.height + space);
    let room_above_samples = Size::new(room.width, room.height - samples.size.height - space);
    let largest = (unit * 0.66).max(style.legible_size());
    let smallest = (largest * BLURB_SCALE_WITH_SAMPLES).max(style.legible_size());
    let mut blurb = fit_blurb(book, options, room_above_samples, largest, smallest)?;
    if blurb.is_none() {
        samples = Picture::default();
        let smallest = style.legible_size().min(LONG_BLURB_SIZE);
        blurb = fit_blurb(book, options, room, largest, smallest)?;
    }
    let mut blurb = blurb.ok_or(LayoutError::LongBlurb)?;

    // The author's blurb has a plate of the full width, and a list of chapters a narrower one.
    blurb.size.width =
        if options.blurb.is_some() { room.width } else { blurb.size.width.max(room.width * 0.4) };
    let plate_size = blurb.size + padding;
    let blurb = palette.on_plate(blurb, plate_size, unit * 0.6);

    place_in_column(cover, area, [title, blurb, samples], unit);
    add_imprint(cover, spread, palette, book);
    cover.add(Shape::filled(spread.barcode.to_path(0.0), Colour::WHITE));
    if let Some(isbn) = &book.options.isbn {
        place_in(cover, spread.barcode, barcode::draw(isbn, style));
    }
    Ok(())
}

/// A row of up to three of the book's puzzles on square plates, or else of two larger ones. It is
/// empty if there are not two that are legible.
fn sample_puzzles(book: &Book, area: Size, unit: f64, palette: &Palette) -> Picture {
    let space = unit * 0.55;
    for (count, height_share) in [(3, 0.3), (2, 0.36)] {
        let side = length_of_each(count, area.width, space).min(area.height * height_share);
        let plate_size = Size::new(side, side);

        let mut plates = Vec::new();
        for (board, _) in showcase::spread(book, count, plate_size - Size::new(space, space)) {
            plates.push(palette.on_plate(board, plate_size, space * 0.8));
        }
        if plates.len() > 1 {
            return in_a_row(plates, space);
        }
    }
    Picture::default()
}

/// Sets the blurb in the largest type that fits a room, going down from `largest` to `smallest`
/// points in steps of 5%. It gives `None` if even the smallest type does not fit.
fn fit_blurb(
    book: &Book,
    options: &CoverOptions,
    room: Size,
    largest: f64,
    smallest: f64,
) -> Result<Option<Picture>, LayoutError> {
    let mut size = largest;
    loop {
        let (blurb, _) = book.style.trial(|| set_blurb(book, options, size, room));
        if blurb?.size.height <= room.height {
            // A trial drops its warnings, so the blurb that fits is set once more.
            return set_blurb(book, options, size, room).map(Some);
        }
        if size <= smallest {
            return Ok(None);
        }
        size = (size * 0.95).max(smallest);
    }
}

/// Sets the author's blurb in type of a size, or else the subtitle and a list of the chapters.
fn set_blurb(
    book: &Book,
    options: &CoverOptions,
    size: f64,
    room: Size,
) -> Result<Picture, LayoutError> {
    let style = book.style;
    let font = style.ink_font(Font::Sans, size);
    if let Some(blurb) = &options.blurb {
        let chunks = book.typeset(&blurb.blocks, font, room, LineBreaks::Reflowed)?;
        return Ok(stacked(chunks));
    }

    let mut rows =
        style.paragraph(&book.subtitle(), style.ink_font(Font::Bold, size * 1.2), room.width);
    if book.chapters.len() <= MOST_LISTED_CHAPTERS {
        for chapter in &book.chapters {
            let line = format!("{} · {}", chapter.name, chapter.count_in_words(style));
            rows.push(gap(size * 0.3));
            rows.extend(style.paragraph(&line, font, room.width));
        }
    }
    Ok(stack(rows))
}

/// Centres three pictures one under another in an area. The spare height goes into the two spaces
/// between them, up to a limit. Of the rest, less goes above them than below.
fn place_in_column(cover: &mut Picture, area: Rect, pictures: [Picture; 3], unit: f64) {
    let used_height: f64 = pictures.iter().map(|picture| picture.size.height).sum();
    let half_of_spare = (area.height() - used_height) / 2.0;
    let greatest_space = unit * GREATEST_SPACE;
    let space = half_of_spare.min(greatest_space);

    let mut top = area.y0 + (half_of_spare - greatest_space).max(0.0) * 0.7;
    for picture in pictures {
        let height = picture.size.height;
        place_in(cover, Rect { y0: top, y1: top + height, ..area }, picture);
        top += height + space;
    }
}

/// Adds the template's logo over the publisher's name, in the corner to the left of the barcode.
fn add_imprint(cover: &mut Picture, spread: &Spread, palette: &Palette, book: &Book) {
    let style = book.style;
    let area = spread.back.inset(-spread.margin);
    let width = (spread.barcode.x0 - area.x0 - spread.unit).max(0.0);

    let size = (spread.unit * 0.55).max(style.legible_size());
    let font = TextStyle::new(Font::Bold, size, palette.ink);
    // Beside a wide area for the barcode, a small book has no room for the name.
    let publisher = book.options.publisher.as_deref().filter(|_| width >= size * NARROWEST_NAME);
    let lines = publisher.map(|name| style.title_lines(name, font, width)).unwrap_or_default();
    let name = stack(lines.into_iter().map(text_row));

    let room = Size::new(width, (area.y1 - spread.barcode.y0 - name.size.height).max(0.0));
    let in_greys = false;
    let logo = style.template.assets.logo.as_ref();
    let logo = logo.map(|logo| logo.fitted(room, palette.ground, in_greys));
    let imprint = stack([logo.unwrap_or_default(), name]);
    cover.place((area.x0, area.y1 - imprint.size.height), imprint);
}
