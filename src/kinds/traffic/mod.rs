//! Rush Hour: cars slide along their lanes until the target can drive out.

mod bitboard;
mod car_art;
mod driving;
mod editor;
mod formats;
mod generator;
mod heuristic;
mod model;
mod notation;
mod picture;
mod placements;
mod planner;
mod play;
mod ranges;
mod reached;
mod read;
mod reasons;
mod rules;
mod serialise;
mod small;
mod space;

use crate::puzzle::{Kind, Metric};

pub(super) static KIND: Kind = Kind {
    name: "traffic",
    aliases: &["rush-hour"],
    keys: &["board", "target", "exit"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [10, 18, 26, 35],
    example: "kind: traffic\nboard: ..aa.p/...b.p/xx.b.p/....../.cc.../......",
    read: read::read,
    formats: formats::FORMATS,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
