//! The board of a traffic level with its exit, and the room that a picture leaves around it.
//!
//! Lengths are in cells, except that `cell` is a cell's side in points.

use kurbo::{Affine, Insets, Point, Rect};

use super::car_art::traffic_art;
use super::model::Traffic;
use crate::kinds::shared::{Board, BoardCanvas, Exit, SMALLEST_DETAILED_BOARD};
use crate::puzzle::{Cell, Direction, WayOut};
use crate::scene::{Pen, Sketch, Symbol, polygon};

/// How far past the floor the tip of the exit sign lies, and the nose of a car that leaves.
pub(super) const EXIT_OVERHANG: f64 = 0.58;

/// How far the picture reaches past the floor on the side of the exit. A board of the art's own has
/// a lane under the whole sign, and so needs more.
const EXIT_MARGIN: f64 = 0.6;
const LANE_MARGIN: f64 = 0.68;

/// How far short kerbs stand out from the rim.
const SHORT_KERB: f64 = 0.12;

/// The share of the paper's colour in the exit sign while a move is shown. The sign must not be the
/// arrow that catches the eye then.
const EXIT_SIGN_FADING: f64 = 0.45;

/// The upper half of the exit sign, which is a broad arrow, unlike the thin arrows of moves.
const SIGN_HALF: [(f64, f64); 3] = [(0.12, -0.09), (0.32, -0.09), (0.32, -0.23)];

/// The largest share of a cell's side that a label may have as its size beside detailed art.
const LARGEST_LABEL_ON_ART: f64 = 0.6;

/// How much room a picture leaves beside the exit.
#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub(super) enum ExitRoom {
    /// There is room for the sign, or for the nose of a car.
    Full,
    /// There is room only for the kerbs.
    Tight,
}

pub(super) struct CarPark<'a> {
    board: Board<'a>,
    exit: Exit,
    /// How far the picture reaches past the floor on the side of the exit.
    pub exit_margin: f64,
    pub cell: f64,
    pen: Pen<'a>,
}

impl<'a> CarPark<'a> {
    pub fn new(traffic: &Traffic, room: ExitRoom, cell: f64, pen: Pen<'a>) -> Self {
        let art = traffic_art(pen.theme());
        let mut board = Board::closed(traffic.extent, 1.0, art);
        let has_gateposts = art.board().is_some_and(|board| board.gatepost.is_some());
        let has_lane = art.board().is_some() && !has_gateposts;

        let short_kerb = board.rim_reach() + SHORT_KERB;
        let exit_margin = match room {
            ExitRoom::Tight => short_kerb,
            ExitRoom::Full => short_kerb.max(if has_lane { LANE_MARGIN } else { EXIT_MARGIN }),
        };
        // A picture that only decorates has no kerbs, since its page leads a road from the exit.
        let kerb_reach = match has_lane {
            _ if has_gateposts || !pen.shows_labels => 0.0,
            true => exit_margin,
            false => short_kerb,
        };

        let exit = Exit { at: exit_point(traffic), direction: traffic.exit, kerb_reach };
        board.exit = Some(exit);
        Self { board, exit, exit_margin, cell, pen }
    }

    /// Whether the board is so small that its pieces are plain silhouettes.
    pub fn is_plain(&self) -> bool {
        self.board.floor().size().max_side() * self.cell < SMALLEST_DETAILED_BOARD
            || crowds_art(self.cell, self.pen)
    }

    fn margins(&self) -> Insets {
        let Insets { x0, y0, x1, y1 } = self.board.margins();
        let on = |side, margin: f64| {
            if side == self.exit.direction { margin.max(self.exit_margin) } else { margin }
        };
        Insets::new(
            on(Direction::Left, x0),
            on(Direction::Up, y0),
            on(Direction::Right, x1),
            on(Direction::Down, y1),
        )
    }

    /// A canvas that has the board with these walls on it.
    pub fn canvas(&self, walls: &[Cell]) -> BoardCanvas {
        let mut canvas = BoardCanvas::with_margins(self.board.extent, self.cell, self.margins());
        canvas.sketch.stamp(Point::ZERO, self.symbol(walls));
        canvas
    }

    /// The board with these walls. Its origin is the top left corner of the floor.
    pub fn symbol(&self, walls: &[Cell]) -> Symbol {
        let Exit { at, direction, kerb_reach } = self.exit;
        let lengths = [at.x, at.y, kerb_reach, self.cell].map(f64::to_bits);
        let extent = (self.board.extent.rows, self.board.extent.columns);
        self.pen.symbol(("car park", extent, walls, direction, lengths), || {
            let mut sketch = Sketch::new(self.cell);
            self.board.draw(&mut sketch, walls, self.is_plain());
            sketch.finish()
        })
    }

    /// One wall, to be cut out. `side` is its side in points.
    pub fn loose_wall(&self, side: f64) -> Symbol {
        self.pen.symbol(("wall", side.to_bits()), || {
            let mut sketch = Sketch::new(side);
            self.board.draw_walls(&mut sketch, &[Cell::new(0, 0)]);
            sketch.finish()
        })
    }

    /// Puts the sign into the exit, unless the picture only decorates.
    pub fn add_sign(&self, sketch: &mut Sketch, is_faded: bool) {
        if !self.pen.shows_labels {
            return;
        }
        let art = self.board.art;
        let colour = art.coloured_board().and_then(|board| board.sign).unwrap_or(art.theme.target);
        let ground = art.own_floor().unwrap_or(art.theme.paper);
        let colour = colour.mixed(ground, if is_faded { EXIT_SIGN_FADING } else { 0.0 });

        let name = ("exit", self.exit.direction, self.cell.to_bits(), colour);
        let sign = self.pen.symbol(name, || {
            let lower_half = SIGN_HALF.into_iter().rev().map(|(x, y)| (x, -y));
            let outline = SIGN_HALF.into_iter().chain([(EXIT_OVERHANG, 0.0)]).chain(lower_half);
            let mut sketch = Sketch::new(self.cell).transformed(self.exit.direction.turning());
            sketch.fill(polygon(outline), colour);
            sketch.finish()
        });
        sketch.stamp(self.exit.at, sign);
    }

    /// The transform from cells to the points of the picture.
    pub fn to_points(&self) -> Affine {
        let margins = self.margins();
        Affine::translate((margins.x0, margins.y0)).then_scale(self.cell)
    }

    /// The area of the exit sign.
    pub fn sign_area(&self) -> Rect {
        let [(tail, _), _, (_, top)] = SIGN_HALF;
        self.exit.frame().transform_rect_bbox(Rect::new(tail, top, EXIT_OVERHANG, -top))
    }

    pub fn way_out(&self) -> WayOut {
        let reach = self.board.rim_reach();
        WayOut {
            mouth: self.to_points() * self.exit.frame() * Point::new(reach, 0.0),
            direction: self.exit.direction,
            width: self.cell * (1.0 + 2.0 * Board::RIM_CLEARANCE),
            board: self.to_points().transform_rect_bbox(self.board.floor().inset(reach)),
            ground: self.board.art.floor(),
        }
    }
}

/// Whether a legible label would hide too much of a detailed piece.
pub(super) fn crowds_art(cell: f64, pen: Pen) -> bool {
    pen.shows_labels && pen.legible_size(0.0) > cell * LARGEST_LABEL_ON_ART
}

/// The middle of the exit, on the edge of the floor.
pub(super) fn exit_point(traffic: &Traffic) -> Point {
    let target = traffic.targets().next().expect("a level has a target");
    let last_cell = target.nose(traffic.exit_offset(target), traffic.exit);
    last_cell.centre() + traffic.exit.vector() * 0.5
}
