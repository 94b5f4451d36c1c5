//! The kinds of puzzle, a folder for each. Only this list names them.

mod blocks;
mod edges;
mod planks;
mod shared;
mod tiles;
mod traffic;

use std::str::FromStr;

use crate::puzzle::Kind;
use crate::source::BadValue;

static KINDS: &[&Kind] =
    &[&traffic::KIND, &blocks::KIND, &tiles::KIND, &planks::KIND, &edges::KIND];

impl FromStr for &'static Kind {
    type Err = BadValue;

    fn from_str(name: &str) -> Result<Self, BadValue> {
        let found = by_name().into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let names = || KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ");
        found.map(|(_, kind)| kind).ok_or_else(|| BadValue(format!("the kinds are {}", names())))
    }
}

/// Every kind under each of its names.
pub(crate) fn by_name() -> Vec<(&'static str, &'static Kind)> {
    let names = |kind: &'static Kind| {
        kind.aliases.iter().chain([&kind.name]).map(move |name| (*name, kind))
    };
    all().flat_map(names).collect()
}

/// In the order in which they are listed to users.
pub(crate) fn all() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().copied()
}
