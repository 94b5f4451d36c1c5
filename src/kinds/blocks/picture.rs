//! A tray of blocks as a picture.

use kurbo::{BezPath, Circle, Point, QuadBez, Rect, Shape as _};

use super::model::{Anchors, Blocks, Goal, Ground, Piece, Shift};
use crate::kinds::shared::{BoardCanvas, Emphasis, Paint, drawing, holds, label_point, outline};
use crate::puzzle::{Cell, Direction, Draw, Playset, View};
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Sketch, Symbol, Theme};

/// A cell's side, in label sizes.
const CELL: f64 = 1.8;
/// Lines are as thick as on a traffic board, whose cells are smaller.
const WEIGHT: f64 = 0.72;
/// From the edge of its cells to a piece, and the radius of its corners.
const INSET: f64 = 0.055;
const ROUNDING: f64 = 0.2;

/// Pieces of one shape share a colour.
pub(super) fn piece_colour(blocks: &Blocks, index: usize, theme: &Theme) -> Option<Colour> {
    let piece = &blocks.pieces[index];
    if piece.is_named {
        return Some(theme.own("goal-block"));
    }
    let mut shapes = Vec::new();
    for other in blocks.pieces[..=index].iter().filter(|other| !other.is_named) {
        if !shapes.contains(&&other.shape) {
            shapes.push(&other.shape);
        }
    }
    shapes
        .iter()
        .position(|shape| **shape == piece.shape)
        .filter(|_| theme.coloured_pieces)
        .map(|nth| theme.spare(nth))
}

/// A tray with its walls and gates, to which pieces are added.
pub(super) struct Drawing<'a> {
    blocks: &'a Blocks,
    pen: Pen<'a>,
    pub canvas: BoardCanvas,
    /// The middle of each label so far.
    labels: Vec<Point>,
}

impl<'a> Drawing<'a> {
    fn new(blocks: &'a Blocks, pen: Pen<'a>) -> Self {
        let cell = (CELL * pen.label_size)
            .max(pen.widest(blocks.pieces.iter().map(|piece| piece.label.as_str())) / 0.66);
        let mut canvas = BoardCanvas::new(blocks.extent, cell);
        canvas.sketch.stamp(Point::ZERO, empty_tray(blocks, cell, pen));
        Self { blocks, pen, canvas, labels: Vec::new() }
    }

    fn add_piece(&mut self, index: usize, anchor: Cell, emphasis: Emphasis) {
        let symbol = self.piece(index, emphasis);
        self.canvas.sketch.stamp_tagged(index, anchor.corner(), symbol);
        let parts = self.blocks.pieces[index].parts();
        self.labels.extend(parts.iter().map(|part| anchor.corner() + label_point(part).to_vec2()));
    }

    fn piece(&self, index: usize, emphasis: Emphasis) -> Symbol {
        let colour = piece_colour(self.blocks, index, self.pen.theme());
        self.symbol(&self.blocks.pieces[index], colour, emphasis)
    }

    /// A piece turned one way and without its letter, so that all of a shape are the same. It has a
    /// field to pencil one in. A linked piece keeps its letter, which tells its parts once they are cut.
    fn cut_out(&self, piece: &Piece) -> Symbol {
        let (shape, theme, cell) = (upright(&piece.shape), self.pen.theme(), self.canvas.cell);
        let colour = if piece.is_named {
            Some(theme.own("goal-block"))
        } else {
            theme.coloured_pieces.then(|| theme.spare(1))
        };
        if piece.is_linked() {
            return self.symbol(piece, colour, Emphasis::Even);
        }
        let blank = Piece { label: String::new(), shape, ..*piece };
        self.pen.symbol(format!("cut out {:?}", (&blank, cell)), || {
            let mut sketch = Sketch::new(cell);
            sketch.stamp(Point::ZERO, self.symbol(&blank, colour, Emphasis::Even));
            let field = Rect::from_center_size(label_point(&blank.shape), (0.44, 0.44));
            sketch.fill(field.to_rounded_rect(0.08), theme.paper);
            sketch.finish()
        })
    }

    fn symbol(&self, piece: &Piece, colour: Option<Colour>, emphasis: Emphasis) -> Symbol {
        let (pen, theme, cell) = (self.pen, self.pen.theme(), self.canvas.cell);
        pen.symbol(format!("block {:?}", (piece, colour, emphasis, cell)), || {
            let paint = match colour {
                Some(colour) if piece.is_named => Paint::target(colour, emphasis, theme),
                _ => Paint::new(colour, emphasis, theme),
            };
            // A large piece in the colour of the floor would look like a gap.
            let tint = if paint.fill == theme.floor { 0.12 } else { 0.0 };
            let paint = Paint { fill: paint.fill.mixed(theme.ink, tint), ..paint };
            let mut sketch = Sketch::new(cell);
            sketch.fill_and_stroke(
                outline(&piece.shape, INSET, ROUNDING),
                paint.fill,
                paint.outline,
                paint.weight * WEIGHT,
            );
            for label_at in piece.parts().iter().map(|part| label_point(part)) {
                if piece.is_wanted {
                    sketch.fill_and_stroke(
                        Circle::new(label_at, 0.34),
                        theme.paper,
                        theme.ink,
                        0.05 * WEIGHT,
                    );
                }
                if !piece.label.is_empty() {
                    let lettering = if piece.is_wanted { theme.ink } else { paint.lettering };
                    sketch.write(label_at, pen.label(&piece.label, lettering));
                }
            }
            sketch.finish()
        })
    }

    /// A line from each part of a linked piece to the next, where no letter tells that they are
    /// one. It bows, so that the ties of two pieces in one row stay apart.
    fn tie_parts(&mut self, piece: &Piece, anchor: Cell) {
        if piece.is_named && !self.blocks.marks_goal() {
            return;
        }
        let (sketch, theme) = (&mut self.canvas.sketch, self.pen.theme());
        let knot = |part: &Vec<Cell>| anchor.corner() + label_point(part).to_vec2();
        for pair in Vec::from_iter(piece.parts().iter().map(knot)).windows(2) {
            let bow = pair[0].midpoint(pair[1]) - (pair[1] - pair[0]).normalize().turn_90() * 0.8;
            let tie = QuadBez::new(pair[0], bow, pair[1]);
            sketch.stroke(tie, theme.paper, 0.2);
            sketch.stroke(tie, theme.ink, 0.09);
            pair.iter().for_each(|knot| sketch.fill(Circle::new(*knot, 0.14), theme.ink));
        }
    }

    /// A frame around the goal, but for where it would touch a label. It is of dots, since a line
    /// would seem to cut the pieces that it crosses.
    fn mark_goal(&mut self, goal: &Goal) {
        const DOTS: u8 = 5;
        let (theme, cell) = (self.pen.theme(), self.canvas.cell);
        let cells = self.blocks.goal_cells(goal);
        let sides = cells.iter().flat_map(|cell| Direction::ALL.map(|side| (*cell, side)));
        let border = sides.filter(|(cell, side)| !cells.contains(&cell.moved(*side, 1)));
        let dots = border.flat_map(|(cell, side)| {
            let (along, middle) = (side.turned(1).vector(), cell.centre() + side.vector() * 0.5);
            (0..DOTS).map(move |nth| middle + along * (f64::from(nth) / f64::from(DOTS) - 0.5))
        });
        let dots: Vec<_> = dots
            .filter(|dot| self.labels.iter().all(|label| label.distance(*dot) > 0.35))
            .collect();
        let name: Vec<_> = dots.iter().map(|at| [at.x, at.y].map(f64::to_bits)).collect();
        let symbol = self.pen.symbol(("goal", name, cell.to_bits()), || {
            let circles = dots.iter().flat_map(|dot| Circle::new(*dot, 0.068).path_elements(0.01));
            let mut sketch = Sketch::new(cell);
            sketch.fill(BezPath::from_iter(circles), theme.target);
            sketch.finish()
        });
        self.canvas.sketch.stamp(Point::ZERO, symbol);
    }

    /// The dashed outline where the piece stops, the piece itself, and the arrow along its path.
    fn add_move(&mut self, shift: &Shift, anchor: Cell) {
        let (shape, theme, cell) =
            (&self.blocks.pieces[shift.piece].shape, self.pen.theme(), self.canvas.cell);
        let stop = shift.end(anchor);
        let ghost = self.pen.symbol(format!("ghost {:?}", (shape, cell)), || {
            let mut sketch = Sketch::new(cell);
            sketch.dash(outline(shape, INSET * 2.0, ROUNDING), theme.ink, 0.06 * WEIGHT);
            sketch.finish()
        });
        self.canvas.sketch.stamp(stop.corner(), ghost);
        self.add_piece(shift.piece, anchor, Emphasis::Moving);
        let arrow = self.pen.symbol(format!("path {:?}", (shape, &shift.runs, cell)), || {
            let mut sketch = Sketch::new(cell);
            let parts = self.blocks.pieces[shift.piece].parts();
            // From the part in front, so that it does not set out across the letter of another.
            let lead = |part: &[Cell]| label_point(part).to_vec2().dot(shift.runs[0].0.vector());
            let front = parts.iter().max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or(shape);
            drawing::arrow(&mut sketch, &path(front, &shift.runs), WEIGHT * 1.1, theme);
            sketch.finish()
        });
        self.canvas.sketch.stamp(anchor.corner(), arrow);
    }
}

/// The same one of a shape's four turns, whichever it is given in. It lies flat, to share a row.
fn upright(shape: &[Cell]) -> Vec<Cell> {
    let turn = |cells: &Vec<Cell>| {
        let mut turned: Vec<_> =
            cells.iter().map(|cell| Cell { row: cell.column, column: -cell.row }).collect();
        turned.sort_unstable();
        Some(turned.iter().map(|cell| *cell - turned[0]).collect::<Vec<_>>())
    };
    std::iter::successors(Some(shape.to_vec()), turn).take(4).min().unwrap_or_default()
}

/// The path of a point near the piece's leading edge, clear of the label at its start.
fn path(shape: &[Cell], runs: &[(Direction, usize)]) -> Vec<Point> {
    let (first, last) = (runs[0].0.vector(), runs[runs.len() - 1].0.vector());
    let mut point = label_point(shape);
    while holds(shape, point + first * 0.75) {
        point += first * 0.5;
    }
    let mut points = vec![point + first * 0.38];
    for (direction, cells) in runs {
        point += direction.vector() * *cells as f64;
        points.push(point);
    }
    points[runs.len()] += last * 0.24;
    points
}

fn empty_tray(blocks: &Blocks, cell: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("tray {:?}", (blocks.extent, &blocks.ground, cell)), || {
        ground(blocks, cell, pen.theme())
    })
}

fn ground(blocks: &Blocks, cell: f64, theme: &Theme) -> Vec<Item> {
    let mut sketch = Sketch::new(cell);
    drawing::floor_and_rim(&mut sketch, blocks.extent, WEIGHT, theme);
    drawing::walls(&mut sketch, &blocks.cells_of(Ground::Wall), WEIGHT, theme);
    let mut dots = BezPath::new();
    for gate in blocks.cells_of(Ground::Gate) {
        sketch.fill(
            Rect::from_origin_size(gate.corner(), (1.0, 1.0)),
            theme.own("goal-block").mixed(theme.paper, 0.84),
        );
        for (x, y) in [(0.25, 0.25), (0.75, 0.25), (0.5, 0.5), (0.25, 0.75), (0.75, 0.75)] {
            dots.extend(Circle::new(gate.corner() + (x, y), 0.065).path_elements(0.01));
        }
    }
    sketch.fill(dots, theme.own("goal-block"));
    sketch.finish()
}

pub(super) fn draw<'a>(
    blocks: &'a Blocks,
    at: &Anchors,
    view: View<'_, Shift>,
    pen: Pen<'a>,
) -> Drawing<'a> {
    let mut drawing = Drawing::new(blocks, pen);
    let moving = view.shown().map(|shift| shift.piece);
    let reached = blocks.reached_goal(at).filter(|_| matches!(view, View::End));
    // Of several goals, any one mark would mislead.
    let goal = reached.or(blocks.only_goal());
    // Pieces mostly cover the goal, so its mark lies over them, except where it would draw the
    // eye from a move.
    goal.into_iter().filter(|_| moving.is_some()).for_each(|goal| drawing.mark_goal(goal));
    for (index, anchor) in at.iter().enumerate().filter(|(index, _)| Some(*index) != moving) {
        let emphasis =
            if reached.is_some() { Emphasis::Waiting } else { Emphasis::of(index, moving) };
        drawing.add_piece(index, *anchor, emphasis);
    }
    match view.shown() {
        Some(shift) => drawing.add_move(shift, at[shift.piece]),
        None => goal.into_iter().for_each(|goal| drawing.mark_goal(goal)),
    }
    drawing
}

impl Draw for Blocks {
    fn picture(&self, at: &Anchors, view: View<'_, Shift>, pen: Pen) -> Picture {
        draw(self, at, view, pen).canvas.finish()
    }

    /// The first goal: its pieces alone on the board. The single piece of a single goal needs only
    /// its ring, and so can be drawn small. A place for any piece of a shape has no letter either.
    fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        let mut drawing = Drawing::new(self, pen);
        for (piece, anchor) in &self.goals[0] {
            let mut shown = self.pieces[*piece].clone();
            if self.marks_goal() || !shown.is_named {
                shown.label.clear();
            }
            let symbol =
                drawing.symbol(&shown, piece_colour(self, *piece, pen.theme()), Emphasis::Even);
            drawing.canvas.sketch.stamp(anchor.corner(), symbol);
        }
        for (piece, anchor) in &self.goals[0] {
            drawing.tie_parts(&self.pieces[*piece], *anchor);
        }
        Some(drawing.canvas.finish())
    }

    fn marks_goal(&self) -> bool {
        self.only_goal().is_some_and(|goal| goal.len() == 1)
    }

    fn move_colour(&self, shift: &Shift, theme: &Theme) -> Option<Colour> {
        piece_colour(self, shift.piece, theme)
    }

    fn keyframe(&self, at: &Anchors, view: View<'_, Shift>, pen: Pen) -> Keyframe {
        let mut drawing = draw(self, at, View::Puzzle, pen);
        if let Some(shift) = view.shown() {
            let mut anchors = vec![at[shift.piece]];
            for (direction, cells) in &shift.runs {
                anchors.push(anchors[anchors.len() - 1].moved(*direction, *cells));
            }
            let symbol = drawing.piece(shift.piece, Emphasis::Even);
            drawing.canvas.tween(symbol, anchors.into_iter().map(Cell::corner), 0.0..1.0);
        }
        drawing.canvas.into_keyframe()
    }

    fn playset(&self, _: &Anchors, pen: Pen) -> Playset {
        let mut drawing = Drawing::new(self, pen);
        let pieces: Vec<_> = self.pieces.iter().map(|piece| drawing.cut_out(piece)).collect();
        let goal = self.only_goal();
        let cells = goal.map_or(Vec::new(), |goal| self.goal_cells(goal));
        goal.into_iter().for_each(|goal| drawing.mark_goal(goal));
        let cell = drawing.canvas.cell;
        let name = format!("marked tray {:?}", (self.extent, &self.ground, cells, cell));
        let tray = pen.symbol(name, || drawing.canvas.finish().items);
        Playset::of_shared(cell, [tray].into_iter().chain(pieces))
    }
}
