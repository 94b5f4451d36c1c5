//! What all of this engine's jobs share: a world that suits a browser, and messages as data.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use stepbook::{Diagnostic, Job, JobError, Remedy, World};
use tsify::Tsify;
use wasm_bindgen::JsError;
use web_shared::MEMORY;

/// A [`Diagnostic`] in its parts. Options are named by their keys, in backticks.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Message {
    #[tsify(type = r#""note" | "warning" | "question" | "error""#)]
    pub severity: String,
    pub cause: String,
    help: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Message {
    pub fn of(diagnostic: &Diagnostic) -> Self {
        let parts = serde_json::to_value(diagnostic.spelt(spelling));
        parts.and_then(serde_json::from_value).expect("a diagnostic has these parts")
    }

    pub fn all_of(error: &JobError) -> Vec<Self> {
        error.diagnostics.iter().map(Self::of).collect()
    }
}

pub fn world() -> World {
    World::in_memory().with_max_memory(MEMORY)
}

/// Gives a world these files, in place of all that it has.
pub fn set_files(world: &World, paths: &[String], contents: &[Uint8Array]) -> Result<(), JsError> {
    world.clear_files();
    for (path, bytes) in paths.iter().zip(contents) {
        world.add_file(path, &bytes.to_vec())?;
    }
    Ok(())
}

pub fn job_of(json: &Json) -> Result<Job, JsError> {
    Ok(Job::from_json(&json.to_string())?.with_spelling(spelling))
}

pub fn spelling(remedy: &Remedy) -> String {
    let key = remedy.declaration().map_or(remedy.setting.name(), |option| &option.key);
    web_shared::spell_option(key, remedy.value.as_deref())
}
