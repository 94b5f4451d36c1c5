//! The kind "traffic", which is Rush Hour: cars slide along their lanes until the target can drive
//! out through the exit.
//!
//! `model` has the types and defines the terms, and `rules` is the way in for the rest of the
//! crate. Moves are worked out twice: plainly in `legal_moves`, which can say why a move is
//! refused, and quickly in `solver`.

mod annotate;
#[cfg(feature = "scan")]
mod appearance;
mod car_art;
mod car_park;
mod colours;
mod editor;
mod examples;
mod facts;
mod formats;
mod generator;
mod lane;
mod legal_moves;
mod model;
mod notation;
mod picture;
mod play;
mod read;
mod reasons;
mod rules;
mod serialise;
mod solver;

use crate::puzzle::{
    ClassicText, DemandMeasure, Kind, LengthUnit, Metric, SearchStyle, SolutionStyle,
};

#[cfg(feature = "scan")]
pub(super) use appearance::APPEARANCE;
pub(super) use formats::FORMATS;

pub(super) static KIND: Kind = Kind {
    name: "traffic",
    aliases: &["rush-hour"],
    keys: &["board", "target", "exit"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    length_unit: LengthUnit::Moves,
    search_style: SearchStyle::Graph,
    solution_style: SolutionStyle::MoveByMove,
    demand_measure: DemandMeasure::Insight,
    has_text_board: true,
    repeat_distance: 3,
    grades: [10, 18, 26, 35],
    example: "levels:\n\
              - {kind: traffic, board: ...o../...oaa/xx.o../.....b/ccdd.b/......}\n\
              - {kind: traffic, board: ....o./....o./..xxo./...a../...abb/...cc.}",
    read: read::read,
    classic_text: Some(ClassicText {
        noted_keys: &["target", "exit"],
        identifying_note: ("target", "x"),
    }),
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
