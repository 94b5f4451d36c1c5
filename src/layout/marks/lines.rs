//! Draws the marks that are lines: highlights, arrows, and the moves of a line of play.
//!
//! Each line is *cased*: it has the theme's colour for marks between two thin edges of a contrasting
//! one, so it shows on any piece and on any floor.

use kurbo::{
    BezPath, Circle, Line, ParamCurve, ParamCurveNearest, Point, QuadBez, Rect, Shape as _, Size,
    Vec2,
};

use super::overlay::Overlay;
use super::plates;
use crate::message::Phrase;
use crate::puzzle::{Arrow, Cell, LineOfPlay, Puzzle, Route, Spot};
use crate::scene::{Item, Shape, Stroke, polygon, polyline};

// These lengths are in label sizes.
const BAND_WIDTH: f64 = 0.15;
const SHAFT_WIDTH: f64 = 0.17;
const CASING_WIDTH: f64 = 0.055;
const HEAD_LENGTH: f64 = 0.6;
const HEAD_HALF_WIDTH: f64 = 0.36;
/// The length of a dash, and that of the gap after it.
const DASHES: [f64; 2] = [0.16, 0.34];

// These lengths are in cells.
const RING_RADIUS: f64 = 0.41;
/// How far ahead of the middle of a piece's first cell an arrow starts, and of its last cell ends.
const ARROW_LEAD: f64 = 0.34;
/// How far ahead of the middle of the last cell that a piece has left its track ends.
const TRACK_LEAD: f64 = 0.62;
/// How far behind the middle of the first cell that a piece has left its track starts.
const TRACK_LAG: f64 = 0.2;

/// How far the arrow of a loose piece bends, as a share of its length.
const BEND: f64 = 0.2;
/// The number of straight pieces that such an arrow is cut into.
const SEGMENTS: u32 = 20;

/// The number of places that are tried for the head of an arrow, behind its proper one.
const SETBACK_STEPS: u32 = 10;

/// Only the last so many moves of a line of play are drawn, since more would hide each other.
const MOST_MOVES_DRAWN: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Dash {
    Solid,
    Dashed,
}

pub(super) fn add_highlight(overlay: &mut Overlay, spot: &Spot) {
    match spot {
        Spot::Piece(piece) => add_band(overlay, piece.number, Dash::Solid),
        Spot::Cell(cell, _) => {
            let ring = Circle::new(overlay.at(cell.centre()), RING_RADIUS * overlay.cell());
            let lines = cased(overlay, ring.to_path(0.05), BAND_WIDTH, Dash::Solid);
            overlay.lines.extend(lines);
        }
    }
}

pub(super) fn add_arrow(overlay: &mut Overlay, arrow: &Arrow) {
    let dash = if arrow.ruling.is_ok() { Dash::Solid } else { Dash::Dashed };
    let points = way_ahead(overlay, &arrow.route);
    draw_arrow(overlay, &points, dash);
}

/// Draws the last moves of a line, on a picture of the position that they have led to.
pub(super) fn add_line_of_play(overlay: &mut Overlay, line: &LineOfPlay, position: &Puzzle) {
    let first_drawn = line.moves.len().saturating_sub(MOST_MOVES_DRAWN);
    let mut ways = Vec::new();
    for (index, arrow) in line.moves.iter().enumerate().skip(first_drawn) {
        let points = match &arrow.ruling {
            Ok(_) => way_behind(overlay, &arrow.route),
            Err(_) => way_ahead(overlay, &arrow.route),
        };
        match &arrow.ruling {
            Ok(_) => draw_arrow(overlay, &points, Dash::Solid),
            Err(refusal) => add_refusal(overlay, arrow, &points, refusal, position),
        }
        ways.push((index + 1, points));
    }
    // A single move needs no number, unless it has no arrow to show it.
    for (number, points) in ways {
        if line.moves.len() > 1 || points.len() == 1 {
            plates::add_move_number(overlay, number, &points);
        }
    }
}

/// Draws a move that the rules refuse, and points out what the refusal names as being in its way.
fn add_refusal(
    overlay: &mut Overlay,
    arrow: &Arrow,
    points: &[Point],
    refusal: &Phrase,
    position: &Puzzle,
) {
    for label in refusal.pieces() {
        if let Ok(Spot::Piece(piece)) = position.spot(label)
            && !is_moved_by(overlay, piece.number, &arrow.route)
        {
            add_band(overlay, piece.number, Dash::Dashed);
        }
    }

    let obstacle = refusal.cells().first().map(|&(row, column)| Cell { row, column });
    let stop = match (obstacle, &arrow.route) {
        (Some(cell), Route::Slide { .. }) => stopped_by(overlay, points, cell),
        // A slide that nothing in particular stops is crossed out where it starts.
        (None, Route::Slide { .. }) => points.first().map(|start| (points.to_vec(), *start)),
        _ => points.last().map(|end| (points.to_vec(), *end)),
    };
    if let Some((way, cross)) = stop {
        let shaft = cased(overlay, polyline(way), SHAFT_WIDTH, Dash::Dashed);
        overlay.lines.extend(shaft);
        plates::add_cross(overlay, cross);
    }
}

fn is_moved_by(overlay: &Overlay, piece: usize, route: &Route) -> bool {
    match route {
        Route::Slide { body, .. } => {
            overlay.handle(piece).is_some_and(|handle| handle.grips.contains(&body[0].centre()))
        }
        Route::Place { piece: placed, .. } => *placed == piece,
        Route::Curve(_) => false,
    }
}

/// The part of a way that lies before a cell, and the middle of the side of the cell that faces it.
/// The way may pass beside that cell, since it is that of the middle of a piece, which can be wide.
fn stopped_by(overlay: &Overlay, points: &[Point], cell: Cell) -> Option<(Vec<Point>, Point)> {
    let centre = overlay.at(cell.centre());
    let legs = points.array_windows().map(|&[from, to]| Line::new(from, to)).enumerate();
    let distance = |leg: &Line| leg.nearest(centre, 1e-6).distance_sq;
    let (index, leg) = legs.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)))?;

    let forwards = (leg.p1 - leg.p0).normalize();
    let side = centre - forwards * overlay.cell() / 2.0;
    let end = leg.p0 + forwards * (side - leg.p0).dot(forwards).max(0.0);
    Some(([&points[..=index], &[end]].concat(), side))
}

fn add_band(overlay: &mut Overlay, piece: usize, dash: Dash) {
    if let Some(handle) = overlay.handle(piece) {
        let outline = overlay.board.transform * &handle.outline;
        let lines = cased(overlay, outline, BAND_WIDTH, dash);
        overlay.lines.extend(lines);
    }
}

/// The points of an arrow for a move that is still to be made. That of a slide starts at the front
/// of its piece.
fn way_ahead(overlay: &Overlay, route: &Route) -> Vec<Point> {
    let points = match route {
        Route::Slide { body, legs, .. } => {
            let (Some(first), Some(last)) = (legs.first(), legs.last()) else { return Vec::new() };
            let front = foremost(body, *first);
            along(front, legs, first.normalize() * ARROW_LEAD, last.normalize() * ARROW_LEAD)
        }
        Route::Curve(points) => points.clone(),
        Route::Place { piece, cell } => match overlay.handle(*piece) {
            Some(loose) => bent(loose.grips[0], cell.centre()),
            None => Vec::new(),
        },
    };
    in_picture(overlay, points)
}

/// The points of an arrow for a move that has been made. That of a slide ends at the back of its
/// piece. A piece that has been placed has only one point, which is where it lies.
fn way_behind(overlay: &Overlay, route: &Route) -> Vec<Point> {
    let points = match route {
        Route::Slide { body, legs, leaves_board: false } => {
            let (Some(first), Some(last)) = (legs.first(), legs.last()) else { return Vec::new() };
            let back = foremost(body, -*last);
            along(back, legs, first.normalize() * -TRACK_LAG, last.normalize() * (TRACK_LEAD - 1.0))
        }
        Route::Place { cell, .. } => vec![cell.centre()],
        Route::Slide { .. } | Route::Curve(_) => return way_ahead(overlay, route),
    };
    in_picture(overlay, points)
}

/// The middle of the cells of a piece that lie furthest in a direction.
fn foremost(body: &[Cell], direction: Vec2) -> Point {
    let reach = |cell: &Cell| cell.centre().to_vec2().dot(direction.normalize()).floor() as i64;
    let furthest = body.iter().map(reach).max();
    let front = body.iter().filter(|cell| Some(reach(cell)) == furthest);
    let centres = front.map(|cell| Rect::from_center_size(cell.centre(), Size::ZERO));
    centres.reduce(|all, next| all.union(next)).unwrap_or_default().center()
}

/// The corners of a way from `start`, whose first and last are moved by so much.
fn along(start: Point, legs: &[Vec2], first_shift: Vec2, last_shift: Vec2) -> Vec<Point> {
    let mut points = vec![start];
    for leg in legs {
        points.push(points[points.len() - 1] + *leg);
    }
    points[0] += first_shift;
    points[legs.len()] += last_shift;
    points
}

/// A gentle curve from the edge of one cell to the middle of another.
fn bent(from: Point, to: Point) -> Vec<Point> {
    let curve = QuadBez::new(from, from.midpoint(to) + (to - from).turn_90() * BEND, to);
    let points = (0..=SEGMENTS).map(|nth| curve.eval(f64::from(nth) / f64::from(SEGMENTS)));
    points.filter(|point| point.distance(from) > ARROW_LEAD).collect()
}

/// Converts points from cells, and brings those that lie outside the picture to its edge.
fn in_picture(overlay: &Overlay, points: Vec<Point>) -> Vec<Point> {
    let margin = Size::new(2.0, 2.0) * CASING_WIDTH * overlay.label_size;
    let mut points: Vec<_> = points
        .into_iter()
        .map(|point| overlay.area_at(overlay.at(point), margin).center())
        .collect();
    points.dedup();
    points
}

/// Draws an arrow with its tip at the last point. With fewer than two points, nothing is drawn.
fn draw_arrow(overlay: &mut Overlay, points: &[Point], dash: Dash) {
    let [_, .., tip] = *points else { return };
    let size = overlay.label_size;

    // The head follows the last stretch that is as long as itself, so it sits well on a curve.
    let is_clear_of_head = |point: &Point| point.distance(tip) > HEAD_LENGTH * size;
    let last_bend = points.iter().rposition(is_clear_of_head).unwrap_or(0);
    let forwards = (tip - points[last_bend]).normalize() * size;
    if !forwards.is_finite() {
        return;
    }
    let head_at = |tip: Point| {
        let base = tip - forwards * HEAD_LENGTH;
        let wing = forwards.turn_90() * HEAD_HALF_WIDTH;
        (base, polygon([tip, base + wing, base - wing]))
    };
    // A head that a letter would hide draws back, but not beyond the start of its stretch.
    let room = tip.distance(points[last_bend]).min(overlay.cell()) / size - HEAD_LENGTH / 2.0;
    let setbacks =
        (0..=SETBACK_STEPS).map(|nth| room.max(0.0) * f64::from(nth) / f64::from(SETBACK_STEPS));
    let mut heads = setbacks.map(|setback| head_at(tip - forwards * setback));
    let clear_head = heads
        .find(|(_, head)| !overlay.has_letter_in(head.bounding_box().inset(-CASING_WIDTH * size)));
    let (base, head) = clear_head.unwrap_or_else(|| head_at(tip));
    overlay.take(head.bounding_box());

    let shaft = polyline(points[..=last_bend].iter().copied().chain([base]));
    let [shaft_casing, shaft] = cased(overlay, shaft, SHAFT_WIDTH, dash);
    let (colour, edge) = overlay.colours();
    let stroke = Stroke { colour: edge, width: 2.0 * CASING_WIDTH * size, dash: None };
    let head_casing = Shape { path: head.clone(), fill: None, stroke: Some(stroke) };
    let head = Shape::filled(head, colour);
    overlay.lines.extend([shaft_casing, head_casing.into(), shaft, head.into()]);
}

/// The casing of a line and then the line itself, whose width is in label sizes.
fn cased(overlay: &Overlay, path: BezPath, width: f64, dash: Dash) -> [Item; 2] {
    let size = overlay.label_size;
    let (colour, edge) = overlay.colours();
    let dash = (dash == Dash::Dashed).then(|| DASHES.map(|length| length * size));
    [(edge, width + 2.0 * CASING_WIDTH), (colour, width)].map(|(colour, width)| {
        let stroke = Some(Stroke { colour, width: width * size, dash });
        Shape { path: path.clone(), fill: None, stroke }.into()
    })
}
