//! New levels, and the files in which the collection and its settings are saved.

use std::ops::ControlFlow;

use js_sys::Function;
use serde_json::{Value as Json, json};
use stepbook::{Event, Template, run};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, Progress, report, watched};

use crate::jobs::{failure, job_of, world};

/// The levels of a job for `generate`, given as JSON. There may be fewer than it asks for.
#[wasm_bindgen]
pub fn generate(job: &str, watcher: Function) -> Result<Vec<Ts<Entry>>, JsError> {
    let job = job_of(&serde_json::from_str(job)?)?;
    let observer = |event: Event| {
        if let Event::Generating { done, total, .. } = event {
            report(&Progress::Levels { done, total });
        }
        ControlFlow::Continue(())
    };
    let levels =
        watched(watcher, || job.levels(usize::MAX, &world(), observer)).map_err(failure)?;
    let words = Template::default();
    levels.into_iter().map(|level| Ok(Entry::of(&level?, &words)?.into_ts()?)).collect()
}

/// The levels of some links as one level file.
#[wasm_bindgen(js_name = levelFile)]
pub fn level_file(links: Vec<String>) -> Result<Vec<u8>, JsError> {
    let job = job_of(&json!({ "product": "convert", "levels": links }))?;
    let outputs = run(&job, &world(), ()).map_err(failure)?;
    let (_, bytes) = outputs.held[0].files()?.remove(0);
    Ok(bytes)
}

/// A job, given as JSON, as the YAML file that the command builds.
#[wasm_bindgen(js_name = jobFile)]
pub fn job_file(job: &str) -> Result<String, JsError> {
    Ok(job_of(&serde_json::from_str::<Json>(job)?)?.to_yaml())
}
