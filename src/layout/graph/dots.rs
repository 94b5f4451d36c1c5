//! This file draws a map of a whole search, with a dot for each position.
//!
//! From top to bottom the map has a few *milestones*, which are boards from along the solution, the
//! *plot* with the dots and edges, an axis that counts the moves from the start, and a legend. A
//! dotted *leader* line joins each milestone to its dot. Lengths are in pixels.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape as _, Size};

use super::map::{Map, SOLUTION_WEIGHT, add_s_curve, stroked};
use crate::layout::boxes::{centred, centred_across, max_height, stack, text_row};
use crate::scene::{Colour, EdgeRole, Font, Picture, Shape, Stroke};

/// The greatest height of the plot.
const TALLEST_PLOT: f64 = 460.0;
/// The greatest distance between neighbouring dots of a layer.
const WIDEST_DOT_PITCH: f64 = 22.0;
/// The strength of the ink in the dot of an ordinary position, from 0 to 1.
const DOT_TINT: f64 = 0.62;
/// The most nodes of a map whose edges are all curves. With more, curves make a large file and no
/// clearer picture, so only the solution keeps them.
const MOST_NODES_FOR_CURVES: usize = 2500;

/// The room for the board of a milestone, in ems.
const MILESTONE_ROOM: Size = Size::new(8.4, 11.3);
const MOST_MILESTONES: usize = 7;

/// A position of the solution that is shown as a board.
struct Milestone {
    node: usize,
    /// The board under its caption.
    picture: Picture,
}

/// The places of the dots.
struct Plot {
    area: Rect,
    /// The distance from one layer to the next.
    layer_pitch: f64,
    /// The distance from one dot to the next in the largest layer.
    dot_pitch: f64,
    /// The centre of each node's dot.
    centres: Vec<Point>,
}

pub(super) fn draw(map: &Map, width: f64) -> Picture {
    let em = map.text_size;
    let milestones = milestones(map, width);
    let milestones_bottom = max_height(milestones.iter().map(|milestone| &milestone.picture));
    let plot = Plot::new(map, milestones_bottom + em * 3.2, width);
    let axis_y = plot.area.y1 + em * 0.9;

    let mut picture = Picture::new((width, plot.area.y1 + em * 6.0));
    add_search(&mut picture, map, &plot);
    add_milestones(&mut picture, milestones, milestones_bottom, map, &plot);
    add_solution(&mut picture, map, &plot);
    add_axis(&mut picture, map, &plot, axis_y);
    add_legend(&mut picture, map, axis_y + em * 4.6);
    picture
}

impl Plot {
    /// Places the dots below the y `top` of a map of this width. Each layer is centred vertically.
    fn new(map: &Map, top: f64, width: f64) -> Self {
        let margin = map.text_size;
        let largest_layer = map.largest_layer() as f64;
        let dot_pitch = (TALLEST_PLOT.min(width * 0.7) / largest_layer).min(WIDEST_DOT_PITCH);
        let size = Size::new(width - 2.0 * margin, dot_pitch * largest_layer);
        let area = Rect::from_origin_size((margin, top), size);
        let layer_pitch = area.width() / (map.layers.len() - 1).max(1) as f64;

        let mut centres = vec![Point::ZERO; map.explored.nodes.len()];
        for (depth, layer) in map.layers.iter().enumerate() {
            // Small layers spread a little, so that their edges stay apart.
            let spread = (largest_layer / layer.len() as f64).powf(0.35);
            let pitch = (dot_pitch * spread).min(WIDEST_DOT_PITCH);
            let x = area.x0 + depth as f64 * layer_pitch;
            for (rank, &node) in layer.iter().enumerate() {
                let ranks_from_middle = rank as f64 - (layer.len() - 1) as f64 / 2.0;
                centres[node] = Point::new(x, area.center().y + ranks_from_middle * pitch);
            }
        }
        Self { area, layer_pitch, dot_pitch, centres }
    }

    /// All edges of one role as a single path.
    fn edges(&self, map: &Map, role: EdgeRole) -> BezPath {
        let is_curved = role == EdgeRole::Path || self.centres.len() <= MOST_NODES_FOR_CURVES;
        let mut path = BezPath::new();
        for edge in map.edges(role) {
            let from = self.centres[edge.from];
            let to = self.centres[edge.to];
            if is_curved {
                add_s_curve(&mut path, from, to);
            } else {
                path.extend(Line::new(from, to).path_elements(0.0));
            }
        }
        path
    }
}

/// Draws every node, and the edges that are no part of the solution, in tints of the ink.
fn add_search(picture: &mut Picture, map: &Map, plot: &Plot) {
    let dot_size = (plot.dot_pitch.min(plot.layer_pitch) * 0.62).clamp(1.8, 7.0);
    let repeat_weight = (dot_size * 0.2).clamp(0.4, 1.0);
    let discovery_weight = (dot_size * 0.24).clamp(0.5, 1.2);

    picture.add(stroked(plot.edges(map, EdgeRole::Repeat), map.tint(0.1), repeat_weight));
    picture.add(stroked(plot.edges(map, EdgeRole::Discovery), map.tint(0.3), discovery_weight));
    picture.add(dots(plot.centres.iter().copied(), map.tint(DOT_TINT), dot_size));
}

/// Draws the solution's edges and nodes, and marks every goal.
fn add_solution(picture: &mut Picture, map: &Map, plot: &Plot) {
    let theme = map.style.theme();

    // A wider line in the paper's colour sets the solution off from what lies under it.
    let path = plot.edges(map, EdgeRole::Path);
    picture.add(stroked(path.clone(), theme.paper, 6.0));
    picture.add(stroked(path, theme.path, SOLUTION_WEIGHT));

    let centres = map.explored.path.iter().map(|&node| plot.centres[node]);
    let dot_size = (plot.layer_pitch * 0.55).clamp(SOLUTION_WEIGHT, 9.0);
    picture.add(dots(centres, theme.path, dot_size));

    for (node, &centre) in map.graph.nodes.iter().zip(&plot.centres) {
        if node.is_goal {
            picture.add(goal_mark(centre, map));
        }
    }
}

/// Draws dots as lines of no length with round ends, which is the shortest way to write them.
fn dots(centres: impl IntoIterator<Item = Point>, colour: Colour, diameter: f64) -> Shape {
    let mut path = BezPath::new();
    for centre in centres {
        path.move_to(centre);
        path.line_to(centre);
    }
    stroked(path, colour, diameter)
}

fn goal_mark(centre: Point, map: &Map) -> Shape {
    let theme = map.style.theme();
    let circle = Circle::new(centre, 7.5).to_path(0.05);
    Shape { fill: Some(theme.path_end), ..stroked(circle, theme.ink, 1.5) }
}

/// Picks the start, the end, and as many positions evenly between them as fit the width.
fn milestones(map: &Map, width: f64) -> Vec<Milestone> {
    let path = &map.explored.path;
    let room = MILESTONE_ROOM * map.text_size;
    let count_that_fits = ((width / room.width / 1.05) as usize).max(2);
    let count = path.len().min(MOST_MILESTONES).min(count_that_fits);

    let mut milestones = Vec::new();
    for index in 0..count {
        // Adding half of the divisor rounds to the nearest move.
        let intervals = count - 1;
        let moves = (index * (path.len() - 1) + intervals / 2) / intervals.max(1);
        milestones.push(milestone(map, moves, room));
    }
    milestones
}

/// Draws the position after some moves of the solution, as large as the room allows.
fn milestone(map: &Map, moves: usize, room: Size) -> Milestone {
    let style = map.style;
    let node = map.explored.path[moves];
    let state = &map.explored.nodes[node].puzzle.state;
    let is_end = moves > 0 && moves + 1 == map.explored.path.len();
    let draw = |label_size| {
        let pen = style.context.pen(label_size);
        if is_end { state.end_picture(pen) } else { state.picture(pen) }
    };
    let unit_size = draw(1.0).size;
    let board = draw((room.width / unit_size.width).min(room.height / unit_size.height));

    let font = style.ink_font(Font::Bold, map.text_size * 0.9);
    let caption = text_row(style.typesetter().shrunk(&map.caption_after(moves), font, room.width));
    let caption_room = (room.width, caption.size.height + 3.0);
    let picture = stack([centred(caption, caption_room), centred_across(board, room.width)]);
    Milestone { node, picture }
}

/// Spreads the milestones over the map's width, standing on the y `bottom`, each with its leader.
fn add_milestones(
    picture: &mut Picture,
    milestones: Vec<Milestone>,
    bottom: f64,
    map: &Map,
    plot: &Plot,
) {
    let em = map.text_size;
    let dotted = Stroke { colour: map.style.theme().path, width: 1.2, dash: Some([1.0, 4.0]) };
    let intervals = milestones.len().saturating_sub(1).max(1);

    for (index, milestone) in milestones.into_iter().enumerate() {
        let size = milestone.picture.size;
        let x = (picture.size.width - size.width) * index as f64 / intervals as f64;

        // The leader curves over to the top of the plot, and then drops straight to the dot.
        let from = Point::new(x + size.width / 2.0, bottom + 4.0);
        let to = plot.centres[milestone.node];
        let mut leader = BezPath::new();
        leader.move_to(from);
        leader.curve_to((from.x, plot.area.y0 - em), (to.x, from.y + em), (to.x, plot.area.y0));
        leader.line_to(to);

        picture.add(Shape { path: leader, fill: None, stroke: Some(dotted) });
        picture.place((x, bottom - size.height), milestone.picture);
    }
}

/// Draws the axis at `y`, with its ticks, their numbers and its title.
fn add_axis(picture: &mut Picture, map: &Map, plot: &Plot, y: f64) {
    let style = map.style;
    let em = map.text_size;
    let font = style.muted_font(em * 0.9);
    let colour = style.theme().rule;

    picture.add(Shape::line((plot.area.x0, y), (plot.area.x1, y), colour, 1.0));
    for depth in (0..map.layers.len()).step_by(layers_per_tick(plot.layer_pitch, em * 4.0)) {
        let x = plot.area.x0 + depth as f64 * plot.layer_pitch;
        picture.add(Shape::line((x, y), (x, y + 4.0), colour, 1.0));
        picture.add(style.line(&depth.to_string(), font).centred_on((x, y + em)));
    }

    let title = style.line(&style.word("graph.axis"), font);
    picture.add(title.centred_on((plot.area.center().x, y + em * 2.5)));
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that keeps ticks at least `least_distance` apart.
fn layers_per_tick(layer_pitch: f64, least_distance: f64) -> usize {
    for power in 0..8 {
        for digit in [1, 2, 5] {
            let layers = digit * 10_usize.pow(power);
            if layers as f64 * layer_pitch >= least_distance {
                return layers;
            }
        }
    }
    usize::MAX
}

/// A sign that the legend explains.
#[derive(Clone, Copy)]
enum Sign {
    Position,
    Solution,
    Goal,
}

impl Sign {
    const ALL: [Self; 3] = [Self::Position, Self::Solution, Self::Goal];

    /// The key of the sign's wording in the template.
    fn key(self) -> &'static str {
        match self {
            Self::Position => "graph.position",
            Self::Solution => "graph.path",
            Self::Goal => "graph.goal",
        }
    }

    fn draw(self, at: Point, map: &Map) -> Shape {
        match self {
            Self::Position => dots([at], map.tint(DOT_TINT), 6.0),
            Self::Solution => {
                let colour = map.style.theme().path;
                Shape::line(at - (10.0, 0.0), at + (6.0, 0.0), colour, SOLUTION_WEIGHT)
            }
            Self::Goal => goal_mark(at, map),
        }
    }
}

/// Sets the legend on one centred line. Its words shrink together if they would not fit.
fn add_legend(picture: &mut Picture, map: &Map, baseline: f64) {
    /// The width that each entry needs besides its words, in ems.
    const SIGN_WIDTH: f64 = 2.5;
    let style = map.style;
    let em = map.text_size;
    let words = Sign::ALL.map(|sign| style.word(sign.key()));

    let full_font = style.muted_font(em * 0.9);
    let full_width: f64 = words.iter().map(|words| style.line(words, full_font).width()).sum();
    let room_for_words = picture.size.width - em * (SIGN_WIDTH * Sign::ALL.len() as f64);
    let font = full_font.sized(full_font.size * (room_for_words / full_width).min(1.0));

    let mut x = (room_for_words - full_width).max(0.0) / 2.0;
    for (sign, words) in Sign::ALL.into_iter().zip(words) {
        let text = style.line(&words, font).starting_at((x + em * 1.9, baseline));
        let sign = sign.draw(Point::new(x + em, baseline - em * 0.3), map);
        x += text.width() + em * SIGN_WIDTH;
        picture.add(text);
        picture.add(sign);
    }
}
