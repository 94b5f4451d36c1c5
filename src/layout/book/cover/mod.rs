//! The wrap-around cover: back, spine and front on one page, with bleed.

mod back;
mod front;
mod palette;
mod proof;
mod spread;

use kurbo::{Point, Shape as _};

use super::contents::Book;
use super::options::CoverOptions;
use super::press::{SMALLEST_TEXT, check_images};
use crate::layout::error::LayoutError;
use crate::layout::prose;
use crate::message::Warning;
use crate::scene::{Colour, Font, INCH, Page, Picture, RichText, Shape, Text, TextStyle};
use palette::Palette;
use spread::Spread;

/// How far a typed spine may be from the press's formula. It covers a figure that was rounded.
const SPINE_TOLERANCE: f64 = INCH / 32.0;

pub(super) fn page(
    book: &Book,
    options: &CoverOptions,
    pages: usize,
    is_proof: bool,
) -> Result<Page, LayoutError> {
    let style = book.style;
    // A leaf has two pages, whether or not the last is printed.
    let pages = pages.next_multiple_of(2);
    let rules = &style.template.presses[&options.press];
    let spread = Spread::new(style.template.page.paper.size(), pages, options, rules)?;
    let is_far = |formula: &f64| (formula - spread.spine.width()).abs() > SPINE_TOLERANCE;
    if let Some(formula) = rules.spine(pages, options.stock).filter(is_far) {
        style.warn(Warning::PressRule(format!(
            "its spine is given as {:.3} in, and {} makes that of {pages} pages {:.3} in",
            spread.spine.width() / INCH,
            rules.name,
            formula / INCH
        )));
    }
    let palette = Palette::of(options, style.theme());
    let mut cover = Picture::new(spread.size);
    cover.add(Shape::filled(spread.size.to_rect().to_path(0.0), palette.ground));
    front::add(&mut cover, &spread, &palette, options, book);
    back::add(&mut cover, &spread, &palette, options, book)?;
    if let Some(width) = spread.spine_text {
        add_spine_text(&mut cover, &spread, width, palette.ink, pages, book);
    }
    options.blurb.iter().for_each(|blurb| prose::warn_of(blurb, style));
    check_images(&cover, style);
    if is_proof {
        proof::add(&mut cover, &spread, pages, style);
    }
    Ok(Page { bleed: spread.bleed, ..Page::new(cover, Colour::WHITE) })
}

/// The title and the author, from top to bottom. The author gives way to a long title.
fn add_spine_text(
    cover: &mut Picture,
    spread: &Spread,
    width: f64,
    ink: Colour,
    pages: usize,
    book: &Book,
) {
    let length = spread.spine.height() - 2.0 * spread.margin;
    let set = |author: Option<&String>| {
        let mut text = RichText::plain(&book.title, Font::Bold);
        author.into_iter().for_each(|author| text.push(&format!("  ·  {author}"), Font::Sans));
        let line = book.style.typesetter().rich_line(&text, TextStyle::new(Font::Bold, 1.0, ink));
        let size = (width / line.ink().height())
            .min(length / line.width())
            .min(spread.spine.width() * 0.5);
        Some(Text { size, is_turned: true, ..line }).filter(|_| size >= SMALLEST_TEXT)
    };
    let Some(line) = set(book.author.as_ref()).or_else(|| set(None)) else {
        return book.style.warn(Warning::BlankSpine(pages));
    };
    let at = Point::ZERO + (spread.spine.center() - line.ink().center());
    cover.add(line.starting_at(at));
}

#[cfg(test)]
mod tests;
