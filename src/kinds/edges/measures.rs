//! How large the pieces of an edge-matching level must be for their lettering.

use kurbo::Vec2;

use super::model::{Edges, Fit, Turns};
use crate::puzzle::Direction;
use crate::scene::Pen;

/// How far a knob stands out from its piece, at most.
pub(super) const KNOB_HEIGHT: f64 = 0.17;

/// The width of the widest name that an emblem holds, as a multiple of the size of a label.
const WIDEST_NAME_ON_EMBLEM: f64 = 1.15;

/// The sizes that follow from the widths of a level's labels and of its edges' names.
#[derive(Debug, Clone, Copy)]
pub(super) struct Measures {
    /// The side of a cell, in points.
    pub cell_size: f64,
    /// The font size of the lettering, in cells.
    pub em: f64,
    /// The radius of the disc that holds a piece's label, in cells.
    pub disc_radius: f64,
    /// The width and the height of the widest name of an edge with its padding, in cells.
    pub name_size: Vec2,
    /// Whether the names of the edges are short enough to stand on emblems.
    pub has_emblems: bool,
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
        let padding = Vec2::new(0.3, 0.45) * em;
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
            has_emblems: widest_name <= WIDEST_NAME_ON_EMBLEM * em,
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
            ..self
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
