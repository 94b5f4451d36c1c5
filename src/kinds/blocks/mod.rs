//! Sliding-block puzzles, such as Klotski. Pieces of any shape slide in a tray, and never turn,
//! until the pieces that a goal asks for stand in their places.
//!
//! Start with `model.rs`, which defines the terms. `rules.rs` and `paths.rs` hold the plain rules,
//! and `solver/` holds the fast searches. `docs/kinds/blocks.md` describes the kind for users.

mod annotate;
#[cfg(feature = "scan")]
mod appearance;
mod editor;
mod examples;
mod formats;
mod generator;
mod model;
mod notation;
mod paths;
mod picture;
mod piece_art;
mod play;
mod read;
mod reasons;
mod rules;
mod serialise;
mod solver;
mod tray_drawing;

use crate::puzzle::{DemandMeasure, Kind, LengthUnit, Metric, SearchStyle, SolutionStyle};

#[cfg(feature = "scan")]
pub(super) use appearance::APPEARANCE;
pub(super) use formats::FORMATS;

pub(super) static KIND: Kind = Kind {
    name: "blocks",
    aliases: &["klotski"],
    keys: &["board", "goal", "by-shape", "linked"],
    metrics: &[Metric::Moves, Metric::Slides, Metric::Steps],
    heuristics: &[],
    length_unit: LengthUnit::Moves,
    search_style: SearchStyle::AnytimeGraph,
    solution_style: SolutionStyle::MoveByMove,
    demand_measure: DemandMeasure::Insight,
    has_text_board: true,
    repeat_distance: 3,
    grades: [15, 30, 50, 70],
    example: "kind: blocks\nboard: abbc/axxc/dxxe/hfg./i...",
    read: read::read,
    classic_text: None,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
