//! A tray of tiles as a picture.

use kurbo::{Point, RoundedRect, Vec2};

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use crate::kinds::shared::{BoardCanvas, Emphasis, Paint, drawing};
use crate::puzzle::{Draw, Playset, View};
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Sketch, Symbol, Theme};

/// A cell's side, in label sizes.
const CELL: f64 = 1.9;
/// Lines are as thick as on a traffic board, whose cells are smaller.
const WEIGHT: f64 = 0.7;

pub(super) fn tile_colour(is_home: bool, theme: &Theme) -> Option<Colour> {
    theme.coloured_pieces.then_some(if is_home {
        theme.own("tile-in-place")
    } else {
        theme.own("tile")
    })
}

/// Around the middle of its cell.
fn square(half: f64) -> RoundedRect {
    RoundedRect::new(-half, -half, half, half, 0.14)
}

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
            for symbol in tile(
                push.tile,
                from == self.cell_of(&self.goal, push.tile),
                Emphasis::Even,
                canvas.cell,
                pen,
            ) {
                canvas.tween(
                    symbol,
                    [from.centre(), from.moved(push.direction, 1).centre()],
                    0.0..1.0,
                );
            }
        }
        canvas.into_keyframe()
    }

    fn playset(&self, at: &Permutation, pen: Pen) -> Playset {
        let cell = cell_size(at, pen);
        let whole = |number| {
            pen.symbol(format!("whole tile {number} {cell}"), || {
                tile(number, false, Emphasis::Even, cell, pen)
                    .map(|part| Item::Stamp(Vec2::ZERO, part))
                    .into()
            })
        };
        Playset::of_shared(
            cell,
            [floor(self, cell, pen)].into_iter().chain((1..at.len() as Tile).map(whole)),
        )
    }
}

fn cell_size(order: &Permutation, pen: Pen) -> f64 {
    (CELL * pen.label_size).max(pen.widest([(order.len() - 1).to_string().as_str()]) / 0.7)
}

fn floor(tiles: &Tiles, cell: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("tile tray {:?}", (tiles.extent, cell)), || {
        let mut sketch = Sketch::new(cell);
        drawing::floor_and_rim(&mut sketch, tiles.extent, WEIGHT, pen.theme());
        sketch.finish()
    })
}

/// The blank and its number, apart so that a file holds few symbols.
fn tile(number: Tile, is_home: bool, emphasis: Emphasis, cell: f64, pen: Pen) -> [Symbol; 2] {
    let colour = tile_colour(is_home, pen.theme());
    let paint = Paint::new(colour, emphasis, pen.theme());
    let blank = pen.symbol(format!("blank tile {:?}", (colour, emphasis, cell)), || {
        let mut sketch = Sketch::new(cell);
        sketch.fill_and_stroke(square(0.445), paint.fill, paint.outline, paint.weight * WEIGHT);
        sketch.finish()
    });
    let label =
        || vec![pen.label(&number.to_string(), paint.lettering).centred_on(Point::ZERO).into()];
    [blank, pen.symbol(format!("tile {:?}", (number, paint.lettering)), label)]
}

pub(super) fn draw(tiles: &Tiles, at: &Permutation, push: Option<&Push>, pen: Pen) -> BoardCanvas {
    let (theme, cell) = (pen.theme(), cell_size(at, pen));
    let mut canvas = BoardCanvas::new(tiles.extent, cell);
    canvas.sketch.stamp(Point::ZERO, floor(tiles, cell, pen));
    for ((place, &number), &wanted) in
        tiles.extent.cells().zip(at).zip(&tiles.goal).filter(|((_, number), _)| **number != GAP)
    {
        for symbol in tile(
            number,
            number == wanted,
            Emphasis::of(number, push.map(|push| push.tile)),
            cell,
            pen,
        ) {
            canvas.sketch.stamp_tagged(number.into(), place.centre(), symbol);
        }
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
        canvas.sketch.stamp(tiles.cell_of(at, GAP).centre(), arrow);
    }
    canvas
}
