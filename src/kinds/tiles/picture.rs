//! Draws a board of tiles, as a diagram, a keyframe of an animation or a set of pieces to cut out.
//!
//! Lengths are in cells unless they say otherwise. Each part that repeats is a *symbol*, which a
//! file holds once and stamps many times. A symbol's name must tell apart all that affects its
//! look.

use kurbo::{Point, RoundedRect, Vec2};

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use crate::kinds::shared::{BoardCanvas, Emphasis, Paint, drawing};
use crate::puzzle::{Direction, Draw, Playset, View};
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Sketch, Symbol, Theme};

/// The usual side of a cell, as a multiple of the size of a label.
const CELL_PER_LABEL_SIZE: f64 = 1.9;

/// A cell grows where its highest number would take more than this share of its width.
const MAX_LABEL_SHARE: f64 = 0.7;

/// The scale of line widths, which makes lines as thick as on a traffic board with its smaller
/// cells.
const LINE_SCALE: f64 = 0.7;

const TILE_HALF_SIDE: f64 = 0.445;
const CORNER_RADIUS: f64 = 0.14;

/// The dashed square that shows where a tile will stop.
const DESTINATION_HALF_SIDE: f64 = 0.4;
const DESTINATION_LINE_WIDTH: f64 = 0.06;

/// The tail and the tip of the arrow of a push to the right, from the centre of the gap.
const ARROW_POINTS: [Point; 2] = [Point::new(-0.54, 0.0), Point::new(0.24, 0.0)];
const ARROW_SCALE: f64 = LINE_SCALE * 1.15;

impl Draw for Tiles {
    fn picture(&self, at: &Permutation, view: View<'_, Push>, pen: Pen) -> Picture {
        draw(self, at, view.shown(), pen).finish()
    }

    fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        Some(draw(self, &self.goal, None, pen).finish())
    }

    fn keyframe(&self, at: &Permutation, view: View<'_, Push>, pen: Pen) -> Keyframe {
        let mut canvas = draw(self, at, None, pen);
        if let Some(push) = view.shown() {
            let from = self.cell_of(at, push.tile);
            let path = [from.centre(), from.moved(push.direction, 1).centre()];
            let is_home = from == self.cell_of(&self.goal, push.tile);
            for symbol in tile_symbols(push.tile, is_home, Emphasis::Even, canvas.cell, pen) {
                canvas.tween(symbol, path, 0.0..1.0);
            }
        }
        canvas.into_keyframe()
    }

    fn playset(&self, at: &Permutation, pen: Pen) -> Playset {
        let cell = cell_size(at, pen);
        let tiles = (1..at.len() as Tile).map(|tile| whole_tile_symbol(tile, cell, pen));
        Playset::of_shared(cell, [floor_symbol(self, cell, pen)].into_iter().chain(tiles))
    }
}

/// Draws the position `at`. If there is a `push`, its tile stands out, and an arrow shows its way.
pub(super) fn draw(tiles: &Tiles, at: &Permutation, push: Option<&Push>, pen: Pen) -> BoardCanvas {
    let cell = cell_size(at, pen);
    let mut canvas = BoardCanvas::new(tiles.extent, cell);
    canvas.sketch.stamp(Point::ZERO, floor_symbol(tiles, cell, pen));

    let moving_tile = push.map(|push| push.tile);
    for (place, &tile) in at.iter().enumerate() {
        if tile == GAP {
            continue;
        }
        let centre = tiles.extent.cell(place).centre();
        let is_home = tile == tiles.goal[place];
        for symbol in tile_symbols(tile, is_home, Emphasis::of(tile, moving_tile), cell, pen) {
            canvas.sketch.stamp_tagged(tile.into(), centre, symbol);
        }
    }

    if let Some(push) = push {
        let gap_centre = tiles.cell_of(at, GAP).centre();
        canvas.sketch.stamp(gap_centre, push_symbol(push.direction, cell, pen));
    }
    canvas
}

/// Returns the colour of a tile, or `None` in a theme whose pieces have no colours.
pub(super) fn tile_colour(is_home: bool, theme: &Theme) -> Option<Colour> {
    let name = if is_home { "tile-in-place" } else { "tile" };
    theme.coloured_pieces.then_some(theme.kind_colour(name))
}

/// Returns the side of a cell, in points.
fn cell_size(order: &Permutation, pen: Pen) -> f64 {
    let highest_tile = (order.len() - 1).to_string();
    let usual = CELL_PER_LABEL_SIZE * pen.label_size;
    usual.max(pen.widest([highest_tile.as_str()]) / MAX_LABEL_SHARE)
}

/// Returns a square with rounded corners, centred on the origin.
fn rounded_square(half_side: f64) -> RoundedRect {
    RoundedRect::new(-half_side, -half_side, half_side, half_side, CORNER_RADIUS)
}

/// Returns the empty board. `cell` is the side of a cell in points.
fn floor_symbol(tiles: &Tiles, cell: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("tile tray {:?}", (tiles.extent, cell)), || {
        let mut sketch = Sketch::new(cell);
        drawing::floor_and_rim(&mut sketch, tiles.extent, LINE_SCALE, pen.theme());
        sketch.finish()
    })
}

/// Returns a tile as two symbols, its blank and its number. They are apart so that a file needs no
/// symbol for each combination of the two.
fn tile_symbols(tile: Tile, is_home: bool, emphasis: Emphasis, cell: f64, pen: Pen) -> [Symbol; 2] {
    let colour = tile_colour(is_home, pen.theme());
    let paint = Paint::new(colour, emphasis, pen.theme());

    let blank = pen.symbol(format!("blank tile {:?}", (colour, emphasis, cell)), || {
        let mut sketch = Sketch::new(cell);
        let shape = rounded_square(TILE_HALF_SIDE);
        sketch.fill_and_stroke(shape, paint.fill, paint.outline, paint.weight * LINE_SCALE);
        sketch.finish()
    });
    let number = pen.symbol(format!("tile {:?}", (tile, paint.lettering)), || {
        vec![pen.label(&tile.to_string(), paint.lettering).centred_on(Point::ZERO).into()]
    });
    [blank, number]
}

/// Returns a tile with its number as one symbol, for a piece to cut out.
fn whole_tile_symbol(tile: Tile, cell: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("whole tile {tile} {cell}"), || {
        let is_home = false;
        let parts = tile_symbols(tile, is_home, Emphasis::Even, cell, pen);
        parts.map(|part| Item::Stamp(Vec2::ZERO, part)).into()
    })
}

/// Returns the marks of a push, to be stamped on the gap: a dashed square, and an arrow into it.
fn push_symbol(direction: Direction, cell: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    pen.symbol(format!("push {:?}", (direction, cell)), || {
        let mut sketch = Sketch::new(cell).transformed(direction.turning());
        let destination = rounded_square(DESTINATION_HALF_SIDE);
        sketch.dash(destination, theme.ink, DESTINATION_LINE_WIDTH * LINE_SCALE);
        drawing::arrow(&mut sketch, &ARROW_POINTS, ARROW_SCALE, theme);
        sketch.finish()
    })
}
