//! The file beside a book file in which its generated levels are kept.

use std::path::{Path, PathBuf};

use crate::host::{FileSource, Input, relative_path};
use crate::job::context::Context;
use crate::job::error::JobError;
use crate::project::BookProject;

/// What takes the place of the book file's extension.
const EXTENSION: &str = "levels.yaml";

/// Where a book's generated levels are kept: `book.levels.yaml` beside `book.yaml`.
pub(crate) fn kept_path(book: &Path) -> PathBuf {
    book.with_extension(EXTENSION)
}

/// Tells a project of its kept levels, of those of the other books in its folder, and of those of
/// the rest of its series.
pub(crate) fn find_kept_levels(project: &mut BookProject, book: &Path, files: &dyn FileSource) {
    let path = kept_path(book);
    project.kept = files.levels(&path);
    project.kept_beside = files.others_like(&path, EXTENSION);

    // An earlier volume may have editions with puzzles of their own.
    for earlier in project.earlier.iter().flat_map(Input::files) {
        if book_of(&earlier).is_some() {
            project.kept_in_series.extend(files.others_like(&earlier, EXTENSION));
        }
    }
    // Only a book that has been built can have a later volume.
    if project.kept.is_some() || !project.kept_beside.is_empty() {
        project.kept_in_series.extend(kept_of_later_volumes(book, files));
    }
}

/// The book file that goes with a file of kept levels, if the path is that of such a file.
fn book_of(kept: &Path) -> Option<PathBuf> {
    Some(format!("{}.yaml", kept.to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?).into())
}

/// The kept levels of the books in neighbouring folders whose files name kept levels in this book's
/// folder, as the key `earlier` does.
fn kept_of_later_volumes(book: &Path, files: &dyn FileSource) -> Vec<Input> {
    let own_folder = book.parent().unwrap_or(book);
    let mut kept = Vec::new();
    for folder in files.folders_in(&own_folder.join("..")) {
        let way = format!("{}/", relative_path(&folder, own_folder));
        let names_own = |line: &str| line.contains(&way) && line.contains(EXTENSION);
        let is_later = |levels: &Input| {
            let text = book_of(levels.name().as_ref()).and_then(|book| files.read(&book)?.ok());
            text.is_some_and(|text| String::from_utf8_lossy(&text).lines().any(names_own))
        };
        // The book's own folder is among them, and its way does not lead up.
        if way.starts_with("../") {
            // No file has the name `*`, so all the kept levels of that folder count as others.
            let books = files.others_like(&folder.join("*"), EXTENSION);
            kept.extend(books.into_iter().filter(is_later));
        }
    }
    kept
}

/// Adds to the end of a book's file of kept levels.
pub(super) struct KeptLevels {
    /// The file's path. It is none for a job that is not from a file, whose levels are not kept.
    path: Option<PathBuf>,
    /// Whether the user has been told of the file.
    is_announced: bool,
}

impl KeptLevels {
    pub fn new(context: &Context) -> Self {
        let path = context.origin.file.as_ref().map(|file| kept_path(&file.path));
        Self { path, is_announced: false }
    }

    /// Adds some text that holds `count` levels.
    pub fn add(&mut self, text: &str, count: usize, context: &mut Context) -> Result<(), JobError> {
        let Some(path) = &self.path else { return Ok(()) };
        let appended = append(path, text, context);
        let path = path.display();
        if count == 0 {
            // Nothing new would be lost, so a reprint from a folder that is read-only goes on.
            if appended.is_err() {
                context.warn(format!(
                    "{path} cannot be written, so it does not record which chapter has which levels"
                ));
            }
            return Ok(());
        }

        appended?;
        if !self.is_announced {
            context.note(format!("Wrote {path}; keep it, so that a reprint has the same puzzles"));
            self.is_announced = true;
        }
        Ok(())
    }
}

/// Adds `text` to the end of the file at `path`.
///
/// The file is read anew, since its author may have saved it while levels were generated. It is
/// then replaced in one step, so that an interrupted run leaves it whole.
fn append(path: &Path, text: &str, context: &Context) -> Result<(), JobError> {
    let storage = &context.world.storage;
    let mut whole = match storage.levels(path) {
        None => String::new(),
        Some(input) => {
            let exact = storage.read(path).and_then(|bytes| String::from_utf8(bytes.ok()?).ok());
            // An editor may have saved it as UTF-16.
            exact.map_or_else(|| input.text(), Ok)?
        }
    };
    if !whole.is_empty() && !whole.ends_with('\n') {
        whole.push('\n');
    }
    Ok(storage.replace(path, (whole + text).as_bytes(), context.spared())?)
}
