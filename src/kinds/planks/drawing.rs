//! A river under way as a picture: its planks, stumps, hiker and arrows.

use kurbo::{BezPath, Circle, ParamCurve, Point, QuadBez, Rect, Shape, Vec2};

use super::model::{GapId, River, Stump};
use super::scenery::{self, FLAG, HIKER, MARGINS};
use crate::kinds::shared::{BoardCanvas, Emphasis, Paint, arrow};
use crate::scene::{Colour, Pen, Sketch, Symbol, Theme};

/// In label sizes: the least radius of a stump, and how much of the shortest plank shows.
const STUMP: f64 = 0.72;

const SHORTEST_PLANK: f64 = 0.85;

/// In pegs.
const PLANK_WIDTH: f64 = 0.3;

/// Lines are as thick as on a traffic board, whose cells are smaller.
const WEIGHT: f64 = 0.55;

pub(super) fn stump_colour(
    river: &River,
    stump: Stump,
    hiker: Option<Stump>,
    theme: &Theme,
) -> Colour {
    match stump {
        _ if Some(stump) == hiker => theme.target,
        _ if stump == river.goal => theme.own("flag"),
        _ => theme.own("stump"),
    }
}

pub(super) struct Drawing<'a> {
    river: &'a River,
    pen: Pen<'a>,
    pub canvas: BoardCanvas,
    /// Of a stump, in pegs.
    pub radius: f64,
}

impl<'a> Drawing<'a> {
    pub fn new(river: &'a River, pen: Pen<'a>) -> Self {
        let names: Vec<_> = (0..river.stumps.len()).map(|stump| river.name(stump)).collect();
        let radius = (STUMP * pen.label_size)
            .max(pen.widest(names.iter().map(String::as_str)) / 2.0 + 0.22 * pen.label_size);
        let cell = 2.0 * radius + SHORTEST_PLANK * pen.label_size;
        let mut canvas = BoardCanvas::with_margins(river.pegs.extent, cell, MARGINS);
        let name = format!("river {:?}", (river.pegs, &river.stumps, river.start, river.goal));
        canvas
            .sketch
            .stamp(Point::ZERO, pen.symbol(name, || scenery::river(river, cell, pen.theme())));
        Self { river, pen, canvas, radius: radius / cell }
    }

    pub fn centre(&self, stump: Stump) -> Point {
        self.river.stumps[stump].centre()
    }

    pub fn add_plank(&mut self, gap: GapId, emphasis: Option<Emphasis>) {
        let (first, along) = self.span(gap);
        let symbol = self.plank(along, emphasis);
        self.canvas.sketch.stamp_tagged(gap, first, symbol);
    }

    /// One end of a gap, and the way from there to the other.
    pub fn span(&self, gap: GapId) -> (Point, Vec2) {
        let [first, second] = self.river.gaps[gap].ends.map(|end| self.centre(end));
        (first, second - first)
    }

    /// Without an emphasis it is the dashed outline where a plank goes.
    pub fn plank(&self, along: Vec2, emphasis: Option<Emphasis>) -> Symbol {
        let (theme, cell) = (self.pen.theme(), self.canvas.cell);
        let across = along.normalize().turn_90() * PLANK_WIDTH / 2.0;
        let board = Rect::from_points(across.to_point(), (along - across).to_point());
        self.pen.symbol(format!("plank {:?}", (along, emphasis, cell)), || {
            let mut sketch = Sketch::new(cell);
            if let Some(emphasis) = emphasis {
                // On water, even a theme without colours must fill a plank.
                let paint = Paint::new(Some(theme.own("plank")), emphasis, theme);
                let darkening = match emphasis {
                    Emphasis::Waiting if theme.coloured_pieces => 0.2,
                    Emphasis::Waiting => 0.5,
                    _ => 0.0,
                };
                let outline = paint.outline.mixed(theme.ink, darkening);
                sketch.fill_and_stroke(board, paint.fill, outline, paint.weight * WEIGHT);
            } else {
                sketch.dash(board, theme.ink, 0.075 * WEIGHT);
            }
            sketch.finish()
        })
    }

    pub fn add_footprints(&mut self, walk: &[Stump]) {
        let mut strides: Vec<_> =
            walk.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
        strides.sort_unstable();
        strides.dedup();
        let (theme, cell, radius) = (self.pen.theme(), self.canvas.cell, self.radius);
        for (from, to) in strides {
            let (from, along) = (self.centre(from), self.centre(to) - self.centre(from));
            let symbol = self.pen.symbol(format!("footprints {:?}", (along, cell)), || {
                let open = along.length() - 2.0 * radius;
                let count = (open / 0.19).round().max(2.0);
                let mut dots = BezPath::new();
                for nth in 0..count as u32 {
                    let centre =
                        along.normalize() * (radius + open * (f64::from(nth) + 0.5) / count);
                    dots.extend(Circle::new(centre.to_point(), 0.052).path_elements(0.01));
                }
                let mut sketch = Sketch::new(cell);
                sketch.fill(dots, theme.ink);
                sketch.finish()
            });
            self.canvas.sketch.stamp(from, symbol);
        }
    }

    pub fn hiker(&self, carries: bool) -> Symbol {
        let cell = self.canvas.cell;
        self.pen.symbol(format!("hiker {carries} {cell}"), || {
            scenery::hiker(carries, cell, self.pen.theme())
        })
    }

    pub fn flag(&self) -> Symbol {
        let cell = self.canvas.cell;
        self.pen.symbol(format!("flag {cell}"), || scenery::flag(cell, self.pen.theme()))
    }

    pub fn stump(&self, name: &str, fill: Colour) -> Symbol {
        let (pen, theme, cell) = (self.pen, self.pen.theme(), self.canvas.cell);
        pen.symbol(format!("stump {:?}", (name, fill, cell)), || {
            let mut sketch = Sketch::new(cell);
            sketch.fill_and_stroke(
                Circle::new(Point::ZERO, self.radius),
                fill,
                theme.own("plank").mixed(theme.ink, 0.55),
                0.07 * WEIGHT,
            );
            sketch.write(Point::ZERO, pen.label(name, theme.lettering_on(fill)));
            sketch.finish()
        })
    }

    pub fn stamp(&mut self, stump: Stump, symbol: Symbol) {
        self.canvas.sketch.stamp(self.river.stumps[stump].centre(), symbol);
    }

    /// The stump that the hiker stands on, if one is given, has his colour.
    pub fn add_stumps(&mut self, hiker: Option<Stump>) {
        let river = self.river;
        self.stamp(river.goal, self.flag());
        for stump in 0..river.stumps.len() {
            self.stamp(
                stump,
                self.stump(&river.name(stump), stump_colour(river, stump, hiker, self.pen.theme())),
            );
        }
    }

    /// The arrow of one walk, along its plank.
    pub fn add_stride(&mut self, from: Stump, to: Stump) {
        let (from, to) = (self.centre(from), self.centre(to));
        let clear = (to - from).normalize() * (self.radius - 0.03);
        arrow(
            &mut self.canvas.sketch,
            &[from + clear, to - clear],
            WEIGHT * 1.15,
            self.pen.theme(),
        );
    }

    pub fn add_swing(&mut self, points: &[Point]) {
        // The head takes its direction from the last stretch, which must be as long as it is.
        let Some((tip, shaft)) = points.split_last() else { return };
        let keep = shaft.iter().rposition(|point| point.distance(*tip) > 0.44 * WEIGHT);
        let points: Vec<_> =
            shaft.iter().take(keep.unwrap_or(0) + 1).chain([tip]).copied().collect();
        arrow(&mut self.canvas.sketch, &points, WEIGHT, self.pen.theme());
    }

    /// The path of a plank's arrow, bent the way that hides the least.
    pub fn swing(&self, from: Point, to: Point, hiker: Stump) -> Vec<Point> {
        const SAMPLES: u32 = 24;
        let flag = (self.centre(self.river.goal) + FLAG, 0.25);
        let obstacles: Vec<_> = self
            .river
            .stumps
            .iter()
            .map(|stump| (stump.centre(), self.radius))
            .chain([flag, (self.centre(hiker) + HIKER, 0.3)])
            .collect();
        let room = scenery::bounds(self.river.pegs.extent).inset(-0.16);
        let across =
            if from == to { Vec2::new(1.0, 1.0) } else { (to - from).normalize().turn_90() };
        // A plank that turns on its own middle needs an arrow of some length too.
        let to = if from == to { to + (0.0, 0.6) } else { to };
        let swing = |bend: f64| {
            let curve = QuadBez::new(from, from.midpoint(to) + across * bend, to);
            let points = (0..=SAMPLES).map(|nth| curve.eval(f64::from(nth) / f64::from(SAMPLES)));
            let points: Vec<_> = points
                .filter(|point| point.distance(from).min(point.distance(to)) > 0.14)
                .collect();
            let hidden = |point: &Point| {
                let stumps: f64 = obstacles
                    .iter()
                    .map(|(centre, radius)| (radius + 0.16 - point.distance(*centre)).max(0.0))
                    .sum();
                stumps + if room.contains(*point) { 0.0 } else { 10.0 }
            };
            // Of equally clear arrows the gently bent one looks least like a plank.
            (points.iter().map(hidden).sum::<f64>() + (bend.abs() - 0.7).abs() * 0.1, points)
        };
        let swings = [0.7, -0.7, 0.35, -0.35, 1.1, -1.1, 1.6, -1.6, 2.2, -2.2, 0.0].map(swing);
        swings
            .into_iter()
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Vec::new(), |(_, points)| points)
    }
}
