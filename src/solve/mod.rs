//! Solving levels in parallel, within limits of time and memory.

mod explorer;
mod graph;
mod options;
mod solver;
mod trial;

pub use graph::{GraphOptions, SearchGraph};
pub use options::SolveOptions;
pub use solver::Solver;
pub use trial::Trial;
