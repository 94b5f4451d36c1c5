//! A tray of tiles as a picture.

use kurbo::{Point, RoundedRect};

use super::{GAP, Order, Push, Tiles};
use crate::puzzle::drawing::{self, Emphasis, Paint, Tray};
use crate::scene::{Colour, Pen, Picture, Sketch, Theme};

/// A cell's side, in label sizes.
const CELL: f64 = 1.9;
/// Lines are as thick as on a traffic board, whose cells are smaller.
const WEIGHT: f64 = 0.7;

pub(super) fn tile_colour(is_home: bool, theme: &Theme) -> Option<Colour> {
    theme.coloured_pieces.then_some(if is_home { theme.tile_in_place } else { theme.tile })
}

/// Around the middle of its cell.
fn square(half: f64) -> RoundedRect {
    RoundedRect::new(-half, -half, half, half, 0.14)
}

pub(super) fn draw(tiles: &Tiles, at: &Order, push: Option<&Push>, pen: Pen) -> Picture {
    let theme = pen.theme();
    let cell = (CELL * pen.label_size).max(pen.widest([(at.len() - 1).to_string().as_str()]) / 0.7);
    let mut tray = Tray::new(tiles.extent, cell);
    let floor = pen.symbol(format!("tile tray {:?}", (tiles.extent, cell)), || {
        let mut sketch = Sketch::new(cell);
        drawing::floor_and_rim(&mut sketch, tiles.extent, WEIGHT, theme);
        sketch.finish()
    });
    tray.sketch.stamp(Point::ZERO, floor);

    for ((place, &tile), &wanted) in
        tiles.extent.cells().zip(at).zip(&tiles.goal).filter(|((_, tile), _)| **tile != GAP)
    {
        let emphasis = Emphasis::of(tile, push.map(|push| push.tile));
        let colour = tile_colour(tile == wanted, theme);
        let paint = Paint::new(colour, emphasis, theme);
        let blank = pen.symbol(format!("blank tile {:?}", (colour, emphasis, cell)), || {
            let mut sketch = Sketch::new(cell);
            sketch.fill_and_stroke(square(0.445), paint.fill, paint.outline, paint.weight * WEIGHT);
            sketch.finish()
        });
        let number = pen.symbol(format!("tile {:?}", (tile, paint.lettering)), || {
            vec![pen.label(&tile.to_string(), paint.lettering).centred_on(Point::ZERO).into()]
        });
        tray.sketch.stamp(place.centre(), blank);
        tray.sketch.stamp(place.centre(), number);
    }

    if let Some(push) = push {
        let arrow = pen.symbol(format!("push {:?}", (push.direction, cell)), || {
            let mut sketch = Sketch::new(cell).transformed(push.direction.turning());
            sketch.dash(square(0.4), theme.ink, 0.06 * WEIGHT);
            drawing::arrow(
                &mut sketch,
                &[Point::new(-0.54, 0.0), Point::new(0.24, 0.0)],
                WEIGHT * 1.15,
                theme,
            );
            sketch.finish()
        });
        tray.sketch.stamp(tiles.cell_of(at, GAP).centre(), arrow);
    }
    tray.finish()
}
