//! How a single sliding block looks: its colour, its symbol, and its form in a playset.
//!
//! Lengths are in cells, except for `cell_size`, which is the side of a cell in points. A symbol
//! has its origin at the top left corner of the piece's anchor, the first of its cells in reading
//! order.

use kurbo::{Circle, Point, Rect};

use super::model::{Blocks, Piece};
use crate::kinds::shared::{Emphasis, Paint, label_point, outline};
use crate::puzzle::Cell;
use crate::scene::{Colour, Pen, Sketch, Symbol, Theme};

/// The factor on line widths that makes them as thick as on a traffic board, whose cells are
/// smaller.
pub(super) const LINE_WEIGHT: f64 = 0.72;
/// The gap between a piece's outline and the border of its cells.
const INSET: f64 = 0.055;
const CORNER_RADIUS: f64 = 0.2;
/// The radius of the ring around the label of a piece that a goal wants.
const RING_RADIUS: f64 = 0.34;
/// The side of the blank field on a piece that is cut out.
const BLANK_FIELD_SIDE: f64 = 0.44;

/// The colour of the piece at `index`, or `None` where the theme does not colour it. Pieces that a
/// goal names have the goal's colour. The others have one colour for each shape.
pub(super) fn piece_colour(blocks: &Blocks, index: usize, theme: &Theme) -> Option<Colour> {
    let piece = &blocks.pieces[index];
    if piece.is_named {
        return Some(theme.kind_colour("goal-block"));
    }
    if !theme.coloured_pieces {
        return None;
    }

    // Shapes get their colours in the order in which they first appear.
    let mut shapes = Vec::new();
    for other in &blocks.pieces[..=index] {
        if !other.is_named && !shapes.contains(&&other.shape) {
            shapes.push(&other.shape);
        }
    }
    let shape_number = shapes.iter().position(|shape| **shape == piece.shape)?;
    Some(theme.spare_colour(shape_number))
}

/// A piece with its label on each of its parts, and with a ring around that if a goal wants the
/// piece.
pub(super) fn piece_symbol(
    piece: &Piece,
    colour: Option<Colour>,
    emphasis: Emphasis,
    cell_size: f64,
    pen: Pen,
) -> Symbol {
    let theme = pen.theme();
    pen.symbol(format!("block {:?}", (piece, colour, emphasis, cell_size)), || {
        let paint = piece_paint(piece, colour, emphasis, theme);
        let body = outline(&piece.shape, INSET, CORNER_RADIUS);
        let mut sketch = Sketch::new(cell_size);
        sketch.fill_and_stroke(body, paint.fill, paint.outline, paint.weight * LINE_WEIGHT);

        for part in piece.parts() {
            let label_at = label_point(&part);
            if piece.is_wanted {
                let ring = Circle::new(label_at, RING_RADIUS);
                sketch.fill_and_stroke(ring, theme.paper, theme.ink, 0.05 * LINE_WEIGHT);
            }
            if !piece.label.is_empty() {
                let lettering = if piece.is_wanted { theme.ink } else { paint.lettering };
                sketch.write(label_at, pen.label(&piece.label, lettering));
            }
        }
        sketch.finish()
    })
}

fn piece_paint(piece: &Piece, colour: Option<Colour>, emphasis: Emphasis, theme: &Theme) -> Paint {
    let paint = match colour {
        Some(colour) if piece.is_named => Paint::target(colour, emphasis, theme),
        _ => Paint::new(colour, emphasis, theme),
    };
    // A large piece in the colour of the floor would look like a gap.
    let ink_share = if paint.fill == theme.floor { 0.12 } else { 0.0 };
    Paint { fill: paint.fill.mixed(theme.ink, ink_share), ..paint }
}

/// The dashed outline that shows where a piece of this shape stops.
pub(super) fn ghost_symbol(shape: &[Cell], cell_size: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("ghost {:?}", (shape, cell_size)), || {
        let mut sketch = Sketch::new(cell_size);
        sketch.dash(
            outline(shape, INSET * 2.0, CORNER_RADIUS),
            pen.theme().ink,
            0.06 * LINE_WEIGHT,
        );
        sketch.finish()
    })
}

/// A piece for a playset, to be cut out of paper.
///
/// It is turned to a standard orientation and has a blank field in place of its label, so that one
/// cut-out serves for all pieces of its shape. A linked piece keeps its label, which is all that
/// shows which parts belong together once they are cut apart.
pub(super) fn cut_out_symbol(piece: &Piece, cell_size: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    let colour = if piece.is_named {
        Some(theme.kind_colour("goal-block"))
    } else {
        theme.coloured_pieces.then(|| theme.spare_colour(1))
    };
    if piece.is_linked() {
        return piece_symbol(piece, colour, Emphasis::Even, cell_size, pen);
    }

    let blank = Piece { label: String::new(), shape: standard_rotation(&piece.shape), ..*piece };
    pen.symbol(format!("cut out {:?}", (&blank, cell_size)), || {
        let mut sketch = Sketch::new(cell_size);
        sketch.stamp(Point::ZERO, piece_symbol(&blank, colour, Emphasis::Even, cell_size, pen));
        let field_size = (BLANK_FIELD_SIDE, BLANK_FIELD_SIDE);
        let field = Rect::from_center_size(label_point(&blank.shape), field_size);
        sketch.fill(field.to_rounded_rect(0.08), theme.paper);
        sketch.finish()
    })
}

/// The least of a shape's four rotations, which is the same whichever of them is given. It has the
/// longest stretch of cells at the start of its top row, so that a bar lies flat and can share a
/// row of the page with other pieces.
fn standard_rotation(shape: &[Cell]) -> Vec<Cell> {
    let mut least = shape.to_vec();
    let mut rotation = shape.to_vec();
    for _ in 0..3 {
        rotation = quarter_turn(&rotation);
        if rotation < least {
            least.clone_from(&rotation);
        }
    }
    least
}

/// A shape after a quarter turn clockwise, again as offsets from its first cell in reading order.
fn quarter_turn(shape: &[Cell]) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        shape.iter().map(|cell| Cell { row: cell.column, column: -cell.row }).collect();
    cells.sort_unstable();
    cells.iter().map(|cell| *cell - cells[0]).collect()
}
