//! One table of a pattern database: how it is indexed, and how it is built.
//!
//! A table belongs to a *group* of tiles. It holds, for each *placement* of those tiles on the
//! board, the fewest moves of them that bring them all home. A *member* is a tile's number within
//! its group, and members are numbered in the reading order of their homes.
//!
//! A placement has two parts: the *set* of places that the tiles occupy, and the *order* in which
//! the members come when the board is read row by row.

mod builder;
mod graph;
mod index;
mod placement;

pub(crate) use builder::build;
pub(crate) use index::{Lookup, MAX_GROUP_SIZE, MAX_PLACES, RankBuilder, Table, TableShape};
pub(crate) use placement::{MAX_PACKED_PLACES, Placement, Ranker};
