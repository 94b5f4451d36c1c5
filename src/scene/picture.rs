//! A picture is a display list, made of the few kinds of item that every exporter can draw.
//!
//! A *symbol* is a drawing that is used many times, such as a car, and a *stamp* is one use of it.
//! Stamps and groups only translate what they contain. They never scale or rotate it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape as _, Size, Vec2};

use super::colour::Colour;
use super::image::Image;
use super::text::Text;

/// Items in a box that has its top left corner at the origin.
#[derive(Debug, Clone, Default)]
pub(crate) struct Picture {
    pub size: Size,
    pub items: Vec<Item>,
}

/// One thing to draw. In a list of items, later ones cover earlier ones.
#[derive(Debug, Clone)]
pub(crate) enum Item {
    Shape(Shape),
    Text(Text),
    Image(Image),
    /// A symbol with its origin moved by the vector.
    Stamp(Vec2, Symbol),
    /// Items moved by the vector.
    Group(Vec2, Vec<Item>),
    /// Items of which only the part within the path shows, by the non-zero rule.
    Clip(BezPath, Vec<Item>),
}

/// A path, filled by the non-zero rule and then stroked.
#[derive(Debug, Clone)]
pub(crate) struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

/// How a path is stroked. Caps and joins are always round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    /// The width of the line, in points.
    pub width: f64,
    /// The lengths of a dash and of the gap after it, in points. A solid line has `None`.
    pub dash: Option<[f64; 2]>,
}

/// Items that a file stores once, however often they are stamped.
///
/// Symbols are compared by identity: a clone equals its original, but two symbols that were made
/// separately differ even if they look alike.
#[derive(Debug, Clone)]
pub(crate) struct Symbol(Arc<[Item]>);

impl Picture {
    pub fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into(), items: Vec::new() }
    }

    /// Puts another picture's top left corner at a point of this one.
    pub fn place(&mut self, at: impl Into<Point>, picture: Picture) {
        self.items.push(Item::Group(at.into().to_vec2(), picture.items));
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }
}

impl Item {
    /// All lines of text in the item, however deeply they are nested. Each is moved by the stamps
    /// and groups around it, and by `offset`.
    pub fn texts(&self, offset: Vec2) -> Vec<Text> {
        match self {
            Self::Text(text) => vec![text.clone().starting_at(text.at + offset)],
            Self::Stamp(at, symbol) => texts_of(symbol.items(), offset + *at),
            Self::Group(at, items) => texts_of(items, offset + *at),
            Self::Clip(_, items) => texts_of(items, offset),
            Self::Shape(_) | Self::Image(_) => Vec::new(),
        }
    }

    /// Whether the item contains neither a shape nor an image.
    pub fn is_only_text(&self) -> bool {
        match self {
            Self::Text(_) => true,
            Self::Stamp(_, symbol) => symbol.items().iter().all(Self::is_only_text),
            Self::Group(_, items) | Self::Clip(_, items) => items.iter().all(Self::is_only_text),
            Self::Shape(_) | Self::Image(_) => false,
        }
    }

    /// Whether every colour in the item is a grey, which includes black and white.
    pub fn is_grey(&self) -> bool {
        match self {
            Self::Shape(Shape { fill, stroke, .. }) => {
                fill.is_none_or(Colour::is_grey)
                    && stroke.is_none_or(|stroke| stroke.colour.is_grey())
            }
            Self::Text(text) => text.colour.is_grey(),
            Self::Image(image) => image.is_grey(),
            Self::Stamp(_, symbol) => symbol.items().iter().all(Self::is_grey),
            Self::Group(_, items) | Self::Clip(_, items) => items.iter().all(Self::is_grey),
        }
    }

    /// The bounding box of all that the item paints, including the width of its strokes.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape(shape) => {
                let half_width = shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
                shape.path.bounding_box().inflate(half_width, half_width)
            }
            Self::Text(text) => text.ink(),
            Self::Image(image) => image.size.to_rect(),
            Self::Stamp(at, symbol) => symbol.bounds() + *at,
            Self::Group(at, items) => bounds_of(items) + *at,
            Self::Clip(path, items) => bounds_of(items).intersect(path.bounding_box()),
        }
    }
}

fn texts_of(items: &[Item], offset: Vec2) -> Vec<Text> {
    items.iter().flat_map(|item| item.texts(offset)).collect()
}

fn bounds_of(items: &[Item]) -> Rect {
    items.iter().map(Item::bounds).reduce(|all, next| all.union(next)).unwrap_or_default()
}

impl Shape {
    /// A filled path without an outline.
    pub fn filled(path: BezPath, colour: Colour) -> Self {
        Self { path, fill: Some(colour), stroke: None }
    }

    /// A straight line.
    pub fn line(from: impl Into<Point>, to: impl Into<Point>, colour: Colour, width: f64) -> Self {
        let path = kurbo::Line::new(from, to).to_path(0.0);
        Self { path, fill: None, stroke: Some(Stroke { colour, width, dash: None }) }
    }
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Text> for Item {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl Symbol {
    pub fn new(items: Vec<Item>) -> Self {
        Self(items.into())
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    /// The bounding box of the items, relative to the symbol's origin.
    pub fn bounds(&self) -> Rect {
        bounds_of(&self.0)
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Symbol {}

impl Hash for Symbol {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.as_ptr().hash(hasher);
    }
}
