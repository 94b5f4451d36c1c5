//! Plain data to export: pictures of shapes and text, and documents of pages.
//!
//! Coordinates are points from the top left, with y growing downwards. Nothing is scaled after
//! it is drawn, so a line width or a text size in the scene is what the printer gets.

mod artwork;
mod card_size;
mod cluster;
mod collection;
mod colour;
mod colour_profile;
mod document;
mod face;
mod font;
mod fonts;
mod image;
mod length;
mod open_type;
mod pen;
mod picture;
mod sketch;
mod stencils;
mod text;
mod theme;
mod timeline;
mod typesetter;
mod wrap;

pub(crate) use artwork::Artwork;
pub use card_size::{CardSize, Offset};
#[cfg(feature = "system")]
pub(crate) use collection::is_foreign;
pub use colour::Colour;
pub(crate) use document::{Bookmark, Edge, EdgeRole, Graph, Link, Medium, Node, Page};
pub use document::{Document, Flip};
pub(crate) use face::Face;
pub(crate) use font::Font;
pub(crate) use fonts::{FontSet, FontSource, Typefaces};
pub(crate) use image::{Image, MOST_PIXELS};
pub(crate) use length::{INCH, MILLIMETRE};
pub use length::{Length, Paper};
pub(crate) use pen::{DrawContext, Pen};
pub(crate) use picture::{Item, Picture, Shape, Stroke, Symbol};
pub(crate) use sketch::Sketch;
#[cfg(feature = "pdf")]
pub(crate) use text::Glyph;
pub(crate) use text::{RichText, Run, Text, TextStyle};
pub use theme::Theme;
pub(crate) use timeline::{ACTION, Keyframe, Player, Sprite, Stop, Timeline, Tween};
pub(crate) use typesetter::Typesetter;
pub(crate) use wrap::needs_space_after;
