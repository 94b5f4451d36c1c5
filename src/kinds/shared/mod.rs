//! The code that several kinds of puzzle have in common.
//!
//! - For pictures: `canvas`, `board`, `stamps`, `kind_art`, `finish`, `paint`, `drawing`, `track`
//!   and `outline`, and `cartoon` for figures that belong to no set of art.
//! - For explanations and hints: `reasons`, `record`, `captions` and `facts`.
//! - For generators: `hill_climbing`, `farthest`, `cluster` and `solving`.

mod board;
mod canvas;
mod captions;
pub(crate) mod cartoon;
mod cluster;
pub(crate) mod drawing;
mod facts;
mod farthest;
mod finish;
mod hill_climbing;
mod kind_art;
pub(crate) mod outline;
mod paint;
#[cfg(test)]
pub(crate) mod picture_testing;
mod reasons;
mod record;
mod sliding_puzzle;
mod solving;
mod stamps;
mod tight_climb;
mod track;

pub(crate) use board::{Board, Exit};
pub(crate) use canvas::BoardCanvas;
pub(crate) use captions::Milestone;
pub(crate) use cluster::{Cluster, Reversible};
pub(crate) use drawing::arrow;
pub(crate) use facts::{busiest, bystanders};
pub(crate) use farthest::farthest_start;
pub(crate) use finish::{Finish, Livery, SHADOW_OFFSET, SMALLEST_DETAILED_BOARD, turn_of};
pub(crate) use hill_climbing::{LocalSearch, hill_climb};
pub(crate) use kind_art::KindArt;
pub(crate) use outline::{handle, is_inside, label_point, outline};
pub(crate) use paint::{Emphasis, Paint};
pub(crate) use reasons::{SlidingPieces, purpose_phrase};
pub(crate) use record::Record;
pub(crate) use sliding_puzzle::{SlidingPuzzle, remove_random_pieces};
pub(crate) use solving::{bounded_length, shortest_length, solve};
pub(crate) use track::Track;
