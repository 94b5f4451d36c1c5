//! Edge matching: square pieces fill a frame so that the edges that meet fit each other.

mod editor;
mod formats;
mod generator;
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

use crate::puzzle::{Kind, Metric};

pub(super) static KIND: Kind = Kind {
    name: "edges",
    aliases: &["raging-rapids"],
    keys: &["size", "match", "turns", "pieces", "rim", "halves"],
    metrics: &[Metric::Moves],
    heuristics: &[],
    has_moves: false,
    grades: [6, 9, 12, 16],
    example: "kind: edges\nturns: free\npieces: {A: 1 2 3 4, B: 5 6 2 1, C: 3 7 5 8, D: 6 4 9 7}",
    read: read::read,
    formats: formats::FORMATS,
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
