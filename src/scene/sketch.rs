//! A sketch lets a puzzle draw in its own units, such as cells, and converts them to points.

use kurbo::{Affine, Point};

use super::art::Pose;
use super::colour::Colour;
use super::picture::{Item, Shape, Stroke, Symbol};
use super::text::Text;

/// How far a Bézier curve may stray from the arc that it stands for, in the sketch's units.
const TOLERANCE: f64 = 0.002;

/// The length of a dash, in line widths and without its round caps.
const DASH_LENGTH: f64 = 1.8;
/// The length of the gap between two dashes, in line widths.
const GAP_LENGTH: f64 = 2.6;

/// Collects items, taking coordinates and line widths in its own units.
pub(crate) struct Sketch {
    /// The transform from the sketch's coordinates to points.
    to_points: Affine,
    /// The number of points in one of the sketch's units.
    scale: f64,
    items: Vec<Item>,
    tagged: Vec<TaggedItem>,
}

/// An item that the caller has marked with a number of its own, such as that of a piece.
struct TaggedItem {
    /// An index into the sketch's items.
    index: usize,
    tag: usize,
}

impl Sketch {
    /// An empty sketch in which one unit is `scale` points long.
    pub fn new(scale: f64) -> Self {
        Self { to_points: Affine::scale(scale), scale, items: Vec::new(), tagged: Vec::new() }
    }

    /// An empty sketch with the same coordinates as this one.
    pub fn blank(&self) -> Self {
        Self { to_points: self.to_points, ..Self::new(self.scale) }
    }

    /// The number of points in one of the sketch's units.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Moves, turns or mirrors all that is drawn from here on. Text stays upright.
    pub fn transformed(mut self, transform: Affine) -> Self {
        self.to_points *= transform;
        self
    }

    fn add_shape(
        &mut self,
        shape: impl kurbo::Shape,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    ) {
        let path = self.to_points * shape.into_path(TOLERANCE);
        self.items.push(Item::Shape(Shape { path, fill, stroke }));
    }

    fn solid_stroke(&self, colour: Colour, width: f64) -> Stroke {
        Stroke { colour, width: width * self.scale, dash: None }
    }

    pub fn fill(&mut self, shape: impl kurbo::Shape, colour: Colour) {
        self.add_shape(shape, Some(colour), None);
    }

    pub fn stroke(&mut self, shape: impl kurbo::Shape, colour: Colour, width: f64) {
        self.add_shape(shape, None, Some(self.solid_stroke(colour, width)));
    }

    pub fn fill_and_stroke(
        &mut self,
        shape: impl kurbo::Shape,
        fill: Colour,
        outline: Colour,
        width: f64,
    ) {
        self.add_shape(shape, Some(fill), Some(self.solid_stroke(outline, width)));
    }

    /// Strokes a shape with a dashed line.
    pub fn dash(&mut self, shape: impl kurbo::Shape, colour: Colour, width: f64) {
        let mut stroke = self.solid_stroke(colour, width);
        stroke.dash = Some([stroke.width * DASH_LENGTH, stroke.width * GAP_LENGTH]);
        self.add_shape(shape, None, Some(stroke));
    }

    /// Converts a position from the sketch's coordinates to points.
    pub fn in_points(&self, at: Point) -> Point {
        self.to_points * at
    }

    /// The pose that puts a figure of the art at a place in the sketch.
    pub fn pose(&self, place: Affine) -> Pose {
        Pose::new(self.to_points * place)
    }

    /// Adds items that are in points already.
    pub fn extend(&mut self, items: Vec<Item>) {
        self.items.extend(items);
    }

    /// Adds items that are in points already, as far as they lie within a shape.
    pub fn clip(&mut self, shape: impl kurbo::Shape, items: Vec<Item>) {
        self.items.push(Item::Clip(self.to_points * shape.into_path(TOLERANCE), items));
    }

    /// Centres text on a point. The text keeps its size, whatever the sketch's scale.
    pub fn write(&mut self, centre: impl Into<Point>, text: Text) {
        let centre = self.in_points(centre.into());
        self.items.push(Item::Text(text.centred_on(centre)));
    }

    /// Puts a symbol's origin on a point. The symbol itself is neither scaled nor turned.
    pub fn stamp(&mut self, at: impl Into<Point>, symbol: Symbol) {
        let at = self.in_points(at.into());
        self.items.push(Item::Stamp(at.to_vec2(), symbol));
    }

    /// Stamps a symbol, and gives the stamp a tag by which [`tags`](Self::tags) finds it again.
    pub fn stamp_tagged(&mut self, tag: usize, at: impl Into<Point>, symbol: Symbol) {
        self.tagged.push(TaggedItem { index: self.items.len(), tag });
        self.stamp(at, symbol);
    }

    /// The tag of each item so far, or `None` for an item that has none.
    pub fn tags(&self) -> Vec<Option<usize>> {
        let mut tags = vec![None; self.items.len()];
        for item in &self.tagged {
            tags[item.index] = Some(item.tag);
        }
        tags
    }

    pub fn finish(self) -> Vec<Item> {
        self.items
    }
}
