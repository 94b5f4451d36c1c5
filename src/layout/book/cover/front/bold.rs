//! The `bold` design of a cover has one large puzzle, the *hero*, under a large title. A faint
//! pattern of sliding blocks runs over the whole cover.

use kurbo::{BezPath, Rect, Shape as _, Size};

use super::canvas::Canvas;
use crate::layout::book::cover::spread::Spread;
use crate::layout::book::showcase;
use crate::layout::boxes::place_in;
use crate::scene::Shape;

pub(super) fn draw(canvas: &mut Canvas) {
    let Canvas { spread, palette, book, .. } = *canvas;
    let unit = spread.unit;

    let pattern_colour = palette.ground.mixed(palette.ink, 0.06);
    canvas.cover.add(Shape::filled(herringbone(spread, unit * 2.5), pattern_colour));
    canvas.add_titles(spread.front_strip(0.0, 0.29), palette.ink, palette.accent);

    let hero_area = spread.front_strip(0.32, canvas.puzzles_bottom());
    let padding = Size::new(1.6, 1.6) * unit;
    let hero = showcase::hero(book, hero_area.size() - padding, unit);
    if !hero.items.is_empty() {
        let plate_size = hero.size + padding;
        place_in(canvas.cover, hero_area, palette.on_plate(hero, plate_size, unit * 0.9));
    }

    canvas.add_author(spread.front_strip(0.925, 1.0), palette.ink);
}

/// The outlines of blocks that tile a page in a herringbone pattern. Each covers two squares of a
/// grid whose squares have the side `cell`. The grid starts at the front, which so looks the same
/// whatever the width of the spine is.
fn herringbone(spread: &Spread, cell: f64) -> BezPath {
    let cells_in = |length: f64| (length / cell).ceil() as i32;
    let left = spread.front.x0;

    let mut path = BezPath::new();
    // Blocks that start one square outside the page reach into it.
    for row in -1..cells_in(spread.size.height) {
        for column in -cells_in(left) - 1..cells_in(spread.size.width - left) {
            // Of every four diagonals, one starts horizontal blocks and one vertical blocks. The
            // other two hold the second halves of those.
            let size = match (column - row).rem_euclid(4) {
                0 => Size::new(2.0 * cell, cell),
                3 => Size::new(cell, 2.0 * cell),
                _ => continue,
            };
            let corner = (left + f64::from(column) * cell, f64::from(row) * cell);
            let block = Rect::from_origin_size(corner, size).inset(-cell * 0.07);
            path.extend(block.to_rounded_rect(cell * 0.22).path_elements(0.1));
        }
    }
    path
}
