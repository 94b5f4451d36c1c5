//! Tells the page how long work is getting on.
//!
//! The page stops work by ending its worker. So whatever must outlast a stop is reported at once.

use std::cell::RefCell;

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::Entry;

thread_local! {
    static WATCHER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// How far some work has got, or something that it has found.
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
    /// The best solution so far.
    Solution {
        moves: String,
    },
    /// A level that the generator has made.
    Found {
        level: Entry,
    },
    /// The new text of the file in which a book keeps its generated levels.
    Kept {
        path: String,
        text: String,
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
