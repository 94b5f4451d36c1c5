//! Drawing in a puzzle's own units, such as cells.

use kurbo::{Affine, Point};

use super::colour::Colour;
use super::picture::{Item, Shape, Stroke, Symbol};
use super::text::Text;

/// How closely curves follow circles, in the sketch's units.
const TOLERANCE: f64 = 0.002;

/// Collects items, taking coordinates and line widths in its own units.
pub(crate) struct Sketch {
    to_points: Affine,
    /// Points to a unit.
    scale: f64,
    items: Vec<Item>,
    /// The indices of some items, each with a number that its maker knows it by.
    tags: Vec<(usize, usize)>,
}

impl Sketch {
    pub fn new(scale: f64) -> Self {
        Self { to_points: Affine::scale(scale), scale, items: Vec::new(), tags: Vec::new() }
    }

    /// Moves, turns or mirrors all that is drawn from here on. Text stays upright.
    pub fn transformed(mut self, transform: Affine) -> Self {
        self.to_points *= transform;
        self
    }

    fn shape(&mut self, shape: impl kurbo::Shape, fill: Option<Colour>, stroke: Option<Stroke>) {
        let path = self.to_points * shape.into_path(TOLERANCE);
        self.items.push(Item::Shape(Shape { path, fill, stroke }));
    }

    fn solid(&self, colour: Colour, width: f64) -> Stroke {
        Stroke { colour, width: width * self.scale, dash: None }
    }

    pub fn fill(&mut self, shape: impl kurbo::Shape, colour: Colour) {
        self.shape(shape, Some(colour), None);
    }

    pub fn stroke(&mut self, shape: impl kurbo::Shape, colour: Colour, width: f64) {
        self.shape(shape, None, Some(self.solid(colour, width)));
    }

    pub fn fill_and_stroke(
        &mut self,
        shape: impl kurbo::Shape,
        fill: Colour,
        outline: Colour,
        width: f64,
    ) {
        self.shape(shape, Some(fill), Some(self.solid(outline, width)));
    }

    pub fn dash(&mut self, shape: impl kurbo::Shape, colour: Colour, width: f64) {
        let stroke = self.solid(colour, width);
        self.shape(
            shape,
            None,
            Some(Stroke { dash: Some([stroke.width * 1.8, stroke.width * 2.6]), ..stroke }),
        );
    }

    pub fn in_points(&self, at: Point) -> Point {
        self.to_points * at
    }

    /// Centres text on a point.
    pub fn write(&mut self, centre: impl Into<Point>, text: Text) {
        self.items.push(text.centred_on(self.to_points * centre.into()).into());
    }

    /// Puts a symbol's origin on a point.
    pub fn stamp(&mut self, at: impl Into<Point>, symbol: Symbol) {
        self.items.push(Item::Stamp((self.to_points * at.into()).to_vec2(), symbol));
    }

    /// The same, for a stamp that must be found again by [`tags`](Self::tags).
    pub fn stamp_tagged(&mut self, tag: usize, at: impl Into<Point>, symbol: Symbol) {
        self.tags.push((self.items.len(), tag));
        self.stamp(at, symbol);
    }

    /// For each item so far, its tag if it has one.
    pub fn tags(&self) -> Vec<Option<usize>> {
        let mut tags = vec![None; self.items.len()];
        self.tags.iter().for_each(|(index, tag)| tags[*index] = Some(*tag));
        tags
    }

    pub fn finish(self) -> Vec<Item> {
        self.items
    }
}
