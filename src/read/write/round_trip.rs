//! Checking that what is written reads back as the same level.

use std::collections::HashSet;

use crate::puzzle::{Keys, Level};
use crate::read::detect::levels_of;
use crate::read::entry::BadLevel;

/// All that a level file says about a level, in the order to write it.
pub(in crate::read) fn keys_of(level: &Level) -> Result<Keys, BadLevel> {
    let own = level.puzzle.state.keys().map_err(|why| unwritable(level, why))?;
    let notes = [
        ("id", Some(&*level.id)),
        ("kind", Some(level.puzzle.kind().name())),
        ("title", level.title.as_deref()),
        ("author", level.author.as_deref()),
        ("difficulty", level.difficulty.as_deref()),
        ("comment", level.comment.as_deref()),
    ];
    let notes = notes.into_iter().filter_map(|(key, text)| Some((key, text?.into())));
    Ok(notes.chain(own).collect())
}

pub(in crate::read) fn unwritable(level: &Level, why: &str) -> BadLevel {
    BadLevel::unsuited(level, format!("it cannot be written, since {why}"))
}

/// The level that a text holds, if it holds just one.
pub(super) fn read_back(text: &str) -> Option<Level> {
    let mut levels = levels_of(text);
    levels.next()?.ok().filter(|_| levels.next().is_none())
}

pub(super) fn reads_as(text: &str, keys: &Keys) -> bool {
    read_back(text).is_some_and(|level| keys_of(&level).is_ok_and(|read| read == *keys))
}

/// A file with a repeated id would not read back.
pub(super) fn require_own_ids(levels: &[Level]) -> Result<(), BadLevel> {
    let mut ids = HashSet::new();
    match levels.iter().find(|level| !ids.insert(&level.id)) {
        Some(level) => Err(unwritable(level, "an earlier level has the same id")),
        None => Ok(()),
    }
}
