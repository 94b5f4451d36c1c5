//! The 15-puzzle and any other rectangle of numbered tiles with one gap.

mod batches;
mod doubt;
mod editor;
mod formats;
mod generator;
mod goals;
mod model;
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

use crate::puzzle::{Heuristic, Kind, Metric};

pub(super) static KIND: Kind = Kind {
    name: "tiles",
    aliases: &["fifteen"],
    keys: &["board", "goal"],
    metrics: &[Metric::Moves],
    heuristics: &[Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Tables],
    has_moves: true,
    grades: [12, 20, 28, 38],
    example: "kind: tiles\nboard: 1 0 3/4 2 5/7 8 6",
    read: read::read,
    formats: formats::FORMATS,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
