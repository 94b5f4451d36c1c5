//! This module draws a *map* of a search, as a layered graph.
//!
//! Each position is a node and each move an edge. The nodes at one distance from the start form a
//! *layer*, and the layers stand side by side from left to right. A small map of the first moves
//! shows each node as a board, and any other map shows it as a dot. Boards can also stand as a tree
//! down the page, which is narrow enough for a phone. Lengths are in pixels.

mod boards;
mod dots;
mod map;
mod tree;

use std::collections::HashSet;

use kurbo::{BezPath, Rect, Shape as _, Size, Vec2};

use super::boxes::{gap, stack};
use super::diagram::USUAL_WIDTH;
use super::limits::most_boards;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Answer, Exploration, Level, Scope};
use crate::scene::{Document, Edge, EdgeRole, Font, Graph, Medium, Node, Page, Picture, Shape};
use map::{Map, USUAL_TEXT_SIZE};

/// The type size of a map of dots whose width is not given. It is large, since a phone may show
/// the map at half its size.
const SHRINKABLE_TEXT_SIZE: f64 = 24.0;
/// The margin around the map, in ems.
const MARGIN: f64 = 1.0;
/// The least width that has room for a map's words, in ems.
const NARROWEST_MAP: f64 = 24.0;

/// How a map is drawn.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct MapOptions {
    /// In pixels.
    pub width: Option<u32>,
    /// Whether boards stand in layers side by side, and not as a tree down the page.
    pub is_across: bool,
    /// Whether the page shows through around the map.
    pub is_transparent: bool,
}

/// Lays out a map as a document of one page, which also holds the graph as data.
///
/// `depth` is the number of moves that the map was asked to cover, if any.
pub(crate) fn lay_out_graph(
    level: &Level,
    answer: &Answer,
    explored: &Exploration,
    depth: Option<usize>,
    options: MapOptions,
    style: &Style,
) -> Document {
    let width = options.width.map(f64::from);
    if let Scope::Opening(moves) = explored.scope
        && depth.is_some_and(|asked| asked > moves)
    {
        style.warn(Warning::ShallowMap(moves));
    }
    let note = style.say_all(&[answer.summary(), scope_in_words(explored)]);

    let mut map = Map {
        explored,
        graph: Graph { note: note.clone(), ..graph_of(explored, answer) },
        layers: ordered_layers(explored),
        text_size: USUAL_TEXT_SIZE,
        style,
    };
    let drawing = if depth.is_some() && explored.nodes.len() <= most_boards(&level.puzzle) {
        let draw = if options.is_across { boards::draw } else { tree::draw };
        // The search decides the shape of this drawing, so a width can only scale it.
        if let Some(width) = width {
            let width_in_ems = draw(&map).size.width / USUAL_TEXT_SIZE;
            map.text_size = width / (width_in_ems.max(NARROWEST_MAP) + 2.0 * MARGIN);
        }
        draw(&map)
    } else {
        map.text_size = match width {
            Some(width) => USUAL_TEXT_SIZE.min(width / (NARROWEST_MAP + 2.0 * MARGIN)),
            None => SHRINKABLE_TEXT_SIZE,
        };
        dots::draw(&map, width.unwrap_or(USUAL_WIDTH) - 2.0 * MARGIN * map.text_size)
    };

    let title = style.title_of(level);
    let mut picture = under_heading(drawing, &title, &note, &map);
    if let Some(width) = width {
        picture.size.width = width;
    }
    if options.is_transparent {
        add_patches_under_text(&mut picture, style);
    }
    let medium = Medium::Screen { description: note, is_transparent: options.is_transparent };
    let page = Page { medium, ..Page::new(picture, style.theme().paper) };
    Document { graph: Some(map.graph), ..Document::new(title, vec![page]) }
}

/// Puts paper under every line of text, which keeps it legible on any background. The labels of
/// pieces get some too, which their boards then cover.
fn add_patches_under_text(picture: &mut Picture, style: &Style) {
    let mut patches = BezPath::new();
    for text in picture.items.iter().flat_map(|item| item.texts(Vec2::ZERO)) {
        let line = Rect::new(0.0, -0.95 * text.size, text.width(), 0.3 * text.size);
        let area = (line + text.at.to_vec2()).inflate(0.2 * text.size, 0.0);
        patches.extend(area.to_path(0.1));
    }
    picture.items.insert(0, Shape::filled(patches, style.theme().paper).into());
}

/// Says which positions are on the map.
fn scope_in_words(explored: &Exploration) -> Phrase {
    let count = explored.nodes.len();
    let phrase = match explored.scope {
        Scope::Search => Phrase::new("graph.search").counting(count),
        Scope::Nearby { moves, most } => {
            Phrase::new("graph.nearby").counting(moves).with("most", most.to_string())
        }
        Scope::Opening(0) => Phrase::new("graph.only-start").counting(0),
        Scope::Opening(moves) => Phrase::new("graph.opening").counting(moves),
    };
    phrase.with("count", count.to_string())
}

/// Sets the title and the note above a drawing, with a margin around them all.
fn under_heading(drawing: Picture, title: &str, note: &str, map: &Map) -> Picture {
    let style = map.style;
    let em = map.text_size;
    let width = drawing.size.width.max(em * NARROWEST_MAP);

    let mut rows = style.paragraph(title, style.ink_font(Font::Bold, em * 1.6), width);
    rows.extend(style.paragraph(note, style.muted_font(em), width));
    rows.extend([gap(em * 1.2), drawing]);
    let content = stack(rows);

    let margins = Size::new(2.0, 2.0) * MARGIN * em;
    let mut picture = Picture::new((Size::new(width, content.size.height) + margins).ceil());
    picture.place((MARGIN * em, MARGIN * em), content);
    picture
}

/// Turns an exploration into the plain graph that DOT and GDL files are written from.
fn graph_of(explored: &Exploration, answer: &Answer) -> Graph {
    let path_nodes: HashSet<_> = explored.path.iter().collect();
    let path_edges: HashSet<_> = explored.path.windows(2).map(|pair| (pair[0], pair[1])).collect();

    let nodes = explored.nodes.iter().enumerate().map(|(index, node)| Node {
        lines: node.lines.clone(),
        is_on_path: path_nodes.contains(&index),
        is_goal: node.puzzle.is_solved(answer.metric),
    });
    let edges = explored.links.iter().map(|link| {
        let role = if path_edges.contains(&(link.from, link.to)) {
            EdgeRole::Path
        } else if explored.nodes[link.to].parent == Some(link.from) {
            EdgeRole::Discovery
        } else {
            EdgeRole::Repeat
        };
        Edge { from: link.from, to: link.to, label: link.text.clone(), role }
    });
    Graph { nodes: nodes.collect(), edges: edges.collect(), ..Graph::default() }
}

/// Groups the nodes into layers, and orders each layer so that few edges cross.
///
/// This is one sweep of the barycentre heuristic. A node's *rank* is its place in its layer, and a
/// layer is sorted by the mean rank of each node's predecessors in the layer before.
fn ordered_layers(explored: &Exploration) -> Vec<Vec<usize>> {
    /// Mean ranks are compared as integers, in this many parts of one rank.
    const PARTS_OF_A_RANK: usize = 64;
    let nodes = &explored.nodes;

    // The nodes are in order of depth, so the last is the deepest.
    let layer_count = nodes.last().map_or(0, |last| last.depth + 1);
    let mut layers = vec![Vec::new(); layer_count];
    for (index, node) in nodes.iter().enumerate() {
        layers[node.depth].push(index);
    }

    let mut predecessors = vec![Vec::new(); nodes.len()];
    for link in &explored.links {
        if nodes[link.to].depth == nodes[link.from].depth + 1 {
            predecessors[link.to].push(link.from);
        }
    }

    let mut ranks = vec![0; nodes.len()];
    for layer in &mut layers {
        layer.sort_by_cached_key(|&node| {
            let rank_sum: usize = predecessors[node].iter().map(|&before| ranks[before]).sum();
            PARTS_OF_A_RANK * rank_sum / predecessors[node].len().max(1)
        });
        for (rank, &node) in layer.iter().enumerate() {
            ranks[node] = rank;
        }
    }
    layers
}
