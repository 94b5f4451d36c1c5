//! Shortest-path search in implicit graphs in which every move costs one. Nothing here knows a
//! puzzle: a kind describes its graph by implementing [`StateSpace`].
//!
//! To *expand* a state is to list its *successors*, the states one move away, and each of those is
//! then *generated*. A *layer* is all the states at one distance from the start. A *path* is the
//! list of states from the start to a goal, so it has one more entry than it has moves.
//!
//! | entry point | algorithm | needs |
//! |---|---|---|
//! | [`search`] | Breadth-first, depth-first, iterative deepening, greedy, A*, IDA* or beam search | [`StateSpace`] |
//! | [`search_interleaved`] | A*, taking turns with a kind's own solver | [`Cosolver`] |
//! | [`frontier_search`] | Breadth-first search on all threads, in little memory | [`Undirected`] |
//! | [`anytime()`] | Beam searches and local search that find ever shorter paths | [`Guided`] |
//!
//! Every search reports its work to a [`Meter`], which stops it at a limit of time, memory or
//! effort. The meters of one solver draw their memory from one [`Budget`].

mod anytime;
mod beam;
mod best_first;
mod bfs;
mod bits;
mod budget;
mod config;
mod crowding;
mod depth_first;
mod diverse_beam;
mod figures;
mod frontier;
mod genes;
mod interleaved;
mod key;
mod machine;
mod meter;
mod monitor;
mod novelty;
mod outbox;
mod outcome;
mod shortcuts;
mod space;
mod strategy;
mod successors;
mod tree;
mod undirected;
mod visited;
mod workers;

pub(crate) use anytime::anytime;
pub(crate) use bits::ones;
pub(crate) use budget::{Budget, SharedTable};
pub(crate) use config::SearchConfig;
pub use config::Strategy;
pub(crate) use frontier::frontier_search;
pub(crate) use genes::Genes;
pub(crate) use interleaved::{Cosolver, search_interleaved};
pub(crate) use key::{Field, Key, Packer};
pub(crate) use machine::{BareMachine, Machine, TableMemory};
pub(crate) use meter::Meter;
pub use monitor::{Monitor, Progress};
pub use outcome::{Limit, Stats};
pub(crate) use outcome::{LimitResult, Outcome};
pub(crate) use space::StateSpace;
pub(crate) use strategy::search;
pub(crate) use successors::Successors;
pub(crate) use undirected::{Guided, NICHE_DETAILS, Undirected};

#[cfg(feature = "system")]
pub(crate) use machine::TableCache;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) mod testing;
