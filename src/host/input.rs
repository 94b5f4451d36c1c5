//! An [`Input`] is a place that levels come from, such as a file, a built-in pack or a link.

use std::io;
use std::path::{Path, PathBuf};

use super::names::path_for_level;
use crate::read::{Entries, Entry, Listed, ReadOptions, from_link, packs, read_file, read_link};
use crate::source::{InputError, Lines};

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
    /// A [link](crate::to_link) of the browser app, or the whole address that holds it.
    Link(String),
    /// The bytes of a level file, in any encoding that one may have.
    Bytes {
        /// What errors call it.
        name: String,
        /// Its content.
        bytes: Vec<u8>,
    },
    /// Several inputs in a row, as a folder in memory has them.
    Folder {
        /// What errors call it.
        name: String,
        /// Its level files.
        files: Vec<Input>,
    },
}

impl Input {
    /// The names of the built-in packs.
    pub fn packs() -> impl Iterator<Item = &'static str> {
        packs::PACKS.into_iter().map(|(name, _)| name)
    }

    /// The input's name on a command line. One that has no such name gets the one that errors use.
    pub(crate) fn name(&self) -> String {
        match self {
            #[cfg(feature = "system")]
            Self::Path(path) => path.display().to_string(),
            #[cfg(feature = "system")]
            Self::Stdin => "-".into(),
            Self::Text(_) => "<text>".into(),
            Self::Board(_) => "<board>".into(),
            Self::Bytes { name, .. } | Self::Folder { name, .. } => name.clone(),
            Self::Pack(name) => format!("@{name}"),
            Self::Link(link) => link.clone(),
        }
    }

    /// What a file that is made from these levels is called, without an extension.
    pub(crate) fn stem(&self) -> PathBuf {
        self.own_stem().unwrap_or_else(|| "levels".into())
    }

    /// The stem that the input's own name suggests, if it has a name.
    fn own_stem(&self) -> Option<PathBuf> {
        match self {
            // The real path has a name even where the user has typed `.` or `..`.
            #[cfg(feature = "system")]
            Self::Path(path) if path.is_dir() => {
                Some(path.canonicalize().ok()?.file_name()?.into())
            }
            #[cfg(feature = "system")]
            Self::Path(path) => Some(path.file_stem()?.into()),
            Self::Bytes { name, .. } => Some(Path::new(name).file_stem()?.into()),
            Self::Folder { name, .. } => Some(Path::new(name).file_name()?.into()),
            Self::Pack(name) => Some(name.into()),
            Self::Link(link) => {
                let level = from_link(link).ok()?;
                path_for_level(Path::new("level{id}"), &level.id)
            }
            _ => None,
        }
    }

    /// The levels in their order, read as they are asked for. A bad level does not end the list.
    pub fn levels(&self, options: &ReadOptions) -> impl Iterator<Item = Entry> + use<> {
        self.listed(options).map(Listed::check)
    }

    /// The levels in their order, with the checks that can wait left for later.
    pub(crate) fn listed(&self, options: &ReadOptions) -> Entries {
        match self {
            #[cfg(feature = "system")]
            Self::Path(path) => levels_at(path, options),
            #[cfg(feature = "system")]
            Self::Stdin => read_file("<stdin>", io::stdin(), options),
            Self::Text(text) | Self::Board(text) => {
                read_file(&self.name(), io::Cursor::new(text.clone()), &options.without_encoding())
            }
            Self::Bytes { name, bytes } => read_file(name, io::Cursor::new(bytes.clone()), options),
            Self::Folder { files, .. } => {
                let options = options.clone();
                Box::new(files.clone().into_iter().flat_map(move |file| file.listed(&options)))
            }
            Self::Pack(name) => packs::read(name, options),
            Self::Link(link) => read_link(link, options),
        }
    }

    /// The text of a file in Unicode, with its comments. It is empty for an input that is neither
    /// a file nor the content of one, such as a folder or a pack.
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
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        match self {
            #[cfg(feature = "system")]
            Self::Path(path) => files_at(path).unwrap_or_default(),
            // Where the system names it, standard input may turn out to be a file.
            #[cfg(feature = "system")]
            Self::Stdin => match std::fs::canonicalize("/dev/stdin") {
                Ok(path) if path.is_file() => vec![path],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}
