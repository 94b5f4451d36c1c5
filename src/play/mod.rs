//! Playing a level with a pointer, and building one part by part.

mod builder;
mod screen;
mod session;

pub use builder::LevelBuilder;
pub use screen::{Layer, Piece, Pixel};
pub use session::{PlaySession, Response, Route};
