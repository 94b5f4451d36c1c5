//! A whole search, with a dot for each position and a few boards along the solution.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size};

use super::map::{Map, stroked, swing};
use crate::layout::flow::{centred, stack, text_row};
use crate::message::Phrase;
use crate::scene::{Colour, EdgeRole, Font, Picture, Shape, Stroke};

/// In pixels.
const TALLEST: f64 = 460.0;
/// In text sizes.
const BOARD: Size = Size::new(8.4, 11.3);
const MOST_BOARDS: usize = 7;
/// With more positions than this, curves make a large file and no clearer picture.
const MOST_FOR_CURVES: usize = 2500;

pub(super) fn draw(map: &Map, width: f64) -> Picture {
    let (theme, nodes, path) = (map.style.theme(), &map.explored.nodes, &map.explored.path);
    let (text, boards) = (map.text, boards(map, width));
    let foot = boards.iter().map(|(_, board)| board.size.height).fold(0.0, f64::max);
    let widest = map.layers.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let spacing = (TALLEST.min(width * 0.7) / widest).min(22.0);
    let plot =
        Rect::from_origin_size((text, foot + text * 3.2), (width - 2.0 * text, spacing * widest));
    let pitch = plot.width() / (map.layers.len() - 1).max(1) as f64;
    let mut places = vec![Point::ZERO; nodes.len()];
    for (depth, layer) in map.layers.iter().enumerate() {
        // Thin layers spread a little, so that their moves stay apart.
        let apart = (spacing * (widest / layer.len() as f64).powf(0.35)).min(22.0);
        for (rank, node) in layer.iter().enumerate() {
            places[*node] = Point::new(
                plot.x0 + depth as f64 * pitch,
                plot.center().y + (rank as f64 - (layer.len() - 1) as f64 / 2.0) * apart,
            );
        }
    }

    let mut picture = Picture::new((width, plot.y1 + text * 6.0));
    let links = |role| {
        let mut links = BezPath::new();
        for (from, to) in map.edges(role).map(|edge| (places[edge.from], places[edge.to])) {
            if role == EdgeRole::Path || nodes.len() <= MOST_FOR_CURVES {
                swing(&mut links, from, to)
            } else {
                links.extend(kurbo::Line::new(from, to).path_elements(0.0))
            }
        }
        links
    };
    let dot = (spacing.min(pitch) * 0.62).clamp(1.8, 7.0);
    picture.add(stroked(links(EdgeRole::Repeat), map.tone(0.1), (dot * 0.2).clamp(0.4, 1.0)));
    picture.add(stroked(links(EdgeRole::Discovery), map.tone(0.3), (dot * 0.24).clamp(0.5, 1.2)));
    picture.add(dots(places.iter().copied(), map.tone(0.62), dot));

    let count = boards.len();
    for (nth, (node, board)) in boards.into_iter().enumerate() {
        let x = (width - board.size.width) * nth as f64 / (count - 1).max(1) as f64;
        let (from, to) = (Point::new(x + board.size.width / 2.0, foot + 4.0), places[node]);
        let mut leader = BezPath::new();
        leader.move_to(from);
        leader.curve_to((from.x, plot.y0 - text), (to.x, from.y + text), (to.x, plot.y0));
        leader.line_to(to);
        picture.add(Shape {
            path: leader,
            fill: None,
            stroke: Some(Stroke { colour: theme.path, width: 1.2, dash: Some([1.0, 4.0]) }),
        });
        picture.place((x, foot - board.size.height), board);
    }
    picture.add(stroked(links(EdgeRole::Path), theme.paper, 6.0));
    picture.add(stroked(links(EdgeRole::Path), theme.path, 3.2));
    picture.add(dots(
        path.iter().map(|node| places[*node]),
        theme.path,
        (pitch * 0.55).clamp(3.2, 9.0),
    ));
    for (place, _) in places.iter().zip(&map.graph.nodes).filter(|(_, node)| node.is_goal) {
        picture.add(goal_mark(*place, map));
    }
    add_axis(&mut picture, map, plot, pitch);
    picture
}

/// A line of no length with round ends is the shortest way to write a dot.
fn dots(places: impl Iterator<Item = Point>, colour: Colour, size: f64) -> Shape {
    stroked(
        places.flat_map(|place| kurbo::Line::new(place, place).path_elements(0.0)).collect(),
        colour,
        size,
    )
}

fn goal_mark(at: Point, map: &Map) -> Shape {
    let theme = map.style.theme();
    Shape {
        fill: Some(theme.path_end),
        ..stroked(Circle::new(at, 7.5).to_path(0.05), theme.ink, 1.5)
    }
}

/// The start, the end, and some positions evenly between them, each under a caption.
fn boards(map: &Map, width: f64) -> Vec<(usize, Picture)> {
    let (style, path) = (map.style, &map.explored.path);
    let (text, room) = (map.text, BOARD * map.text);
    let count = path.len().min(MOST_BOARDS).min(((width / room.width / 1.05) as usize).max(2));
    let board = |nth: usize| {
        let moves = (nth * (path.len() - 1) + (count - 1) / 2) / (count - 1).max(1);
        let puzzle = &map.explored.nodes[path[moves]].puzzle;
        let picture = |size| {
            if moves + 1 == path.len() && moves > 0 {
                puzzle.state.end_picture(style.context.pen(size))
            } else {
                puzzle.state.picture(style.context.pen(size))
            }
        };
        let unit = picture(1.0).size;
        let board = picture((room.width / unit.width).min(room.height / unit.height));
        let caption = if moves == 0 {
            style.word("diagram.start")
        } else {
            style.say(&Phrase::new("graph.after").counting(moves))
        };
        let caption = text_row(style.typesetter().shrunk(
            &caption,
            style.ink(Font::Bold, text * 0.9),
            room.width,
        ));
        let rooms = [(room.width, caption.size.height + 3.0), (room.width, board.size.height)];
        (path[moves], stack([centred(caption, rooms[0]), centred(board, rooms[1])]))
    };
    (0..count).map(board).collect()
}

/// The distances under the layers, and the legend.
fn add_axis(picture: &mut Picture, map: &Map, plot: Rect, pitch: f64) {
    let (style, small, y) = (map.style, map.style.muted(map.text * 0.9), plot.y1 + map.text * 0.9);
    let strides = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let stride = strides
        .into_iter()
        .find(|stride| *stride as f64 * pitch >= map.text * 4.0)
        .unwrap_or(usize::MAX);
    picture.add(Shape::line((plot.x0, y), (plot.x1, y), style.theme().rule, 1.0));
    for depth in (0..map.layers.len()).step_by(stride) {
        let x = plot.x0 + depth as f64 * pitch;
        picture.add(Shape::line((x, y), (x, y + 4.0), style.theme().rule, 1.0));
        picture.add(style.line(&depth.to_string(), small).centred_on((x, y + map.text)));
    }
    let axis = style.line(&style.word("graph.axis"), small);
    picture.add(axis.centred_on((plot.center().x, y + map.text * 2.5)));
    let words = ["graph.position", "graph.path", "graph.goal"].map(|key| (key, style.word(key)));
    // Each has a sign before it, and all shrink together if they must.
    let wanted: f64 = words.iter().map(|(_, word)| style.line(word, small).width()).sum();
    let room = picture.size.width - map.text * 7.5;
    let (small, baseline) =
        (small.sized(small.size * (room / wanted).min(1.0)), y + map.text * 4.6);
    let mut x = (room - wanted).max(0.0) / 2.0;
    for (key, word) in words {
        let at = Point::new(x + map.text, baseline - map.text * 0.3);
        let word = style.line(&word, small).starting_at((x + map.text * 1.9, baseline));
        x += word.width() + map.text * 2.5;
        picture.add(word);
        picture.add(match key {
            "graph.goal" => goal_mark(at, map),
            "graph.path" => Shape::line(at - (10.0, 0.0), at + (6.0, 0.0), style.theme().path, 3.2),
            _ => dots([at].into_iter(), map.tone(0.62), 6.0),
        });
    }
}
