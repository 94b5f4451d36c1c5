//! The places that levels come from.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Entries, Entry, ReadOptions, failed, packs, read_lines};
use crate::source::{InputError, Lines};

/// The files of a folder that are taken for level files.
const EXTENSIONS: [&str; 5] = ["txt", "csv", "tsv", "yaml", "yml"];

/// A place to read levels from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A level file, or a folder of them.
    Path(PathBuf),
    /// Standard input.
    Stdin,
    /// The text of a level file.
    Text(String),
    /// One board on one line, with `/` between its rows.
    Board(String),
    /// A built-in pack, by its name without the `@`.
    Pack(String),
}

impl Input {
    /// The names of the built-in packs.
    pub fn packs() -> impl Iterator<Item = &'static str> {
        packs::PACKS.into_iter().map(|(name, _)| name)
    }

    /// The levels in their order, read as they are asked for. A bad level does not end the list.
    pub fn levels(&self, options: &ReadOptions) -> impl Iterator<Item = Entry> + use<> {
        self.listed(options).map(super::Listed::check)
    }

    /// The same, with what can wait left unchecked.
    pub(crate) fn listed(
        &self,
        options: &ReadOptions,
    ) -> impl Iterator<Item = super::Listed> + use<> {
        let entries: Entries = match self {
            Self::Path(path) => match files_at(path) {
                Ok(files) => {
                    let options = options.clone();
                    Box::new(files.into_iter().flat_map(move |file| read_file(&file, &options)))
                }
                Err(error) => failed(error),
            },
            Self::Stdin => read_lines(Lines::new("<stdin>", io::stdin()), options),
            Self::Text(text) => {
                read_lines(Lines::new("<text>", io::Cursor::new(text.clone())), options)
            }
            Self::Board(board) => read_board(board, options),
            Self::Pack(name) => packs::read(name, options),
        };
        entries
    }

    /// The files that this input reads, which no output may replace.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Path(path) => files_at(path).unwrap_or_default(),
            // Where the system names it, standard input may turn out to be a file.
            Self::Stdin => {
                Vec::from_iter(fs::canonicalize("/dev/stdin").ok().filter(|path| path.is_file()))
            }
            Self::Text(_) | Self::Board(_) | Self::Pack(_) => Vec::new(),
        }
    }
}

/// The path itself, or a folder's level files with `level2` before `level10`.
fn files_at(path: &Path) -> Result<Vec<PathBuf>, InputError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listed =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.map_err(|error| InputError::unreadable(path, &error))?;
    files.retain(|file| {
        let hidden = file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        let known = |extension: &&str| {
            file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        !hidden && !file.is_dir() && EXTENSIONS.iter().any(known)
    });
    files
        .sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
    if files.is_empty() {
        let cause = format!("this folder holds no level file (.{})", EXTENSIONS.join(", ."));
        return Err(InputError::whole(&path.to_string_lossy(), cause));
    }
    Ok(files)
}

fn read_file(path: &Path, options: &ReadOptions) -> Entries {
    match File::open(path) {
        Ok(file) => read_lines(Lines::new(&path.to_string_lossy(), file), options),
        Err(error) => failed(InputError::unreadable(path, &error)),
    }
}

fn read_board(board: &str, options: &ReadOptions) -> Entries {
    read_lines(Lines::new("--board", io::Cursor::new(board.to_owned())), options)
}
