//! The kinds of puzzle. Each has a folder, and this file has the only list of them.

mod blocks;
mod edges;
#[cfg(test)]
mod picture_tests;
mod planks;
mod shared;
mod tiles;
mod traffic;

use std::str::FromStr;

#[cfg(feature = "scan")]
use crate::puzzle::Appearance;
use crate::puzzle::{Format, Kind};
use crate::source::BadValue;

/// Lists the kinds by their modules, each of which has a `KIND` and its `FORMATS`.
macro_rules! list_kinds {
    ($($module:ident),+) => {
        static KINDS: &[&Kind] = &[$(&$module::KIND),+];
        /// The formats in which other programs write each kind's levels. They are no part of a
        /// [`Kind`], so that the linker leaves them out of a program that reads only links.
        static FORMATS: &[&[Format]] = &[$($module::FORMATS),+];
    };
}

// This is the order in which they are listed to users. The first is the usual one.
list_kinds!(traffic, blocks, tiles, planks, edges);

impl Kind {
    /// Every kind, in the order in which they are listed to users.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().copied()
    }

    /// The kinds that can be read from a picture.
    #[cfg(feature = "scan")]
    pub fn scannable() -> impl Iterator<Item = &'static Self> {
        appearances().map(|(kind, _)| kind)
    }

    /// The kind to generate when the user names none.
    pub fn usual() -> &'static Self {
        KINDS[0]
    }
}

impl FromStr for &'static Kind {
    type Err = BadValue;

    /// Takes a kind's name or one of its aliases, in upper or lower case.
    fn from_str(name: &str) -> Result<Self, BadValue> {
        for (known, kind) in by_name() {
            if known.eq_ignore_ascii_case(name) {
                return Ok(kind);
            }
        }
        let names: Vec<_> = Kind::all().map(Kind::name).collect();
        Err(BadValue(format!("the kinds are {}", names.join(", "))))
    }
}

/// Every kind under each of its aliases, and then under its own name.
pub(crate) fn by_name() -> Vec<(&'static str, &'static Kind)> {
    let mut named = Vec::new();
    for kind in all() {
        named.extend(kind.aliases.iter().map(|alias| (*alias, kind)));
        named.push((kind.name, kind));
    }
    named
}

/// Short for [`Kind::all`].
pub(crate) fn all() -> impl Iterator<Item = &'static Kind> {
    Kind::all()
}

/// Every format, with the kind whose levels it holds.
pub(crate) fn formats() -> impl Iterator<Item = (&'static Kind, &'static Format)> {
    all().zip(FORMATS).flat_map(|(kind, own)| own.iter().map(move |format| (kind, format)))
}

/// The kinds that can be read from a picture, each with its appearance.
#[cfg(feature = "scan")]
pub(crate) fn appearances() -> impl Iterator<Item = (&'static Kind, &'static Appearance)> {
    [
        (&traffic::KIND, &traffic::APPEARANCE),
        (&blocks::KIND, &blocks::APPEARANCE),
        (&tiles::KIND, &tiles::APPEARANCE),
    ]
    .into_iter()
}
