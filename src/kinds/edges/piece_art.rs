//! How one piece of an edge-matching level looks.
//!
//! A piece with knobs is a jigsaw piece with a rubber raft on it. Any other is a tile of four
//! quarters, each with the emblem and the name of its edge. A disc in the middle holds the piece's
//! label. Lengths are in cells, and a piece's middle is at the origin.

use kurbo::{Affine, BezPath, Circle, Point, Rect, RoundedRect, Shape as _, Vec2};

use super::emblems::{EdgeLook, plain_tint};
use super::measures::{KNOB_HEIGHT, Measures};
use super::model::{Edges, Fit, Placement, Turns};
use crate::kinds::shared::cartoon::{self, is_detailed, line_colour, shaded};
use crate::kinds::shared::{Emphasis, Paint};
use crate::puzzle::Direction;
use crate::scene::{Colour, Pen, Sketch, Symbol, Text, polygon};

const CORNER_RADIUS: f64 = 0.07;

/// The right quarter of a tile with its rounded corners, in hundredths of a cell.
const QUARTER: &str = "M0 0L48-48Q50-46 50-43V43Q50 46 48 48z";

/// The four straps across a raft's ring, in hundredths of the ring's outer radius.
const STRAPS: &str = "M0 0L83 56 56 83zL-56 83-83 56zL-83-56-56-83zL56-83 83-56z";

/// Half of the length that an emblem takes of its edge.
const EMBLEM_HALF_WIDTH: f64 = 0.27;

/// The size of the name of an edge, as a multiple of the size of a label.
const NAME_SCALE: f64 = 0.88;

/// How far the underside of a loose piece shows beside and below it, as a multiple of the size of
/// a label.
const THICKNESS: Vec2 = Vec2::new(0.06, 0.115);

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
        path.line_to(point(-0.55, 0.0));
        path.quad_to(point(-0.18, 0.0), point(-0.4, 0.3));
        path.curve_to(point(-0.68, 0.68), point(-0.4, 1.0), point(0.0, 1.0));
        path.curve_to(point(0.4, 1.0), point(0.68, 0.68), point(0.4, 0.3));
        path.quad_to(point(0.18, 0.0), point(0.55, 0.0));
    }
    path.line_to(start + along);
}

/// A piece, turned as in `placement`. Its lettering stays upright. A piece that `is_loose` shows
/// its thickness.
pub(super) fn piece_symbol(
    edges: &Edges,
    placement: &Placement,
    emphasis: Emphasis,
    is_loose: bool,
    measures: Measures,
    pen: Pen,
) -> Symbol {
    let face = edges.face(placement);
    let sides = face.map(|edge| (edges.name(edge), EdgeLook::of(edges, edge, pen.theme())));
    let label = &edges.pieces[placement.piece].label;
    let top = (edges.turns != Turns::None).then_some(Direction::Up.turned(placement.quarters));
    let raft = (edges.fit == Fit::Tabs).then(|| pen.theme().spare_colour(placement.piece + 1));

    // The symbol's name holds everything that its looks depend on.
    let name = (sides, label, raft, emphasis, is_loose, format!("piece {:?}", (top, measures)));
    pen.symbol(name, || {
        let mut piece = PieceSketch::new(emphasis, is_loose, measures, pen);
        let ground = match raft {
            Some(raft) => piece.add_jigsaw(sides, raft),
            None => piece.add_tile(sides, top.unwrap_or(Direction::Up)),
        };
        if pen.shows_labels {
            if let Some(top) = top {
                piece.add_top_marker(top, ground);
            }
            piece.add_label(label, raft.is_none());
        }
        piece.sketch.finish()
    })
}

/// The name and the look of each edge of a piece, clockwise from the top.
type Sides<'a> = [(&'a str, EdgeLook); 4];

/// One piece while it is being drawn.
struct PieceSketch<'a> {
    emphasis: Emphasis,
    is_loose: bool,
    measures: Measures,
    pen: Pen<'a>,
    line_colour: Colour,
    /// The width of the lines within the piece.
    line_width: f64,
    sketch: Sketch,
}

impl<'a> PieceSketch<'a> {
    fn new(emphasis: Emphasis, is_loose: bool, measures: Measures, pen: Pen<'a>) -> Self {
        let theme = pen.theme();
        let line_colour = match emphasis {
            Emphasis::Waiting => line_colour(theme).mixed(theme.paper, 0.4),
            Emphasis::Even | Emphasis::Moving => line_colour(theme),
        };
        let line_width = 0.04 * measures.line_weight();
        let sketch = Sketch::new(measures.cell_size);
        Self { emphasis, is_loose, measures, pen, line_colour, line_width, sketch }
    }

    /// A colour as it looks on this piece, which fades while another is placed.
    fn shown(&self, colour: Colour) -> Colour {
        Paint::new(Some(colour), self.emphasis, self.pen.theme()).fill
    }

    /// The same for the colour of a large area, which a theme without coloured pieces replaces.
    fn ground(&self, colour: Colour) -> Colour {
        let theme = self.pen.theme();
        Paint::new(theme.coloured_pieces.then_some(colour), self.emphasis, theme).fill
    }

    fn add_shape(&mut self, shape: BezPath, fill: Colour) {
        self.sketch.fill_and_stroke(shape, fill, self.line_colour, self.line_width);
    }

    fn add_underside(&mut self, body: &BezPath) {
        if self.is_loose && is_detailed(self.pen) {
            let board = shaded(self.pen.theme().kind_colour("frame"));
            self.add_shape(Affine::translate(THICKNESS * self.measures.em) * body, board);
        }
    }

    fn add_outline(&mut self, body: BezPath) {
        let theme = self.pen.theme();
        let (colour, weight) = match self.emphasis {
            Emphasis::Moving => (theme.ink, 0.125),
            // On dark paper, a dark outline would eat the necks of the knobs.
            Emphasis::Even if theme.ink.is_light() => (theme.rim, 0.06),
            Emphasis::Even | Emphasis::Waiting => (self.line_colour, 0.06),
        };
        self.sketch.stroke(body, colour, weight * self.measures.line_weight());
    }

    /// Draws a jigsaw piece with a raft of the colour `raft`, and returns the colour of its body.
    fn add_jigsaw(&mut self, sides: Sides, raft: Colour) -> Colour {
        let theme = self.pen.theme();
        let mut body = BezPath::new();
        for (side, (knobs, _)) in Direction::ALL.into_iter().zip(sides) {
            trace_side(&mut body, Point::ZERO, side, knobs);
        }
        body.close_path();

        let ground = self.ground(theme.kind_colour("jigsaw"));
        self.add_underside(&body);
        self.sketch.fill(body.clone(), ground);
        self.add_outline(body);

        if is_detailed(self.pen) || !self.pen.shows_labels {
            let radius = self.measures.disc_radius + 0.22 * self.measures.em;
            let ring = Circle::new(Point::ZERO, radius).to_path(0.002);
            let rubber = if theme.coloured_pieces { raft } else { plain_tint(theme) };
            self.sketch.fill(ring.clone(), self.shown(rubber));
            self.sketch
                .fill(Affine::scale(radius) * cartoon::path(STRAPS), self.shown(Colour::WHITE));
            self.sketch.stroke(ring, self.line_colour, self.line_width);
            if !self.pen.shows_labels {
                self.add_shape(Circle::new(Point::ZERO, 0.55 * radius).to_path(0.002), ground);
            }
        }
        ground
    }

    /// Draws a tile, and returns the colour of its quarter on the side `top`.
    fn add_tile(&mut self, sides: Sides, top: Direction) -> Colour {
        let has_emblems = self.measures.has_emblems;
        let square = Rect::new(-0.5, -0.5, 0.5, 0.5);
        let body = RoundedRect::from_rect(square, CORNER_RADIUS).to_path(0.002);
        self.add_underside(&body);

        // An edge whose name is too long for an emblem gives its colour to its whole quarter.
        let grounds =
            sides.map(|(_, look)| self.ground(if has_emblems { look.ground } else { look.colour }));
        // This keeps the underside from showing through the seams on a screen.
        self.sketch.fill(body.clone(), grounds[0]);
        for (side, ground) in Direction::ALL.into_iter().zip(grounds) {
            let quarter = side.turning() * cartoon::path(QUARTER);
            if has_emblems {
                self.sketch.fill(quarter, ground);
            } else {
                self.add_shape(quarter, ground);
            }
        }

        for (side, (name, look)) in Direction::ALL.into_iter().zip(sides) {
            self.add_edge(side, name, look, grounds[side as usize]);
        }
        self.add_outline(body);
        grounds[top as usize]
    }

    /// Draws the emblem and the name of an edge, on a quarter of the colour `ground`.
    fn add_edge(&mut self, side: Direction, name: &str, look: EdgeLook, mut ground: Colour) {
        let Measures { em, name_size, has_emblems, .. } = self.measures;
        let depth = name_size.x - 0.04 * em;
        if has_emblems && let Some(emblem) = look.emblem {
            ground = self.shown(look.colour);
            // The outline is softer than others, so that it does not run into the name.
            let outline = shaded(ground).mixed(self.line_colour, 0.45);
            let on_right_edge = Affine::new([0.0, EMBLEM_HALF_WIDTH, -depth, 0.0, 0.5, 0.0]);
            let emblem = side.turning() * on_right_edge * cartoon::path(emblem);
            self.sketch.fill_and_stroke(emblem, ground, outline, self.line_width);
        }

        // Where that leaves them legible, the names of edges are a little smaller than the label.
        let size = self.pen.legible_size(NAME_SCALE * self.pen.label_size);
        let name = Text { size, ..self.pen.label(name, self.pen.theme().lettering_on(ground)) };
        let inset = match (side.is_horizontal(), has_emblems) {
            (true, _) => 0.47 * depth,
            (false, true) => 0.48 * em,
            (false, false) => 0.7 * em,
        };
        self.sketch.write((side.vector() * (0.5 - inset)).to_point(), name);
    }

    /// Draws the small triangle that points to `top`, the side that is the piece's own top.
    /// `ground` is the colour behind it.
    fn add_top_marker(&mut self, top: Direction, ground: Colour) {
        let Measures { em, disc_radius, .. } = self.measures;
        let base = disc_radius - 0.1 * em;
        let corners = [(base, -0.33 * em), (base, 0.33 * em), (base + 0.46 * em, 0.0)];
        self.sketch.fill(top.turning() * polygon(corners), self.pen.theme().lettering_on(ground));
    }

    /// Draws the label on a disc. On a tile the disc is dark, which sets the label off from the
    /// names of the edges, since both may be numbers.
    fn add_label(&mut self, label: &str, is_tile: bool) {
        let light = self.shown(Colour::WHITE);
        let is_dark = is_tile && self.emphasis != Emphasis::Waiting;
        let fill = if is_dark { self.line_colour } else { light };
        // A light ring parts a dark disc from the top marker, and a raft is a ring itself.
        let has_raft = !is_tile && is_detailed(self.pen);
        let ring = if is_dark || has_raft { light } else { self.line_colour };
        let growth = if is_dark { 0.02 } else { -0.04 } * self.measures.em;
        let disc = Circle::new(Point::ZERO, self.measures.disc_radius + growth);
        self.sketch.fill_and_stroke(disc, fill, ring, self.line_width);
        self.sketch.write(Point::ZERO, self.pen.label(label, self.pen.theme().lettering_on(fill)));
    }
}
