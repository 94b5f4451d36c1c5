//! A map of a search can be drawn with boards or with dots. This file has the data and the drawing
//! helpers that both ways use.
//!
//! A *node* is a position and an *edge* is a move. A *layer* is all nodes of one *depth*, which is
//! their distance from the start in moves.

use kurbo::{BezPath, Point, Rect, RoundedRect, Shape as _};

use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::Exploration;
use crate::scene::{Colour, Edge, EdgeRole, Graph, Picture, Shape, Stroke};

/// The usual type size of a map, in pixels.
pub(super) const USUAL_TEXT_SIZE: f64 = 15.0;
/// The thickness of the line that marks the solution, in pixels.
pub(super) const SOLUTION_WEIGHT: f64 = 3.2;

/// The nodes and edges of a search, ready to be drawn.
pub(super) struct Map<'a> {
    pub explored: &'a Exploration,
    /// The nodes of `explored` under the same indices, and the edges with their roles.
    pub graph: Graph,
    /// For each depth, the indices of its nodes from top to bottom.
    pub layers: Vec<Vec<usize>>,
    /// The type size in pixels, which is the em for all other measures.
    pub text_size: f64,
    pub style: &'a Style,
}

impl Map<'_> {
    /// The edges to draw for a role. Those of the solution are all drawn. The others are drawn
    /// only if they lead to a deeper layer, since the rest would only clutter the picture.
    pub fn edges(&self, role: EdgeRole) -> impl Iterator<Item = &Edge> {
        let depth = |node: usize| self.explored.nodes[node].depth;
        self.graph.edges.iter().filter(move |edge| {
            edge.role == role && (role == EdgeRole::Path || depth(edge.to) > depth(edge.from))
        })
    }

    /// The number of nodes in the largest layer.
    pub fn largest_layer(&self) -> usize {
        self.layers.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// A tint of the ink, from the paper's colour at 0 to the full ink at 1.
    pub fn tint(&self, strength: f64) -> Colour {
        self.style.theme().paper.mixed(self.style.theme().ink, strength)
    }

    /// The unit for lines and small offsets. It is one pixel at the usual type size, and scales with
    /// the map.
    pub fn scaled_pixel(&self) -> f64 {
        self.text_size / USUAL_TEXT_SIZE
    }

    /// Frames a node's board if it is a goal or a part of the solution.
    pub fn add_frame(&self, picture: &mut Picture, node: usize, board: Rect) {
        let node = &self.graph.nodes[node];
        let colour = if node.is_goal {
            self.style.theme().path_end
        } else if node.is_on_path {
            self.style.theme().path
        } else {
            return;
        };
        let pixel = self.scaled_pixel();
        let frame = RoundedRect::from_rect(board.inset(4.0 * pixel), 7.0 * pixel);
        picture.add(stroked(frame.to_path(0.05), colour, 2.4 * pixel));
    }

    /// The caption for what is reached after some moves: "Start", or such as "After 3 moves".
    pub fn caption_after(&self, moves: usize) -> String {
        if moves == 0 {
            self.style.word("diagram.start")
        } else {
            self.style.say(&Phrase::new("graph.after").counting(moves))
        }
    }
}

/// Appends an S-shaped curve that leaves and arrives horizontally.
pub(super) fn add_s_curve(path: &mut BezPath, from: Point, to: Point) {
    let middle_x = from.midpoint(to).x;
    path.move_to(from);
    path.curve_to((middle_x, from.y), (middle_x, to.y), (to.x, to.y));
}

/// A path that is drawn as a solid line and not filled.
pub(super) fn stroked(path: BezPath, colour: Colour, width: f64) -> Shape {
    Shape { path, fill: None, stroke: Some(Stroke { colour, width, dash: None }) }
}
