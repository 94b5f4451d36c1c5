//! A sliding-block tray that is being drawn: the empty tray, to which pieces, the goal's mark and a
//! move's arrow are added. What is added later lies on top.
//!
//! Lengths are in cells, except for `cell_size`, which is the side of a cell in points. Whatever
//! can recur is drawn as a symbol, whose name must hold everything that its looks depend on.

use kurbo::{BezPath, Circle, Point, QuadBez, Rect, Shape as _, Vec2};

use super::model::{BlockMove, Blocks, Goal, Ground, Piece, Run};
use super::piece_art::{self, BlockArt, LEAST_CELL_SIZE, LINE_WEIGHT, blocks_art};
use crate::kinds::shared::{
    Board, BoardCanvas, Emphasis, SMALLEST_DETAILED_BOARD, Track, drawing, is_inside, label_point,
};
use crate::puzzle::{Cell, Direction};
use crate::scene::{Item, Pen, Sketch, Symbol};

/// The share of a cell's width that the widest label may take.
const MOST_LABEL_WIDTH: f64 = 0.66;

/// How far curves may stray when the circles of dots are turned into paths.
const CURVE_TOLERANCE: f64 = 0.01;

/// The number of dots that the goal's frame has along the side of one cell.
const GOAL_DOTS_PER_SIDE: u8 = 5;
const GOAL_DOT_RADIUS: f64 = 0.05;
/// The width of the light edge that sets a dot off from a dark floor or piece.
const GOAL_DOT_HALO: f64 = 0.02;
/// The distance from the middle of a label within which the goal's frame has no dots.
const LABEL_CLEARANCE: f64 = 0.35;

/// The dots on a gate, as `(x, y)` from the top left corner of its cell.
const GATE_DOTS: [(f64, f64); 5] =
    [(0.25, 0.25), (0.75, 0.25), (0.5, 0.5), (0.25, 0.75), (0.75, 0.75)];
const GATE_DOT_RADIUS: f64 = 0.065;

pub(super) struct TrayDrawing<'a> {
    blocks: &'a Blocks,
    pen: Pen<'a>,
    pub canvas: BoardCanvas,
    /// Whether the tray is so small that its pieces have no detail.
    is_plain: bool,
    /// The middle of each label that [`add_piece`](Self::add_piece) has drawn so far.
    label_points: Vec<Point>,
}

impl<'a> TrayDrawing<'a> {
    /// Starts a drawing with the empty tray, its walls and its gates.
    pub fn new(blocks: &'a Blocks, pen: Pen<'a>) -> Self {
        let widest_label = pen.widest(blocks.pieces.iter().map(|piece| piece.label.as_str()));
        let cell_size = (LEAST_CELL_SIZE * pen.label_size).max(widest_label / MOST_LABEL_WIDTH);

        let board = Board::closed(blocks.extent, LINE_WEIGHT, blocks_art(pen.theme()));
        let is_plain = board.floor().size().max_side() * cell_size < SMALLEST_DETAILED_BOARD;

        let name = format!("tray {:?}", (blocks.extent, &blocks.ground, cell_size));
        let tray = pen.symbol(name, || empty_tray(blocks, board, is_plain, cell_size));
        let mut canvas = BoardCanvas::with_margins(blocks.extent, cell_size, board.margins());
        canvas.sketch.stamp(Point::ZERO, tray);
        Self { blocks, pen, canvas, is_plain, label_points: Vec::new() }
    }

    /// The side of a cell, in points.
    pub fn cell_size(&self) -> f64 {
        self.canvas.cell
    }

    /// The symbol of the piece at `index`, at this drawing's scale.
    pub fn piece_symbol(&self, index: usize, emphasis: Emphasis) -> Symbol {
        self.symbol_as(index, &self.blocks.pieces[index], emphasis)
    }

    /// The symbol of `piece`, in the colour of the piece at `index`.
    pub fn symbol_as(&self, index: usize, piece: &Piece, emphasis: Emphasis) -> Symbol {
        let colour = piece_art::piece_colour(self.blocks, index, self.pen.theme());
        let loose = BlockArt::loose(piece, colour, self.cell_size());
        BlockArt { emphasis, is_plain: self.is_plain, is_on_floor: true, ..loose }.symbol(self.pen)
    }

    pub fn add_piece(&mut self, index: usize, anchor: Cell, emphasis: Emphasis) {
        let symbol = self.piece_symbol(index, emphasis);
        self.canvas.sketch.stamp_tagged(index, anchor.corner(), symbol);
        self.label_points.extend(label_points(&self.blocks.pieces[index], anchor));
    }

    /// Draws a line from each part of a linked piece to the next, for when no label shows that they
    /// are one piece. The line is bowed, so that the ties of two pieces in one row stay apart.
    pub fn tie_parts(&mut self, piece: &Piece, anchor: Cell) {
        let theme = self.pen.theme();
        let sketch = &mut self.canvas.sketch;
        for knots in label_points(piece, anchor).windows(2) {
            let (from, to) = (knots[0], knots[1]);
            let control_point = from.midpoint(to) - (to - from).normalize().turn_90() * 0.8;
            let tie = QuadBez::new(from, control_point, to);
            // The wider line below sets the tie off from the pieces that it crosses.
            sketch.stroke(tie, theme.paper, 0.2);
            sketch.stroke(tie, theme.ink, 0.09);
            for knot in knots {
                sketch.fill(Circle::new(*knot, 0.14), theme.ink);
            }
        }
    }

    /// Draws a frame around the goal's places, with gaps for the labels that have been drawn so
    /// far. The frame is made of dots, since a line would seem to cut the pieces that it crosses.
    pub fn mark_goal(&mut self, goal: &Goal) {
        let mut dots = dots_around(&self.blocks.goal_cells(goal));
        // Dots keep off the rim, on which they would be lost.
        let reach = GOAL_DOT_RADIUS + GOAL_DOT_HALO;
        let extent = self.blocks.extent;
        for dot in &mut dots {
            dot.x = dot.x.clamp(reach, extent.columns as f64 - reach);
            dot.y = dot.y.clamp(reach, extent.rows as f64 - reach);
        }
        dots.retain(|dot| {
            self.label_points.iter().all(|label| label.distance(*dot) > LABEL_CLEARANCE)
        });

        let cell_size = self.cell_size();
        let hashable_dots: Vec<_> =
            dots.iter().map(|dot| [dot.x, dot.y].map(f64::to_bits)).collect();
        let symbol = self.pen.symbol(("goal", hashable_dots, cell_size.to_bits()), || {
            let circles = |radius| -> BezPath {
                let circle = |dot: &Point| Circle::new(*dot, radius).path_elements(CURVE_TOLERANCE);
                dots.iter().flat_map(circle).collect()
            };
            let mut sketch = Sketch::new(cell_size);
            sketch.fill(circles(GOAL_DOT_RADIUS + GOAL_DOT_HALO), self.pen.theme().paper);
            sketch.fill(circles(GOAL_DOT_RADIUS), self.pen.theme().target);
            sketch.finish()
        });
        self.canvas.sketch.stamp(Point::ZERO, symbol);
    }

    /// Draws a move: a dashed outline where the piece stops, the piece at `start`, and an arrow
    /// along its path.
    pub fn add_move(&mut self, block_move: &BlockMove, start: Cell) {
        let piece = &self.blocks.pieces[block_move.piece];
        let cell_size = self.cell_size();

        let ghost = piece_art::ghost_symbol(&piece.shape, cell_size, self.pen);
        self.canvas.sketch.stamp(block_move.end(start).corner(), ghost);

        self.add_piece(block_move.piece, start, Emphasis::Moving);

        let name = format!("path {:?}", (&piece.shape, &block_move.runs, cell_size));
        let arrow = self.pen.symbol(name, || {
            let points = arrow_points(piece, &block_move.runs);
            let mut sketch = Sketch::new(cell_size);
            drawing::arrow(&mut sketch, &points, LINE_WEIGHT * 1.1, self.pen.theme());
            sketch.finish()
        });
        self.canvas.sketch.stamp(start.corner(), arrow);
    }

    /// Draws the track of a piece that has moved from `start`, over the cells that it has left.
    pub fn add_track(&mut self, block_move: &BlockMove, start: Cell) {
        let points = track_points(&self.blocks.pieces[block_move.piece], block_move, start);
        let ink = blocks_art(self.pen.theme()).ink_on_floor();
        Track::Travelled.draw(&mut self.canvas.sketch, &points, LINE_WEIGHT * 1.1, ink);
    }
}

fn empty_tray(blocks: &Blocks, board: Board, is_plain: bool, cell_size: f64) -> Vec<Item> {
    let theme = board.art.theme;
    let mut sketch = Sketch::new(cell_size);
    board.draw(&mut sketch, &blocks.cells_of(Ground::Wall), is_plain);

    // Gates have the colour of the pieces that may cross them.
    let gate_colour = piece_art::goal_colour(theme);
    let mut dots = BezPath::new();
    for gate in blocks.cells_of(Ground::Gate) {
        let square = Rect::from_origin_size(gate.corner(), (1.0, 1.0));
        sketch.fill(square, gate_colour.mixed(theme.paper, 0.84));
        for offset in GATE_DOTS {
            let dot = Circle::new(gate.corner() + offset, GATE_DOT_RADIUS);
            dots.extend(dot.path_elements(CURVE_TOLERANCE));
        }
    }
    sketch.fill(dots, gate_colour);
    sketch.finish()
}

/// The middle of the label on each part of a piece that stands at `anchor`.
fn label_points(piece: &Piece, anchor: Cell) -> Vec<Point> {
    piece.parts().iter().map(|part| anchor.corner() + label_point(part).to_vec2()).collect()
}

/// Evenly spaced points along the border of some cells.
fn dots_around(cells: &[Cell]) -> Vec<Point> {
    let mut dots = Vec::new();
    for cell in cells {
        for side in Direction::ALL {
            if cells.contains(&cell.moved(side, 1)) {
                continue;
            }
            let middle = cell.centre() + side.vector() * 0.5;
            let along = side.turned(1).vector();
            for dot in 0..GOAL_DOTS_PER_SIDE {
                dots.push(middle + along * (f64::from(dot) / f64::from(GOAL_DOTS_PER_SIDE) - 0.5));
            }
        }
    }
    dots
}

/// The start, the bends and the tip of a move's arrow, measured from the corner of the piece's
/// anchor. The arrow traces a point near the piece's leading edge.
fn arrow_points(piece: &Piece, runs: &[Run]) -> Vec<Point> {
    /// How far ahead of the traced point the arrow starts, so that it is clear of a label there.
    const START_GAP: f64 = 0.38;
    /// How far the tip reaches beyond the end of the traced point's path.
    const TIP_OVERSHOOT: f64 = 0.24;

    let first_heading = runs[0].direction.vector();
    let last_heading = runs[runs.len() - 1].direction.vector();

    // A linked piece's arrow starts on the part in front, so that it does not set out across the
    // label of another part.
    let parts = piece.parts();
    let lead = |part: &[Cell]| label_point(part).to_vec2().dot(first_heading);
    let front = parts.iter().max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or(&piece.shape);

    // Advance by half cells from the label to the middle of the foremost cell.
    let mut traced = label_point(front);
    while is_inside(front, traced + first_heading * 0.75) {
        traced += first_heading * 0.5;
    }

    let mut points = vec![traced + first_heading * START_GAP];
    for run in runs {
        traced += run.direction.vector() * run.cells as f64;
        points.push(traced);
    }
    points[runs.len()] += last_heading * TIP_OVERSHOOT;
    points
}

/// The start, the bends and the tip of the track of a move. It traces a point near the piece's
/// trailing edge, until that meets the piece where it has stopped.
fn track_points(piece: &Piece, block_move: &BlockMove, start: Cell) -> Vec<Point> {
    let before: Vec<Cell> = piece.cells(start).collect();
    let after: Vec<Cell> = piece.cells(block_move.end(start)).collect();
    let first_heading = block_move.runs[0].direction.vector();
    let touches_piece = |point: Point| {
        let sides = [-0.25, 0.25];
        let mut corners = sides.iter().flat_map(|&x| sides.map(|y| point + Vec2::new(x, y)));
        corners.any(|corner| after.contains(&Cell::containing(corner)))
    };

    // Go back by half cells from the label to the middle of the hindmost cell. If the piece has
    // come to cover that, any cell that it has left will do.
    let mut traced = label_point(&before);
    while is_inside(&before, traced - first_heading * 0.75) {
        traced -= first_heading * 0.5;
    }
    if touches_piece(traced) {
        let Some(left) = before.iter().find(|cell| !after.contains(cell)) else {
            return Vec::new();
        };
        traced = left.centre();
    }

    let mut points = vec![traced - first_heading * 0.5];
    for run in &block_move.runs {
        for _ in 0..2 * run.cells {
            traced += run.direction.vector() * 0.5;
            if touches_piece(traced) {
                points.push(traced);
                return points;
            }
        }
        points.push(traced);
    }
    points
}
