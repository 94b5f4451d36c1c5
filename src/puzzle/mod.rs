//! The interface that the kinds implement and the rest of the program sees.
//!
//! A kind implements [`Game`] with types of its own for positions and moves. Type erasure hides
//! those behind [`Puzzle`] and [`Move`], so nothing above the kinds asks which one it holds.

mod answer;
mod canonical;
mod draw;
mod editor;
mod explain;
mod format;
mod game;
mod generator;
mod geometry;
mod grade;
mod hint;
mod insight;
mod kind;
mod level;
mod measure;
mod method;
mod plan;
mod play;
mod playthrough;
mod position;
mod replay;
mod rules;
mod search_map;
mod serialise;
mod stages;

pub use answer::{Answer, Proof, Verdict};
pub(crate) use canonical::{CanonicalHash, Symmetry, hash, sum};
pub(crate) use draw::{Arrangement, Draw, Playset, View};
pub use editor::Part;
pub(crate) use editor::{Editor, KeyNodes, Setup, list_node, text_node};
pub(crate) use explain::{Explain, both};
pub use explain::{Explanation, Reason, Stage};
pub use format::LevelFormat;
pub(crate) use format::{Format, Grammar};
pub(crate) use game::{AnyMove, AnyState};
pub use generator::PieceSet;
pub(crate) use generator::{Attempt, Candidate, Constraints, Generator, GeneratorRng};
pub use geometry::Cell;
pub(crate) use geometry::{Direction, Extent};
pub use grade::Grade;
pub(crate) use grade::is_same_difficulty;
pub use hint::Hint;
pub(crate) use insight::{Assess, Insight};
pub use kind::Kind;
pub use level::Level;
pub(crate) use measure::Measure;
pub(crate) use method::Method;
pub use method::{Heuristic, Metric, Notation};
pub(crate) use plan::{Effect, Links, Plan, Purpose};
pub(crate) use play::{Drag, Handle, Play, Playfield, Rotations, Tap};
pub(crate) use playthrough::Step;
pub use playthrough::{IllegalMove, Playthrough};
pub use position::{Move, Puzzle};
pub use rules::Count;
pub(crate) use rules::{Doubt, HeapSize, Rules, SolutionSet, TypedMove};
pub(crate) use search_map::{Exploration, MapEdge, MapNode, Scope};
pub use serialise::BoardCell;
pub(crate) use serialise::{Keys, Serialise, grid, typed_rows};
