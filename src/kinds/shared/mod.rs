//! The code that several kinds of puzzle have in common.
//!
//! - For pictures: `canvas`, `paint`, `drawing` and `outline`.
//! - For explanations: `reasons`.
//! - For generators: `hill_climbing`, `farthest`, `cluster` and `solving`.

mod canvas;
mod cluster;
pub(crate) mod drawing;
mod farthest;
mod hill_climbing;
pub(crate) mod outline;
mod paint;
mod reasons;
mod solving;

pub(crate) use canvas::{BoardCanvas, RIM};
pub(crate) use cluster::{Cluster, Reversible};
pub(crate) use drawing::{arrow, polygon, polyline};
pub(crate) use farthest::{SlidingPuzzle, farthest_start, remove_random_pieces};
pub(crate) use hill_climbing::{LocalSearch, hill_climb};
pub(crate) use outline::{handle, is_inside, label_point, outline};
pub(crate) use paint::{Emphasis, Paint};
pub(crate) use reasons::{SlidingPieces, key_piece_hint, purpose_phrase};
pub(crate) use solving::{shortest_length, solve};
