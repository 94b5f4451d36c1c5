//! This module draws the front of a cover: one of three designs that are made from the book's own
//! puzzles, or the user's picture. Each has a file of its own, and `canvas` has what they share.

mod bold;
mod canvas;
mod classic;
mod mosaic;
mod own_picture;

use super::palette::Palette;
use super::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::book::options::{CoverDesign, CoverOptions};
use crate::scene::Picture;
use canvas::Canvas;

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
    match options.design {
        CoverDesign::Bold => bold::draw(&mut canvas),
        CoverDesign::Mosaic => mosaic::draw(&mut canvas),
        CoverDesign::Classic => classic::draw(&mut canvas),
    }
}
