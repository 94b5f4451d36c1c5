//! New levels.

use std::time::Duration;

use js_sys::Function;
use stepbook::{Band, Recipe, Template};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, Progress, report, search_options, watched};

const TIME_TO_GENERATE: Duration = Duration::from_secs(300);

/// New levels of a grade, or with `""` of all grades. There may be fewer than were asked for.
#[wasm_bindgen]
pub fn generate(
    kind: &str,
    grade: &str,
    count: usize,
    seed: u32,
    watcher: Function,
) -> Result<Vec<Ts<Entry>>, JsError> {
    let (mut recipe, mut done) = (Recipe::new(kind.parse()?, count, seed.into()), 0);
    if !grade.is_empty() {
        recipe.bands = vec![Band::Grade(grade.parse()?)];
    }
    let mut options = search_options(Some(TIME_TO_GENERATE));
    // The bound of one attempt among many would tell the user nothing.
    options.monitor = Default::default();
    let on_level = || {
        done += 1;
        report(&Progress::Levels { done, total: count });
    };
    let pack = watched(watcher, || stepbook::generate(&recipe, &options, on_level))?;
    let words = Template::default();
    let entry = |level| Ok(Entry::of(level, &words)?.into_ts()?);
    pack.levels.iter().map(entry).collect()
}
