//! A [`Storage`] holds the files that a job reads and writes. [`Memory`] is the one without a disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::file_source::FileSource;
use super::input::Input;
use super::level_folder::{is_hidden, level_files_among};
use super::names::normalised;
use super::output::{Output, Sink};
use super::write_error::WriteError;
use crate::source::InputError;

/// A disk, or files in memory.
pub(crate) trait Storage: FileSource + Send + Sync {
    /// A sink for the outputs of one job. It never replaces the `spared` files, and with `force`
    /// it replaces any other.
    fn sink(&self, spared: Vec<PathBuf>, force: bool) -> Box<dyn Sink>;

    /// Replaces one file at once and in one step, unless it is among the `spared` ones.
    fn replace(&self, path: &Path, bytes: &[u8], spared: &[PathBuf]) -> Result<(), WriteError>;

    /// Forgets the files that it holds in memory. A disk keeps its files.
    fn clear(&self) {}
}

/// A caller's function that gives the bytes of a file by its path.
pub(crate) type FileReader = dyn Fn(&Path) -> Option<Vec<u8>> + Send + Sync;

/// Files in memory.
#[derive(Default)]
pub(crate) struct Memory {
    by_path: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    /// What is asked for any file that is not among those.
    reader: Option<Box<FileReader>>,
}

impl Memory {
    pub fn reading(reader: Box<FileReader>) -> Self {
        Self { reader: Some(reader), ..Self::default() }
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.by_path.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The paths of the files that lie in a folder at any depth, each from that folder on.
    fn paths_within(&self, folder: &Path) -> Vec<PathBuf> {
        let folder = normalised(folder);
        let files = self.files();
        let within = files.keys().filter_map(|path| path.strip_prefix(&folder).ok());
        within.filter(|rest| rest.file_name().is_some()).map(Path::to_owned).collect()
    }
}

impl FileSource for Memory {
    fn read(&self, path: &Path) -> Option<Result<Vec<u8>, String>> {
        let held = self.files().get(&normalised(path)).cloned();
        held.or_else(|| self.reader.as_ref()?(path)).map(Ok)
    }

    fn levels(&self, path: &Path) -> Option<Input> {
        let name = path.to_string_lossy().into_owned();
        if let Some(bytes) = self.read(path) {
            return Some(Input::Bytes { name, bytes: bytes.ok()? });
        }
        let own = self.paths_within(path).into_iter().filter(|rest| rest.iter().count() == 1);
        let files = level_files_among(own.map(|rest| path.join(rest)).collect(), path).ok()?;
        let files = files.iter().filter_map(|file| self.levels(file)).collect();
        Some(Input::Folder { name, files })
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.paths_within(path).is_empty()
    }

    fn files_under(&self, folder: &Path, skipped: &[&Path]) -> Result<Vec<PathBuf>, InputError> {
        let is_skipped = |file: &Path| {
            skipped.iter().any(|other| normalised(file).starts_with(normalised(other)))
        };
        let mut files = self.paths_within(folder);
        files.retain(|rest| !rest.ancestors().any(is_hidden));
        Ok(files.iter().map(|rest| folder.join(rest)).filter(|file| !is_skipped(file)).collect())
    }

    fn others_like(&self, path: &Path, extension: &str) -> Vec<Input> {
        let path = normalised(path);
        let ending = format!(".{extension}");
        let is_like = |other: &&PathBuf| {
            **other != path
                && other.parent() == path.parent()
                && other.to_string_lossy().ends_with(&ending)
        };
        // The paths are copied first, since `levels` takes the lock again.
        let others: Vec<_> = self.files().keys().filter(is_like).cloned().collect();
        others.iter().filter_map(|other| self.levels(other)).collect()
    }
}

impl Storage for Memory {
    fn sink(&self, _spared: Vec<PathBuf>, _force: bool) -> Box<dyn Sink> {
        Box::new(Vec::<Output>::new())
    }

    fn replace(&self, path: &Path, bytes: &[u8], _spared: &[PathBuf]) -> Result<(), WriteError> {
        self.files().insert(normalised(path), bytes.to_vec());
        Ok(())
    }

    fn clear(&self) {
        self.files().clear();
    }
}
