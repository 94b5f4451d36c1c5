//! This file draws a map of the first moves of a search as a tree that runs down the page.
//!
//! Each position is a board in a row of its own, below the one from which the search first reached
//! it, and indented further than that. A *branch* joins the two. So the picture stays narrow, and a
//! phone shows it with legible labels.

use kurbo::{BezPath, Rect};

use super::map::{Map, SOLUTION_WEIGHT, stroked};
use crate::layout::boxes::{max_width, stack, text_row};
use crate::layout::diagram::{LEAST_LABEL_IN_EMS, WIDEST_IN_EMS};
use crate::scene::{Font, Picture};

// These lengths are in ems, and no label of a board is smaller than one em.
const ROW_GAP: f64 = 1.0;
/// The space between a board and the words beside it.
const WORDS_GAP: f64 = 0.6;
const LEAST_INDENT: f64 = 1.1;
const MOST_INDENT: f64 = 2.6;
/// The margins that the map adds to the width of the tree.
const MARGINS: f64 = 2.0;

pub(super) fn draw(map: &Map) -> Picture {
    let em = map.text_size;
    let nodes = &map.explored.nodes;
    map.style.context.keep_labels_at_least(em);
    let pen = map.style.context.pen(LEAST_LABEL_IN_EMS * em);
    let board_size = nodes[0].puzzle.state.picture(pen).size;
    let words = words_beside_boards(map);

    let row_width = board_size.width + WORDS_GAP * em + max_width(&words);
    let depth = (map.layers.len() - 1) as f64;
    let spare_width = (WIDEST_IN_EMS - MARGINS) * em - row_width;
    let indent = (spare_width / depth.max(1.0)).clamp(LEAST_INDENT * em, MOST_INDENT * em);
    let row_pitch = board_size.height + ROW_GAP * em;

    let mut boards = vec![Rect::ZERO; nodes.len()];
    for (row, node) in in_preorder(map).into_iter().enumerate() {
        let corner = (nodes[node].depth as f64 * indent, row as f64 * row_pitch);
        boards[node] = Rect::from_origin_size(corner, board_size);
    }

    let height = nodes.len() as f64 * row_pitch - ROW_GAP * em;
    let mut picture = Picture::new((depth * indent + row_width, height));
    add_branches(&mut picture, map, &boards, indent);
    for (node, (board, words)) in boards.into_iter().zip(words).enumerate() {
        map.add_frame(&mut picture, node, board);
        picture.place(board.origin(), nodes[node].puzzle.state.picture(pen));
        picture.place((board.x1 + WORDS_GAP * em, board.y0), words);
    }
    picture
}

/// For each node, the move that first reaches it, and how far it is from the start.
fn words_beside_boards(map: &Map) -> Vec<Picture> {
    let style = map.style;
    let nodes = &map.explored.nodes;
    let mut rows = vec![Vec::new(); nodes.len()];
    for edge in &map.graph.edges {
        if nodes[edge.to].parent == Some(edge.from) && rows[edge.to].is_empty() {
            let font = style.ink_font(Font::Bold, map.text_size * 1.15);
            rows[edge.to].push(text_row(style.line(&edge.label, font)));
        }
    }
    for (node, rows) in nodes.iter().zip(&mut rows) {
        let distance = style.line(&map.caption_after(node.depth), style.muted_font(map.text_size));
        rows.push(text_row(distance));
    }
    rows.into_iter().map(stack).collect()
}

/// The nodes from top to bottom: each is followed by all that descend from it.
fn in_preorder(map: &Map) -> Vec<usize> {
    let nodes = &map.explored.nodes;
    let mut children = vec![Vec::new(); nodes.len()];
    let mut waiting = Vec::new();
    for (index, node) in nodes.iter().enumerate().rev() {
        match node.parent {
            Some(parent) => children[parent].push(index),
            None => waiting.push(index),
        }
    }

    let mut order = Vec::with_capacity(nodes.len());
    while let Some(node) = waiting.pop() {
        order.push(node);
        waiting.append(&mut children[node]);
    }
    order
}

/// Draws a branch to each board, with those of the solution on top.
fn add_branches(picture: &mut Picture, map: &Map, boards: &[Rect], indent: f64) {
    let pixel = map.scaled_pixel();
    let mut plain = BezPath::new();
    let mut of_solution = BezPath::new();
    for (index, node) in map.explored.nodes.iter().enumerate() {
        let Some(parent) = node.parent else { continue };
        let is_on_path = [parent, index].iter().all(|&end| map.graph.nodes[end].is_on_path);
        let path = if is_on_path { &mut of_solution } else { &mut plain };

        let (from, to) = (boards[parent], boards[index]);
        let x = from.x0 + indent * 0.35;
        path.move_to((x, from.y1 + 4.0 * pixel));
        path.line_to((x, to.center().y));
        path.line_to((to.x0 - 4.0 * pixel, to.center().y));
    }
    picture.add(stroked(plain, map.tint(0.5), 1.4 * pixel));
    picture.add(stroked(of_solution, map.style.theme().path, SOLUTION_WEIGHT * pixel));
}
