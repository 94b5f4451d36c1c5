//! Draws one car or lorry, seen from above.
//!
//! A car is drawn facing right, with its middle at the origin and a cell as the unit, and is then
//! turned. The middle of the roof stays clear for the label.

use std::hash::{Hash, Hasher};

use kurbo::{Affine, BezPath, Circle, Point, Rect, RoundedRect};

use crate::kinds::shared::{Emphasis, Paint, polyline};
use crate::puzzle::Direction;
use crate::scene::{Colour, Item, Pen, Sketch, Symbol, Theme};

/// The gap between a bumper and the edge of its cell.
pub(super) const BUMPER_CLEARANCE: f64 = 0.07;

/// Half of the width of a car's body, or of a lorry's load.
const HALF_WIDTH: f64 = 0.41;

/// The length of a lorry's cab, from the front of the load to the bumper.
const CAB_LENGTH: f64 = 0.72;

/// The x of the label on a car. The roof lies behind the middle, since the bonnet is long.
const CAR_LABEL_X: f64 = -0.12;

/// The height to which a label is shrunk if it is taller.
const LABEL_HEIGHT: f64 = 0.62;

/// The radius of the ring around a target's label.
const RING_RADIUS: f64 = 0.385;

/// Everything that decides how a car looks. It is also the key under which the drawing is cached.
pub(super) struct CarArt {
    pub label: String,
    /// The number of cells that the car covers.
    pub length: usize,
    pub facing: Direction,
    /// The car's own colour, or `None` for the theme's plain one.
    pub colour: Option<Colour>,
    pub is_target: bool,
    pub emphasis: Emphasis,
    /// The side of a cell, in points.
    pub cell: f64,
}

impl Hash for CarArt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { label, length, facing, colour, is_target, emphasis, cell } = self;
        (label, length, facing, colour, is_target, emphasis, cell.to_bits()).hash(state);
    }
}

impl CarArt {
    pub fn symbol(&self, pen: Pen) -> Symbol {
        pen.symbol(("car", self), || self.draw(pen))
    }

    /// The dashed outline that shows where the car stops.
    pub fn dashed_outline(&self, pen: Pen) -> Symbol {
        // Without its label and colour, cars of one shape share a symbol.
        let shape = Self { label: String::new(), colour: None, ..*self };
        pen.symbol(("ghost", &shape), || {
            let mut sketch = shape.sketch();
            sketch.dash(shape.body(), pen.theme().ink, 0.06);
            sketch.finish()
        })
    }

    /// The car in a box, which is easier to cut along than its wheels.
    pub fn cut_out(&self, pen: Pen) -> Symbol {
        pen.symbol(("cut out", self), || {
            let half_length = self.half_length() + 0.045;
            let cutting_line = Rect::new(-half_length, -0.48, half_length, 0.48);
            let mut sketch = self.sketch();
            sketch.stroke(cutting_line, pen.theme().muted, 0.011);
            sketch.stamp(Point::ZERO, self.symbol(pen));
            sketch.finish()
        })
    }

    /// An empty sketch that turns what is drawn on it the way that the car faces.
    fn sketch(&self) -> Sketch {
        Sketch::new(self.cell).transformed(self.facing.turning())
    }

    /// The distance from the middle to a bumper.
    fn half_length(&self) -> f64 {
        self.length as f64 / 2.0 - BUMPER_CLEARANCE
    }

    /// A long target is no lorry, but the toy's limousine.
    fn is_lorry(&self) -> bool {
        self.length > 2 && !self.is_target
    }

    /// The outline of the whole car, without its wheels.
    fn body(&self) -> RoundedRect {
        let rear_radius = if self.is_lorry() { 0.06 } else { 0.2 };
        let front_radius = if self.is_lorry() { 0.2 } else { 0.33 };
        let radii = (rear_radius, front_radius, front_radius, rear_radius);
        RoundedRect::new(-self.half_length(), -HALF_WIDTH, self.half_length(), HALF_WIDTH, radii)
    }

    fn draw(&self, pen: Pen) -> Vec<Item> {
        let theme = pen.theme();
        let paint = match self.colour {
            Some(colour) if self.is_target => Paint::target(colour, self.emphasis, theme),
            colour => Paint::new(colour, self.emphasis, theme),
        };
        let glass = self.glass_colour(paint, theme);

        let mut sketch = self.sketch();
        self.draw_wheels(&mut sketch, paint);
        let label_x = if self.is_lorry() {
            self.draw_lorry(&mut sketch, paint, glass)
        } else {
            self.draw_car(&mut sketch, paint, glass)
        };

        let mut lettering = paint.lettering;
        if self.is_target {
            // A ring marks the target by its shape, for pages without colour.
            let ring = Circle::new((label_x, 0.0), RING_RADIUS);
            sketch.fill_and_stroke(ring, theme.paper, theme.ink, 0.05);
            lettering = theme.ink;
        }
        let label = pen.label_within(&self.label, lettering, self.cell * LABEL_HEIGHT);
        sketch.write((label_x, 0.0), label);
        sketch.finish()
    }

    /// The colour of the windows, which contrasts with the body as the label does, and less so on
    /// a car that is faded.
    fn glass_colour(&self, paint: Paint, theme: &Theme) -> Colour {
        let keeps_hue = self.is_target && !paint.fill.is_grey();
        let is_faded = self.emphasis == Emphasis::Waiting && !keeps_hue;
        let tint =
            if paint.lettering == theme.paper { theme.paper } else { theme.kind_colour("glass") };
        paint.fill.mixed(tint, if is_faded { 0.26 } else { 0.62 })
    }

    /// Draws each wheel as a short, thick stroke, of which the body will hide the inner half.
    fn draw_wheels(&self, sketch: &mut Sketch, paint: Paint) {
        let half_length = self.half_length();
        let mut axles = vec![-half_length + 0.38, half_length - 0.46];
        if self.is_lorry() {
            axles.push(-half_length + 0.74);
        }

        let mut wheels = BezPath::new();
        for x in axles {
            for y in [-0.405, 0.405] {
                wheels.extend(polyline([(x - 0.08, y), (x + 0.08, y)]));
            }
        }
        sketch.stroke(wheels, paint.outline, 0.14);
    }

    /// Draws a lorry's cab, load and windscreen. Returns the x of the label.
    fn draw_lorry(&self, sketch: &mut Sketch, paint: Paint, glass: Colour) -> f64 {
        let half_length = self.half_length();
        let load_front = half_length - CAB_LENGTH;

        // The cab reaches under the load, which hides its rear corners.
        let cab = RoundedRect::new(load_front - 0.3, -0.365, half_length, 0.365, 0.2);
        sketch.fill_and_stroke(cab, paint.fill, paint.outline, paint.weight);
        let load = Rect::new(-half_length, -HALF_WIDTH, load_front, HALF_WIDTH);
        sketch.fill_and_stroke(load, paint.fill, paint.outline, paint.weight);
        sketch.fill(window(load_front + 0.27, 0.2, 0.27), glass);

        (load_front - half_length) / 2.0
    }

    /// Draws a car's body, windscreen and rear window. Returns the x of the label.
    fn draw_car(&self, sketch: &mut Sketch, paint: Paint, glass: Colour) -> f64 {
        sketch.fill_and_stroke(self.body(), paint.fill, paint.outline, paint.weight);

        let mut windows = window(self.half_length() - 0.58, 0.18, 0.29);
        let rear_window = Affine::FLIP_X * window(self.half_length() - 0.28, 0.08, 0.22);
        windows.extend(rear_window);
        sketch.fill(windows, glass);

        CAR_LABEL_X
    }
}

/// A curved pane that starts where the roof ends, at `x`, and slopes down to the right for `depth`.
fn window(x: f64, depth: f64, half_width: f64) -> BezPath {
    let mut pane = BezPath::new();
    pane.move_to((x, -half_width * 0.8));
    pane.line_to((x + depth, -half_width));
    pane.quad_to((x + depth * 1.7, 0.0), (x + depth, half_width));
    pane.line_to((x, half_width * 0.8));
    pane.quad_to((x + depth * 0.5, 0.0), (x, -half_width * 0.8));
    pane.close_path();
    pane
}
