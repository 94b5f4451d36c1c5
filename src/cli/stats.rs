//! The figures of a search, for people and for programs.

use indicatif::HumanBytes;
use serde_json::{Value, json};
use stepbook::{Answer, Level, Stats};

use super::console::Console;

pub const NAMES: [&str; 7] =
    ["expanded", "generated", "stored", "backtracks", "depth", "memory", "time"];

/// In the order of [`NAMES`].
pub fn figures(stats: &Stats) -> [String; 7] {
    let [expanded, generated, stored, backtracks, depth] =
        [stats.expanded, stats.generated, stats.stored, stats.backtracks, stats.depth.into()]
            .map(|count| count.to_string());
    [
        expanded,
        generated,
        stored,
        backtracks,
        depth,
        HumanBytes(stats.memory as u64).to_string(),
        format!("{:.1?}", stats.time),
    ]
}

pub fn sentence(stats: &Stats) -> String {
    let parts: Vec<_> =
        NAMES.iter().zip(figures(stats)).map(|(name, figure)| format!("{name} {figure}")).collect();
    parts.join(", ")
}

pub fn note(level: &Level, answer: &Answer, console: &mut Console) {
    console.note(format_args!("Level {}: {}", level.id, sentence(&answer.stats)));
}

/// Memory is in bytes and time in seconds.
pub fn json(stats: &Stats) -> Value {
    json!({
        "expanded": stats.expanded,
        "generated": stats.generated,
        "stored": stats.stored,
        "backtracks": stats.backtracks,
        "depth": stats.depth,
        "memory": stats.memory,
        "time": stats.time.as_secs_f64(),
    })
}
