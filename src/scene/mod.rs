//! The scene is the plain data that layouts make and exporters write, together with the fonts and
//! colours that it takes to make it.
//!
//! A [`Document`] is a list of pages. Each [`Page`] has a [`Picture`], which is a list of
//! [`Item`]s: shapes, lines of text, images, groups and stamps. A *stamp* is one use of a
//! [`Symbol`], a drawing that a file stores only once. Puzzles draw themselves with a [`Pen`] and a
//! [`Sketch`], and a [`Typesetter`] turns strings into positioned glyphs.
//!
//! Coordinates are in points from the top left corner, and y grows downwards. Nothing is scaled
//! after it is drawn, so a line width or a text size in the scene is what the printer gets.

mod art;
mod artwork;
mod card_size;
mod cluster;
mod colour;
mod colour_profile;
mod document;
mod face;
mod fallback;
mod family;
mod font;
mod font_collection;
mod font_set;
mod graph;
mod image;
mod keyframe;
mod length;
mod line_breaker;
mod neugebauer;
mod open_type;
mod paths;
mod pen;
mod picture;
mod punctuation;
mod rich_text;
mod scenery;
mod sketch;
mod sprite;
mod stencils;
mod text;
mod theme;
mod timeline;
mod transform;
mod typesetter;
mod wrap;

pub(crate) use art::{
    ArtPath, ArtSet, Bitmap, BoardArt, Colouring, Figure, Forms, KeyColours, Layer, Palette, Pose,
    Scenery, Shared, Shown,
};
pub(crate) use artwork::Artwork;
pub use card_size::{CardSize, Offset};
pub use colour::Colour;
pub(crate) use document::{Bookmark, DarkForm, Inks, Link, Medium, Page};
pub use document::{Document, Flip};
pub(crate) use face::Face;
#[cfg(feature = "pdf")]
pub(crate) use face::NOTDEF;
pub(crate) use family::Family;
pub(crate) use font::Font;
#[cfg(feature = "system")]
pub(crate) use font_collection::is_foreign;
pub(crate) use font_set::{FontChoice, FontSet, FontSource, Typefaces};
pub(crate) use graph::{Edge, EdgeRole, Graph, Node};
pub(crate) use image::{Image, MAX_PIXELS};
pub(crate) use keyframe::{Keyframe, MOTION_SHARE, Tween};
pub(crate) use length::{INCH, MILLIMETRE};
pub use length::{Length, Paper};
#[cfg(feature = "pdf")]
pub(crate) use neugebauer::overprint;
pub(crate) use paths::{five_pointed_star, polygon, polyline};
pub(crate) use pen::{DrawContext, Pen};
pub(crate) use picture::{Item, Picture, Shape, Stroke, Symbol};
pub(crate) use rich_text::RichText;
pub(crate) use sketch::Sketch;
pub(crate) use sprite::{Sprite, Waypoint};
pub(crate) use text::{BADGE_SCALE, Glyph, Run, Text, TextStyle};
pub use theme::Theme;
pub(crate) use timeline::{Player, Stop, Timeline};
pub(crate) use typesetter::Typesetter;
pub(crate) use wrap::needs_space_after;
