//! What every format of results is made from.

use stepbook::{Answer, Level, Verdict};

/// A level's answer, with only the moves that may be shown.
pub struct Shown<'a> {
    pub level: &'a Level,
    pub answer: &'a Answer,
    pub moves: Vec<String>,
    /// Whether `--hint` held some back.
    pub is_partial: bool,
    /// Whether `--stats` asks for all the figures.
    pub has_stats: bool,
}

pub fn status(answer: &Answer) -> &'static str {
    match answer.verdict {
        Verdict::Solved { .. } => "solved",
        Verdict::Unsolvable(_) => "unsolvable",
        Verdict::GaveUp { .. } => "gave-up",
    }
}
