//! What an interactive front end needs: a [`PlaySession`] to play a level with a pointer, and a
//! [`LevelBuilder`] to set one up part by part.

mod builder;
mod screen;
mod session;

pub use builder::LevelBuilder;
pub use screen::Piece;
pub use session::{PlaySession, Response, Route};
