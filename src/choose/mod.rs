//! Choosing among the levels of some inputs, in as little memory and solving as the choice allows.

mod choice;
mod exclusion;
mod filter;
mod ids;
mod sample;
mod shelf;
mod stream;

pub use choice::{Choice, SortKey};
pub use exclusion::Exclusion;
pub use ids::IdFilter;
pub(crate) use shelf::Shelf;
pub use stream::{Chosen, Tally};
