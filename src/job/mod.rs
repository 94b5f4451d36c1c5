//! The pipeline as the library offers it: choose levels, solve them in parallel, lay them out,
//! and write files whole.

mod attempt;
mod choose;
mod files;
mod generate;
mod harvest;
mod in_order;
mod names;
mod recipe;
mod sheets;
mod solver;
mod trial;

pub use choose::IdFilter;
pub use files::{FileSet, WriteError};
pub use generate::{Generated, generate};
pub use harvest::Shortfall;
pub use names::path_for_level;
pub use recipe::{BadRecipe, Band, Recipe};
pub use sheets::{Sheets, Warning};
pub use solver::{SolveOptions, Solver};
pub use trial::Trial;
