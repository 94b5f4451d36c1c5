//! The `mosaic` design of a cover is a grid of *tiles*, each of which shows one puzzle. One row of
//! tiles lies above a band with the title, and the others below it.

use kurbo::{Rect, Size};

use super::bold;
use super::canvas::Canvas;
use crate::layout::book::cover::palette::in_a_row;
use crate::layout::book::showcase;
use crate::layout::boxes::{centred_across, gap, length_of_each, stack};
use crate::message::Warning;
use crate::scene::Picture;

/// The share of the front's height that the tiles may take.
const TILES_HEIGHT_SHARE: f64 = 0.7;

/// Draws the mosaic. If too few puzzles are legible on tiles, it warns and draws the `bold` design.
pub(super) fn draw(canvas: &mut Canvas) {
    let area = canvas.spread.front_strip(0.0, 1.0);
    let space = canvas.spread.unit * 0.55;
    let Some(mut rows) = fullest_grid(canvas, area.size(), space) else {
        canvas.book.style.warn(Warning::NoMosaic);
        bold::draw(canvas);
        return;
    };

    let above = rows.remove(0);
    let mut spaced_rows = Vec::new();
    for row in rows {
        if !spaced_rows.is_empty() {
            spaced_rows.push(gap(space));
        }
        spaced_rows.push(row);
    }
    let below = stack(spaced_rows);

    let band = Rect {
        y0: area.y0 + above.size.height + space * 1.4,
        y1: area.y1 - below.size.height - space * 1.4,
        ..area
    };
    canvas.cover.place(area.origin(), above);
    canvas.cover.place((area.x0, area.y1 - below.size.height), below);
    add_title_band(canvas, band);
}

/// The rows of the grid that suits the shape of the front, or else of a grid with fewer and larger
/// tiles. It gives `None` if the book's puzzles can fill none of them.
fn fullest_grid(canvas: &Canvas, area: Size, space: f64) -> Option<Vec<Picture>> {
    let puzzle_count = canvas.book.entries().count();
    let is_landscape = area.width > area.height * 1.1;
    let is_portrait = area.height > area.width * 1.15;

    let most_columns = if is_landscape { 5 } else { 3 };
    let columns = puzzle_count.div_ceil(2).min(most_columns);
    let rows = if is_portrait && puzzle_count >= 3 * columns { 3 } else { 2 };

    let grids = [(columns, rows), (columns, 2), (2, 2)];
    grids.into_iter().find_map(|(columns, rows)| tile_rows(canvas, columns, rows, area, space))
}

/// Sets a grid of tiles as rows, if there is a legible puzzle for every tile.
fn tile_rows(
    canvas: &Canvas,
    columns: usize,
    rows: usize,
    area: Size,
    space: f64,
) -> Option<Vec<Picture>> {
    let width = length_of_each(columns, area.width, space);
    let height = length_of_each(rows, area.height * TILES_HEIGHT_SHARE, space);
    // A tile stays roughly square.
    let tile = Size::new(width.min(height * 1.3), height.min(width * 1.2));

    let boards = showcase::spread(canvas.book, rows * columns, tile - Size::new(space, space));
    if boards.len() != rows * columns {
        return None;
    }

    let mut tiles =
        boards.into_iter().map(|(board, _)| canvas.palette.on_plate(board, tile, space * 0.8));
    let mut tile_rows = Vec::new();
    for _ in 0..rows {
        let row = in_a_row(tiles.by_ref().take(columns), space);
        tile_rows.push(centred_across(row, area.width));
    }
    Some(tile_rows)
}

/// Adds the band with the title and the subtitle, and the author at its foot.
fn add_title_band(canvas: &mut Canvas, band: Rect) {
    let palette = canvas.palette;
    canvas.add_band(band.y0, band.y1, palette.band);

    let text_area = band.inflate(0.0, -band.height() * 0.07);
    let author_height = if canvas.has_author() { text_area.height() * 0.2 } else { 0.0 };
    let author_top = text_area.y1 - author_height;
    let subtitle_ink = if palette.band.is_light() { palette.band_ink } else { palette.ground };
    canvas.add_titles(Rect { y1: author_top, ..text_area }, palette.band_ink, subtitle_ink);
    canvas.add_author(Rect { y0: author_top, ..text_area }, palette.band_ink);
}
