//! What the build takes from this engine, so that the first screen needs only the small one.

use serde::Serialize;
use stepbook::{Art, Designer, Input, Job, ReadOptions};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::Entry;

#[derive(Serialize, Tsify)]
pub struct Pack {
    name: &'static str,
    title: String,
    levels: Vec<Entry>,
}

/// The built-in packs, with each level as its link.
#[wasm_bindgen]
pub fn packs() -> Result<Vec<Ts<Pack>>, JsError> {
    let pack = |name: &'static str| {
        let levels = Input::Pack(name.into()).levels(&ReadOptions::default());
        let levels = levels.collect::<Result<Vec<_>, _>>()?;
        let title = levels.iter().find_map(|level| level.pack.clone()).unwrap_or_default();
        let levels = levels.iter().map(Entry::of).collect::<Result<_, _>>()?;
        Ok(Pack { name, title, levels }.into_ts()?)
    };
    Input::packs().map(pack).collect()
}

/// The JSON Schema of a job, from which the page's types are made.
#[wasm_bindgen]
pub fn schema() -> String {
    Job::schema()
}

/// The outlines of the letters for Latin, Greek and Cyrillic labels.
#[wasm_bindgen]
pub fn stencils() -> String {
    let characters = [' '..='ſ', 'Ά'..='ώ', 'Ѐ'..='џ'].into_iter().flatten();
    Designer::default().stencils(&String::from_iter(characters))
}

/// The built-in sets of art, as JSON that has each set's packed text under its name.
#[wasm_bindgen]
pub fn art() -> String {
    let packed = |name| Some((name, Art::named(name)?.pack()?));
    serde_json::Value::from_iter(Art::names().filter_map(packed)).to_string()
}
