//! How a single sliding block looks: its colour, its symbol, and its form in a playset.
//!
//! Lengths are in cells, except for `cell_size`, which is the side of a cell in points. A symbol
//! has its origin at the top left corner of the piece's anchor, the first of its cells in reading
//! order.

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};

use super::model::{Blocks, Piece};
use crate::kinds::shared::{
    Emphasis, Finish, KindArt, Livery, SHADOW_OFFSET, label_point, outline, turn_of,
};
use crate::puzzle::{Cell, Direction};
use crate::scene::{
    ArtSet, Colour, Figure, Forms, Item, Pen, Pose, Sketch, Symbol, Theme, five_pointed_star,
};

/// The least side of a cell, as a multiple of the size of the labels.
pub(super) const LEAST_CELL_SIZE: f64 = 1.8;
/// The factor on line widths that makes them as thick as on a traffic board, whose cells are
/// smaller.
pub(super) const LINE_WEIGHT: f64 = 0.72;
/// The gap between a piece's outline and the border of its cells.
const INSET: f64 = 0.045;
const CORNER_RADIUS: f64 = 0.16;
/// The width of the darker edge around a piece's face.
const BEVEL: f64 = 0.06;
/// The radius of the star that a wanted piece has in place of a label.
const STAR_RADIUS: f64 = 0.32;
/// The side of the blank field on a piece that is cut out.
const BLANK_FIELD_SIDE: f64 = 0.34;

/// The art as it applies to sliding blocks.
pub(super) fn blocks_art(theme: &Theme) -> KindArt<'_> {
    KindArt::new(theme, |set| !set.block.is_empty())
}

/// The colour of the piece at `index`, or `None` where the theme does not colour it. Pieces that a
/// goal names have the goal's colour. The others have one colour for each shape.
pub(super) fn piece_colour(blocks: &Blocks, index: usize, theme: &Theme) -> Option<Colour> {
    let piece = &blocks.pieces[index];
    if piece.is_named {
        return Some(goal_colour(theme));
    }

    // Shapes get their colours in the order in which they first appear.
    let mut shapes = Vec::new();
    for other in &blocks.pieces[..=index] {
        if !other.is_named && !shapes.contains(&&other.shape) {
            shapes.push(&other.shape);
        }
    }
    shape_colour(shapes.iter().position(|shape| **shape == piece.shape)?, theme)
}

/// The colour of the pieces that a goal names, and of gates.
pub(super) fn goal_colour(theme: &Theme) -> Colour {
    let of_art = blocks_art(theme).palette().and_then(|palette| palette.target);
    of_art.unwrap_or(theme.kind_colour("goal-block"))
}

/// The colour of the pieces that have the nth shape, if the theme colours them.
pub(super) fn shape_colour(nth: usize, theme: &Theme) -> Option<Colour> {
    let of_art =
        blocks_art(theme).palette().and_then(|palette| ArtSet::in_turn(&palette.block, nth));
    theme.coloured_pieces.then(|| of_art.copied().unwrap_or(theme.spare_colour(nth)))
}

/// Everything that decides how a piece looks.
#[derive(Debug, Clone, Copy)]
pub(super) struct BlockArt<'a> {
    pub piece: &'a Piece,
    pub colour: Option<Colour>,
    pub emphasis: Emphasis,
    /// Whether the tray is so small that the piece has no detail.
    pub is_plain: bool,
    /// Whether the piece stands on a floor, on which it may cast a shadow.
    pub is_on_floor: bool,
    pub cell_size: f64,
}

impl<'a> BlockArt<'a> {
    /// A piece in full detail that stands in no tray.
    pub fn loose(piece: &'a Piece, colour: Option<Colour>, cell_size: f64) -> Self {
        let emphasis = Emphasis::Even;
        Self { piece, colour, emphasis, is_plain: false, is_on_floor: false, cell_size }
    }

    /// The piece with its label on each of its parts, and with a ring around that if a goal wants
    /// the piece.
    pub fn symbol(self, pen: Pen) -> Symbol {
        let Self { piece, colour, emphasis, is_plain, is_on_floor, cell_size } = self;
        let Piece { label, shape, is_named, is_wanted } = piece;
        let looks = (colour, emphasis, is_plain, is_on_floor, cell_size.to_bits());
        pen.symbol(("block", label, shape, is_named, is_wanted, looks), || self.draw(pen))
    }

    fn draw(self, pen: Pen) -> Vec<Item> {
        let art = blocks_art(pen.theme());
        let piece = self.piece;
        let pattern = art.set().and_then(|set| ArtSet::in_turn(&set.block, turn_of(&piece.label)));
        let finish = self.finish(pattern, art);
        let body = outline(&piece.shape, INSET, CORNER_RADIUS);

        let mut sketch = Sketch::new(self.cell_size);
        let mut label_ground = Some(finish.paint.fill);
        if self.is_plain {
            finish.draw_plain(&mut sketch, body, LINE_WEIGHT);
        } else {
            if let Some(shadow) = art.shadow().filter(|_| self.is_on_floor) {
                let offset = Vec2::from(SHADOW_OFFSET) * LINE_WEIGHT;
                sketch.fill(Affine::translate(offset) * &body, shadow);
            }
            let face = outline(&piece.shape, INSET + BEVEL, CORNER_RADIUS - BEVEL);
            finish.draw_bevelled(&mut sketch, body, &face, LINE_WEIGHT);
            if let Some(figure) = pattern.map(|forms| art.figure(forms)) {
                self.draw_pattern(&mut sketch, face, figure, &finish);
                // Only a pattern in the piece's own colour is sure to be a good ground for a label.
                label_ground = label_ground.filter(|_| figure.keys.is_recoloured);
            }
        }

        for part in piece.parts() {
            let middle = label_point(&part);
            if pen.shows_labels && (piece.is_wanted || !piece.label.is_empty()) {
                let label = pen.label(&piece.label, Colour::BLACK);
                finish.write_label(&mut sketch, middle, label, label_ground, piece.is_wanted);
            } else if piece.is_wanted {
                sketch.fill(star(middle), finish.paint.lettering);
            }
        }
        sketch.finish()
    }

    fn finish<'t>(self, pattern: Option<&Forms>, art: KindArt<'t>) -> Finish<'t> {
        let is_target = self.piece.is_named;
        let colour = self.colour.map(|it| art.colour_of(pattern.filter(|_| !is_target), it));
        let mut finish =
            Finish::new(Livery { is_target, ..Livery::new(colour, self.emphasis) }, art);
        // A large piece in the colour of the floor would look like a gap.
        if finish.paint.fill == art.floor() {
            finish.paint.fill = finish.paint.fill.mixed(art.theme.ink, 0.12);
            finish.colouring.body = Some(finish.paint.fill);
        }
        finish
    }

    /// Repeats a figure over the face, in rows that run along the piece's longer side.
    fn draw_pattern(self, sketch: &mut Sketch, face: BezPath, figure: &Figure, finish: &Finish) {
        let cells = face.bounding_box().expand();
        let along = if cells.height() > cells.width() { Direction::Down } else { Direction::Right };
        let area = along.turning().inverse().transform_rect_bbox(cells);
        let size = figure.size();

        let pose = Pose::new(along.turning().then_scale(self.cell_size));
        let copy = Symbol::new(figure.items(pose, &finish.colouring));
        let mut copies = sketch.blank();
        for row in 0..(area.height() / size.height).ceil() as usize {
            // Each piece and each row starts at another place in the figure.
            let start = (turn_of(&self.piece.label) + row) % figure.length();
            for column in 0..((area.width() + start as f64) / size.width).ceil() as usize {
                let x = area.x0 - start as f64 + (column as f64 + 0.5) * size.width;
                let y = area.y0 + (row as f64 + 0.5) * size.height;
                copies.stamp(along.turning() * Point::new(x, y), copy.clone());
            }
        }
        sketch.clip(face, copies.finish());
    }
}

/// A star with five points, one of which is upwards.
fn star(middle: Point) -> BezPath {
    five_pointed_star(middle, STAR_RADIUS, 0.45)
}

/// The dashed outline that shows where a piece of this shape stops.
pub(super) fn ghost_symbol(shape: &[Cell], cell_size: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("ghost {:?}", (shape, cell_size)), || {
        let mut sketch = Sketch::new(cell_size);
        sketch.dash(
            outline(shape, INSET * 2.0, CORNER_RADIUS),
            blocks_art(pen.theme()).ink_on_floor(),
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
    let colour = if piece.is_named { Some(goal_colour(theme)) } else { shape_colour(1, theme) };
    if piece.is_linked() {
        return BlockArt::loose(piece, colour, cell_size).symbol(pen);
    }

    let blank = Piece { label: String::new(), shape: standard_rotation(&piece.shape), ..*piece };
    pen.symbol(format!("cut out {:?}", (&blank, cell_size)), || {
        let mut sketch = Sketch::new(cell_size);
        sketch.stamp(Point::ZERO, BlockArt::loose(&blank, colour, cell_size).symbol(pen));
        let field_size = (BLANK_FIELD_SIDE, BLANK_FIELD_SIDE);
        let field = Rect::from_center_size(label_point(&blank.shape), field_size);
        sketch.fill(field.to_rounded_rect(0.08), theme.paper);
        sketch.finish()
    })
}

/// The least of a shape's four rotations, which is the same whichever of them is given. It has the
/// longest stretch of cells at the start of its top row, so that a bar lies flat and can share a
/// row of the page with other pieces.
pub(super) fn standard_rotation(shape: &[Cell]) -> Vec<Cell> {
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
