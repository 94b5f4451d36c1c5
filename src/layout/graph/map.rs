//! What the two pictures of a map share.

use kurbo::{BezPath, Point};

use crate::layout::style::Style;
use crate::puzzle::Exploration;
use crate::scene::{Colour, Edge, EdgeRole, Graph, Shape, Stroke};

/// The positions and moves, with what the pictures need to know of them.
pub(super) struct Map<'a> {
    pub explored: &'a Exploration,
    pub graph: Graph,
    /// For each distance, its positions in the order in which they are drawn.
    pub layers: Vec<Vec<usize>>,
    /// The size of letters, by which all else is measured.
    pub text: f64,
    pub style: &'a Style,
}

impl Map<'_> {
    /// The moves in a role that lead a layer on, and for the path all. The rest would only blur.
    pub fn edges(&self, role: EdgeRole) -> impl Iterator<Item = &Edge> {
        let depth = |node: usize| self.explored.nodes[node].depth;
        self.graph.edges.iter().filter(move |edge| {
            edge.role == role && (role == EdgeRole::Path || depth(edge.to) > depth(edge.from))
        })
    }

    /// A grey so far on the way from the paper to the ink.
    pub fn tone(&self, share: f64) -> Colour {
        self.style.theme().paper.mixed(self.style.theme().ink, share)
    }
}

/// Appends a curve that leaves and arrives horizontally.
pub(super) fn swing(path: &mut BezPath, from: Point, to: Point) {
    let x = from.midpoint(to).x;
    path.move_to(from);
    path.curve_to((x, from.y), (x, to.y), (to.x, to.y));
}

pub(super) fn stroked(path: BezPath, colour: Colour, width: f64) -> Shape {
    Shape { path, fill: None, stroke: Some(Stroke { colour, width, dash: None }) }
}
