//! Reading levels, fonts and prose from files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::read::{Entries, ReadOptions, failed, read_file};
use crate::source::{InputError, Lines, read_whole};

/// The files of a folder that are taken for level files.
const EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "yaml", "yml", "xlsx", "ods"];

/// The path itself, or a folder's level files with `level2` before `level10`.
pub(super) fn files_at(path: &Path) -> Result<Vec<PathBuf>, InputError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listed =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.map_err(|error| unreadable(path, &error))?;
    files.retain(|file| {
        // Excel keeps a lock file beside an open workbook.
        let is_hidden = |name: &str| name.starts_with('.') || name.starts_with("~$");
        let hidden = file.file_name().is_some_and(|name| is_hidden(&name.to_string_lossy()));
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

/// The other files in the folder of a path that have this extension, such as `levels.yaml`.
pub(crate) fn others_like(path: &Path, extension: &str) -> Vec<PathBuf> {
    let folder = path.parent().unwrap_or(path);
    let ending = format!(".{extension}");
    let listed = files_at(&folder.join(".")).unwrap_or_default();
    let names = listed.iter().filter_map(|file| file.file_name());
    let others = names.filter(|name| name.to_string_lossy().ends_with(&ending));
    others.filter(|name| Some(*name) != path.file_name()).map(|name| folder.join(name)).collect()
}

fn levels_in_file(path: &Path, options: &ReadOptions) -> Entries {
    match open(path) {
        Ok(file) => read_file(&path.to_string_lossy(), file, options),
        Err(error) => failed(error),
    }
}

/// The text of a file, in UTF-8, or in UTF-16 with a byte-order mark.
#[doc(hidden)]
pub fn read_text(path: impl AsRef<Path>) -> Result<String, InputError> {
    let path = path.as_ref();
    read_whole(Lines::unicode(&path.to_string_lossy(), open(path)?))
}

pub(crate) fn open(path: &Path) -> Result<File, InputError> {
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

pub(super) fn unreadable(path: &Path, error: &io::Error) -> InputError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    InputError::whole(&path.to_string_lossy(), cause)
}
