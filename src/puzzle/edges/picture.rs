//! The frame with the pieces placed so far, and for the puzzle itself the loose pieces beside it.

use kurbo::{BezPath, Insets, Point, Rect, RoundedRect, Vec2};

use super::piece_art::{self, KNOB, Measures, trace_side};
use super::{Direction, Edges, Fit, Placing, View};
use crate::puzzle::drawing::{Emphasis, Tray, polyline};
use crate::scene::{Item, Pen, Picture, Sketch};

pub(super) fn draw(edges: &Edges, at: &[Placing], view: View<'_, Placing>, pen: Pen) -> Picture {
    let measures = Measures::new(edges, pen);
    let stamp = |sketch: &mut Sketch, centre: Point, placing: &Placing, emphasis: Emphasis| {
        let looks = edges
            .face(placing)
            .map(|edge| (edges.name(edge), piece_art::edge_colour(edges, edge, pen)));
        let name = format!(
            "piece {:?}",
            (
                &edges.pieces[placing.piece].label,
                looks,
                placing.quarters,
                edges.fit,
                edges.turns,
                emphasis,
                measures
            )
        );
        sketch.stamp(
            centre,
            pen.symbol(name, || piece_art::draw(edges, placing, emphasis, measures, pen)),
        );
    };
    let margins = margins(edges, measures);
    let mut tray = Tray::with_margins(
        edges.extent,
        measures.cell,
        (Rect::ZERO + margins).inset(0.05 * measures.weight()) - Rect::ZERO,
    );
    let rim = edges
        .rim
        .each_ref()
        .map(|side| side.iter().flatten().map(|edge| edges.name(*edge)).collect::<Vec<_>>());
    let name = format!("frame {:?}", (edges.extent, edges.fit, rim, measures));
    tray.sketch.stamp(Point::ZERO, pen.symbol(name, || frame(edges, margins, measures, pen)));
    let resting = if view.shown().is_some() { Emphasis::Waiting } else { Emphasis::Even };
    let placings = at
        .iter()
        .map(|placing| (placing, resting))
        .chain(view.shown().map(|placing| (placing, Emphasis::Moving)));
    for (cell, (placing, emphasis)) in edges.extent.cells().zip(placings) {
        stamp(&mut tray.sketch, cell.centre(), placing, emphasis);
    }
    let mut picture = tray.finish();
    let loose = edges.loose(at);
    if !matches!(view, View::Puzzle) || loose.is_empty() {
        return picture;
    }

    let pitch = 1.0 + if edges.fit == Fit::Tabs { 2.0 * KNOB + 0.06 } else { 0.45 * measures.em };
    let is_beside = edges.extent.rows >= edges.extent.columns;
    let room = picture.size / (measures.cell * pitch);
    // About as long as the side of the frame that they lie along.
    let columns = if is_beside {
        loose.len().div_ceil((room.height + 0.6) as usize)
    } else {
        (room.width + 0.6) as usize
    }
    .min(loose.len());
    let mut sketch = Sketch::new(measures.cell);
    for (nth, &piece) in loose.iter().enumerate() {
        let centre = Vec2::new((nth % columns) as f64 + 0.5, (nth / columns) as f64 + 0.5) * pitch;
        stamp(&mut sketch, centre.to_point(), &Placing { piece, quarters: 0 }, Emphasis::Even);
    }
    let size = Vec2::new(columns as f64, loose.len().div_ceil(columns) as f64).to_size()
        * pitch
        * measures.cell;
    let (frame, gap) = (std::mem::take(&mut picture), pen.label_size);
    let (frame_at, pieces_at) = match is_beside {
        true => (
            Point::new(0.0, (size.height - frame.size.height).max(0.0) / 2.0),
            Point::new(frame.size.width + gap, (frame.size.height - size.height).max(0.0) / 2.0),
        ),
        false => (
            Point::new((size.width - frame.size.width).max(0.0) / 2.0, 0.0),
            Point::new((frame.size.width - size.width).max(0.0) / 2.0, frame.size.height + gap),
        ),
    };
    picture.size =
        (frame.size + frame_at.to_vec2().to_size()).max(size + pieces_at.to_vec2().to_size());
    picture.place(frame_at, frame);
    picture.place(pieces_at, Picture { size, items: sketch.finish() });
    picture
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
    let outline = theme.frame.mixed(theme.ink, 0.6);
    sketch.fill_and_stroke(
        RoundedRect::from_rect(floor + margins, 0.4 * measures.em),
        theme.frame,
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
                    pen.label(name, theme.lettering_on(theme.frame)),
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
