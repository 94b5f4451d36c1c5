//! The frame with the pieces placed so far, and for the puzzle itself the loose pieces beside it.

use kurbo::{BezPath, Insets, Point, Rect, RoundedRect, Vec2};

use super::model::{Edges, Fit, Placement};
use super::piece_art::{self, KNOB, Measures, trace_side};
use crate::kinds::shared::{BoardCanvas, Emphasis, polyline};
use crate::puzzle::{Arrangement, Cell, Direction, Draw, Playset, View};
use crate::scene::{Item, Keyframe, Pen, Picture, Sketch, Symbol};

impl Draw for Edges {
    fn picture(&self, at: &Vec<Placement>, view: View<'_, Placement>, pen: Pen) -> Picture {
        let loose = if matches!(view, View::Puzzle) { self.loose(at) } else { Vec::new() };
        let mut drawing = Drawing::new(self, loose.len(), pen);
        drawing.add_placed(
            at,
            if view.shown().is_some() { Emphasis::Waiting } else { Emphasis::Even },
        );
        if let Some(placement) = view.shown() {
            drawing.add(self.extent.cell(at.len()).centre(), placement, Emphasis::Moving);
        }
        loose.into_iter().enumerate().for_each(|(nth, piece)| drawing.add_loose(nth, piece));
        drawing.canvas.finish()
    }

    fn arranged(&self, at: &Vec<Placement>, arrangement: Arrangement, pen: Pen) -> Option<Picture> {
        // Pieces that are placed would not fit a small frame.
        let arrangement =
            Arrangement { is_compact: arrangement.is_compact && at.is_empty(), ..arrangement };
        let loose = self.loose(at);
        let mut drawing = Drawing::with(self, loose.len(), arrangement, pen);
        drawing.add_placed(at, Emphasis::Even);
        loose.into_iter().enumerate().for_each(|(nth, piece)| drawing.add_loose(nth, piece));
        Some(drawing.canvas.finish())
    }

    fn keyframe(&self, at: &Vec<Placement>, view: View<'_, Placement>, pen: Pen) -> Keyframe {
        let mut drawing = Drawing::new(self, self.pieces.len(), pen);
        drawing.add_placed(at, Emphasis::Even);
        let moving = view.shown().map(|placement| placement.piece);
        self.loose(at)
            .into_iter()
            .filter(|piece| Some(*piece) != moving)
            .for_each(|piece| drawing.add_loose(piece, piece));
        if let Some(placement) = view.shown() {
            let path = [drawing.loose_place(placement.piece), self.extent.cell(at.len()).centre()];
            drawing.canvas.tween(drawing.piece(placement, Emphasis::Even), path, 0.0..1.0);
        }
        drawing.canvas.into_keyframe()
    }

    fn playset(&self, _: &Vec<Placement>, pen: Pen) -> Playset {
        let drawing = Drawing::new(self, 0, pen);
        let pieces = (0..self.pieces.len())
            .map(|piece| drawing.piece(&Placement { piece, quarters: 0 }, Emphasis::Even));
        Playset {
            cell: drawing.measures.cell,
            parts: [drawing.frame()].into_iter().chain(pieces).collect(),
            is_own: true,
        }
    }
}

/// The frame, with room beside or under it for some loose pieces.
pub(super) struct Drawing<'a> {
    edges: &'a Edges,
    pen: Pen<'a>,
    /// Of the pieces, and of the frame's cells.
    measures: Measures,
    frame: Measures,
    pub canvas: BoardCanvas,
    /// The loose pieces' top left corner, their distance, and how many lie in a row.
    corner: Point,
    pitch: f64,
    columns: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(edges: &'a Edges, loose: usize, pen: Pen<'a>) -> Self {
        let is_beside = edges.extent.rows >= edges.extent.columns;
        Self::with(edges, loose, Arrangement { is_beside, is_compact: false }, pen)
    }

    pub fn with(edges: &'a Edges, loose: usize, arrangement: Arrangement, pen: Pen<'a>) -> Self {
        let (Arrangement { is_beside, is_compact }, own) = (arrangement, Measures::new(edges, pen));
        // A small frame has room for the names or the knobs on its rim, and no more.
        let scale = match edges.fit {
            _ if !is_compact => 1.0,
            Fit::Tabs => 0.65,
            _ => own.name.x.max(0.3),
        };
        let measures = own.widened(scale);
        let floor = Rect::new(0.0, 0.0, edges.extent.columns as f64, edges.extent.rows as f64);
        let frame = (floor + margins(edges, measures)).inset(0.05 * measures.weight());
        let space = if edges.fit == Fit::Tabs { 2.0 * KNOB + 0.1 } else { 0.45 * own.em };
        let pitch = (1.0 + space) / scale;
        // About as long as the side of the frame that they lie along.
        let along = |side: f64| (side / pitch + 0.6) as usize;
        let columns = match is_beside {
            true if is_compact => edges.extent.columns.min(edges.extent.rows),
            false if is_compact => edges.extent.columns.max(edges.extent.rows),
            true => loose.div_ceil(along(frame.height())),
            false => along(frame.width()),
        };
        let columns = columns.clamp(1, loose.max(1));
        let size = Vec2::new(columns as f64, loose.div_ceil(columns) as f64) * pitch;
        let corner = match is_beside {
            true => Point::new(frame.x1 + measures.em, frame.center().y - size.y / 2.0),
            false => Point::new(frame.center().x - size.x / 2.0, frame.y1 + measures.em),
        };
        let whole =
            if loose == 0 { frame } else { frame.union(Rect::from_points(corner, corner + size)) };
        let canvas = BoardCanvas::with_margins(edges.extent, measures.cell, whole - floor);
        let mut drawing =
            Self { edges, pen, measures: own, frame: measures, canvas, corner, pitch, columns };
        drawing.canvas.sketch.stamp(Point::ZERO, drawing.frame());
        drawing
    }

    fn frame(&self) -> Symbol {
        let Self { edges, frame: measures, pen, .. } = *self;
        let rim = edges
            .rim
            .each_ref()
            .map(|side| side.iter().flatten().map(|edge| edges.name(*edge)).collect::<Vec<_>>());
        pen.symbol(format!("frame {:?}", (edges.extent, edges.fit, rim, measures)), || {
            frame(edges, margins(edges, measures), measures, pen)
        })
    }

    fn piece(&self, placement: &Placement, emphasis: Emphasis) -> Symbol {
        let Self { edges, measures, pen, .. } = *self;
        let looks = edges
            .face(placement)
            .map(|edge| (edges.name(edge), piece_art::edge_colour(edges, edge, pen)));
        let label = &edges.pieces[placement.piece].label;
        let name = format!(
            "piece {:?}",
            (label, looks, placement.quarters, edges.fit, edges.turns, emphasis, measures)
        );
        pen.symbol(name, || piece_art::draw(edges, placement, emphasis, measures, pen))
    }

    /// Dashes the cell that is filled next.
    pub fn mark(&mut self, cell: Cell) {
        let square = Rect::from_center_size(cell.centre(), (0.6, 0.6));
        self.canvas.sketch.dash(square, self.pen.theme().muted, 0.05 * self.measures.weight());
    }

    pub fn add(&mut self, centre: Point, placement: &Placement, emphasis: Emphasis) {
        self.canvas.sketch.stamp_tagged(placement.piece, centre, self.piece(placement, emphasis));
    }

    fn add_placed(&mut self, placed: &[Placement], emphasis: Emphasis) {
        self.edges
            .extent
            .cells()
            .zip(placed)
            .for_each(|(cell, placement)| self.add(cell.centre(), placement, emphasis));
    }

    pub fn loose_place(&self, nth: usize) -> Point {
        self.corner
            + Vec2::new((nth % self.columns) as f64 + 0.5, (nth / self.columns) as f64 + 0.5)
                * self.pitch
    }

    fn add_loose(&mut self, nth: usize, piece: usize) {
        self.add(self.loose_place(nth), &Placement { piece, quarters: 0 }, Emphasis::Even);
    }
}

/// The width of the frame on each side.
fn margins(edges: &Edges, measures: Measures) -> Insets {
    let width = |side: Direction| match (edges.fit, &edges.rim[side as usize]) {
        (Fit::Tabs, _) => KNOB + 0.35 * measures.em,
        (_, Some(_)) => measures.name_room(side),
        (_, None) => 0.35 * measures.em,
    };
    Insets::new(
        width(Direction::Left),
        width(Direction::Up),
        width(Direction::Right),
        width(Direction::Down),
    )
}

fn frame(edges: &Edges, margins: Insets, measures: Measures, pen: Pen) -> Vec<Item> {
    let (theme, extent, weight) = (pen.theme(), edges.extent, measures.weight());
    let floor = Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64);
    let mut sketch = Sketch::new(measures.cell);
    let outline = theme.own("frame").mixed(theme.ink, 0.6);
    sketch.fill_and_stroke(
        RoundedRect::from_rect(floor + margins, 0.4 * measures.em),
        theme.own("frame"),
        outline,
        0.05 * weight,
    );

    let mut opening = BezPath::new();
    for side in Direction::ALL {
        let mut border: Vec<_> =
            (0..extent.area()).filter(|place| edges.beside(*place, side).is_none()).collect();
        if !side.turned(1).is_forward() {
            border.reverse();
        }
        for place in border {
            let (centre, name) = (
                extent.cell(place).centre(),
                edges.rim_at(place, side).map(|edge| edges.name(edge)),
            );
            trace_side(
                &mut opening,
                centre,
                side,
                name.filter(|_| edges.fit == Fit::Tabs).unwrap_or_default(),
            );
            if let Some(name) = name.filter(|_| edges.fit != Fit::Tabs) {
                sketch.write(
                    centre + side.vector() * (0.5 + measures.name_room(side) / 2.0),
                    pen.label(name, theme.lettering_on(theme.own("frame"))),
                );
            }
        }
    }
    opening.close_path();
    sketch.fill(opening.clone(), theme.floor);
    let mut lines = BezPath::new();
    (1..extent.columns).for_each(|column| {
        lines.extend(polyline([(column as f64, 0.0), (column as f64, floor.y1)]))
    });
    (1..extent.rows)
        .for_each(|row| lines.extend(polyline([(0.0, row as f64), (floor.x1, row as f64)])));
    sketch.stroke(lines, theme.floor_lines, 0.05 * weight);
    sketch.stroke(opening, outline, 0.05 * weight);
    sketch.finish()
}
