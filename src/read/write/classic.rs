//! Traffic levels as classic text.

use serde_yaml::Value;

use super::round_trip::{keys_of, reads_as, require_own_ids, unwritable};
use crate::puzzle::{Extent, Keys, Level};
use crate::read::entry::BadLevel;

/// Traffic levels in the text format of Henrik Theiling's solver. What that has no place for, such
/// as an exit on the left, stands in the comment as `[exit: left]`.
///
/// It fails for another kind of puzzle, for a position whose target has left, for a repeated id,
/// and for a board or a comment that would be read back as another.
pub fn to_classic(levels: &[Level]) -> Result<String, BadLevel> {
    require_own_ids(levels)?;
    let texts = levels.iter().zip(1..).map(|(level, position)| text_of(level, position));
    Ok(texts.collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn text_of(level: &Level, position: usize) -> Result<String, BadLevel> {
    let kind = level.puzzle.kind().name();
    if kind != "traffic" {
        let why = format!("classic text holds only traffic levels, and this is {kind}; use YAML");
        return Err(unwritable(level, &why));
    }
    let keys = keys_of(level)?;
    // Without its size, a board that is not square would be taken for a mistyped one.
    let Extent { columns, rows } = level.puzzle.state.extent();
    let size = if columns == rows { String::new() } else { format!("{columns}x{rows}\n") };
    // The plainest spelling that means this level.
    let with_title = level.title.as_ref().map(|title| (format!("{}: {title}", level.id), 2));
    let headings =
        with_title.into_iter().chain([(format!("{}:", level.id), 1), (format!("{position}:"), 0)]);
    let mut spellings = headings.flat_map(|(heading, named)| {
        [false, true].map(|names_target| spelling(&keys, &heading, &size, named, names_target))
    });
    spellings.find(|text| reads_as(text, &keys)).ok_or_else(|| {
        unwritable(level, "classic text cannot hold its board or its comment as it is; use YAML")
    })
}

/// The heading holds the first `named` of the id and the title. A target that is named, even the
/// usual one, keeps the board from being taken for any other format.
fn spelling(keys: &Keys, heading: &str, size: &str, named: usize, names_target: bool) -> String {
    let get = |key: &str| keys.iter().find(|(name, _)| *name == key).map(|(_, value)| words(value));
    let notes = ["id", "title", "author", "difficulty", "target", "exit"].into_iter().skip(named);
    let notes = notes.filter_map(|key| {
        let usual = (key == "target" && names_target).then(|| "x".to_owned());
        Some(format!("[{key}: {}]\n", get(key).or(usual)?))
    });
    let comment = get("comment").unwrap_or_default();
    // An empty line would end the level, so a lone dash stands for one.
    let comment =
        comment.lines().map(|line| format!("{}\n", if line.is_empty() { "-" } else { line }));
    let below: String = comment.chain(notes).collect();
    let mark = if below.is_empty() { "" } else { "-\n" };
    format!("{heading}\n{size}{}\n{mark}{below}", get("board").unwrap_or_default().trim_end())
}

fn words(value: &Value) -> String {
    match value {
        Value::Sequence(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
        _ => value.as_str().unwrap_or_default().to_owned(),
    }
}
