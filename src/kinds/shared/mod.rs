//! What several kinds draw, explain and generate with.

mod cluster;
pub(crate) mod drawing;
mod farthest;
mod hill_climbing;
pub(crate) mod outline;
mod reasons;
mod trial;

pub(crate) use cluster::{Cluster, Reversible};
pub(crate) use drawing::{BoardCanvas, Emphasis, Paint, RIM, arrow, polygon, polyline};
pub(crate) use farthest::{SlidingPuzzle, farthest_start, take_away};
pub(crate) use hill_climbing::{LocalSearch, hill_climb};
pub(crate) use outline::{handle, holds, label_point, outline};
pub(crate) use reasons::{SlidingPieces, reason, watch};
pub(crate) use trial::{shortest, solve};
