//! Tells the two parts of a level block apart: the level, and the keys under a line `---`.
//!
//! Either part may be missing, and a block that has only keys needs no such line. But a level can
//! have that line too: YAML may start with it, and it may be a row of three empty cells.

use lazy_regex::regex_captures;

use crate::source::nearest;

/// The keys that only a figure has, and no level in any format. They show that a text is keys.
const FIGURE_KEYS: [&str; 22] = [
    "after",
    "animate",
    "arrow",
    "arrows",
    "art",
    "caption",
    "continue",
    "coordinates",
    "explain",
    "from",
    "highlight",
    "highlights",
    "label",
    "labels",
    "player",
    "social",
    "stages",
    "step",
    "strip",
    "theme",
    "transparent",
    "try",
];

const DIVIDER: &str = "---";

/// The parts of a block, each of which may have no lines.
#[derive(Debug, PartialEq)]
pub(super) struct BlockText<'a> {
    pub level: &'a [&'a str],
    pub keys: &'a [&'a str],
    /// The index of the first line of the keys, among the lines of the block.
    pub keys_start: usize,
}

impl BlockText<'_> {
    /// The keys as one text, in which a divider among them is an empty line.
    pub fn yaml(&self) -> String {
        let lines = self.keys.iter().map(|line| if line.trim_end() == DIVIDER { "" } else { line });
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Splits the lines of a block. It fails with the index of a key that stands in the level.
pub(super) fn split<'a>(
    lines: &'a [&'a str],
    is_block_key: fn(&str) -> bool,
) -> Result<BlockText<'a>, usize> {
    let at = |end_of_level: usize, keys_start: usize| BlockText {
        level: &lines[..end_of_level],
        keys: &lines[keys_start..],
        keys_start,
    };
    let Some(first) = lines.iter().position(|line| is_content(line)) else {
        return Ok(at(0, lines.len()));
    };

    let divider = (first + 1..lines.len()).rfind(|&index| is_divider(lines, index));
    let level = &lines[..divider.unwrap_or(lines.len())];
    let figure_key = level.iter().position(|line| key_of(line).is_some_and(is_figure_key));
    let keys_start = if lines[first].trim() == DIVIDER { first + 1 } else { first };
    let starts_with_keys = starts_with_key(&lines[keys_start..]);

    match (divider, figure_key) {
        (Some(divider), None) => Ok(at(divider, divider + 1)),
        (None, Some(_)) if starts_with_keys => Ok(at(0, keys_start)),
        // Keys such as `from` stand for a level, and so may stand in its place.
        (Some(_), Some(_)) if has_only_settings(level, is_block_key) => Ok(at(0, keys_start)),
        (_, Some(misplaced)) => Err(misplaced),
        (None, None) if has_only_settings(&lines[keys_start..], is_block_key) => {
            Ok(at(0, keys_start))
        }
        (None, None) => Ok(at(lines.len(), lines.len())),
    }
}

/// Whether some keys name a level, even if they cannot be read.
pub(super) fn names_level(keys: &[&str]) -> bool {
    keys.iter().any(|line| matches!(key_of(line), Some("from" | "board" | "levels")))
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty()
}

fn is_figure_key(key: &str) -> bool {
    FIGURE_KEYS.contains(&key)
}

/// The key that a line of YAML starts with, if it is not indented.
fn key_of(line: &str) -> Option<&str> {
    regex_captures!(r"^([a-z][a-z-]*)\s*:(?:\s|$)", line).map(|(_, key)| key)
}

/// Whether the first line that is neither empty nor a comment has a key.
fn starts_with_key(lines: &[&str]) -> bool {
    let mut content = lines.iter().filter(|line| is_content(line) && !line.starts_with("# "));
    content.next().is_some_and(|line| key_of(line.trim_start()).is_some())
}

/// Whether a line parts the level from the keys. Under a row of three cells it is another such row,
/// unless keys follow.
fn is_divider(lines: &[&str], index: usize) -> bool {
    let is_under_narrow_row = lines[index - 1].trim().chars().count() == DIVIDER.len();
    lines[index].trim() == DIVIDER && (!is_under_narrow_row || starts_with_key(&lines[index + 1..]))
}

/// Whether some lines, such as `width: 300`, are all keys that a block can have, and give no board.
/// A mistyped key of a figure counts too.
fn has_only_settings(lines: &[&str], is_block_key: fn(&str) -> bool) -> bool {
    let is_setting =
        |key| (is_block_key(key) || nearest(key, FIGURE_KEYS).is_some()) && key != "board";
    lines.iter().filter(|line| is_content(line)).all(|line| key_of(line).is_some_and(is_setting))
}
