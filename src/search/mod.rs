//! Shortest-path search in implicit graphs with unit costs. Nothing here knows a puzzle.

mod anytime;
mod archive;
mod beam;
mod best_first;
mod bfs;
mod bits;
mod budget;
mod config;
mod crew;
mod depth_first;
mod diverse_beam;
mod frontier;
mod genes;
mod interleaved;
mod key;
mod machine;
mod meter;
mod monitor;
mod novelty;
mod outcome;
mod shortcuts;
mod space;
mod strategy;
mod successors;
mod undirected;
mod visited;

pub(crate) use anytime::anytime;
pub(crate) use bits::ones;
pub(crate) use budget::{Budget, Table};
pub(crate) use config::SearchConfig;
pub use config::Strategy;
pub(crate) use frontier::frontier_search;
pub(crate) use genes::Genes;
pub(crate) use interleaved::{Cosolver, search_interleaved};
pub(crate) use key::{Field, Key, Packer};
pub(crate) use machine::{BareMachine, Machine, TableMemory};
pub(crate) use meter::Meter;
pub use monitor::{Monitor, Progress};
pub(crate) use outcome::Outcome;
pub use outcome::{Limit, Stats};
pub(crate) use space::StateSpace;
pub(crate) use strategy::search;
pub(crate) use successors::Successors;
pub(crate) use undirected::{DETAILS, Flow, Guided, Undirected};

#[cfg(feature = "system")]
pub(crate) use machine::TableCache;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) mod testing;
