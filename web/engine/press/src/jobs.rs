//! What all of this engine's jobs share: a world that suits a browser, and messages in the page's
//! own terms.

use serde_json::Value as Json;
use stepbook::{Job, JobError, Remedy, World};
use wasm_bindgen::JsError;
use web_shared::MEMORY;

pub fn world() -> World {
    World::in_memory().with_max_memory(MEMORY)
}

pub fn job_of(json: &Json) -> Result<Job, JsError> {
    Ok(Job::from_json(&json.to_string()).map_err(failure)?.with_spelling(spelling))
}

pub fn failure(error: JobError) -> JsError {
    JsError::new(&error.to_string())
}

/// An option as the page's controls name it.
pub fn spelling(remedy: &Remedy) -> String {
    let name = match remedy.declaration() {
        Some(option) => option.label.unwrap_or(&option.key),
        None => remedy.setting.name(),
    };
    web_shared::option_in_words(name, remedy)
}
