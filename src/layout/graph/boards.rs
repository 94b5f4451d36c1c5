//! The first moves of a search, with every position as a board.

use kurbo::{BezPath, Point, Rect, RoundedRect, Shape as _};

use super::map::{Map, stroked, swing};
use crate::message::Phrase;
use crate::scene::{EdgeRole, Font, Picture};

/// In text sizes.
const LABEL: f64 = 0.8;
const ROW_GAP: f64 = 1.05;

/// Layers stand side by side, since a web page scrolls down more readily than across.
pub(super) fn draw(map: &Map) -> Picture {
    let (style, theme, nodes) = (map.style, map.style.theme(), &map.explored.nodes);
    // Lines are measured in pixels of the usual size.
    let (text, pixel) = (map.text, map.text / 15.0);
    let pen = style.context.pen(LABEL * text);
    let board = nodes[0].puzzle.state.picture(pen).size;
    let name = |name: &str| style.line(name, style.ink(Font::Mono, text * 0.85));
    let arrivals: Vec<_> = [EdgeRole::Discovery, EdgeRole::Path]
        .into_iter()
        .flat_map(|role| map.edges(role))
        .filter(|edge| nodes[edge.to].parent == Some(edge.from))
        .collect();
    // Each move is named on the horizontal stretch before the board that it leads to.
    let lead =
        arrivals.iter().map(|edge| name(&edge.label).width()).fold(0.0, f64::max) + text * 1.4;
    let (top, down) = (text * 2.2, board.height + ROW_GAP * text);
    let tallest = map.layers.iter().map(Vec::len).max().unwrap_or(1);
    let across = board.width + lead + (tallest as f64 * down * 0.06).clamp(text * 3.0, text * 12.0);

    let mut picture = Picture::new((
        (map.layers.len() - 1) as f64 * across + board.width,
        top + tallest as f64 * down - ROW_GAP * text,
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
                .shrunk(&heading, style.ink(Font::Bold, text * 0.9), board.width * 1.2)
                .starting_at((x, text)),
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
                Point::new(from.x1 + 5.0 * pixel, from.center().y),
                Point::new(to.x0 - lead, to.center().y),
            );
            links.line_to((to.x0 - 5.0 * pixel, to.center().y));
        }
        picture.add(stroked(links, colour, width * pixel));
    }
    for edge in arrivals {
        picture.add(name(&edge.label).ending_at((
            places[edge.to].x0 - text * 0.7,
            places[edge.to].center().y - 6.0 * pixel,
        )));
    }
    for ((position, node), place) in nodes.iter().zip(&map.graph.nodes).zip(places) {
        if node.is_goal || node.is_on_path {
            let frame = RoundedRect::from_rect(place.inset(4.0 * pixel), 7.0 * pixel).to_path(0.05);
            picture.add(stroked(
                frame,
                if node.is_goal { theme.path_end } else { theme.path },
                2.4 * pixel,
            ));
        }
        picture.place(place.origin(), position.puzzle.state.picture(pen));
    }
    picture
}
