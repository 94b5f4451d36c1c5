//! Searching within a browser's means. The page stops a search by ending its worker.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use stepbook::{Answer, BadLevel, Level, Monitor, SolveOptions, Solver, Verdict};
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// Less than the large tables of the 15-puzzle take, and little enough for a phone.
const MEMORY: usize = 448 << 20;
/// The time for a proof, and after that for any solution.
const FOR_PROOF: Duration = Duration::from_secs(4);
const FOR_ANY: Duration = Duration::from_secs(20);

thread_local! {
    static WATCHER: RefCell<Option<Function>> = const { RefCell::new(None) };
    // A solver keeps its tables.
    static PROVER: Solver = Solver::new(search_options(Some(FOR_PROOF)));
    static PATIENT: Solver = Solver::new(search_options(None));
    static HASTY: Solver = {
        let mut options = search_options(Some(FOR_ANY));
        options.any = true;
        Solver::new(options)
    };
}

/// How far some work has got.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Progress {
    #[serde(rename_all = "camelCase")]
    Search {
        positions: f64,
        lower_bound: u32,
        best: Option<u32>,
    },
    Levels {
        done: usize,
        total: usize,
    },
}

/// Does some work, whose [`Progress`] goes to `watcher`.
pub fn watched<T>(watcher: Function, work: impl FnOnce() -> T) -> T {
    WATCHER.set(Some(watcher));
    let result = work();
    WATCHER.set(None);
    result
}

/// Tells the watcher, whose failure is no reason to end the work.
pub fn report(progress: &Progress) {
    WATCHER.with_borrow(|watcher| {
        if let (Some(watcher), Ok(progress)) = (watcher, progress.into_ts()) {
            let _ = watcher.call1(&JsValue::NULL, &progress.into());
        }
    });
}

pub fn search_options(timeout: Option<Duration>) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.timeout, options.max_memory) = (timeout, MEMORY);
    options.monitor = Monitor::with_progress(|progress| {
        let (positions, lower_bound) = (progress.expanded as f64, progress.lower_bound);
        report(&Progress::Search { positions, lower_bound, best: progress.best });
        ControlFlow::Continue(())
    });
    options
}

/// The shortest solution if that is proved in a few seconds, or with patience at all. Failing
/// that it is any solution, with the length that was proved necessary.
pub fn solve(level: &Level, is_patient: bool) -> Result<(Answer, Option<u32>), BadLevel> {
    let prover = if is_patient { &PATIENT } else { &PROVER };
    let answer = prover.with(|solver| solver.solve(level))?;
    let Verdict::GaveUp { lower_bound, .. } = answer.verdict else { return Ok((answer, None)) };
    let any = HASTY.with(|solver| solver.solve(level))?;
    let lower_bound = lower_bound.max(any.lower_bound());
    Ok((
        if matches!(any.verdict, Verdict::GaveUp { .. }) { answer } else { any },
        Some(lower_bound),
    ))
}
