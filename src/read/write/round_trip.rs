//! What the writers share: the keys of a level, and the round trip that proves a text right.
//!
//! The reader is lenient. It passes over titles, undoes typography and tells formats by their
//! looks. So a writer reads its own text back, and gives it out only if the same level returns.

use std::collections::HashSet;

use crate::puzzle::{Keys, Level};
use crate::read::detect::levels_of;
use crate::read::entry::BadLevel;

/// All that a level file says about a level, in the order in which it is written.
pub(in crate::read) fn keys_of(level: &Level) -> Result<Keys, BadLevel> {
    let puzzle_keys = level.puzzle.state.keys().map_err(|why| unwritable(level, why))?;
    let common_keys = [
        ("id", Some(&*level.id)),
        ("kind", Some(level.puzzle.kind().name())),
        ("title", level.title.as_deref()),
        ("author", level.author.as_deref()),
        ("difficulty", level.difficulty.as_deref()),
        ("comment", level.comment.as_deref()),
    ];

    let mut keys = Keys::new();
    for (key, text) in common_keys {
        if let Some(text) = text {
            keys.push((key, text.into()));
        }
    }
    keys.extend(puzzle_keys);
    Ok(keys)
}

/// The error for a level that cannot be written. `why` completes "since …".
pub(in crate::read) fn unwritable(level: &Level, why: &str) -> BadLevel {
    BadLevel::unsuited(level, format!("it cannot be written, since {why}"))
}

/// The level that a text holds, if it holds just one and that is valid.
pub(super) fn read_back(text: &str) -> Option<Level> {
    let mut entries = levels_of(text);
    let level = entries.next()?.ok()?;
    entries.next().is_none().then_some(level)
}

/// Whether a text holds just one level, which has exactly these keys.
pub(super) fn reads_as(text: &str, keys: &Keys) -> bool {
    let Some(level) = read_back(text) else { return false };
    keys_of(&level).is_ok_and(|read| read == *keys)
}

/// Fails if two levels have the same id, since a file with both would not read back.
pub(super) fn require_own_ids(levels: &[Level]) -> Result<(), BadLevel> {
    let mut ids = HashSet::new();
    for level in levels {
        if !ids.insert(&level.id) {
            return Err(unwritable(level, "an earlier level has the same id"));
        }
    }
    Ok(())
}
