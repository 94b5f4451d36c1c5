//! Chooses among the levels of some inputs, in as little memory and solving as the choice allows.
//!
//! A [`Choice`] says what is wanted, and [`Chosen`] is the stream of levels that it gives. On the
//! way, `ids.rs` and `filter.rs` rule levels out, `sample.rs` draws some at random, and `tally.rs`
//! counts what was left out.

mod choice;
mod exclusion;
mod filter;
mod ids;
mod input_cache;
mod sample;
mod stream;
mod tally;

pub(crate) use choice::{Choice, SortKey};
pub use exclusion::Exclusion;
pub(crate) use ids::IdFilter;
pub(crate) use input_cache::InputCache;
pub(crate) use stream::Chosen;
pub(crate) use tally::NotFound;
