//! What every format of results is made from: an answer, cut down to what the user may see.

use crate::job::world::Terminal;
use crate::layout::Hints;
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Hint, Level, Puzzle, Verdict};
use crate::template::Template;

/// What is told of each solution.
#[derive(Clone, Copy)]
pub(crate) struct Detail {
    /// What is given in place of the whole solution.
    pub hints: Option<Hints>,
    /// Whether moves have their reasons.
    pub explains: bool,
    /// The terminal that the results go to, if any.
    pub terminal: Option<Terminal>,
}

/// A level's answer, with only the moves that may be shown.
pub(super) struct Shown<'a> {
    pub level: &'a Level,
    pub answer: &'a Answer,
    pub moves: Vec<String>,
    /// Whether some moves are held back.
    pub is_partial: bool,
    /// The reasons and stages of the moves that are shown, if they were asked for.
    pub explanation: Option<Explanation>,
    /// The ladder of hints that stands in place of the moves.
    pub hints: Option<Vec<Hint>>,
    /// Whether all the figures of the search were asked for.
    pub has_stats: bool,
}

impl<'a> Shown<'a> {
    pub fn new(level: &'a Level, answer: &'a Answer, detail: Detail, has_stats: bool) -> Self {
        let most = detail.hints.map_or(usize::MAX, Hints::move_count);
        let mut moves = answer.solution().map(|solution| solution.moves()).unwrap_or_default();
        let is_partial = moves.len() > most;
        moves.truncate(most);

        let mut explanation = if detail.explains { answer.explain() } else { None };
        if let Some(explanation) = &mut explanation {
            explanation.reasons.truncate(most);
            explanation.stages.retain(|stage| stage.from <= most);
        }
        let hints = detail
            .hints
            .filter(|hints| hints.has_words() && is_partial)
            .map(|hints| worded_hints(answer, hints));
        Self { level, answer, moves, is_partial, explanation, hints, has_stats }
    }
}

/// Those hints of an answer's ladder that were asked for.
fn worded_hints(answer: &Answer, asked: Hints) -> Vec<Hint> {
    let asked = asked.rungs();
    let ladder = answer.hints().into_iter().zip(Hints::Ladder.rungs());
    ladder.filter(|(_, rung)| asked.contains(rung)).map(|(hint, _)| hint).collect()
}

/// The word for an answer's outcome in JSON and CSV.
pub(crate) fn status_of(answer: &Answer) -> &'static str {
    match answer.verdict {
        Verdict::Solved { .. } => "solved",
        Verdict::Unsolvable(_) => "unsolvable",
        Verdict::GaveUp { .. } => "gave-up",
    }
}

/// A phrase with plain spaces, since no line is broken here and people search the text.
pub(super) fn say(phrase: &Phrase, words: &Template) -> String {
    words.say(phrase).replace('\u{a0}', " ")
}

/// A hint's position, unless as text it would only list the pieces.
pub(super) fn drawn(hint: &Hint) -> Option<&Puzzle> {
    hint.position.as_ref().filter(|position| position.kind().has_text_board())
}
