//! The calls that search whether a level can be solved from some position.
//!
//! A search may take long. It reports its progress to a `watcher`, which is a function of the page.

use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use stepbook::{Answer, Grade, Level, LevelBuilder, Metric, Monitor, SolveOptions, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{MEMORY, Progress, level_of, report, report_search, watched};

use crate::look::with_words;
use crate::scene::Refusal;

/// The time that a search has for a proof.
const FOR_PROOF: Duration = Duration::from_secs(4);
/// The time that it then has for any solution.
const FOR_ANY: Duration = Duration::from_secs(20);

thread_local! {
    // The solvers last, since each keeps the tables that it has built.
    static HASTY: Solver = solver(Some(FOR_PROOF));
    static PATIENT: Solver = solver(None);
}

/// What a search has found out about a level.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    summary: String,
    remarks: Vec<String>,
    /// The moves of the solution, if one was found.
    solution: Option<String>,
    length: Option<u32>,
    grade: Option<&'static str>,
    is_shortest: bool,
    /// The length that is known to be necessary, if the proof of a shortest solution was given up.
    lower_bound: Option<u32>,
    /// What is to blame, if there is no solution.
    fault: Option<Refusal>,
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
            solution: answer.solution().map(|solution| solution.moves().join(" ")),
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

fn solver(time_for_proof: Option<Duration>) -> Solver {
    let mut options = SolveOptions::default();
    options.timeout = time_for_proof;
    options.then_any = Some(FOR_ANY);
    options.max_memory = MEMORY;
    let monitor = Monitor::with_progress(|progress| {
        report_search(progress);
        ControlFlow::Continue(())
    });
    options.monitor =
        monitor.with_solutions(|moves| report(&Progress::Solution { moves: moves.to_owned() }));
    Solver::new(options)
}

/// Searches from the position after some moves. It gives the shortest solution, if that is proved
/// in a few seconds, or with patience in any time. Failing that, it gives any that can be found.
#[wasm_bindgen]
pub fn search(
    link: &str,
    moves: &str,
    is_patient: bool,
    watcher: Function,
) -> Result<Ts<Verdict>, JsError> {
    let level = level_of(link)?.after(moves)?;
    let solver = if is_patient { &PATIENT } else { &HASTY };
    let answer = watched(watcher, || solver.with(|solver| solver.solve(&level)))?;
    Ok(Verdict::of(&level, &answer).into_ts()?)
}

/// The verdict on a small board after some moves, if a moment is enough to reach it. That spares
/// the worker that searches.
#[wasm_bindgen]
pub fn glance(link: &str, moves: &str) -> Result<Option<Ts<Verdict>>, JsError> {
    const MOST_CELLS: usize = 36;
    const MOMENT: Duration = Duration::from_millis(20);

    let start = level_of(link)?;
    let size = LevelBuilder::editing(&start.puzzle).map(|builder| builder.size());
    if !size.is_ok_and(|(columns, rows)| columns * rows <= MOST_CELLS) {
        return Ok(None);
    }

    let level = start.after(moves)?;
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

/// The verdict of a search that was stopped when it had found this solution and proved this bound.
/// It fails unless the solution solves the level from the position after `moves`.
#[wasm_bindgen(js_name = verdictSoFar)]
pub fn verdict_so_far(
    link: &str,
    moves: &str,
    solution: &str,
    lower_bound: u32,
) -> Result<Ts<Verdict>, JsError> {
    let level = level_of(link)?.after(moves)?;
    let played = level.puzzle.replay(solution)?;
    if !played.end().is_solved(Metric::Moves) {
        return Err(JsError::new("these moves do not solve the level"));
    }
    let verdict = Verdict::of(&level, &Answer::given(played, Metric::Moves));
    Ok(Verdict { lower_bound: Some(lower_bound.max(1)), ..verdict }.into_ts()?)
}
