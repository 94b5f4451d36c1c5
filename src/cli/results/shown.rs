//! What every format of results is made from.

use stepbook::{Answer, Explanation, Hint, Level, Phrase, Puzzle, Template, Verdict};

/// A level's answer, with only the moves that may be shown.
pub struct Shown<'a> {
    pub level: &'a Level,
    pub answer: &'a Answer,
    pub moves: Vec<String>,
    /// Whether `--hint` held some back.
    pub is_partial: bool,
    /// Of those moves, if it was asked for.
    pub why: Option<Explanation>,
    /// In place of the moves.
    pub hints: Option<Vec<Hint>>,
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

/// With plain spaces, since no line is broken here and people search the text.
pub(super) fn say(phrase: &Phrase, template: &Template) -> String {
    template.say(phrase).replace('\u{a0}', " ")
}

/// A hint's position, unless as text it would only list the pieces.
pub(super) fn drawn(hint: &Hint) -> Option<&Puzzle> {
    hint.position.as_ref().filter(|position| position.kind().has_moves())
}
