//! The user's own picture can be the back of every card.

use super::face::FaceStyle;
use crate::message::Warning;
use crate::scene::{Artwork, Item, Picture};

/// The resolution that card printers ask for, in dots per inch.
pub(super) const CARD_PRINTER_DPI: u32 = 300;

/// Fills all of a face that may have colour with the middle of a picture.
pub(super) fn back(face: &FaceStyle, picture: &Artwork) -> Picture {
    let area = face.backdrop.area;
    let dpi = picture.dpi_when_filling(area.size()).round();
    if dpi < f64::from(CARD_PRINTER_DPI) {
        face.style.warn(Warning::CoarseBack(dpi));
    }

    let image = picture.filling(area.size(), face.style.theme().paper);
    let mut back = Picture::new(face.room);
    back.add(face.backdrop.showing(vec![Item::Group(area.origin().to_vec2(), image.items)]));
    back
}
