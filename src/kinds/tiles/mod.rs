//! Sliding tiles: the [15-puzzle](https://en.wikipedia.org/wiki/15_puzzle), and any other rectangle
//! of numbered tiles with one gap.
//!
//! `model` has the data and defines the terms. `solver` chooses among three searches: the general
//! ones in `space`, a faster IDA* for small boards in `batched_ida`, and `row_by_row` for boards
//! that are too large for a shortest solution. Their best heuristic is the `pattern_database`,
//! which `partition` plans and `table` builds.

mod annotate;
#[cfg(feature = "scan")]
mod appearance;
mod batched_ida;
mod doubt;
mod editor;
mod facts;
mod formats;
mod generator;
mod goals;
mod model;
mod partition;
mod pattern_database;
mod picture;
mod play;
mod read;
mod reasons;
mod row_by_row;
mod rules;
mod serialise;
mod solver;
mod space;
mod table;
mod tile_art;

use crate::puzzle::{
    DemandMeasure, Heuristic, Kind, LengthUnit, Metric, SearchStyle, SolutionStyle,
};

#[cfg(feature = "scan")]
pub(super) use appearance::APPEARANCE;
pub(super) use formats::FORMATS;

pub(super) static KIND: Kind = Kind {
    name: "tiles",
    aliases: &["fifteen"],
    keys: &["board", "goal"],
    metrics: &[Metric::Moves],
    heuristics: &[Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Tables],
    length_unit: LengthUnit::Moves,
    search_style: SearchStyle::Graph,
    solution_style: SolutionStyle::MoveByMove,
    demand_measure: DemandMeasure::Insight,
    has_text_board: true,
    repeat_distance: 3,
    grades: [12, 20, 28, 38],
    example: "kind: tiles\nboard: 1 0 3/4 2 5/7 8 6",
    read: read::read,
    classic_text: None,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
