//! Says which files of a folder hold levels, and in which order, on a disk as in memory.

use std::path::{Path, PathBuf};

use super::names::has_extension;
use crate::source::InputError;

/// The extensions by which the files in a folder are taken for level files.
const EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "yaml", "yml", "xlsx", "ods"];

/// The level files among the plain files of a folder. They come in natural order, with `level2`
/// before `level10`. It fails if there is none.
pub(super) fn level_files_among(
    mut files: Vec<PathBuf>,
    folder: &Path,
) -> Result<Vec<PathBuf>, InputError> {
    files.retain(|file| !is_hidden(file) && has_extension(file, &EXTENSIONS));
    if files.is_empty() {
        let cause = format!("this folder holds no level file (.{})", EXTENSIONS.join(", ."));
        return Err(InputError::whole(&folder.to_string_lossy(), cause));
    }

    files.sort_by(|a, b| {
        let natural_order = natord::compare(&a.to_string_lossy(), &b.to_string_lossy());
        natural_order.then(a.cmp(b))
    });
    Ok(files)
}

/// Whether a file's name starts with a dot, or with the `~$` of the lock file that Excel keeps
/// beside an open workbook.
pub(super) fn is_hidden(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$")
}
