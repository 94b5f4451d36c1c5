//! This module sets the wrap-around cover of a paperback. It is one page with the back, the spine
//! and the front side by side.
//!
//! The printed cover is cut to its *trim* size. The *bleed* is a strip outside the trim into which
//! the colours run on, so that a cut which is slightly off leaves no white edge. The *ground* is
//! the background colour.
//!
//! The *interior* is the pages that the cover is wrapped around, and the *stock* is their paper.
//! The *press* is the service that prints the book. A [`Spread`] says where the parts of the cover
//! lie on its page.

mod back;
mod barcode;
mod front;
mod palette;
mod proof;
mod spine;
mod spread;

use kurbo::{Rect, Shape as _};

use super::manuscript::Book;
use super::options::CoverOptions;
use super::preflight::Preflight;
use crate::layout::error::LayoutError;
use crate::layout::prose;
use crate::layout::scenery::{self, Backdrop};
use crate::scene::{Colour, Item, Page, Picture, Shape};
use crate::template::CoverDesign;
use front::FrontArea;
use palette::Palette;
use spread::Spread;

/// Sets the cover for an interior of `page_count` pages.
///
/// A *proof* is for the author to check. It has the trim, the folds, the safe areas for text and
/// the place of the barcode drawn over it.
///
/// A spine of an unexpected width, a blurb that cannot be shown in full and a coarse image are not
/// errors. They become warnings, which the book's style gathers.
pub(super) fn page(
    book: &Book,
    options: &CoverOptions,
    page_count: usize,
    is_proof: bool,
) -> Result<Page, LayoutError> {
    let style = book.style;
    // The count is rounded up to whole leaves, since a leaf has two pages even if one is blank.
    let page_count = page_count.next_multiple_of(2);
    let press_rules = &style.template.presses[&options.press];
    let spine_width = spine::width(page_count, options, press_rules, style)?;
    let trim = style.template.book_paper().size();
    let spread = Spread::new(trim, page_count, spine_width, press_rules)?;

    let palette = Palette::new(options.colour, book);
    let mut cover = filled_with_ground(&spread, &palette);
    if book.cover_design() == CoverDesign::Scenic {
        // The motifs start under the title.
        let area = Rect { y0: spread.back.y0 + spread.back.height() * 0.26, ..spread.back };
        let motifs = scenery::motifs(area, spread.unit * 1.1, palette.ground, style);
        cover.add(Backdrop { area: spread.back, radius: 0.0 }.showing(motifs));
    }
    front::add(&mut cover, &spread, &palette, options, book);
    back::add(&mut cover, &spread, &palette, options, book)?;
    spine::add_text(&mut cover, &spread, palette.ink, page_count, book);

    if let Some(blurb) = &options.blurb {
        prose::warn_of(blurb, style);
    }

    let mut page = Page { bleed: spread.bleed.into(), ..Page::new(cover, Colour::WHITE) };
    let mut preflight = Preflight::of_cover(press_rules);
    preflight.correct_page(&mut page);
    preflight.check_resolution("its cover", style);
    if is_proof {
        proof::add(&mut page.picture, &spread, page_count, book);
    }
    Ok(page)
}

/// Sets the front alone, as it looks on the trimmed book.
pub(super) fn front_page(book: &Book, options: &CoverOptions) -> Result<Page, LayoutError> {
    let template = &book.style.template;
    // The front is the same for any number of pages and any spine.
    let (page_count, spine_width) = (0, 0.0);
    let press_rules = &template.presses[&options.press];
    let spread = Spread::new(template.book_paper().size(), page_count, spine_width, press_rules)?;

    let palette = Palette::new(options.colour, book);
    let mut cover = filled_with_ground(&spread, &palette);
    front::add(&mut cover, &spread, &palette, options, book);
    let bleed = spread.size.to_rect() - spread.front;
    Ok(Page { bleed, ..Page::new(cover, Colour::WHITE) }.trimmed())
}

fn filled_with_ground(spread: &Spread, palette: &Palette) -> Picture {
    let mut cover = Picture::new(spread.size);
    // The argument is a tolerance for curves, of which a rectangle has none.
    cover.add(Shape::filled(spread.size.to_rect().to_path(0.0), palette.ground));
    cover
}

/// Draws a front as the first page of an interior, if the look's design can be one. `page` is the
/// trimmed page, and the design fills the backdrop.
pub(super) fn self_cover(book: &Book, page: Rect, backdrop: Backdrop) -> Option<Item> {
    let palette = Palette::new(None, book);
    let trim = page.intersect(backdrop.area);
    let margin = trim.size().min_side() * 0.065;
    let front = FrontArea { trim, full: backdrop.area, margin, safe_margin: margin * 0.65 };
    let mut items = vec![Shape::filled(backdrop.area.to_path(0.0), palette.ground).into()];
    items.extend(front::illustrated(front, &palette, book)?.items);
    Some(backdrop.showing(items))
}

#[cfg(test)]
mod tests;
