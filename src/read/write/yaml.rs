//! Levels as our YAML.

use serde_yaml::{Mapping, Value};

use super::round_trip::{keys_of, read_back, reads_as, require_own_ids, unwritable};
use crate::puzzle::Level;
use crate::read::entry::BadLevel;
use crate::source::LARGEST_YAML;

/// A pack that holds these levels, under the title that they share, if they do.
///
/// It fails for a position that no file can hold, such as one whose target has left, for a
/// repeated id, and past the limit on the size of a YAML file.
pub fn to_yaml(levels: &[Level]) -> Result<String, BadLevel> {
    require_own_ids(levels)?;
    let title = levels.first().and_then(|first| first.pack.as_deref());
    let title =
        title.filter(|title| levels.iter().all(|level| level.pack.as_deref() == Some(title)));
    let mut pack = title.map(title_line).unwrap_or_default() + "levels:\n";
    for level in levels {
        pack += &item(level)?;
        if pack.len() > LARGEST_YAML {
            let why = "with it the file would pass 32 MiB, the limit for YAML; choose fewer levels";
            return Err(unwritable(level, why));
        }
    }
    Ok(pack)
}

fn title_line(title: &str) -> String {
    let line = plain(&Mapping::from_iter([("title".into(), title.into())]).into());
    let trial = read_back(&format!("{line}levels:\n- {{kind: tiles, board: 1 0}}"));
    match trial.is_some_and(|level| level.pack.as_deref() == Some(title)) {
        true => line,
        false => format!("title: {}\n", escaped(&title.into())),
    }
}

fn item(level: &Level) -> Result<String, BadLevel> {
    let keys = keys_of(level)?;
    let map = keys.iter().map(|(key, value)| ((*key).into(), value.clone())).collect();
    let usual = plain(&vec![Value::Mapping(map)].into());
    if reads_as(&format!("levels:\n{usual}"), &keys) {
        return Ok(usual);
    }
    let lines = keys.iter().map(|(key, value)| format!("{key}: {}\n", escaped(value)));
    let careful = format!("- {}", lines.collect::<Vec<_>>().join("  "));
    match reads_as(&format!("levels:\n{careful}"), &keys) {
        true => Ok(careful),
        false => Err(unwritable(level, "it would be read back as another level")),
    }
}

fn plain(value: &Value) -> String {
    serde_yaml::to_string(value).expect("text, lists and maps are YAML")
}

/// JSON in ASCII, which is YAML too. The reader undoes what pasting does to spaces and quotes,
/// and only an escape shows that such a character is meant.
fn escaped(value: &Value) -> String {
    let json = serde_json::to_string(value).expect("every key is text");
    let escape = |c: char| match u32::from(c) {
        ..0x7f => c.to_string(),
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    json.chars().map(escape).collect()
}
