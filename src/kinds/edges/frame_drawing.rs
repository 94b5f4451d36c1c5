//! An edge-matching level that is being drawn: the frame, and a grid of *spots* for loose pieces
//! beside or under it.
//!
//! Lengths are in the frame's cells, from the top left corner of its first cell. Those cells are
//! usually as large as the pieces. A *compact* frame has smaller ones, which only show its shape
//! and its rim, and leave more of the page for the loose pieces.

use kurbo::{Point, Rect, RoundedRect, Vec2};

use super::measures::{KNOB_HEIGHT, Measures};
use super::model::{Edges, Fit, Placement};
use super::{frame_art, piece_art};
use crate::kinds::shared::{BoardCanvas, Emphasis};
use crate::puzzle::{Arrangement, Cell, Extent};
use crate::scene::{Pen, Symbol};

/// The room that a tray adds on each side, and the part of that which is its rim. Both are
/// multiples of the size of a label.
const TRAY_MARGIN: f64 = 1.0;
const TRAY_RIM: f64 = 0.35;

pub(super) struct FrameDrawing<'a> {
    edges: &'a Edges,
    pen: Pen<'a>,
    piece_measures: Measures,
    /// The measures of the frame's cells, which differ from those of the pieces if the frame is
    /// compact.
    frame_measures: Measures,
    spots: SpotGrid,
    pub canvas: BoardCanvas,
}

/// The grid on which the loose pieces lie.
struct SpotGrid {
    /// The top left corner.
    origin: Point,
    size: Vec2,
    /// The distance between the middles of two neighbouring spots.
    pitch: f64,
    columns: usize,
}

impl SpotGrid {
    /// Lays out `count` spots beside or under the frame, whose outer bounds are `frame`, at a
    /// distance of `gap`.
    fn new(
        count: usize,
        pitch: f64,
        frame: Rect,
        gap: f64,
        extent: Extent,
        arrangement: Arrangement,
    ) -> Self {
        // Unless the frame is compact, the grid is about as long as the side of the frame that it
        // lies along.
        let spots_along = |length: f64| (length / pitch + 0.6) as usize;
        let columns = match arrangement {
            Arrangement { is_compact: true, is_beside: true } => extent.columns.min(extent.rows),
            Arrangement { is_compact: true, is_beside: false } => extent.columns.max(extent.rows),
            Arrangement { is_compact: false, is_beside: true } => {
                count.div_ceil(spots_along(frame.height()))
            }
            Arrangement { is_compact: false, is_beside: false } => spots_along(frame.width()),
        };
        let columns = columns.clamp(1, count.max(1));
        let rows = count.div_ceil(columns);

        let size = Vec2::new(columns as f64, rows as f64) * pitch;
        let origin = if arrangement.is_beside {
            Point::new(frame.x1 + gap, frame.center().y - size.y / 2.0)
        } else {
            Point::new(frame.center().x - size.x / 2.0, frame.y1 + gap)
        };
        Self { origin, size, pitch, columns }
    }

    fn bounds(&self) -> Rect {
        Rect::from_points(self.origin, self.origin + self.size)
    }

    /// The middle of a spot. Spots are numbered in reading order.
    fn centre(&self, spot: usize) -> Point {
        let (column, row) = (spot % self.columns, spot / self.columns);
        self.origin + Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * self.pitch
    }
}

impl<'a> FrameDrawing<'a> {
    /// Starts a drawing with the empty frame, and with `spot_count` spots for loose pieces. They
    /// lie under a frame that is wider than it is high, and beside any other.
    pub fn new(edges: &'a Edges, spot_count: usize, pen: Pen<'a>) -> Self {
        let is_beside = edges.extent.rows >= edges.extent.columns;
        Self::arranged(edges, spot_count, Arrangement { is_beside, is_compact: false }, pen)
    }

    /// Starts a drawing with the empty frame, and with `spot_count` spots that lie where
    /// `arrangement` says.
    pub fn arranged(
        edges: &'a Edges,
        spot_count: usize,
        arrangement: Arrangement,
        pen: Pen<'a>,
    ) -> Self {
        let piece_measures = Measures::new(edges, pen);
        let frame_scale =
            if arrangement.is_compact { compact_scale(edges, piece_measures) } else { 1.0 };
        let frame_measures = piece_measures.with_cells_scaled(frame_scale);

        // A positive inset makes a rectangle larger, here to take in the frame's outline.
        let floor = frame_art::floor(edges.extent);
        let frame = (floor + frame_art::margins(edges, frame_measures))
            .inset(frame_art::line_width(frame_measures));

        // Loose pieces with knobs lie far enough apart for two knobs to face each other.
        let spacing =
            if edges.fit == Fit::Tabs { 2.0 * KNOB_HEIGHT + 0.1 } else { 0.45 * piece_measures.em };
        let pitch = (1.0 + spacing) / frame_scale;
        let spots =
            SpotGrid::new(spot_count, pitch, frame, frame_measures.em, edges.extent, arrangement);

        // On a cover, a tray holds the frame and the loose pieces together.
        let has_tray = spot_count > 0 && !pen.shows_labels;
        let em = frame_measures.em;
        let contents = if spot_count == 0 { frame } else { frame.union(spots.bounds()) };
        let bounds = contents.inset(if has_tray { TRAY_MARGIN * em } else { 0.0 });
        let mut canvas =
            BoardCanvas::with_margins(edges.extent, frame_measures.cell_size, bounds - floor);
        if has_tray {
            let tray = RoundedRect::from_rect(bounds.inset(-TRAY_RIM * em / 2.0), TRAY_MARGIN * em);
            canvas.sketch.fill_and_stroke(tray, pen.theme().paper, pen.theme().rim, TRAY_RIM * em);
        }
        let mut drawing = Self { edges, pen, piece_measures, frame_measures, spots, canvas };
        drawing.canvas.sketch.stamp(Point::ZERO, drawing.frame_symbol());
        drawing
    }

    /// The side of a piece without its knobs, in points.
    pub fn piece_size(&self) -> f64 {
        self.piece_measures.cell_size
    }

    pub fn frame_symbol(&self) -> Symbol {
        frame_art::frame_symbol(self.edges, self.frame_measures, self.pen)
    }

    /// A piece as it lies in the frame.
    pub fn piece_symbol(&self, placement: &Placement, emphasis: Emphasis) -> Symbol {
        piece_art::piece_symbol(
            self.edges,
            placement,
            emphasis,
            false,
            self.piece_measures,
            self.pen,
        )
    }

    pub fn loose_symbol(&self, placement: &Placement) -> Symbol {
        let measures = self.piece_measures;
        piece_art::piece_symbol(self.edges, placement, Emphasis::Even, true, measures, self.pen)
    }

    /// The middle of a spot for a loose piece.
    pub fn loose_spot(&self, spot: usize) -> Point {
        self.spots.centre(spot)
    }

    /// Draws a dashed square in the cell that is to be filled next.
    pub fn mark_next_cell(&mut self, cell: Cell) {
        let square = Rect::from_center_size(cell.centre(), (0.6, 0.6));
        let line_width = 0.05 * self.piece_measures.line_weight();
        self.canvas.sketch.dash(square, self.pen.theme().muted, line_width);
    }

    pub fn add_piece(&mut self, centre: Point, placement: &Placement, emphasis: Emphasis) {
        let symbol = self.piece_symbol(placement, emphasis);
        self.canvas.sketch.stamp_tagged(placement.piece, centre, symbol);
    }

    /// Draws the placed pieces in their cells.
    pub fn add_placed(&mut self, placed: &[Placement], emphasis: Emphasis) {
        for (cell, placement) in self.edges.extent.cells().zip(placed) {
            self.add_piece(cell.centre(), placement, emphasis);
        }
    }

    /// Draws a loose piece on a spot.
    pub fn add_loose(&mut self, spot: usize, placement: &Placement) {
        let symbol = self.loose_symbol(placement);
        self.canvas.sketch.stamp_tagged(placement.piece, self.spots.centre(spot), symbol);
    }
}

/// The side of a compact frame's cell, as a share of a piece's side. It is just large enough for
/// the knobs or the names on the rim.
fn compact_scale(edges: &Edges, piece_measures: Measures) -> f64 {
    if edges.fit == Fit::Tabs { 0.65 } else { piece_measures.name_size.x.max(0.3) }
}
