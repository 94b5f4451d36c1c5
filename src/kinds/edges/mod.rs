//! Edge-matching puzzles, such as TetraVex and Scramble Squares. Square pieces must fill a frame so
//! that the edges that meet fit each other.
//!
//! Start with `model.rs`, which defines the terms. `rules.rs` holds the plain rules, `solver.rs`
//! the backtracking search, and `solutions.rs` turns what that finds into answers.
//! `docs/kinds/edges.md` describes the kind for users.

mod annotate;
mod editor;
mod emblems;
mod facing;
mod facts;
mod formats;
mod frame_art;
mod frame_drawing;
mod generator;
mod measures;
mod model;
mod parity;
mod picture;
mod piece_art;
mod play;
mod read;
mod reasons;
mod repair;
mod rules;
mod serialise;
mod solutions;
mod solver;
mod vignettes;

#[cfg(test)]
mod picture_tests;

use crate::puzzle::{DemandMeasure, Kind, LengthUnit, Metric, SearchStyle, SolutionStyle};

pub(super) use formats::FORMATS;

pub(super) static KIND: Kind = Kind {
    name: "edges",
    aliases: &["raging-rapids"],
    keys: &["size", "match", "turns", "pieces", "rim", "halves"],
    metrics: &[Metric::Moves],
    heuristics: &[],
    length_unit: LengthUnit::Pieces,
    search_style: SearchStyle::Backtracking,
    solution_style: SolutionStyle::FinishedPicture,
    demand_measure: DemandMeasure::Backtracks,
    has_text_board: false,
    repeat_distance: 0,
    grades: [6, 9, 12, 16],
    example: "kind: edges\nturns: free\npieces: {A: 1 2 3 4, B: 5 6 2 1, C: 3 7 5 8, D: 6 4 9 7}",
    read: read::read,
    classic_text: None,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
