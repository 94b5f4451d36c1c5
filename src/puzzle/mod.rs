//! The puzzles, and the one interface through which the rest of the program sees them.
//!
//! A kind implements [`Rules`] and has an entry in `KINDS`. Everything above this module works
//! with [`Puzzle`] and [`Playthrough`], and never asks which kind it holds.

mod answer;
mod drawing;
mod game;
mod geometry;
mod kind;
mod level;
mod method;
mod phrase;
mod playthrough;
mod rules;
mod traffic;

pub use answer::{Answer, Proof, Verdict};
pub use game::Puzzle;
pub use kind::Kind;
pub use level::Level;
pub(crate) use method::Method;
pub use method::{Metric, Notation};
pub(crate) use phrase::{Part, Phrase};
pub(crate) use playthrough::Step;
pub use playthrough::{IllegalMove, Playthrough};
pub use rules::BoardCell;
use rules::{Rules, TypedMove, View};
