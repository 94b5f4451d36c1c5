//! The places that levels come from.

use std::io;

use crate::read::{Entry, Listed, ReadOptions, packs, read_file};
use crate::source::{InputError, Lines};

#[cfg(feature = "system")]
use std::path::PathBuf;

#[cfg(feature = "system")]
use super::files::{files_at, levels_at, open};

/// A place to read levels from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A level file, or a folder of them.
    #[cfg(feature = "system")]
    Path(PathBuf),
    /// Standard input.
    #[cfg(feature = "system")]
    Stdin,
    /// The text of a level file.
    Text(String),
    /// One board on one line, with `/` between its rows.
    Board(String),
    /// A built-in pack, by its name without the `@`.
    Pack(String),
    /// The bytes of a level file, in any encoding that one may have.
    Bytes {
        /// What errors call it.
        name: String,
        /// Its content.
        bytes: Vec<u8>,
    },
}

impl Input {
    /// The names of the built-in packs.
    pub fn packs() -> impl Iterator<Item = &'static str> {
        packs::PACKS.into_iter().map(|(name, _)| name)
    }

    /// A file or a folder, if there is one.
    #[cfg(feature = "system")]
    pub(crate) fn existing(path: PathBuf) -> Option<Self> {
        path.exists().then_some(Self::Path(path))
    }

    /// As a command line has it, or else as errors do.
    pub(crate) fn name(&self) -> String {
        match self {
            #[cfg(feature = "system")]
            Self::Path(path) => path.display().to_string(),
            #[cfg(feature = "system")]
            Self::Stdin => "-".into(),
            Self::Text(_) => "<text>".into(),
            Self::Board(_) => "<board>".into(),
            Self::Bytes { name, .. } => name.clone(),
            Self::Pack(name) => format!("@{name}"),
        }
    }

    /// The levels in their order, read as they are asked for. A bad level does not end the list.
    pub fn levels(&self, options: &ReadOptions) -> impl Iterator<Item = Entry> + use<> {
        self.listed(options).map(Listed::check)
    }

    /// The same, with what can wait left unchecked.
    pub(crate) fn listed(&self, options: &ReadOptions) -> impl Iterator<Item = Listed> + use<> {
        match self {
            #[cfg(feature = "system")]
            Self::Path(path) => levels_at(path, options),
            #[cfg(feature = "system")]
            Self::Stdin => read_file("<stdin>", io::stdin(), options),
            Self::Text(text) | Self::Board(text) => {
                read_file(&self.name(), io::Cursor::new(text.clone()), &options.without_encoding())
            }
            Self::Bytes { name, bytes } => read_file(name, io::Cursor::new(bytes.clone()), options),
            Self::Pack(name) => packs::read(name, options),
        }
    }

    /// The text of a file in Unicode, with its comments. A folder or a pack has none.
    pub(crate) fn text(&self) -> Result<String, InputError> {
        let name = &self.name();
        let lines = match self {
            #[cfg(feature = "system")]
            Self::Path(path) if path.is_file() => Lines::unicode(name, open(path)?),
            Self::Text(text) => return Ok(text.clone()),
            Self::Bytes { bytes, .. } => Lines::unicode(name, io::Cursor::new(bytes.clone())),
            _ => return Ok(String::new()),
        };
        lines.map(|line| Ok(line? + "\n")).collect()
    }

    /// The files that this input reads, which no output may replace.
    #[cfg(feature = "system")]
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Path(path) => files_at(path).unwrap_or_default(),
            // Where the system names it, standard input may turn out to be a file.
            Self::Stdin => Vec::from_iter(
                std::fs::canonicalize("/dev/stdin").ok().filter(|path| path.is_file()),
            ),
            Self::Text(_) | Self::Board(_) | Self::Bytes { .. } | Self::Pack(_) => Vec::new(),
        }
    }
}
