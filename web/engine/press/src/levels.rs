//! New levels, and level files.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use js_sys::Function;
use serde_json::json;
use stepbook::{Event, run};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, Progress, report, watched};

use crate::jobs::{job_of, world};

/// The levels of a job for `generate`, given as JSON. There may be fewer than it asks for.
#[wasm_bindgen]
pub fn generate(job: &str, watcher: Function) -> Result<Vec<Ts<Entry>>, JsError> {
    let job = job_of(&serde_json::from_str(job)?)?;
    let found = AtomicUsize::new(0);
    let observer = move |event: Event| {
        match event {
            Event::Generating { done, total, .. } => report(&Progress::Levels { done, total }),
            Event::Found(level) => {
                let mut level = level.clone();
                level.id = (found.fetch_add(1, Relaxed) + 1).to_string();
                if let Ok(level) = Entry::of(&level) {
                    report(&Progress::Found { level });
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    };
    let levels = watched(watcher, || job.levels(usize::MAX, &world(), observer))?;
    levels.into_iter().map(|level| Ok(Entry::of(&level?)?.into_ts()?)).collect()
}

/// The levels of some links as one level file.
#[wasm_bindgen(js_name = levelFile)]
pub fn level_file(links: Vec<String>) -> Result<Vec<u8>, JsError> {
    let job = job_of(&json!({ "product": "convert", "levels": links }))?;
    let (_, bytes) = run(&job, &world(), ())?.held[0].files()?.remove(0);
    Ok(bytes)
}
