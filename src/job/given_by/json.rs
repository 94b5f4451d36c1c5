//! JSON to a tree of given values.

use serde_json::Value as Json;

use crate::job::declare::{Content, Entry, Given, Place};
use crate::source::InputError;

/// What errors call the JSON as a whole.
const WHOLE: &str = "the job";

pub(crate) fn of_json(text: &str) -> Result<Given, InputError> {
    match serde_json::from_str(text) {
        Ok(json) => Ok(convert(&json, None)),
        Err(error) => Err(InputError::whole(WHOLE, format!("this is not valid JSON: {error}"))),
    }
}

/// Converts one value and all within it. `path` is the keys that lead to it, as in `cover.stock`.
fn convert(json: &Json, path: Option<&str>) -> Given {
    let content = match json {
        Json::Null => Content::Empty,
        Json::String(text) => Content::Text(text.into()),
        Json::Bool(_) | Json::Number(_) => Content::Text(json.to_string().into()),
        Json::Array(items) => Content::List(items.iter().map(|item| convert(item, path)).collect()),
        Json::Object(object) => {
            let entry = |(key, value): (&String, &Json)| {
                let inner = path.map_or(key.clone(), |path| format!("{path}.{key}"));
                Entry::new(key, convert(value, Some(&inner)))
            };
            Content::Keys(object.iter().map(entry).collect())
        }
    };
    Given { content, place: Place::Json(path.unwrap_or(WHOLE).to_owned()) }
}
