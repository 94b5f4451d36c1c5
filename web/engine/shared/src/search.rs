//! Searching within a browser's means. The page stops a search by ending its worker.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use stepbook::{Answer, BadLevel, Level, Monitor, SolveOptions, Solver};
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// The bytes that a search may hold. That is little enough for a phone, and too little for the
/// large tables of the 15-puzzle.
pub const MEMORY: usize = 448 << 20;
/// The time that a search has for a proof.
pub const FOR_PROOF: Duration = Duration::from_secs(4);
/// The time that it then has for any solution.
pub const FOR_ANY: Duration = Duration::from_secs(20);

thread_local! {
    static WATCHER: RefCell<Option<Function>> = const { RefCell::new(None) };
    // The solvers last, since each keeps the tables that it has built.
    static HASTY: Solver = solver(Some(FOR_PROOF));
    static PATIENT: Solver = solver(None);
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

/// Tells the watcher how far a search has got.
pub fn report_search(progress: &stepbook::Progress) {
    // The building of a table has no figures that the page shows.
    if progress.table_percent.is_some() {
        return;
    }
    report(&Progress::Search {
        positions: progress.expanded as f64,
        lower_bound: progress.lower_bound,
        best: progress.best,
    });
}

fn solver(time_for_proof: Option<Duration>) -> Solver {
    let mut options = SolveOptions::default();
    options.timeout = time_for_proof;
    options.then_any = Some(FOR_ANY);
    options.max_memory = MEMORY;
    options.monitor = Monitor::with_progress(|progress| {
        report_search(progress);
        ControlFlow::Continue(())
    });
    Solver::new(options)
}

/// The shortest solution, if that is proved in a few seconds, or with patience in any time. Failing
/// that, it is any solution that can be found.
pub fn solve(level: &Level, is_patient: bool) -> Result<Answer, BadLevel> {
    let solver = if is_patient { &PATIENT } else { &HASTY };
    solver.with(|solver| solver.solve(level))
}
