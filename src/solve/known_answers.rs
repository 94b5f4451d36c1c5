//! A cache of answers that outlives its solver, for a front end that runs the same levels again and
//! again.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::options::SolveOptions;
use crate::puzzle::{Answer, Level, Notation, Verdict};
use crate::read::to_link;
use crate::search::Limit;

/// Answers by their puzzle and by the options that they were found under. Each is in the
/// notation that stands beside it.
#[derive(Debug, Default)]
pub(crate) struct KnownAnswers(Mutex<HashMap<String, (Notation, Answer)>>);

impl KnownAnswers {
    /// The known answer for a level, or else the one that `solve` gives, which is then kept.
    pub fn get_or_solve<E>(
        &self,
        level: &Level,
        options: &SolveOptions,
        solve: impl FnOnce() -> Result<Answer, E>,
    ) -> Result<Answer, E> {
        let Some(key) = key_of(level, options) else { return solve() };
        let answers = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let notation = level.puzzle.state.notation();
        let known = answers().get(&key).and_then(|(own, answer)| {
            if *own == notation { Some(answer.clone()) } else { answer.in_notation(notation) }
        });
        if let Some(known) = known {
            return Ok(known);
        }

        let answer = solve()?;
        let was_cancelled = options.monitor.is_cancelled()
            || matches!(answer.verdict, Verdict::GaveUp { limit: Limit::Cancelled, .. });
        if !was_cancelled {
            answers().insert(key, (notation, answer.clone()));
        }
        Ok(answer)
    }
}

/// The cache key, which holds all that decides an answer. A position that no link can hold has
/// none.
fn key_of(level: &Level, options: &SolveOptions) -> Option<String> {
    let puzzle = to_link(&Level::new("", level.puzzle.in_notation(Notation::default()))).ok()?;
    let is_after_moves = level.played.is_some();
    let limits = (options.timeout, options.then_any, options.max_memory);
    Some(format!("{puzzle} {is_after_moves} {:?} {limits:?}", options.method()))
}
