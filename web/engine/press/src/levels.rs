//! New levels, and level files.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use js_sys::Function;
use stepbook::{Event, Level, from_link, to_yaml};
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

/// The levels of some links as level files that say all that the links say. A file has one pack's
/// title and no id twice, so there may be several. There are none if a link is damaged or holds moves.
#[wasm_bindgen(js_name = levelFiles)]
pub fn level_files(links: Vec<String>) -> Option<Vec<String>> {
    let mut packs: Vec<Vec<Level>> = Vec::new();
    let mut ids = HashSet::new();
    for link in links {
        let level = from_link(&link).ok().filter(|level| level.played.is_none())?;
        match packs.last_mut() {
            Some(pack) if pack[0].pack == level.pack && ids.insert(level.id.clone()) => {
                pack.push(level);
            }
            _ => {
                ids = HashSet::from([level.id.clone()]);
                packs.push(vec![level]);
            }
        }
    }
    packs.iter().map(|levels| to_yaml(levels).ok()).collect()
}
