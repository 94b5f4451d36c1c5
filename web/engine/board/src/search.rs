//! The calls that search: whether a level can be solved, and the hints and the solution for it.
//!
//! A search may take long. It reports its progress to a `watcher`, which is a function of the page.

use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use stepbook::{Answer, Grade, Level, LevelBuilder, SolveOptions, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{MEMORY, level_of, solve, watched};

use crate::about::{Figure, picture_of};
use crate::look::{say, with_words};
use crate::scene::Refusal;

/// What a search has found out about a level.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    summary: String,
    remarks: Vec<String>,
    /// The length of the solution, if one was found.
    length: Option<u32>,
    grade: Option<&'static str>,
    is_shortest: bool,
    /// The length that is known to be necessary, if the proof of a shortest solution was given up.
    lower_bound: Option<u32>,
    /// What is to blame, if there is no solution.
    fault: Option<Refusal>,
}

/// The help for a player in one position.
#[derive(Serialize, Tsify)]
pub struct Advice {
    verdict: Verdict,
    hints: Vec<Hint>,
    /// The moves of the solution.
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
struct Hint {
    text: String,
    /// The labels of the pieces that the text names.
    pieces: Vec<String>,
    picture: Option<Figure>,
}

#[derive(Serialize, Tsify)]
struct Step {
    /// The move as it is written.
    text: String,
    /// What the move does, in a sentence.
    meaning: String,
    /// Why the move is made.
    reason: String,
    /// The aim of the stage that the move belongs to.
    aim: String,
}

impl Verdict {
    fn of(level: &Level, answer: &Answer) -> Self {
        let remarks = match answer.verdict {
            // The page has its own words for a solution that is not proved, with a better bound.
            stepbook::Verdict::Solved { shortest: false, .. } => Vec::new(),
            _ => with_words(|words| words.remarks(answer)),
        };
        let fault = match &answer.verdict {
            stepbook::Verdict::Unsolvable(proof) => Some(Refusal::of(proof.phrases())),
            _ => None,
        };
        let lower_bound = answer.lower_bound();
        Self {
            summary: with_words(|words| words.summary(answer)),
            remarks,
            length: answer.length(),
            grade: grade_of(level, answer).map(Grade::name),
            is_shortest: answer.is_shortest(),
            lower_bound: (lower_bound > 0 && !answer.is_shortest()).then_some(lower_bound),
            fault,
        }
    }
}

/// The page shows a grade only for a proved number of moves, of which there must be at least one.
fn grade_of(level: &Level, answer: &Answer) -> Option<Grade> {
    let kind = level.puzzle.kind();
    let length = answer.length()?;
    (length > 0 && answer.is_shortest() && !kind.counts_pieces()).then(|| kind.grade(length))
}

/// Whether the level can be solved, and in how many moves. A patient search has no time limit.
#[wasm_bindgen]
pub fn judge(link: &str, is_patient: bool, watcher: Function) -> Result<Ts<Verdict>, JsError> {
    let level = level_of(link)?;
    let answer = watched(watcher, || solve(&level, is_patient))?;
    Ok(Verdict::of(&level, &answer).into_ts()?)
}

/// The verdict on a small board, if a moment is enough to reach it. That spares an edit the round
/// trip to the worker that searches.
#[wasm_bindgen]
pub fn glance(link: &str) -> Result<Option<Ts<Verdict>>, JsError> {
    const MOST_CELLS: usize = 36;
    const MOMENT: Duration = Duration::from_millis(20);

    let level = level_of(link)?;
    let size = LevelBuilder::editing(&level.puzzle).map(|builder| builder.size());
    if !size.is_ok_and(|(columns, rows)| columns * rows <= MOST_CELLS) {
        return Ok(None);
    }

    let mut options = SolveOptions::default();
    options.timeout = Some(MOMENT);
    options.max_memory = MEMORY;
    let answer = Solver::new(options).solve(&level)?;
    let has_given_up = matches!(answer.verdict, stepbook::Verdict::GaveUp { .. });
    // Even if the search has ended, the time may have cut short the advice on an unsolvable board.
    if has_given_up || answer.stats.time >= MOMENT {
        return Ok(None);
    }
    Ok(Some(Verdict::of(&level, &answer).into_ts()?))
}

/// The hints and the solution from the position after some moves.
#[wasm_bindgen]
pub fn advise(
    link: &str,
    moves: &str,
    is_dark: bool,
    watcher: Function,
) -> Result<Ts<Advice>, JsError> {
    let level = level_of(link)?.after(moves)?;
    let answer = watched(watcher, || solve(&level, false))?;
    let mut hints = Vec::new();
    for hint in answer.hints() {
        let picture = |position| picture_of(Level::new(&level.id, position), is_dark);
        hints.push(Hint {
            text: say(&hint.text),
            pieces: hint.text.pieces().into_iter().map(str::to_owned).collect(),
            picture: hint.position.map(picture),
        });
    }
    let advice = Advice { verdict: Verdict::of(&level, &answer), hints, steps: steps(&answer) };
    Ok(advice.into_ts()?)
}

fn steps(answer: &Answer) -> Vec<Step> {
    let Some(solution) = answer.solution() else { return Vec::new() };
    let Some(explanation) = answer.explain() else { return Vec::new() };

    let mut steps = Vec::new();
    for stage in &explanation.stages {
        for index in stage.indices() {
            let chosen = &solution.as_slice()[index];
            steps.push(Step {
                text: chosen.text(),
                meaning: say(&chosen.explanation()),
                reason: say(&explanation.reasons[index].text),
                aim: say(&stage.aim),
            });
        }
    }
    steps
}
