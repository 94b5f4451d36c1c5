//! One table of a pattern database: its index, and building it.

mod builder;
mod graph;
mod index;
mod placing;

pub(crate) use builder::build;
pub(crate) use index::{LARGEST_BOARD, LARGEST_GROUP, Lookup, Rank, Table, TableShape};
pub(crate) use placing::{MOST_PLACES, Placing, Ranker};
