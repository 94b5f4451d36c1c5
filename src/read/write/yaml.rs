//! Writes levels as a pack in our YAML.
//!
//! Text is written plainly where it reads back unchanged. The reader undoes what pasting does to
//! spaces and quotes, so a text that really has such characters is written with escapes.

use serde_yaml::{Mapping, Value};

use super::round_trip::{keys_of, read_back, reads_as, require_own_ids, unwritable};
use crate::puzzle::{Keys, Level};
use crate::read::entry::BadLevel;
use crate::source::LARGEST_YAML;

/// The rest of the smallest pack, with which a title is read back.
const SAMPLE_LEVELS: &str = "levels:\n- {kind: tiles, board: 1 0}";

/// Writes a pack that holds these levels. If all come from packs of one title, it has that title.
///
/// It fails for a position that no file can hold, such as one whose target has left, for a
/// repeated id, and past the limit on the size of a YAML file.
pub fn to_yaml(levels: &[Level]) -> Result<String, BadLevel> {
    require_own_ids(levels)?;

    let mut pack = shared_title(levels).map(title_line).unwrap_or_default();
    pack += "levels:\n";
    for level in levels {
        pack += &list_item(level)?;
        if pack.len() > LARGEST_YAML {
            let why = "with it the file would pass 32 MiB, the limit for YAML; choose fewer levels";
            return Err(unwritable(level, why));
        }
    }
    Ok(pack)
}

fn shared_title(levels: &[Level]) -> Option<&str> {
    let title = levels.first()?.pack.as_deref()?;
    levels.iter().all(|level| level.pack.as_deref() == Some(title)).then_some(title)
}

fn title_line(title: &str) -> String {
    let map = Mapping::from_iter([("title".into(), title.into())]);
    let line = plain(&Value::Mapping(map));

    let sample = read_back(&format!("{line}{SAMPLE_LEVELS}"));
    if sample.is_some_and(|level| level.pack.as_deref() == Some(title)) {
        line
    } else {
        format!("title: {}\n", escaped(&title.into()))
    }
}

/// Writes a level as an item of the list `levels`.
fn list_item(level: &Level) -> Result<String, BadLevel> {
    let keys = keys_of(level)?;
    for write in [plain_item, escaped_item] {
        let item = write(&keys);
        if reads_as(&format!("levels:\n{item}"), &keys) {
            return Ok(item);
        }
    }
    Err(unwritable(level, "it would be read back as another level"))
}

fn plain_item(keys: &Keys) -> String {
    let map = keys.iter().map(|(key, value)| ((*key).into(), value.clone())).collect();
    plain(&Value::Sequence(vec![Value::Mapping(map)]))
}

fn escaped_item(keys: &Keys) -> String {
    let lines: Vec<_> =
        keys.iter().map(|(key, value)| format!("{key}: {}\n", escaped(value))).collect();
    format!("- {}", lines.join("  "))
}

fn plain(value: &Value) -> String {
    serde_yaml::to_string(value).expect("text, lists and maps are YAML")
}

/// Writes a value as JSON, which is YAML too, with an escape for all but printable ASCII.
fn escaped(value: &Value) -> String {
    let json = serde_json::to_string(value).expect("every key is text");
    let mut ascii = String::with_capacity(json.len());
    for c in json.chars() {
        match u32::from(c) {
            // JSON has escaped the control characters below the space already.
            ..0x7f => ascii.push(c),
            code @ 0x7f..0x10000 => ascii += &format!("\\u{code:04x}"),
            code => ascii += &format!("\\U{code:08x}"),
        }
    }
    ascii
}
