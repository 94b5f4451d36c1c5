//! Writes levels as classic text, the format of Henrik Theiling's Rush Hour solver.
//!
//! A level is a heading, a grid of letters and, after a line with a dash, a comment. What the
//! format has no place for goes at the end of the comment as a *note*, such as `[exit: left]`. A
//! level can be spelt in several ways, and the plainest one that reads back as the same level is
//! written.

use serde_yaml::Value;

use super::round_trip::{keys_of, reads_as, require_own_ids, unwritable};
use crate::kinds;
use crate::puzzle::{ClassicText, Extent, Keys, Level};
use crate::read::entry::BadLevel;

/// The keys that any level may have, and that become notes unless the heading holds them.
const COMMON_KEYS: [&str; 4] = ["id", "title", "author", "difficulty"];

/// The first line of a level.
struct Heading {
    text: String,
    /// The keys whose values the line holds, and which therefore need no note.
    holds: &'static [&'static str],
}

/// Traffic levels in the text format of Henrik Theiling's solver. What that has no place for, such
/// as an exit on the left, stands in the comment as `[exit: left]`.
///
/// It fails for another kind of puzzle, for a position whose target has left, for a repeated id,
/// and for a board or a comment that would be read back as another.
pub fn to_classic(levels: &[Level]) -> Result<String, BadLevel> {
    require_own_ids(levels)?;
    let mut texts = Vec::new();
    for (level, position) in levels.iter().zip(1..) {
        texts.push(text_of(level, position)?);
    }
    Ok(texts.join("\n"))
}

/// Writes the level that has this `position` in its file, counted from 1.
fn text_of(level: &Level, position: usize) -> Result<String, BadLevel> {
    let Some(format) = &level.puzzle.kind().classic_text else { return Err(wrong_kind(level)) };
    let keys = keys_of(level)?;
    let grid = grid(level, &keys);

    for heading in headings(level, position) {
        for extra_note in [None, Some(format.identifying_note)] {
            let comment = comment(&keys, format, &heading, extra_note);
            let separator = if comment.is_empty() { "" } else { "-\n" };
            let text = format!("{}\n{grid}\n{separator}{comment}", heading.text);
            if reads_as(&text, &keys) {
                return Ok(text);
            }
        }
    }
    Err(unwritable(level, "classic text cannot hold its board or its comment as it is; use YAML"))
}

fn wrong_kind(level: &Level) -> BadLevel {
    let suited = kinds::all().filter(|kind| kind.classic_text.is_some());
    let suited = suited.map(|kind| kind.name()).collect::<Vec<_>>().join(" and ");
    let kind = level.puzzle.kind().name();
    let why = format!("classic text holds only {suited} levels, and this is {kind}; use YAML");
    unwritable(level, &why)
}

/// The headings to try, from the one that leaves the fewest notes to write.
fn headings(level: &Level, position: usize) -> Vec<Heading> {
    let mut headings = Vec::new();
    if let Some(title) = &level.title {
        headings.push(Heading { text: format!("{}: {title}", level.id), holds: &["id", "title"] });
    }
    headings.push(Heading { text: format!("{}:", level.id), holds: &["id"] });
    headings.push(Heading { text: format!("{position}:"), holds: &[] });
    headings
}

/// The rows of the board. A board that is not square has its size above it, since it would
/// otherwise be taken for a mistyped square.
fn grid(level: &Level, keys: &Keys) -> String {
    let Extent { columns, rows } = level.puzzle.state.extent();
    let size = if columns == rows { String::new() } else { format!("{columns}x{rows}\n") };
    size + value_of(keys, "board").unwrap_or_default().trim_end()
}

/// The level's comment and then its notes, each line with its line break. `extra_note` is a key and
/// the value to write for it if the level has none.
fn comment(
    keys: &Keys,
    format: &ClassicText,
    heading: &Heading,
    extra_note: Option<(&str, &str)>,
) -> String {
    let mut text = String::new();
    for line in value_of(keys, "comment").unwrap_or_default().lines() {
        // An empty line would end the level, so a lone dash stands for one.
        text += if line.is_empty() { "-" } else { line };
        text += "\n";
    }

    let noted_keys = COMMON_KEYS.iter().chain(format.noted_keys);
    for key in noted_keys.filter(|key| !heading.holds.contains(key)) {
        let extra = extra_note.filter(|(extra_key, _)| extra_key == key);
        let value = value_of(keys, key).or(extra.map(|(_, value)| value.to_owned()));
        if let Some(value) = value {
            text += &format!("[{key}: {value}]\n");
        }
    }
    text
}

fn value_of(keys: &Keys, key: &str) -> Option<String> {
    keys.iter().find(|(name, _)| *name == key).map(|(_, value)| as_text(value))
}

/// A string as it is, or the items of a list with spaces between them.
fn as_text(value: &Value) -> String {
    match value {
        Value::Sequence(items) => items.iter().map(as_text).collect::<Vec<_>>().join(" "),
        _ => value.as_str().unwrap_or_default().to_owned(),
    }
}
