//! Draws the parts of a board that never move: the floor, the walls, and the rim, which may have a
//! gap for an exit. They look as the art says, and else as the theme does.
//!
//! Lengths are in cells. A kind with larger cells than traffic has a `scale` below 1, so that its
//! lines and its rim come out about as thick on paper.

use kurbo::{Affine, BezPath, Insets, Point, Rect, Shape as _};

use super::drawing;
use super::kind_art::KindArt;
use super::outline::outline;
use super::stamps::Stamps;
use crate::puzzle::{Cell, Direction, Extent};
use crate::scene::{Colour, Forms, Sketch, polyline};

/// The width of the rim in a theme whose `rim-weight` is 1.
const WIDEST_RIM: f64 = 0.22;
/// The radius of a corner of the rim's inner edge.
const INNER_CORNER_RADIUS: f64 = 0.12;
const RIM_OUTLINE_WIDTH: f64 = 0.028;
const GRID_LINE_WIDTH: f64 = 0.035;
/// The share of ink in the ground under a wall of the art, and in the hatching on that.
const WALL_GROUND_INK: (f64, f64) = (0.14, 0.5);
const WALL_GROUND_INSET: f64 = 0.03;
/// The side of the picture of a wall, around which the hatching shows.
const WALL_PICTURE_SIDE: f64 = 0.72;
/// The space between all that a board paints and the edge of its picture.
const PICTURE_CLEARANCE: f64 = 0.01;
/// A post is left out if its middle would be nearer than this to that of the exit or a gatepost.
const POST_CLEARANCE: f64 = 0.55;

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub extent: Extent,
    pub exit: Option<Exit>,
    pub scale: f64,
    pub art: KindArt<'a>,
}

/// A gap in the rim that is one cell wide.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Exit {
    /// The middle of the gap, on the edge of the floor.
    pub at: Point,
    pub direction: Direction,
    /// How far past the floor the kerbs on either side lead out.
    pub kerb_reach: f64,
}

impl Exit {
    /// The transform from a frame in which the exit is at the origin and leads to the right.
    pub fn frame(self) -> Affine {
        Affine::translate(self.at.to_vec2()) * self.direction.turning()
    }
}

impl<'a> Board<'a> {
    /// The space between the outermost cells and the inner edge of the rim.
    pub const RIM_CLEARANCE: f64 = 0.02;

    /// A board with a closed rim.
    pub fn closed(extent: Extent, scale: f64, art: KindArt<'a>) -> Self {
        Self { extent, exit: None, scale, art }
    }

    pub fn floor(self) -> Rect {
        Rect::new(0.0, 0.0, self.extent.columns as f64, self.extent.rows as f64)
    }

    fn rim_width(self) -> f64 {
        let of_theme = WIDEST_RIM * self.art.theme.rim_weight.0;
        self.art.board().and_then(|board| board.rim_width).unwrap_or(of_theme) * self.scale
    }

    /// The distance from the floor to the middle of the rim.
    fn rim_middle(self) -> f64 {
        Self::RIM_CLEARANCE + self.rim_width() / 2.0
    }

    /// The distance from the floor to the outer edge of the rim.
    pub fn rim_reach(self) -> f64 {
        Self::RIM_CLEARANCE + self.rim_width()
    }

    fn corner_radius(self) -> f64 {
        INNER_CORNER_RADIUS * self.scale + self.rim_width() / 2.0
    }

    /// The room that the rim and its posts take on each side of the floor.
    pub fn margins(self) -> Insets {
        // In kurbo a positive inset makes a rectangle larger.
        let mut all = self.floor().inset(self.rim_reach());
        for (at, forms) in self.posts() {
            all = all.union(forms.in_colour.bounds().scale_from_origin(self.scale) + at.to_vec2());
        }
        all.inset(PICTURE_CLEARANCE) - self.floor()
    }

    /// Draws the board. A plain one, which is small, leaves out what is strewn on the floor.
    pub fn draw(self, sketch: &mut Sketch, walls: &[Cell], is_plain: bool) {
        let ground = self.floor().inset(self.rim_middle()).to_rounded_rect(self.corner_radius());
        sketch.fill(ground, self.art.floor());
        if let Some(exit) = self.exit {
            let lane_reach = if self.art.board().is_some() { exit.kerb_reach } else { 0.0 };
            let half_width = 0.5 + self.rim_middle();
            let lane = Rect::new(-0.5, -half_width, lane_reach.max(self.rim_reach()), half_width);
            sketch.fill(exit.frame().transform_rect_bbox(lane), self.art.floor());
        }
        self.draw_squares(sketch, is_plain);
        self.draw_walls(sketch, walls);
        self.draw_rim(sketch);
    }

    /// Draws only the floor, as a panel with round corners.
    pub fn draw_panel(self, sketch: &mut Sketch) {
        let panel = self.floor().to_rounded_rect(self.corner_radius());
        let mut squares = sketch.blank();
        squares.fill(self.floor(), self.art.floor());
        self.draw_squares(&mut squares, true);
        sketch.clip(panel, squares.finish());
        // A floor in the colour of the paper would have no edge.
        if self.art.floor() == self.art.theme.paper {
            sketch.stroke(panel, self.art.theme.floor_lines, GRID_LINE_WIDTH * self.scale);
        }
    }

    fn draw_squares(self, sketch: &mut Sketch, is_plain: bool) {
        let board = self.art.coloured_board();
        let is_odd = |cell: &Cell| (cell.row + cell.column) % 2 == 1;
        if let Some(colour) = board.and_then(|board| board.chequer) {
            let mut squares = BezPath::new();
            for cell in self.extent.cells().filter(is_odd) {
                let square = Rect::from_origin_size(cell.corner(), (1.0, 1.0));
                squares.extend(square.path_elements(0.0));
            }
            sketch.fill(squares, colour);
        }

        if let Some(board) = board {
            let mut squares = Stamps::new(&board.square, self.art);
            let mut strewn = Stamps::new(&board.strewn, self.art);
            for cell in self.extent.cells() {
                let (row, column) = (cell.row as usize, cell.column as usize);
                squares.stamp(sketch, row + column, cell.centre(), Affine::IDENTITY);
                // These numbers pick about a quarter of the squares, in no pattern that shows.
                if !is_plain && is_odd(&cell) && (row * 2 + column * 3 + row * column) % 5 < 3 {
                    strewn.stamp(sketch, row, cell.centre(), Affine::IDENTITY);
                }
            }
        }

        let lines = match board {
            Some(board) if board.floor.is_some() || board.lines.is_some() => board.lines,
            _ => Some(self.art.theme.floor_lines),
        };
        if let Some(colour) = lines {
            sketch.stroke(self.grid_lines(), colour, GRID_LINE_WIDTH * self.scale);
        }
    }

    fn grid_lines(self) -> BezPath {
        let floor = self.floor();
        let mut lines = BezPath::new();
        for column in 1..self.extent.columns {
            lines.extend(polyline([(column as f64, 0.0), (column as f64, floor.y1)]));
        }
        for row in 1..self.extent.rows {
            lines.extend(polyline([(0.0, row as f64), (floor.x1, row as f64)]));
        }
        lines
    }

    pub fn draw_walls(self, sketch: &mut Sketch, walls: &[Cell]) {
        let Some(set) = self.art.set().filter(|set| !set.wall.is_empty()) else {
            return drawing::walls(sketch, walls, self.scale, self.art.theme);
        };
        // The rules call walls hatched in every language, so the art's walls stand on hatching.
        let ground = |share| self.art.floor().mixed(self.art.ink_on_floor(), share);
        let (fill, lines) = WALL_GROUND_INK;
        let area = outline(walls, WALL_GROUND_INSET, INNER_CORNER_RADIUS);
        let mut hatching = sketch.blank();
        drawing::hatch(&mut hatching, walls, self.scale, ground(lines));
        if !walls.is_empty() {
            sketch.fill(&area, ground(fill));
            sketch.clip(area, hatching.finish());
        }

        let mut stamps = Stamps::new(&set.wall, self.art);
        for cell in walls {
            stamps.stamp(
                sketch,
                (cell.row + cell.column) as usize,
                cell.centre(),
                Affine::scale(WALL_PICTURE_SIDE),
            );
        }
    }

    fn draw_rim(self, sketch: &mut Sketch) {
        let theme = self.art.theme;
        let outline = self.art.board().and_then(|board| board.rim_outline);
        let (fill, outline) = match self.art.coloured_board() {
            Some(board) => (board.rim.unwrap_or(theme.rim), outline),
            None if outline.is_some() => (Colour::WHITE, Some(theme.rim)),
            None => (theme.rim, None),
        };

        let mut width = self.rim_width();
        if let Some(outline) = outline {
            sketch.stroke(self.rim_line(), outline, width);
            width = (width - 2.0 * RIM_OUTLINE_WIDTH * self.scale).max(width / 3.0);
        }
        sketch.stroke(self.rim_line(), fill, width);

        let Some(board) = self.art.board() else { return };
        for side in Direction::ALL {
            let mut edges = Stamps::new(&board.edge, self.art);
            let pose = side.turned(1).turning() * Affine::scale_non_uniform(1.0, self.scale);
            let is_outermost = |cell: &Cell| self.extent.index(cell.moved(side, 1)).is_none();
            for (nth, cell) in self.extent.cells().filter(is_outermost).enumerate() {
                let on_edge = cell.centre() + side.vector() * 0.5;
                if self.exit.is_none_or(|exit| exit.at != on_edge) {
                    edges.stamp(sketch, nth, on_edge + side.vector() * self.rim_middle(), pose);
                }
            }
        }
        for alike in self.posts().chunk_by(|(_, a), (_, b)| std::ptr::eq(*a, *b)) {
            let mut posts = Stamps::new(std::slice::from_ref(alike[0].1), self.art);
            for (at, _) in alike {
                posts.stamp(sketch, 0, *at, Affine::scale(self.scale));
            }
        }
    }

    /// The middle line of the rim, which goes round from one kerb of the exit to the other.
    fn rim_line(self) -> BezPath {
        let around = self.floor().inset(self.rim_middle());
        let Some(exit) = self.exit else {
            return around.to_rounded_rect(self.corner_radius()).to_path(0.002);
        };

        let Rect { x0, y0, x1, y1 } = exit.frame().inverse().transform_rect_bbox(around);
        let gap = 0.5 + self.rim_middle();
        let kerb_end = (exit.kerb_reach - self.rim_width() / 2.0).max(x1);
        let mut line = BezPath::new();
        line.move_to((kerb_end, -gap));
        line.line_to((x1, -gap));
        let points = [(x1, -gap), (x1, y0), (x0, y0), (x0, y1), (x1, y1), (x1, gap)];
        for &[before, corner, after] in points.map(Point::from).array_windows() {
            // Beside an exit in the outermost lane there is no corner to round.
            let radius =
                self.corner_radius().min(corner.distance(before)).min(corner.distance(after));
            let towards =
                |other: Point| corner.lerp(other, radius / corner.distance(other).max(1e-9));
            line.line_to(towards(before));
            line.quad_to(corner, towards(after));
        }
        line.line_to((x1, gap));
        line.line_to((kerb_end, gap));
        exit.frame() * line
    }

    /// The middle and the drawing of each post on the rim, with the gateposts last.
    fn posts(self) -> Vec<(Point, &'a Forms)> {
        let Some(board) = self.art.board() else { return Vec::new() };
        let mut gateposts = Vec::new();
        if let (Some(exit), Some(forms)) = (self.exit, &board.gatepost) {
            let across = 0.5 + Self::RIM_CLEARANCE + forms.in_colour.bounds().height() / 2.0;
            for y in [-across, across] {
                gateposts.push((exit.frame() * Point::new(self.rim_middle(), y), forms));
            }
        }
        let Some(post) = &board.post else { return gateposts };

        // The posts of a side stand on lines of the grid, and are spread as evenly as those allow.
        let along = |cells: usize| {
            let spans = board.post_spacing.map_or(1, |spacing| cells.div_ceil(spacing.max(1)));
            let inner = (1..spans).map(move |nth| (nth * cells / spans) as f64);
            inner.chain([-self.rim_middle(), cells as f64 + self.rim_middle()])
        };
        let around = self.floor().inset(self.rim_middle());
        let mut places = Vec::new();
        for x in along(self.extent.columns) {
            places.extend([Point::new(x, around.y0), Point::new(x, around.y1)]);
        }
        for y in along(self.extent.rows).filter(|y| (0.0..self.floor().y1).contains(y)) {
            places.extend([Point::new(around.x0, y), Point::new(around.x1, y)]);
        }

        let mouth = self.exit.map(|exit| exit.frame() * Point::new(self.rim_middle(), 0.0));
        let taken = || gateposts.iter().map(|(at, _)| *at).chain(mouth);
        places.retain(|at| taken().all(|other| other.distance(*at) > POST_CLEARANCE));
        places.into_iter().map(|at| (at, post)).chain(gateposts.iter().copied()).collect()
    }
}
