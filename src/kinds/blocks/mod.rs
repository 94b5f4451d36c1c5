//! Klotski and its kin: pieces of any shape slide until some of them stand on a goal.

mod bitboard;
mod editor;
mod formats;
mod generator;
mod goals;
mod model;
mod notation;
mod packing;
mod picture;
mod play;
mod read;
mod reasons;
mod routes;
mod rules;
mod serialise;
mod small;
mod solver;
mod space;
mod symmetry;
mod tolls;
mod tray;

use crate::puzzle::{Kind, Metric};

pub(super) static KIND: Kind = Kind {
    name: "blocks",
    aliases: &["klotski"],
    keys: &["board", "goal", "by-shape", "linked"],
    metrics: &[Metric::Moves, Metric::Slides, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [15, 30, 50, 70],
    example: "kind: blocks\nboard: abbc/axxc/dxxe/hfg./i...",
    read: read::read,
    formats: formats::FORMATS,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
