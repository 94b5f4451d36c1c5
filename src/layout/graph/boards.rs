//! This file draws a map of the first moves of a search, with every position as a board.
//!
//! Each layer is a column of boards. An edge curves over from one column and ends in a horizontal
//! *lead-in*, which carries the name of the move that first reaches the board.

use kurbo::{BezPath, Point, Rect, Size};

use super::map::{Map, SOLUTION_WEIGHT, add_s_curve, stroked};
use crate::scene::{Edge, EdgeRole, Font, Picture, Text};

/// The label size of the boards, in ems.
const LABEL_SIZE: f64 = 0.8;
/// The least space between two boards of a column, in ems.
const ROW_GAP: f64 = 1.05;
/// The height of the row of headings above the columns, in ems.
const HEADING_HEIGHT: f64 = 2.2;

pub(super) fn draw(map: &Map) -> Picture {
    let pen = map.style.context.pen(LABEL_SIZE * map.text_size);
    let board_size = map.explored.nodes[0].puzzle.state.picture(pen).size;
    let move_names = move_names(map);
    let grid = BoardGrid::new(map, board_size, &move_names);
    let boards = grid.board_areas(map);

    let mut picture = Picture::new(grid.size);
    add_headings(&mut picture, map, &grid);
    add_edges(&mut picture, map, &boards, grid.lead_in);

    let pixel = map.scaled_pixel();
    for MoveName { text, node } in move_names {
        let board = boards[node];
        picture
            .add(text.ending_at((board.x0 - map.text_size * 0.7, board.center().y - 6.0 * pixel)));
    }
    for (node, board) in boards.into_iter().enumerate() {
        map.add_frame(&mut picture, node, board);
        picture.place(board.origin(), map.explored.nodes[node].puzzle.state.picture(pen));
    }
    picture
}

/// The name of the move that first reaches a node.
struct MoveName {
    text: Text,
    node: usize,
}

fn move_names(map: &Map) -> Vec<MoveName> {
    let font = map.style.ink_font(Font::Mono, map.text_size * 0.85);
    let is_first_to_arrive = |edge: &&Edge| map.explored.nodes[edge.to].parent == Some(edge.from);

    let edges = map.edges(EdgeRole::Discovery).chain(map.edges(EdgeRole::Path));
    edges
        .filter(is_first_to_arrive)
        .map(|edge| MoveName { text: map.style.line(&edge.label, font), node: edge.to })
        .collect()
}

/// The measures of the columns of boards, in pixels.
struct BoardGrid {
    /// The size of the whole drawing.
    size: Size,
    board_size: Size,
    /// The length of the horizontal end of an edge.
    lead_in: f64,
    /// The distance from one column to the next.
    column_pitch: f64,
    /// The distance from one board to the next in the largest layer.
    row_pitch: f64,
    /// The height that the boards of every layer spread over.
    column_height: f64,
}

impl BoardGrid {
    fn new(map: &Map, board_size: Size, move_names: &[MoveName]) -> Self {
        let em = map.text_size;
        let widest_name = move_names.iter().map(|name| name.text.width()).fold(0.0, f64::max);
        let lead_in = widest_name + em * 1.4;
        let row_pitch = board_size.height + ROW_GAP * em;
        let column_height = map.largest_layer() as f64 * row_pitch;

        // The taller the columns are, the more room the curves between them get.
        let curve_width = (column_height * 0.06).clamp(em * 3.0, em * 12.0);
        let column_pitch = board_size.width + lead_in + curve_width;

        let size = Size::new(
            (map.layers.len() - 1) as f64 * column_pitch + board_size.width,
            HEADING_HEIGHT * em + column_height - ROW_GAP * em,
        );
        Self { size, board_size, lead_in, column_pitch, row_pitch, column_height }
    }

    /// The area of each node's board. The boards of a layer spread evenly over their column.
    fn board_areas(&self, map: &Map) -> Vec<Rect> {
        let top = HEADING_HEIGHT * map.text_size;
        let mut areas = vec![Rect::ZERO; map.explored.nodes.len()];
        for (depth, layer) in map.layers.iter().enumerate() {
            let x = depth as f64 * self.column_pitch;
            let pitch = self.column_height / layer.len() as f64;
            for (rank, &node) in layer.iter().enumerate() {
                let y = top + (rank as f64 + 0.5) * pitch - self.row_pitch / 2.0;
                areas[node] = Rect::from_origin_size((x, y), self.board_size);
            }
        }
        areas
    }
}

fn add_headings(picture: &mut Picture, map: &Map, grid: &BoardGrid) {
    let font = map.style.ink_font(Font::Bold, map.text_size * 0.9);
    let width = grid.board_size.width * 1.2;
    for depth in 0..map.layers.len() {
        let heading = map.style.typesetter().shrunk(&map.caption_after(depth), font, width);
        picture.add(heading.starting_at((depth as f64 * grid.column_pitch, map.text_size)));
    }
}

/// Draws the edges from the faintest to the strongest, so that the solution lies on top.
fn add_edges(picture: &mut Picture, map: &Map, boards: &[Rect], lead_in: f64) {
    let pixel = map.scaled_pixel();
    let clearance = 5.0 * pixel;
    for (role, colour, weight) in [
        (EdgeRole::Repeat, map.tint(0.14), 1.0),
        (EdgeRole::Discovery, map.tint(0.5), 1.4),
        (EdgeRole::Path, map.style.theme().path, SOLUTION_WEIGHT),
    ] {
        let mut lines = BezPath::new();
        for edge in map.edges(role) {
            let from = boards[edge.from];
            let to = boards[edge.to];
            let curve_start = Point::new(from.x1 + clearance, from.center().y);
            let curve_end = Point::new(to.x0 - lead_in, to.center().y);
            add_s_curve(&mut lines, curve_start, curve_end);
            lines.line_to((to.x0 - clearance, to.center().y));
        }
        picture.add(stroked(lines, colour, weight * pixel));
    }
}
