//! In place of a design, the user's own picture can fill the front of a cover. The title and the
//! author are then set on bands across it, unless the picture has lettering of its own.

use super::canvas::Canvas;
use crate::scene::Artwork;

/// Fills the front and its bleed with the middle of a picture.
pub(super) fn draw(canvas: &mut Canvas, picture: &Artwork) {
    let area = canvas.spread.front_with_bleed();
    canvas.cover.place(area.origin(), picture.filling(area.size(), canvas.palette.ground));
}

/// Adds the titles and the author, each on a band of the background colour.
pub(super) fn add_lettering(canvas: &mut Canvas) {
    let Canvas { spread, palette, .. } = *canvas;

    let title_area = spread.front_strip(0.04, 0.24);
    let padding = spread.unit * 0.6;
    canvas.add_band(title_area.y0 - padding, title_area.y1 + padding, palette.ground);
    canvas.add_titles(title_area, palette.ink, palette.accent);

    if canvas.has_author() {
        let author_area = spread.front_strip(0.92, 1.0);
        canvas.add_band(author_area.y0, author_area.y1, palette.ground);
        canvas.add_author(author_area, palette.ink);
    }
}
