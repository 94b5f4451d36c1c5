//! How one piece of an edge-matching level looks, and how large it must be for its lettering.
//!
//! A piece with knobs is drawn as a jigsaw piece. Any other is a square of four coloured triangles,
//! each with the name of its edge, around a disc that holds the piece's label. Lengths are in
//! cells, and a piece's middle is at the origin.

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::model::{Edge, Edges, Face, Fit, Placement, Turns};
use crate::kinds::shared::{Emphasis, Paint, polygon};
use crate::puzzle::Direction;
use crate::scene::{Colour, Item, Pen, Sketch, Symbol};

/// How far a knob stands out from its piece, at most.
pub(super) const KNOB_HEIGHT: f64 = 0.17;

/// The sizes that follow from the widths of a level's labels and of its edges' names.
#[derive(Debug, Clone, Copy)]
pub(super) struct Measures {
    /// The side of a cell, in points.
    pub cell_size: f64,
    /// The font size of the lettering, in cells.
    pub em: f64,
    /// The radius of the disc that holds a piece's label, in cells.
    disc_radius: f64,
    /// The width and the height of the widest name of an edge with its padding, in cells.
    pub name_size: Vec2,
}

impl Measures {
    /// The measures of the smallest piece that has room for all its lettering at the pen's size.
    pub fn new(edges: &Edges, pen: Pen) -> Self {
        // All lengths are in points until the side of a cell is known.
        let em = pen.label_size;
        let widest_label = pen.widest(edges.pieces.iter().map(|piece| piece.label.as_str()));
        let disc_radius = (widest_label / 2.0 + 0.14 * em).max(0.6 * em);

        let shown_edges = edges.pieces.iter().flat_map(|piece| piece.face).chain(edges.rim_edges());
        let widest_name = pen.widest(shown_edges.map(|edge| edges.name(edge)));
        let letter_height = 0.75 * em;
        let padding = Vec2::new(0.4, 0.45) * em;
        let name_size = Vec2::new(widest_name.max(letter_height), letter_height) + padding;

        // From its middle outwards, a piece holds the disc, the marker of its top, and then a hole
        // or a name.
        let marker_room = if edges.turns == Turns::None { 0.0 } else { 0.3 * em };
        let cell_size = match edges.fit {
            Fit::Tabs => 2.0 * (disc_radius + marker_room + 0.05 * em) / (1.0 - 2.0 * KNOB_HEIGHT),
            Fit::Same | Fit::Opposite => 2.0 * (disc_radius + marker_room + name_size.x),
        };
        Self {
            cell_size,
            em: em / cell_size,
            disc_radius: disc_radius / cell_size,
            name_size: name_size / cell_size,
        }
    }

    /// The measures for cells that are `factor` times as large, while the lettering keeps its size
    /// in points.
    pub fn with_cells_scaled(self, factor: f64) -> Self {
        Self {
            cell_size: self.cell_size * factor,
            em: self.em / factor,
            disc_radius: self.disc_radius / factor,
            name_size: self.name_size / factor,
        }
    }

    /// The factor on line widths that makes them as thick as on a traffic board.
    pub fn line_weight(self) -> f64 {
        1.3 * self.em
    }

    /// The room that an edge's name takes at right angles to its side. Names are always upright, so
    /// that is their width on the left and the right, and their height at the top and the bottom.
    pub fn name_depth(self, side: Direction) -> f64 {
        if side.is_horizontal() { self.name_size.x } else { self.name_size.y }
    }
}

/// Extends a path clockwise along one side of the cell whose middle is `centre`. The side gets a
/// knob for each `o` in `knobs` and a hole for each `i`, and is otherwise straight.
pub(super) fn trace_side(path: &mut BezPath, centre: Point, side: Direction, knobs: &str) {
    /// The share of a side over which its knobs are spread. They keep away from the corners, where
    /// the holes of two sides would meet.
    const KNOB_SPAN: f64 = 0.8;

    let outwards = side.vector();
    let along = side.turned(1).vector();
    let start = centre + (outwards - along) * 0.5;
    if path.elements().is_empty() {
        path.move_to(start);
    }

    let count = knobs.len() as f64;
    let size = KNOB_HEIGHT.min(KNOB_SPAN / 2.0 / count);
    for (index, knob) in knobs.chars().enumerate() {
        let sign = match knob {
            'o' => 1.0,
            'i' => -1.0,
            _ => continue,
        };
        let base = start + along * (0.5 + (index as f64 + 0.5 - count / 2.0) * KNOB_SPAN / count);
        // A knob's own coordinates go along the side and away from it, with its height as the unit.
        let point = |x: f64, y: f64| base + (along * x + outwards * (sign * y)) * size;
        path.line_to(point(-0.36, 0.0));
        path.curve_to(point(-0.85, 0.45), point(-0.5, 1.0), point(0.0, 1.0));
        path.curve_to(point(0.5, 1.0), point(0.85, 0.45), point(0.36, 0.0));
    }
    path.line_to(start + along);
}

/// The colour of an edge's triangle, or `None` if the theme does not colour pieces.
///
/// An edge and its mate share a hue, and the one with a minus is paler. An edge that the rim has
/// all round has the colour of the frame.
fn edge_colour(edges: &Edges, edge: Edge, pen: Pen) -> Option<Colour> {
    let theme = pen.theme();
    if !theme.coloured_pieces {
        return None;
    }
    let rim_edge = edges.uniform_rim_edge();
    if rim_edge == Some(edge) {
        return Some(theme.kind_colour("frame"));
    }

    // Pairs of mates get their hues in order, and a pair is counted at the lower of its two edges.
    let takes_a_hue = |other: Edge| other <= edges.mate(other) && rim_edge != Some(other);
    let lower_of_pair = edge.min(edges.mate(edge));
    let hue = (0..lower_of_pair).filter(|earlier| takes_a_hue(*earlier)).count();

    let has_minus = edges.fit == Fit::Opposite && edges.name(edge).starts_with('-');
    let paper_share = if has_minus { 0.55 } else { 0.1 };
    Some(theme.spare_colour(hue).mixed(theme.paper, paper_share))
}

/// A piece, turned as in `placement`. Its lettering stays upright.
pub(super) fn piece_symbol(
    edges: &Edges,
    placement: &Placement,
    emphasis: Emphasis,
    measures: Measures,
    pen: Pen,
) -> Symbol {
    // The symbol's name holds everything that its looks depend on.
    let sides = edges.face(placement).map(|edge| (edges.name(edge), edge_colour(edges, edge, pen)));
    let label = &edges.pieces[placement.piece].label;
    let looks = (label, sides, placement.quarters, edges.fit, edges.turns, emphasis, measures);
    pen.symbol(format!("piece {looks:?}"), || {
        PieceSketch::new(edges, emphasis, measures, pen).draw(placement)
    })
}

/// One piece while it is being drawn.
struct PieceSketch<'a> {
    edges: &'a Edges,
    emphasis: Emphasis,
    measures: Measures,
    pen: Pen<'a>,
    /// The paint of a jigsaw piece's body. Its weight also applies to the outline of any other
    /// piece.
    paint: Paint,
    outline_colour: Colour,
    sketch: Sketch,
}

impl<'a> PieceSketch<'a> {
    fn new(edges: &'a Edges, emphasis: Emphasis, measures: Measures, pen: Pen<'a>) -> Self {
        let theme = pen.theme();
        let paint = Paint::new(
            theme.coloured_pieces.then_some(theme.kind_colour("jigsaw")),
            emphasis,
            theme,
        );
        let outline_colour = if emphasis == Emphasis::Waiting {
            theme.ink.mixed(theme.paper, 0.4)
        } else {
            theme.ink
        };
        let sketch = Sketch::new(measures.cell_size);
        Self { edges, emphasis, measures, pen, paint, outline_colour, sketch }
    }

    fn draw(mut self, placement: &Placement) -> Vec<Item> {
        let theme = self.pen.theme();
        let face = self.edges.face(placement);

        let label_colour = if self.edges.fit == Fit::Tabs {
            self.add_jigsaw_body(face);
            self.paint.lettering
        } else {
            self.add_triangles(face);
            // The disc sets the label off from the names of the edges, since both may be numbers.
            let disc_colour =
                if self.emphasis == Emphasis::Waiting { theme.paper } else { theme.ink };
            self.add_disc(disc_colour);
            theme.lettering_on(disc_colour)
        };
        if self.edges.turns != Turns::None {
            self.add_top_marker(Direction::Up.turned(placement.quarters));
        }

        let label = &self.edges.pieces[placement.piece].label;
        self.sketch.write(Point::ZERO, self.pen.label(label, label_colour));
        self.sketch.finish()
    }

    fn outline_width(&self) -> f64 {
        (self.paint.weight + 0.015) * self.measures.line_weight()
    }

    fn add_jigsaw_body(&mut self, face: Face) {
        let mut body = BezPath::new();
        for (side, edge) in Direction::ALL.into_iter().zip(face) {
            trace_side(&mut body, Point::ZERO, side, self.edges.name(edge));
        }
        body.close_path();
        let outline_width = self.outline_width();
        self.sketch.fill_and_stroke(body, self.paint.fill, self.outline_colour, outline_width);
    }

    /// Draws a triangle with the name of each edge, and the square outline around them.
    fn add_triangles(&mut self, face: Face) {
        let theme = self.pen.theme();
        for (side, edge) in Direction::ALL.into_iter().zip(face) {
            let paint = Paint::new(edge_colour(self.edges, edge, self.pen), self.emphasis, theme);
            let to_side = side.vector() * 0.5;
            let to_corner = side.turned(1).vector() * 0.5;
            let triangle = polygon([
                Point::ZERO,
                (to_side - to_corner).to_point(),
                (to_side + to_corner).to_point(),
            ]);
            let seam_colour = paint.fill.mixed(theme.ink, 0.3);
            let seam_width = 0.03 * self.measures.line_weight();
            self.sketch.fill_and_stroke(triangle, paint.fill, seam_colour, seam_width);

            let name_at = side.vector() * (0.5 - self.measures.name_depth(side) / 2.0);
            let name = self.pen.label(self.edges.name(edge), paint.lettering);
            self.sketch.write(name_at.to_point(), name);
        }
        let outline_width = self.outline_width();
        self.sketch.stroke(Rect::new(-0.5, -0.5, 0.5, 0.5), self.outline_colour, outline_width);
    }

    fn add_disc(&mut self, colour: Colour) {
        let disc = Circle::new(Point::ZERO, self.measures.disc_radius);
        let line_width = 0.045 * self.measures.line_weight();
        self.sketch.fill_and_stroke(disc, colour, self.outline_colour, line_width);
    }

    /// Draws the small triangle beside the label that points to `top`, the side that is the piece's
    /// own top.
    fn add_top_marker(&mut self, top: Direction) {
        let em = self.measures.em;
        let base = top.vector() * (self.measures.disc_radius - 0.04 * em);
        let half_width = top.turned(1).vector() * 0.26 * em;
        let tip = base + top.vector() * 0.36 * em;
        let corners = [base - half_width, base + half_width, tip];
        self.sketch.fill(polygon(corners.map(Vec2::to_point)), self.outline_colour);
    }
}
