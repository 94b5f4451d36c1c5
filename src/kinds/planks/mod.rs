//! The kind "planks", which is River Crossing: a hiker carries planks from stump to stump until he
//! can walk to the goal.
//!
//! `model` has the types and defines the terms, and `rules` is the way in for the rest of the
//! crate. Moves are worked out twice: plainly in `legal_moves`, which can say why a move is
//! refused, and quickly in `space`, for the search.

mod animation;
mod annotate;
mod canvas;
mod clickmazes;
mod curved_arrow;
mod editor;
mod facts;
mod figures;
mod generator;
mod legal_moves;
mod model;
mod notation;
mod pegs;
mod picture;
mod play;
mod props;
mod read;
mod reasons;
mod relaxation;
mod rules;
mod scenery;
mod serialise;
mod space;
mod vignettes;
mod walks;

#[cfg(test)]
mod picture_tests;

use crate::puzzle::{
    DemandMeasure, Format, Grammar, Kind, LengthUnit, LevelFormat, Metric, SearchStyle,
    SolutionStyle,
};

pub(super) static KIND: Kind = Kind {
    name: "planks",
    aliases: &["river-crossing"],
    keys: &["size", "start", "goal", "stumps", "planks"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    length_unit: LengthUnit::Moves,
    search_style: SearchStyle::Graph,
    solution_style: SolutionStyle::MoveByMove,
    demand_measure: DemandMeasure::Insight,
    has_text_board: true,
    repeat_distance: 3,
    grades: [6, 10, 15, 21],
    example: "kind: planks\nstart: 2\ngoal: 9\nstumps: 2 G H R T 9 Q I\nplanks: 2G GQ QR",
    read: read::read,
    classic_text: None,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};

pub(super) static FORMATS: &[Format] = &[
    Format(LevelFormat::Planks, Grammar::Lines(clickmazes::read_row)),
    Format(LevelFormat::Planks, Grammar::Lines(clickmazes::read_saved)),
];
