//! Pictures: a short list of things that every exporter can draw.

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

/// Later items cover earlier ones.
#[derive(Debug, Clone)]
pub(crate) enum Item {
    Shape(Shape),
    Text(Text),
    Image(Image),
    /// A symbol with its origin moved by the vector.
    Stamp(Vec2, Symbol),
    /// Items moved by the vector.
    Group(Vec2, Vec<Item>),
}

/// A path, filled by the non-zero rule and then stroked.
#[derive(Debug, Clone)]
pub(crate) struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

/// A line with round ends and round corners.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The length of a dash and of the gap after it.
    pub dash: Option<[f64; 2]>,
}

/// Items that a file holds once, however often they are stamped. Clones are the same symbol.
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
    /// Its lines of text however deep they lie, moved to their places.
    pub fn texts(&self, by: Vec2) -> Vec<Text> {
        let within = |at: &Vec2, items: &[Item]| {
            items.iter().flat_map(|item| item.texts(by + *at)).collect()
        };
        match self {
            Self::Text(text) => vec![text.clone().starting_at(text.at + by)],
            Self::Stamp(at, symbol) => within(at, symbol.items()),
            Self::Group(at, items) => within(at, items),
            Self::Shape(_) | Self::Image(_) => Vec::new(),
        }
    }

    pub fn is_only_text(&self) -> bool {
        match self {
            Self::Text(_) => true,
            Self::Stamp(_, symbol) => symbol.items().iter().all(Self::is_only_text),
            Self::Group(_, items) => items.iter().all(Self::is_only_text),
            Self::Shape(_) | Self::Image(_) => false,
        }
    }

    /// Whether it has no ink but greys.
    pub fn is_grey(&self) -> bool {
        match self {
            Self::Shape(Shape { fill, stroke, .. }) => {
                fill.iter().copied().chain(stroke.map(|stroke| stroke.colour)).all(Colour::is_grey)
            }
            Self::Text(text) => text.colour.is_grey(),
            Self::Image(image) => image.is_grey(),
            Self::Stamp(_, symbol) => symbol.items().iter().all(Self::is_grey),
            Self::Group(_, items) => items.iter().all(Self::is_grey),
        }
    }

    /// The box around all the ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape(shape) => {
                let reach = shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
                shape.path.bounding_box().inflate(reach, reach)
            }
            Self::Text(text) => text.ink(),
            Self::Image(image) => image.size.to_rect(),
            Self::Stamp(by, symbol) => symbol.bounds() + *by,
            Self::Group(by, items) => bounds_of(items) + *by,
        }
    }
}

fn bounds_of(items: &[Item]) -> Rect {
    items.iter().map(Item::bounds).reduce(|all, next| all.union(next)).unwrap_or_default()
}

impl Shape {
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
