//! One piece, with its middle at the origin and a cell as the unit.

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::model::{Edge, Edges, Fit, Placement, Turns};
use crate::kinds::shared::{Emphasis, Paint, polygon};
use crate::puzzle::Direction;
use crate::scene::{Colour, Item, Pen, Sketch};

/// How far a knob stands out, in cells.
pub(super) const KNOB: f64 = 0.17;

/// What the widths of the labels make of a puzzle's pieces.
#[derive(Debug, Clone, Copy)]
pub(super) struct Measures {
    /// In points.
    pub cell: f64,
    /// In cells from here on. The size of the labels:
    pub em: f64,
    /// The radius of the round field for the label.
    disc: f64,
    /// The room that an edge's name takes across, and down.
    pub name: Vec2,
}

impl Measures {
    pub fn new(edges: &Edges, pen: Pen) -> Self {
        let em = pen.label_size;
        let disc = (pen.widest(edges.pieces.iter().map(|piece| piece.label.as_str())) / 2.0
            + 0.14 * em)
            .max(0.6 * em);
        let typed = edges
            .pieces
            .iter()
            .flat_map(|piece| piece.face)
            .chain(edges.rim.iter().flatten().flatten().copied());
        let name =
            Vec2::new(pen.widest(typed.map(|edge| edges.name(edge))).max(0.75 * em), 0.75 * em)
                + Vec2::new(0.4, 0.45) * em;
        let marker = if edges.turns == Turns::None { 0.0 } else { 0.3 * em };
        let cell = match edges.fit {
            Fit::Tabs => 2.0 * (disc + marker + 0.05 * em) / (1.0 - 2.0 * KNOB),
            Fit::Same | Fit::Opposite => 2.0 * (disc + marker + name.x),
        };
        Self { cell, em: em / cell, disc: disc / cell, name: name / cell }
    }

    /// For larger or smaller cells with labels of the same size.
    pub fn widened(self, by: f64) -> Self {
        Self { cell: self.cell * by, em: self.em / by, disc: self.disc / by, name: self.name / by }
    }

    /// The line weight that is as thick as 1 on a traffic board.
    pub fn weight(self) -> f64 {
        1.3 * self.em
    }

    pub fn name_room(self, side: Direction) -> f64 {
        if side.is_horizontal() { self.name.x } else { self.name.y }
    }
}

/// Goes on clockwise along one side of a cell, with a knob for each `o` and a hole for each `i`.
pub(super) fn trace_side(path: &mut BezPath, centre: Point, side: Direction, knobs: &str) {
    let (out, along) = (side.vector(), side.turned(1).vector());
    let start = centre + (out - along) * 0.5;
    if path.elements().is_empty() {
        path.move_to(start);
    }
    let count = knobs.len() as f64;
    let size = KNOB.min(0.4 / count);
    for (nth, knob) in knobs.chars().enumerate().filter(|(_, knob)| matches!(knob, 'o' | 'i')) {
        // Away from the corners, where the holes of two sides would meet.
        let middle = start + along * (0.5 + (nth as f64 + 0.5 - count / 2.0) * 0.8 / count);
        let at =
            |x: f64, y: f64| middle + (along * x + out * if knob == 'o' { y } else { -y }) * size;
        path.line_to(at(-0.36, 0.0));
        path.curve_to(at(-0.85, 0.45), at(-0.5, 1.0), at(0.0, 1.0));
        path.curve_to(at(0.5, 1.0), at(0.85, 0.45), at(0.36, 0.0));
    }
    path.line_to(start + along);
}

/// An edge and its opposite share a hue. What the whole rim shows is left plain.
pub(super) fn edge_colour(edges: &Edges, edge: Edge, pen: Pen) -> Option<Colour> {
    let theme = pen.theme();
    let first = edge.min(edges.mate(edge));
    let is_rim = |edge: Edge| {
        edges.has_plain_rim() && edges.rim[0].as_ref().is_some_and(|rim| rim[0] == edge)
    };
    let nth =
        (0..first).filter(|earlier| *earlier <= edges.mate(*earlier) && !is_rim(*earlier)).count();
    let is_negative = edges.fit == Fit::Opposite && edges.name(edge).starts_with('-');
    let colour = if is_rim(edge) {
        theme.own("frame")
    } else {
        theme.spare(nth).mixed(theme.paper, if is_negative { 0.55 } else { 0.1 })
    };
    theme.coloured_pieces.then_some(colour)
}

pub(super) fn draw(
    edges: &Edges,
    placement: &Placement,
    emphasis: Emphasis,
    measures: Measures,
    pen: Pen,
) -> Vec<Item> {
    let (theme, weight) = (pen.theme(), measures.weight());
    let sides = Direction::ALL.into_iter().zip(edges.face(placement));
    let paint = Paint::new(theme.coloured_pieces.then_some(theme.own("jigsaw")), emphasis, theme);
    let outline =
        if emphasis == Emphasis::Waiting { theme.ink.mixed(theme.paper, 0.4) } else { theme.ink };
    let mut sketch = Sketch::new(measures.cell);
    let mut lettering = paint.lettering;
    if edges.fit == Fit::Tabs {
        let mut path = BezPath::new();
        sides.for_each(|(side, edge)| trace_side(&mut path, Point::ZERO, side, edges.name(edge)));
        path.close_path();
        sketch.fill_and_stroke(path, paint.fill, outline, (paint.weight + 0.015) * weight);
    } else {
        for (side, edge) in sides {
            let paint = Paint::new(edge_colour(edges, edge, pen), emphasis, theme);
            let (out, along) = (side.vector() * 0.5, side.turned(1).vector() * 0.5);
            let quarter =
                polygon([Point::ZERO, (out - along).to_point(), (out + along).to_point()]);
            sketch.fill_and_stroke(
                quarter,
                paint.fill,
                paint.fill.mixed(theme.ink, 0.3),
                0.03 * weight,
            );
            sketch.write(
                (side.vector() * (0.5 - measures.name_room(side) / 2.0)).to_point(),
                pen.label(edges.name(edge), paint.lettering),
            );
        }
        sketch.stroke(Rect::new(-0.5, -0.5, 0.5, 0.5), outline, (paint.weight + 0.015) * weight);
        // The label is set off from the edges, which may be numbers too.
        let disc = if emphasis == Emphasis::Waiting { theme.paper } else { theme.ink };
        sketch.fill_and_stroke(
            Circle::new(Point::ZERO, measures.disc),
            disc,
            outline,
            0.045 * weight,
        );
        lettering = theme.lettering_on(disc);
    }
    if edges.turns != Turns::None {
        let up = Direction::Up.turned(placement.quarters);
        let (base, across) = (
            up.vector() * (measures.disc - 0.04 * measures.em),
            up.turned(1).vector() * 0.26 * measures.em,
        );
        sketch.fill(
            polygon(
                [base - across, base + across, base + up.vector() * 0.36 * measures.em]
                    .map(Vec2::to_point),
            ),
            outline,
        );
    }
    sketch.write(Point::ZERO, pen.label(&edges.pieces[placement.piece].label, lettering));
    sketch.finish()
}
