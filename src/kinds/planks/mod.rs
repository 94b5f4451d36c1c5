//! River Crossing: a hiker carries planks from stump to stump until he can reach the goal.

mod clickmazes;
mod drawing;
mod editor;
mod generator;
mod hiking;
mod model;
mod motion;
mod notation;
mod pegs;
mod picture;
mod play;
mod read;
mod reasons;
mod rules;
mod scenery;
mod serialise;
mod space;

use crate::puzzle::{Format, Grammar, Kind, LevelFormat, Metric};

pub(super) static KIND: Kind = Kind {
    name: "planks",
    aliases: &["river-crossing"],
    keys: &["size", "start", "goal", "stumps", "planks"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [6, 10, 15, 21],
    example: "kind: planks\nstart: 2\ngoal: 9\nstumps: 2 G H R T 9 Q I\nplanks: 2G GQ QR",
    read: read::read,
    formats: &[
        Format(LevelFormat::Planks, Grammar::Lines(clickmazes::read_row)),
        Format(LevelFormat::Planks, Grammar::Lines(clickmazes::read_saved)),
    ],
    colours: include_str!("colours.yaml"),
    editor: editor::EDITOR,
    generator: Some(generator::GENERATOR),
};
