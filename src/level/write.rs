//! Levels as our YAML.

use serde_yaml::{Mapping, Value};

use super::BadLevel;
use crate::puzzle::Level;

/// A pack that holds these levels, under the title that they share, if they do.
pub fn to_yaml(levels: &[Level]) -> Result<String, BadLevel> {
    let title = levels.first().and_then(|first| first.pack.as_deref());
    let title =
        title.filter(|title| levels.iter().all(|level| level.pack.as_deref() == Some(title)));
    let list = levels.iter().map(keys_of).collect::<Result<Vec<_>, _>>()?;
    let pack: Mapping = title
        .map(|title| ("title".into(), title.into()))
        .into_iter()
        .chain([("levels".into(), list.into())])
        .collect();
    Ok(serde_yaml::to_string(&pack).expect("text, lists and maps are YAML"))
}

fn keys_of(level: &Level) -> Result<Value, BadLevel> {
    let own = level
        .puzzle
        .keys()
        .map_err(|why| BadLevel::unsuited(level, format!("it cannot be written, since {why}")))?;
    let kind = Some(level.puzzle.kind().name());
    let notes = [
        ("id", Some(&*level.id)),
        ("kind", kind),
        ("title", level.title.as_deref()),
        ("author", level.author.as_deref()),
        ("difficulty", level.difficulty.as_deref()),
        ("comment", level.comment.as_deref()),
    ];
    let notes = notes.into_iter().filter_map(|(key, text)| Some((key, text?.into())));
    Ok(Value::Mapping(notes.chain(own).map(|(key, value)| (key.into(), value)).collect()))
}
