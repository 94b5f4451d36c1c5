//! One car or lorry, seen from above.
//!
//! It is drawn facing right, with its middle at the origin and a cell as the unit, and then
//! turned. The middle of the roof stays clear for the label.

use std::hash::{Hash, Hasher};

use kurbo::{Affine, BezPath, Circle, Rect, RoundedRect};

use crate::kinds::shared::{Emphasis, Paint, polyline};
use crate::puzzle::Direction;
use crate::scene::{Colour, Item, Pen, Sketch, Symbol};

/// The gap between a bumper and the edge of its cell.
pub(super) const CLEARANCE: f64 = 0.07;
const HALF_WIDTH: f64 = 0.41;

/// Everything that decides how a car looks.
pub(super) struct CarArt {
    pub label: String,
    pub length: usize,
    pub facing: Direction,
    pub colour: Option<Colour>,
    pub is_target: bool,
    pub emphasis: Emphasis,
    /// In points.
    pub cell: f64,
}

impl Hash for CarArt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { label, length, facing, colour, is_target, emphasis, cell } = self;
        (label, length, facing, colour, is_target, emphasis, cell.to_bits()).hash(state);
    }
}

impl CarArt {
    fn sketch(&self) -> Sketch {
        Sketch::new(self.cell).transformed(self.facing.turning())
    }

    /// From the middle to a bumper.
    fn reach(&self) -> f64 {
        self.length as f64 / 2.0 - CLEARANCE
    }

    /// A long target is the toy's limousine.
    fn is_lorry(&self) -> bool {
        self.length > 2 && !self.is_target
    }

    fn body(&self) -> RoundedRect {
        let (rear, front) = if self.is_lorry() { (0.06, 0.2) } else { (0.2, 0.33) };
        RoundedRect::new(
            -self.reach(),
            -HALF_WIDTH,
            self.reach(),
            HALF_WIDTH,
            (rear, front, front, rear),
        )
    }

    /// The dashed outline that shows where the car stops.
    pub fn ghost(&self, pen: Pen) -> Vec<Item> {
        let mut sketch = self.sketch();
        sketch.dash(self.body(), pen.theme().ink, 0.06);
        sketch.finish()
    }

    pub fn symbol(&self, pen: Pen) -> Symbol {
        pen.symbol(("car", self), || self.draw(pen))
    }

    /// The car in a box, which is easier to cut along than its wheels.
    pub fn cut_out(&self, pen: Pen) -> Symbol {
        pen.symbol(("cut out", self), || {
            let (mut sketch, reach) = (self.sketch(), self.reach() + 0.045);
            sketch.stroke(Rect::new(-reach, -0.48, reach, 0.48), pen.theme().muted, 0.011);
            sketch.stamp(kurbo::Point::ZERO, self.symbol(pen));
            sketch.finish()
        })
    }

    fn draw(&self, pen: Pen) -> Vec<Item> {
        let theme = pen.theme();
        let paint = match self.colour {
            Some(colour) if self.is_target => Paint::target(colour, self.emphasis, theme),
            colour => Paint::new(colour, self.emphasis, theme),
        };
        let mut sketch = self.sketch();
        let reach = self.reach();

        let mut wheels = BezPath::new();
        let second_axle = self.is_lorry().then_some(-reach + 0.74);
        for axle in [-reach + 0.38, reach - 0.46].into_iter().chain(second_axle) {
            for side in [-0.405, 0.405] {
                wheels.extend(polyline([(axle - 0.08, side), (axle + 0.08, side)]));
            }
        }
        sketch.stroke(wheels, paint.outline, 0.14);

        let keeps_hue = self.is_target && !paint.fill.is_grey();
        let is_faded = self.emphasis == Emphasis::Waiting && !keeps_hue;
        let glass = if paint.lettering == theme.paper { theme.paper } else { theme.own("glass") };
        let glass = paint.fill.mixed(glass, if is_faded { 0.26 } else { 0.62 });
        let label_at = if self.is_lorry() {
            let cab = reach - 0.72;
            let cab_shape = RoundedRect::new(cab - 0.3, -0.365, reach, 0.365, 0.2);
            sketch.fill_and_stroke(cab_shape, paint.fill, paint.outline, paint.weight);
            let load = Rect::new(-reach, -0.41, cab, 0.41);
            sketch.fill_and_stroke(load, paint.fill, paint.outline, paint.weight);
            sketch.fill(window(cab + 0.27, 0.2, 0.27), glass);
            (cab - reach) / 2.0
        } else {
            sketch.fill_and_stroke(self.body(), paint.fill, paint.outline, paint.weight);
            let mut windows = window(reach - 0.58, 0.18, 0.29);
            windows.extend(Affine::FLIP_X * window(reach - 0.28, 0.08, 0.22));
            sketch.fill(windows, glass);
            -0.12
        };

        let mut lettering = paint.lettering;
        if self.is_target {
            // A racing roundel marks the target by shape, for pages without colour.
            sketch.fill_and_stroke(
                Circle::new((label_at, 0.0), 0.385),
                theme.paper,
                theme.ink,
                0.05,
            );
            lettering = theme.ink;
        }
        sketch.write((label_at, 0.0), pen.label_within(&self.label, lettering, self.cell * 0.62));
        sketch.finish()
    }
}

/// A curved pane that leans away from the roof, which ends at `x`.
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
