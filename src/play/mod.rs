//! Playing a level with a pointer, and building one part by part.

mod builder;
mod session;

pub use builder::LevelBuilder;
pub use session::{Piece, Pixel, PlaySession, Response};
