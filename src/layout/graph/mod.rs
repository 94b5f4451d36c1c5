//! A map of a search: its positions in layers by their distance from the start.

mod boards;
mod dots;
mod map;

use std::collections::HashSet;

use kurbo::Size;

use super::diagram::USUAL_WIDTH;
use super::flow::{gap, stack};
use super::limits::most_boards;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Answer, Exploration, Level, Scope};
use crate::scene::{Document, Edge, EdgeRole, Font, Graph, Medium, Node, Page, Picture};
use map::Map;

/// In pixels: the letters of a map whose width is given, and of one that a phone may halve.
const TEXT: f64 = 15.0;
const SHRINKABLE_TEXT: f64 = 24.0;
/// In text sizes: around the map, and the least width that has room for its words.
const MARGIN: f64 = 1.0;
const NARROWEST: f64 = 24.0;

/// `depth` is the number of moves that the map was asked to cover, if it was.
pub(crate) fn lay_out_graph(
    level: &Level,
    answer: &Answer,
    explored: &Exploration,
    depth: Option<usize>,
    width: Option<f64>,
    style: &Style,
) -> Document {
    let count = explored.nodes.len();
    let scope = match explored.scope {
        Scope::Search => Phrase::new("graph.search").counting(count),
        Scope::Nearby { moves, most } => {
            Phrase::new("graph.nearby").counting(moves).with("most", most.to_string())
        }
        Scope::Opening(moves) => {
            depth
                .filter(|depth| *depth > moves)
                .into_iter()
                .for_each(|_| style.warn(Warning::ShallowMap(moves)));
            Phrase::new(if moves == 0 { "graph.only-start" } else { "graph.opening" })
                .counting(moves)
        }
    };
    let note = style.say_all(&[answer.summary(), scope.with("count", count.to_string())]);
    let graph = Graph { note: note.clone(), ..graph_of(explored, answer) };
    let mut map = Map { explored, layers: layers(explored), graph, text: TEXT, style };
    let drawing = if depth.is_some() && count <= most_boards(&level.puzzle) {
        // Its shape is that of the search, so a width can only scale it.
        let natural = boards::draw(&map).size.width / TEXT;
        map.text = width.map_or(TEXT, |width| width / (natural.max(NARROWEST) + 2.0 * MARGIN));
        boards::draw(&map)
    } else {
        let fitting = |width: f64| TEXT.min(width / (NARROWEST + 2.0 * MARGIN));
        map.text = width.map_or(SHRINKABLE_TEXT, fitting);
        dots::draw(&map, width.unwrap_or(USUAL_WIDTH) - 2.0 * MARGIN * map.text)
    };

    let (title, text) = (style.title_of(level), map.text);
    let inner = drawing.size.width.max(text * NARROWEST);
    let head = style
        .paragraph(&title, style.ink(Font::Bold, text * 1.6), inner)
        .into_iter()
        .chain(style.paragraph(&note, style.muted(text), inner));
    let whole = stack(head.chain([gap(text * 1.2), drawing]));
    let size = (Size::new(inner, whole.size.height) + Size::new(2.0, 2.0) * MARGIN * text).ceil();
    let mut picture = Picture::new((width.unwrap_or(size.width), size.height));
    picture.place((MARGIN * text, MARGIN * text), whole);
    let page = Page {
        medium: Medium::Screen { description: note, is_transparent: false },
        ..Page::new(picture, style.theme().paper)
    };
    Document { graph: Some(map.graph), ..Document::new(title, vec![page]) }
}

fn graph_of(explored: &Exploration, answer: &Answer) -> Graph {
    let on_path: HashSet<_> = explored.path.iter().collect();
    let path: HashSet<_> = explored.path.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let nodes = explored.nodes.iter().enumerate().map(|(index, node)| Node {
        lines: node.lines.clone(),
        is_on_path: on_path.contains(&index),
        is_goal: node.puzzle.is_solved(answer.metric),
    });
    let edges = explored.links.iter().map(|link| {
        let role = match explored.nodes[link.to].parent {
            _ if path.contains(&(link.from, link.to)) => EdgeRole::Path,
            Some(parent) if parent == link.from => EdgeRole::Discovery,
            _ => EdgeRole::Repeat,
        };
        Edge { from: link.from, to: link.to, label: link.text.clone(), role }
    });
    Graph { nodes: nodes.collect(), edges: edges.collect(), ..Graph::default() }
}

/// Each position stands near those that lead to it, so that few moves cross.
fn layers(explored: &Exploration) -> Vec<Vec<usize>> {
    let nodes = &explored.nodes;
    let mut layers = vec![Vec::new(); nodes.last().map_or(0, |last| last.depth + 1)];
    nodes.iter().enumerate().for_each(|(index, node)| layers[node.depth].push(index));
    let mut sources = vec![Vec::new(); nodes.len()];
    for link in
        explored.links.iter().filter(|link| nodes[link.to].depth == nodes[link.from].depth + 1)
    {
        sources[link.to].push(link.from);
    }
    let mut ranks = vec![0; nodes.len()];
    for layer in &mut layers {
        layer.sort_by_cached_key(|node| {
            64 * sources[*node].iter().map(|source| ranks[*source]).sum::<usize>()
                / sources[*node].len().max(1)
        });
        layer.iter().enumerate().for_each(|(rank, node)| ranks[*node] = rank);
    }
    layers
}
