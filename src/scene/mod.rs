//! Plain data to export: pictures of shapes and text, and documents of pages.
//!
//! Coordinates are points from the top left, with y growing downwards. Nothing is scaled after
//! it is drawn, so a line width or a text size in the scene is what the printer gets.

mod colour;
mod face;
mod fonts;
mod length;
mod pen;
mod picture;
mod sketch;
mod text;
mod theme;
mod typesetter;
mod wrap;

pub use colour::Colour;
pub(crate) use face::Face;
pub(crate) use length::Length;
pub use length::Paper;
pub(crate) use pen::{Pen, Studio};
pub(crate) use picture::{Item, Picture, Shape, Stroke, Symbol};
pub(crate) use sketch::Sketch;
pub(crate) use text::{Font, Run, Text, TextStyle};
pub use theme::Theme;
pub(crate) use typesetter::Typesetter;

/// Finished pages, ready for any file type.
#[derive(Debug, Clone, Default)]
pub struct Document {
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    pub(crate) pages: Vec<Page>,
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub picture: Picture,
    /// The colour behind the picture.
    pub paper: Colour,
    /// The name under which a viewer lists this page, if it starts something.
    pub bookmark: Option<String>,
}

impl Document {
    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }
}
