//! Passes on what each kind of puzzle says about itself, so that the page needs to know none of
//! them.
//!
//! The build asks for this once, and writes it to `generated/kinds.ts`.

use serde::Serialize;
use stepbook::{Controls, Kind, Template};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The page has the full type, as `Kind` in `src/ui/kinds.ts`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KindDescription {
    name: &'static str,
    title: String,
    counts_pieces: bool,
    roles: &'static [&'static str],
    #[tsify(type = "unknown")]
    controls: &'static Controls,
}

/// Every kind, in the order in which they are offered.
#[wasm_bindgen]
pub fn kinds() -> Result<Vec<Ts<KindDescription>>, JsError> {
    let words = Template::default();
    let mut descriptions = Vec::new();
    for kind in Kind::all() {
        let description = KindDescription {
            name: kind.name(),
            title: words.say(&kind.title()),
            counts_pieces: kind.counts_pieces(),
            roles: kind.roles(),
            controls: kind.controls(),
        };
        descriptions.push(description.into_ts()?);
    }
    Ok(descriptions)
}
