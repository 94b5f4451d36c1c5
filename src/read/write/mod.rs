//! Writes levels back to text. What is written is read again before it is given out, so that no
//! level changes on its way through a file.

mod classic;
mod round_trip;
mod yaml;

pub use classic::to_classic;
pub(super) use round_trip::{keys_of, unwritable};
pub use yaml::to_yaml;
