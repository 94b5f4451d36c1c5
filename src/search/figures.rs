//! The [`Stats`] of a search as text for people, and as JSON for programs.

use std::fmt;

use serde::{Serialize, Serializer};

use super::outcome::Stats;

impl Stats {
    /// The name of each figure.
    pub(crate) const NAMES: [&str; 7] =
        ["expanded", "generated", "stored", "backtracks", "depth", "memory", "time"];

    /// The figures for people, in the order of [`NAMES`](Self::NAMES).
    pub(crate) fn figures(&self) -> [String; 7] {
        [
            self.expanded.to_string(),
            self.generated.to_string(),
            self.stored.to_string(),
            self.backtracks.to_string(),
            self.depth.to_string(),
            bytesize::ByteSize(self.memory as u64).to_string(),
            format!("{:.1?}", self.time),
        ]
    }
}

/// It displays as "expanded 5, generated 10, …".
impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Self::NAMES.iter().zip(self.figures());
        let parts: Vec<_> = named.map(|(name, figure)| format!("{name} {figure}")).collect();
        f.write_str(&parts.join(", "))
    }
}

/// Memory is in bytes, and time in seconds.
impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({
            "expanded": self.expanded,
            "generated": self.generated,
            "stored": self.stored,
            "backtracks": self.backtracks,
            "depth": self.depth,
            "memory": self.memory,
            "time": self.time.as_secs_f64(),
        })
        .serialize(serializer)
    }
}
