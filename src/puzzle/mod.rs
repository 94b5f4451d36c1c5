//! The puzzles, and the one interface through which the rest of the program sees them.
//!
//! A kind implements [`Rules`], [`Art`] and [`Form`], and has an entry in `KINDS`. Everything above this module works
//! with [`Puzzle`] and [`Playthrough`], and never asks which kind it holds.

mod answer;
mod art;
mod blocks;
mod drawing;
mod edges;
mod exploring;
mod form;
mod game;
mod generating;
mod geometry;
mod grade;
mod kind;
mod level;
mod likeness;
mod method;
mod outline;
mod phrase;
mod planks;
mod playthrough;
mod rules;
mod tiles;
mod traffic;

pub use answer::{Answer, Count, Proof, Verdict};
pub(crate) use art::Playset;
use art::{Art, View};
pub(crate) use exploring::{Exploration, Scope};
pub use form::BoardCell;
use form::Form;
pub(crate) use form::Keys;
pub use game::Puzzle;
pub(crate) use generating::{Attempt, Dice, Find, Order};
pub use grade::Grade;
pub(crate) use grade::is_same_difficulty;
pub use kind::Kind;
pub use level::Level;
use likeness::Likeness;
pub(crate) use method::Method;
pub use method::{Heuristic, Metric, Notation};
pub(crate) use phrase::{Part, Phrase};
pub(crate) use playthrough::Step;
pub use playthrough::{IllegalMove, Playthrough};
use rules::{Rules, Solutions, TypedMove, Whole};
