//! The parts that the pictures of different kinds share, measured in cells.

use std::ops::Range;

use kurbo::{Affine, BezPath, Insets, Point, Rect, RoundedRect, Size, Vec2};

use super::outline::outline;
use crate::puzzle::{Cell, Extent, Handle, Playfield};
use crate::scene::{Colour, Keyframe, Picture, Sketch, Symbol, Theme, Tween};

/// The room that a picture leaves around the floor for the rim.
pub(crate) const RIM: f64 = 0.24;

/// How a piece stands out in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Emphasis {
    /// Nothing moves in this picture.
    Even,
    Moving,
    /// Another piece moves.
    Waiting,
}

/// The colours and outline of one piece.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Paint {
    pub fill: Colour,
    pub outline: Colour,
    /// In cells of a traffic board.
    pub weight: f64,
    pub lettering: Colour,
}

impl Emphasis {
    /// `moving` is the piece that moves in this picture, if any does.
    pub fn of<T: PartialEq>(piece: T, moving: Option<T>) -> Self {
        moving
            .map_or(Self::Even, |moving| if moving == piece { Self::Moving } else { Self::Waiting })
    }
}

impl Paint {
    /// For a piece with a colour of its own, or else with the theme's plain one.
    pub fn new(own: Option<Colour>, emphasis: Emphasis, theme: &Theme) -> Self {
        let fill = match (own, emphasis) {
            (Some(own), Emphasis::Waiting) => theme.faded(own),
            (Some(own), _) => own,
            (None, Emphasis::Moving) => theme.moving_piece,
            (None, _) => theme.piece,
        };
        let (darkening, weight) = match emphasis {
            Emphasis::Moving => (1.0, 0.11),
            Emphasis::Even => (if own.is_some() { 0.6 } else { 1.0 }, 0.045),
            Emphasis::Waiting => (if own.is_some() { 0.3 } else { 0.75 }, 0.045),
        };
        Self {
            fill,
            outline: fill.mixed(theme.ink, darkening),
            weight,
            lettering: theme.lettering_on(fill),
        }
    }

    /// For the piece that the puzzle is about. Its hue never fades, but a grey would outshout the
    /// piece that moves.
    pub fn target(colour: Colour, emphasis: Emphasis, theme: &Theme) -> Self {
        match emphasis {
            Emphasis::Waiting if colour.is_grey() => {
                Self::new(Some(colour.mixed(theme.paper, 0.8)), Emphasis::Even, theme)
            }
            Emphasis::Waiting => Self::new(Some(colour), Emphasis::Even, theme),
            _ => Self::new(Some(colour), emphasis, theme),
        }
    }
}

pub(crate) fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub(crate) fn polygon(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

/// A picture of a board whose top left cell is at the sketch's origin, with room for its rim.
pub(crate) struct BoardCanvas {
    pub sketch: Sketch,
    /// In points.
    pub cell: f64,
    size: Size,
    tweens: Vec<Tween>,
}

impl BoardCanvas {
    pub fn new(extent: Extent, cell: f64) -> Self {
        Self::with_margins(extent, cell, Insets::uniform(RIM * 0.75))
    }

    pub fn with_margins(extent: Extent, cell: f64, margins: Insets) -> Self {
        let sketch = Sketch::new(cell).transformed(Affine::translate((margins.x0, margins.y0)));
        Self {
            sketch,
            cell,
            size: (Size::new(extent.columns as f64, extent.rows as f64) + margins.size()) * cell,
            tweens: Vec::new(),
        }
    }

    /// Takes a symbol along a path during a part of a move, which lasts from 0 to 1.
    pub fn tween(
        &mut self,
        symbol: Symbol,
        path: impl IntoIterator<Item = Point>,
        during: Range<f64>,
    ) {
        let path = path.into_iter().map(|point| self.sketch.in_points(point)).collect();
        self.tweens.push(Tween { symbol, path, during });
    }

    pub fn into_keyframe(mut self) -> Keyframe {
        Keyframe { tweens: std::mem::take(&mut self.tweens), picture: self.finish() }
    }

    pub fn into_playfield(self, handles: impl IntoIterator<Item = Handle>) -> Playfield {
        let origin = self.sketch.in_points(Point::ZERO).to_vec2();
        let transform = Affine::scale(self.cell).then_translate(origin);
        let (owners, handles) = (self.sketch.tags(), handles.into_iter().collect());
        Playfield { picture: self.finish(), owners, transform, handles }
    }

    pub fn finish(self) -> Picture {
        Picture { size: self.size, items: self.sketch.finish() }
    }
}

/// The floor with a line between its cells, inside a closed rim. `weight` is 1 on a traffic board.
pub(crate) fn floor_and_rim(sketch: &mut Sketch, extent: Extent, weight: f64, theme: &Theme) {
    let floor = Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64);
    let rim_width = rim_weight(theme) * weight;
    let rim = RoundedRect::from_rect(floor.inset(rim_width / 2.0 + 0.02), 0.2 * weight);
    sketch.fill(rim, theme.floor);
    let mut lines = BezPath::new();
    for column in 1..extent.columns {
        lines.extend(polyline([(column as f64, 0.0), (column as f64, floor.y1)]));
    }
    for row in 1..extent.rows {
        lines.extend(polyline([(0.0, row as f64), (floor.x1, row as f64)]));
    }
    sketch.stroke(lines, theme.floor_lines, 0.035 * weight);
    sketch.stroke(rim, theme.rim, rim_width);
}

pub(crate) fn rim_weight(theme: &Theme) -> f64 {
    (RIM - 0.02) * theme.rim_weight.0
}

/// Cells that nothing may enter. They are hatched, so that they differ from pieces without colour.
pub(crate) fn walls(sketch: &mut Sketch, cells: &[Cell], weight: f64, theme: &Theme) {
    let mut hatching = BezPath::new();
    for Point { x, y } in cells.iter().map(|cell| cell.corner()) {
        for reach in [1.0 / 3.0, 2.0 / 3.0, 1.0] {
            hatching.extend(polyline([(x + reach, y), (x, y + reach)]));
            if reach < 1.0 {
                hatching.extend(polyline([(x + 1.0 - reach, y + 1.0), (x + 1.0, y + 1.0 - reach)]));
            }
        }
    }
    sketch.fill_and_stroke(outline(cells, 0.0, 0.0), theme.wall, theme.rim, 0.07 * weight);
    sketch.stroke(hatching, theme.rim, 0.045 * weight);
}

/// An arrow along the points, with a margin of paper that parts it from what it crosses.
/// `size` is 1 on a traffic board.
pub(crate) fn arrow(sketch: &mut Sketch, points: &[Point], size: f64, theme: &Theme) {
    let [.., before, tip] = *points else { return };
    let along = (tip - before).normalize() * size;
    let (base, wing) = (tip - along * 0.44, Vec2::new(-along.y, along.x) * 0.24);
    let shaft = polyline(points[..points.len() - 1].iter().copied().chain([base]));
    let head = polygon([tip, base + wing, base - wing]);
    sketch.stroke(shaft.clone(), theme.paper, 0.25 * size);
    sketch.stroke(head.clone(), theme.paper, 0.12 * size);
    sketch.stroke(shaft, theme.ink, 0.13 * size);
    sketch.fill(head, theme.ink);
}
