//! The pipeline as the library offers it: choose levels, solve them in parallel, lay them out,
//! and write files whole.

mod attempt;
mod choose;
mod designer;
mod files;
mod generate;
mod graph;
mod harvest;
mod in_order;
mod names;
mod recipe;
mod solver;
mod text;
mod trial;
mod unfinished;

pub use choose::{Choice, Chosen, IdFilter, SortKey, Tally};
pub use designer::Designer;
pub use files::{FileSet, WriteError};
pub use generate::{Generated, generate};
pub use graph::{GraphOptions, SearchGraph};
pub use harvest::Shortfall;
pub use names::path_for_level;
pub use recipe::{BadRecipe, Band, Recipe};
pub use solver::{SolveOptions, Solver};
pub use text::read_text;
pub use trial::Trial;
