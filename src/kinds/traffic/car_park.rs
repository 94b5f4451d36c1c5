//! Draws the parts of a traffic board that never move: the floor, the walls, the rim with its gap,
//! and the sign in that gap. Lengths are in cells, except that `cell` is a cell's side in points.

use kurbo::{Affine, Insets, Point, Rect};

use super::model::Traffic;
use crate::kinds::shared::{RIM, drawing, polygon, polyline};
use crate::puzzle::{Cell, Direction};
use crate::scene::{Colour, Item, Sketch, Theme};

/// How far the picture reaches past the floor on the side of the exit.
const EXIT_MARGIN: f64 = 0.82;

/// How far past the floor the tip of the exit sign lies, and the nose of a car that leaves.
pub(super) const EXIT_OVERHANG: f64 = EXIT_MARGIN - 0.02;

/// The room around the floor, which is larger on the side of the exit.
pub(super) fn margins(exit: Direction) -> Insets {
    let margin = |side| if side == exit { EXIT_MARGIN } else { RIM };
    Insets::new(
        margin(Direction::Left),
        margin(Direction::Up),
        margin(Direction::Right),
        margin(Direction::Down),
    )
}

/// The middle of the exit, on the edge of the floor.
pub(super) fn exit_point(traffic: &Traffic) -> Point {
    let target = traffic.targets().next().expect("a level has a target");
    let last_cell = target.nose(traffic.exit_offset(target), traffic.exit);
    last_cell.centre() + traffic.exit.vector() * 0.5
}

/// Draws the floor with these walls, and the rim with a gap at the exit.
pub(super) fn draw(traffic: &Traffic, walls: &[Cell], cell: f64, theme: &Theme) -> Vec<Item> {
    let mut sketch = Sketch::new(cell);
    drawing::floor_and_rim(&mut sketch, traffic.extent, 1.0, theme);
    drawing::walls(&mut sketch, walls, 1.0, theme);

    // From here on the exit is at the origin, and leads to the right.
    let to_exit = Affine::translate(exit_point(traffic).to_vec2()) * traffic.exit.turning();
    let mut sketch = sketch.transformed(to_exit);

    // A patch of floor covers the rim, and a kerb leads out on either side of it.
    sketch.fill(Rect::new(-0.01, -0.56, 0.5, 0.56), theme.floor);
    let weight = drawing::rim_weight(theme);
    for side in [-1.0, 1.0] {
        let y = side * (0.52 + weight / 2.0);
        let kerb = polyline([(0.02 + weight / 2.0, y), (0.5, y)]);
        sketch.stroke(kerb, theme.rim, weight);
    }
    sketch.finish()
}

/// Draws the sign for an exit at the origin: a broad arrow, unlike the thin arrows of moves.
pub(super) fn exit_sign(exit: Direction, cell: f64, colour: Colour) -> Vec<Item> {
    let outline = [
        (0.08, 0.13),
        (0.36, 0.13),
        (0.36, 0.34),
        (EXIT_OVERHANG, 0.0),
        (0.36, -0.34),
        (0.36, -0.13),
        (0.08, -0.13),
    ];
    let mut sketch = Sketch::new(cell).transformed(exit.turning());
    sketch.fill(polygon(outline), colour);
    sketch.finish()
}
