//! Draws a board of tiles, as a diagram, a keyframe of an animation or a set of pieces to cut out.
//! `tile_art.rs` draws a single tile.
//!
//! Lengths are in cells unless they say otherwise. Each part that repeats is a *symbol*, which a
//! file holds once and stamps many times. A symbol's name must tell apart all that affects its
//! look.

use kurbo::{ParamCurve, Point, QuadBez, Rect, Vec2};

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use super::tile_art::{LINE_SCALE, TileArt, rounded_square, tiles_art};
use crate::kinds::shared::{Board, BoardCanvas, Emphasis, Track, drawing};
use crate::puzzle::{Callout, Cell, Direction, Draw, Extent, Playset, RulePicture, View};
use crate::scene::{Item, Keyframe, Pen, Picture, Sketch, Symbol};

/// The usual side of a cell, as a multiple of the size of a label.
const CELL_PER_LABEL_SIZE: f64 = 1.9;

/// A cell grows where its highest number would take more than this share of its width.
const MAX_LABEL_SHARE: f64 = 0.7;

/// The dashed square that shows where a tile will stop.
const DESTINATION_HALF_SIDE: f64 = 0.4;
const DESTINATION_LINE_WIDTH: f64 = 0.06;

/// The tail and the tip of the arrow of a push to the right, from the centre of the gap.
const ARROW_POINTS: [Point; 2] = [Point::new(-0.54, 0.0), Point::new(0.24, 0.0)];
const ARROW_SCALE: f64 = LINE_SCALE * 1.15;

const MOST_SPECIMENS: usize = 4;

/// How many times as wide as high the picture of a rule is.
const RULE_PICTURE_SHAPE: f64 = 2.5;

impl Draw for Tiles {
    fn picture(&self, at: &Permutation, view: View<'_, Push>, pen: Pen) -> Picture {
        draw(self, at, view.shown(), pen).finish()
    }

    fn picture_after(&self, before: &Permutation, push: &Push, pen: Pen) -> Picture {
        let swap = |tile| match tile {
            GAP => push.tile,
            _ if tile == push.tile => GAP,
            _ => tile,
        };
        let after: Permutation = before.iter().copied().map(swap).collect();
        let emphasis = |tile| if tile == push.tile { Emphasis::Moving } else { Emphasis::Even };
        let mut canvas = draw_tiles(self, &after, emphasis, pen);

        let gap = self.cell_of(&after, GAP).centre();
        let half_way = push.direction.vector() * 0.5;
        let ink = tiles_art(pen.theme()).ink_on_floor();
        Track::Travelled.draw(
            &mut canvas.sketch,
            &[gap - half_way, gap + half_way],
            ARROW_SCALE,
            ink,
        );
        canvas.finish()
    }

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        let art = TileArt::new(self, cell_size(&self.goal, pen), pen).loose();
        let tiles = (1..self.goal.len() as Tile).take(MOST_SPECIMENS);
        tiles.map(|tile| Playset::picture_of(&whole_tile_symbol(tile, art, pen))).collect()
    }

    fn legend(&self, at: &Permutation, pen: Pen) -> Vec<Callout> {
        let canvas = draw(self, at, None, pen);
        let callout = |name, cell: Cell| {
            let size = Vec2::new(1.0, 1.0) * 2.0 * DESTINATION_HALF_SIDE * canvas.cell;
            let middle = canvas.sketch.in_points(cell.centre());
            // Only the top of the cell is pointed at, so that the line passes over no number.
            let area = Rect::from_center_size(middle, size.to_size());
            Callout { name, area: Rect { y1: area.y0 + area.height() * 0.25, ..area } }
        };

        // The tile is in another row than the gap, so that the lines that point at them stay apart.
        let gap = self.cell_of(at, GAP);
        let tile =
            self.extent.cells().filter(|cell| *cell != gap).min_by_key(|cell| cell.row == gap.row);
        tile.map(|tile| callout("tile", tile)).into_iter().chain([callout("gap", gap)]).collect()
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        let extent = Extent { rows: 2, columns: 3 };
        let order = vec![1, 2, GAP, 3, 4, 5];
        let example = Tiles { extent, notation: self.notation, goal: vec![1, 2, 3, 4, 5, GAP] };
        let rule = |name, moving: Tile, track: Track, points: &[Point]| {
            let emphasis = |tile| Emphasis::of(tile, Some(moving));
            let mut canvas = draw_tiles(&example, &order, emphasis, pen);
            track.draw(
                &mut canvas.sketch,
                points,
                ARROW_SCALE,
                tiles_art(pen.theme()).ink_on_floor(),
            );
            let mut picture = canvas.finish();
            picture.size.width = picture.size.height * RULE_PICTURE_SHAPE;
            RulePicture { name, picture, is_allowed: track == Track::Onward }
        };

        let leap = QuadBez::new((0.9, 0.26), (1.8, -0.12), (2.7, 0.5));
        let leap: Vec<Point> = (0..=8).map(|eighths| leap.eval(f64::from(eighths) / 8.0)).collect();
        vec![
            rule("slide", 2, Track::Onward, &[Point::new(1.95, 0.5), Point::new(2.85, 0.5)]),
            rule("diagonal", 4, Track::Barred, &[Point::new(1.92, 1.08), Point::new(2.8, 0.2)]),
            rule("lift", 1, Track::Barred, &leap),
        ]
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
            let art = TileArt::new(self, canvas.cell, pen);
            for symbol in art.symbols(push.tile, is_home, Emphasis::Even) {
                canvas.tween(symbol, path, 0.0..1.0);
            }
        }
        canvas.into_keyframe()
    }

    fn playset(&self, at: &Permutation, pen: Pen) -> Playset {
        let art = TileArt::new(self, cell_size(at, pen), pen).loose();
        let tiles = (1..at.len() as Tile).map(|tile| whole_tile_symbol(tile, art, pen));
        Playset::of_shared(art.cell, [floor_symbol(self, art, pen)].into_iter().chain(tiles))
    }
}

/// Draws the position `at`. If there is a `push`, its tile stands out, and an arrow shows its way.
pub(super) fn draw(tiles: &Tiles, at: &Permutation, push: Option<&Push>, pen: Pen) -> BoardCanvas {
    let moving_tile = push.map(|push| push.tile);
    let mut canvas = draw_tiles(tiles, at, |tile| Emphasis::of(tile, moving_tile), pen);
    if let Some(push) = push {
        let gap_centre = tiles.cell_of(at, GAP).centre();
        canvas.sketch.stamp(gap_centre, push_symbol(push.direction, canvas.cell, pen));
    }
    canvas
}

fn draw_tiles(
    tiles: &Tiles,
    at: &Permutation,
    emphasis: impl Fn(Tile) -> Emphasis,
    pen: Pen,
) -> BoardCanvas {
    let art = TileArt::new(tiles, cell_size(at, pen), pen);
    let mut canvas = BoardCanvas::with_margins(tiles.extent, art.cell, board(tiles, pen).margins());
    canvas.sketch.stamp(Point::ZERO, floor_symbol(tiles, art, pen));

    for (place, &tile) in at.iter().enumerate().filter(|(_, tile)| **tile != GAP) {
        let centre = tiles.extent.cell(place).centre();
        for symbol in art.symbols(tile, tile == tiles.goal[place], emphasis(tile)) {
            canvas.sketch.stamp_tagged(tile.into(), centre, symbol);
        }
    }
    canvas
}

/// Returns the side of a cell, in points.
fn cell_size(order: &Permutation, pen: Pen) -> f64 {
    let highest_tile = (order.len() - 1).to_string();
    let usual = CELL_PER_LABEL_SIZE * pen.label_size;
    usual.max(pen.widest([highest_tile.as_str()]) / MAX_LABEL_SHARE)
}

fn board<'a>(tiles: &Tiles, pen: Pen<'a>) -> Board<'a> {
    Board::closed(tiles.extent, LINE_SCALE, tiles_art(pen.theme()))
}

/// Returns the empty board.
fn floor_symbol(tiles: &Tiles, art: TileArt, pen: Pen) -> Symbol {
    let extent = (tiles.extent.rows, tiles.extent.columns);
    pen.symbol(("tile tray", extent, art.is_plain, art.cell.to_bits()), || {
        let mut sketch = Sketch::new(art.cell);
        board(tiles, pen).draw(&mut sketch, &[], art.is_plain);
        sketch.finish()
    })
}

/// Returns a tile with its number as one symbol, for a piece that lies loose.
fn whole_tile_symbol(tile: Tile, art: TileArt, pen: Pen) -> Symbol {
    let is_home = false;
    let parts = art.symbols(tile, is_home, Emphasis::Even);
    pen.symbol(("whole tile", &parts), || {
        parts.clone().map(|part| Item::Stamp(Vec2::ZERO, part)).into()
    })
}

/// Returns the marks of a push, to be stamped on the gap: a dashed square, and an arrow into it.
fn push_symbol(direction: Direction, cell: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    pen.symbol(("push", direction, cell.to_bits()), || {
        let mut sketch = Sketch::new(cell).transformed(direction.turning());
        let destination = rounded_square(DESTINATION_HALF_SIDE);
        sketch.dash(
            destination,
            tiles_art(theme).ink_on_floor(),
            DESTINATION_LINE_WIDTH * LINE_SCALE,
        );
        drawing::arrow(&mut sketch, &ARROW_POINTS, ARROW_SCALE, theme);
        sketch.finish()
    })
}
