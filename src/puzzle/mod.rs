//! The puzzles, and the one interface through which the rest of the program sees them.
//!
//! A kind implements [`Rules`] and has an entry in `KINDS`. Everything above this module works
//! with [`Puzzle`] and [`Playthrough`], and never asks which kind it holds.

mod answer;
mod blocks;
mod drawing;
mod edges;
mod game;
mod geometry;
mod kind;
mod level;
mod method;
mod outline;
mod phrase;
mod planks;
mod playthrough;
mod rules;
mod tiles;
mod traffic;

pub use answer::{Answer, Count, Proof, Verdict};
pub use game::Puzzle;
pub use kind::Kind;
pub use level::Level;
pub(crate) use method::Method;
pub use method::{Heuristic, Metric, Notation};
pub(crate) use phrase::{Part, Phrase};
pub(crate) use playthrough::Step;
pub use playthrough::{IllegalMove, Playthrough};
pub use rules::BoardCell;
use rules::{Rules, Solutions, TypedMove, View};
