//! Opens files, and finds the level files of a folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::level_folder::{is_hidden, level_files_among};
use crate::read::{Entries, ReadOptions, failed, read_file};
use crate::source::InputError;

/// The level files that a path stands for. A folder stands for those in it, and any other path for
/// itself. They come in natural order, with `level2` before `level10`.
pub(super) fn files_at(path: &Path) -> Result<Vec<PathBuf>, InputError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }

    let mut files = paths_in(path).map_err(|error| unreadable(path, &error))?;
    files.retain(|file| !file.is_dir());
    level_files_among(files, path)
}

/// The plain files in a folder and in the folders within it, also through links. It leaves out those
/// that are hidden, and the `skipped` folders.
pub(super) fn files_under(folder: &Path, skipped: &[&Path]) -> Result<Vec<PathBuf>, InputError> {
    let is_skipped = |entry: &DirEntry| {
        let is_same = |other: &&Path| same_file::is_same_file(entry.path(), other).unwrap_or(false);
        is_hidden(entry.path()) || (entry.file_type().is_dir() && skipped.iter().any(is_same))
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();

    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_skipped(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            // An editor's lock is a hidden link that leads nowhere.
            Err(error) if error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                return Err(unreadable(&path, &error.into()));
            }
        }
    }
    Ok(files)
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    Ok(paths)
}

fn levels_in_file(path: &Path, options: &ReadOptions) -> Entries {
    match open(path) {
        Ok(file) => read_file(&path.to_string_lossy(), file, options),
        Err(error) => failed(error),
    }
}

pub(super) fn open(path: &Path) -> Result<File, InputError> {
    File::open(path).map_err(|error| unreadable(path, &error))
}

/// The levels of a file, or of a folder's files.
pub(super) fn levels_at(path: &Path, options: &ReadOptions) -> Entries {
    let options = options.clone();
    match files_at(path) {
        Ok(files) => {
            Box::new(files.into_iter().flat_map(move |file| levels_in_file(&file, &options)))
        }
        Err(error) => failed(error),
    }
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, InputError> {
    fs::read(path).map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, error: &io::Error) -> InputError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    InputError::whole(&path.to_string_lossy(), cause)
}
