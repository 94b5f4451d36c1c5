//! This module draws the front of a cover: one of five designs that are made from the book's own
//! puzzles, or the user's picture. Each has a file of its own, `canvas` has what the plain
//! designs share, and `tilted` what the two *illustrated* ones share.

mod bold;
mod canvas;
mod classic;
mod mosaic;
mod own_picture;
mod poster;
mod scenic;
mod tilted;

use super::palette::Palette;
use super::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::book::options::CoverOptions;
use crate::layout::scenery::Backdrop;
use crate::scene::Picture;
use crate::template::CoverDesign;
use canvas::Canvas;

pub(super) use tilted::FrontArea;

/// Draws the front, on a cover that is already filled with its background colour.
pub(super) fn add(
    cover: &mut Picture,
    spread: &Spread,
    palette: &Palette,
    options: &CoverOptions,
    book: &Book,
) {
    let mut canvas = Canvas { cover, spread, palette, book };
    if let Some(picture) = &options.picture {
        own_picture::draw(&mut canvas, picture);
        if options.lettering {
            own_picture::add_lettering(&mut canvas);
        }
        return;
    }

    let front = FrontArea {
        trim: spread.front,
        full: spread.front_with_bleed(),
        margin: spread.margin,
        safe_margin: spread.safe_margin,
    };
    if let Some(illustrated) = illustrated(front, palette, book) {
        // A road or a shadow must not run onto the spine.
        return cover.add(Backdrop { area: front.full, radius: 0.0 }.showing(illustrated.items));
    }
    match book.cover_design() {
        CoverDesign::Mosaic => mosaic::draw(&mut canvas),
        CoverDesign::Classic => classic::draw(&mut canvas),
        _ => bold::draw(&mut canvas),
    }
}

/// Draws the front on its background colour, if its design is an illustrated one.
pub(super) fn illustrated(front: FrontArea, palette: &Palette, book: &Book) -> Option<Picture> {
    match book.cover_design() {
        CoverDesign::Poster => Some(poster::draw(front, palette, book)),
        CoverDesign::Scenic => Some(scenic::draw(front, palette, book)),
        CoverDesign::Auto | CoverDesign::Bold | CoverDesign::Mosaic | CoverDesign::Classic => None,
    }
}
