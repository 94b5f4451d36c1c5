//! The first moves of a search, with every position as a board.

use kurbo::{BezPath, Point, Rect, RoundedRect, Shape as _};

use super::map::{Map, TEXT, stroked, swing};
use crate::message::Phrase;
use crate::scene::{EdgeRole, Font, Picture};

/// In pixels.
const LABEL: f64 = 11.0;
const ROW_GAP: f64 = 16.0;

/// Layers stand side by side, since a web page scrolls down more readily than across.
pub(super) fn draw(map: &Map) -> Picture {
    let (style, theme, nodes) = (map.style, map.style.theme(), &map.explored.nodes);
    let pen = style.context.pen(LABEL);
    let board = nodes[0].puzzle.state.picture(pen).size;
    let name = |text: &str| style.line(text, style.ink(Font::Mono, TEXT * 0.85));
    let arrivals: Vec<_> = [EdgeRole::Discovery, EdgeRole::Path]
        .into_iter()
        .flat_map(|role| map.edges(role))
        .filter(|edge| nodes[edge.to].parent == Some(edge.from))
        .collect();
    // Each move is named on the horizontal stretch before the board that it leads to.
    let lead =
        arrivals.iter().map(|edge| name(&edge.label).width()).fold(0.0, f64::max) + TEXT * 1.4;
    let (top, down) = (TEXT * 2.2, board.height + ROW_GAP);
    let tallest = map.layers.iter().map(Vec::len).max().unwrap_or(1);
    let across = board.width + lead + (tallest as f64 * down * 0.06).clamp(TEXT * 3.0, TEXT * 12.0);

    let mut picture = Picture::new((
        (map.layers.len() - 1) as f64 * across + board.width,
        top + tallest as f64 * down - ROW_GAP,
    ));
    let mut places = vec![Rect::ZERO; nodes.len()];
    for (depth, layer) in map.layers.iter().enumerate() {
        let (x, apart) = (depth as f64 * across, tallest as f64 * down / layer.len() as f64);
        let heading = if depth == 0 {
            style.word("diagram.start")
        } else {
            style.say(&Phrase::new("graph.after").counting(depth))
        };
        picture.add(
            style
                .typesetter()
                .shrunk(&heading, style.ink(Font::Bold, TEXT * 0.9), board.width * 1.2)
                .starting_at((x, TEXT)),
        );
        for (rank, node) in layer.iter().enumerate() {
            places[*node] =
                Rect::from_origin_size((x, top + (rank as f64 + 0.5) * apart - down / 2.0), board);
        }
    }
    for (role, colour, width) in [
        (EdgeRole::Repeat, map.tone(0.14), 1.0),
        (EdgeRole::Discovery, map.tone(0.5), 1.4),
        (EdgeRole::Path, theme.path, 3.2),
    ] {
        let mut links = BezPath::new();
        for (from, to) in map.edges(role).map(|edge| (places[edge.from], places[edge.to])) {
            swing(
                &mut links,
                Point::new(from.x1 + 5.0, from.center().y),
                Point::new(to.x0 - lead, to.center().y),
            );
            links.line_to((to.x0 - 5.0, to.center().y));
        }
        picture.add(stroked(links, colour, width));
    }
    for edge in arrivals {
        picture.add(
            name(&edge.label)
                .ending_at((places[edge.to].x0 - TEXT * 0.7, places[edge.to].center().y - 6.0)),
        );
    }
    for ((position, node), place) in nodes.iter().zip(&map.graph.nodes).zip(places) {
        if node.is_goal || node.is_on_path {
            let frame = RoundedRect::from_rect(place.inset(4.0), 7.0).to_path(0.05);
            picture.add(stroked(
                frame,
                if node.is_goal { theme.path_end } else { theme.path },
                2.4,
            ));
        }
        picture.place(place.origin(), position.puzzle.state.picture(pen));
    }
    picture
}
