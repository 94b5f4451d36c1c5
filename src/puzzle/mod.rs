//! The interface that the kinds implement and the rest of the program sees.
//!
//! A kind fills in one [`Kind`], and implements the traits that make up a [`Game`](game::Game) with
//! types of its own for positions and moves. Type erasure hides those behind [`Puzzle`] and
//! [`Move`], so nothing above the kinds asks which one it holds.

mod annotate;
mod answer;
#[cfg(feature = "scan")]
mod appearance;
mod arrows;
mod canonical;
mod capabilities;
mod chapter;
mod controls;
mod draw;
mod editor;
mod erasure;
mod explain;
mod fact;
mod format;
mod game;
mod generator;
mod geometry;
mod grade;
mod hint;
mod illustration;
mod insight;
mod kind;
mod level;
mod marks;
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
mod setup;
mod stages;
mod summary;

pub(crate) use annotate::{Annotate, CellNames, NamedPiece, Route};
pub use answer::{Answer, Verdict};
#[cfg(feature = "scan")]
pub(crate) use appearance::{
    Appearance, Footprint, Interpretation, Pieces, Rarity, SeenBoard, SeenPiece, odd_unless_square,
    spare_labels,
};
#[cfg(feature = "scan")]
pub use appearance::{Doubted, ScanDoubt};
pub(crate) use arrows::{Arrow, LineOfPlay};
pub(crate) use canonical::{CanonicalHash, Symmetry, hash, sum};
pub(crate) use capabilities::{ClassicText, DemandMeasure, LengthUnit, SearchStyle, SolutionStyle};
pub use chapter::{chapter_facts, choose_nudges};
pub use controls::Controls;
pub(crate) use controls::{
    ArrowKeys, DetailField, DetailFieldGroup, Gesture, LoosePieces, OnPiece, Palette, SettingField,
    Stock, Switch, Tool,
};
pub(crate) use draw::{Arrangement, Callout, Draw, Playset, RulePicture, View, WayOut};
pub(crate) use editor::{Editor, KeyNodes};
pub(crate) use explain::{Explain, both};
pub use explain::{Explanation, Reason, Stage};
pub(crate) use fact::Fact;
pub use format::LevelFormat;
pub(crate) use format::{Format, Grammar};
pub(crate) use game::{AnyMove, AnyState};
pub use generator::PieceSet;
pub(crate) use generator::{Attempt, Candidate, Constraints, Generator, GeneratorRng};
pub use geometry::Cell;
pub(crate) use geometry::{Direction, Extent};
pub use grade::Grade;
pub use hint::Hint;
pub(crate) use illustration::{Illustration, Subject};
pub(crate) use insight::{Assess, Insight};
pub use kind::Kind;
pub use level::Level;
pub(crate) use marks::{Marks, Spot};
pub(crate) use measure::Measure;
pub(crate) use method::Method;
pub use method::{Heuristic, Metric, Notation};
pub(crate) use plan::{Effect, Links, Plan, Purpose};
pub(crate) use play::{Drag, Handle, Play, Playfield, Rotations, Tap};
pub use playthrough::{IllegalMove, Playthrough};
pub(crate) use playthrough::{Step, split_moves};
pub use position::{Move, Puzzle};
pub use rules::Count;
pub(crate) use rules::{Doubt, HeapSize, Rules, SolutionSet, TypedMove};
pub(crate) use search_map::{Exploration, MapEdge, MapNode, Scope};
pub use serialise::BoardCell;
pub(crate) use serialise::{Keys, Serialise, grid, typed_rows};
pub use setup::Part;
pub(crate) use setup::{Setup, list_node, text_node};
