//! Solves levels in parallel, within limits of time and memory.

mod explorer;
mod graph;
mod judgement;
mod known_answers;
mod options;
mod position_graph;
mod solver;
mod trial;

pub(crate) use graph::{GraphOptions, SearchGraph};
pub(crate) use known_answers::KnownAnswers;
pub use options::SolveOptions;
pub use solver::Solver;
pub(crate) use trial::Trial;
