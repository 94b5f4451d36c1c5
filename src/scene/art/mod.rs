//! *Art* is what pieces and boards look like, as data. `template/art/` reads it from a user's folder.
//!
//! An [`ArtSet`] has a drawing for each *role*, such as the target or a wall. A role's [`Forms`]
//! are its [`Figure`] in colour, perhaps another in black and white, and its silhouette. A
//! [`Colouring`] gives a figure the colours of one piece.

mod bitmap;
mod colouring;
mod figure;
mod path;
mod set;
mod shared;
mod stretch;

pub(crate) use bitmap::Bitmap;
pub(crate) use colouring::{Colouring, KeyColours};
pub(crate) use figure::{Figure, Layer, Pose, Shown};
pub(crate) use path::ArtPath;
pub(crate) use set::{ArtSet, BoardArt, Forms, Palette, Scenery};
pub(crate) use shared::Shared;
