//! Writes a set of files so that all of them appear, each of them whole, or none does.
//!
//! `staging.rs` does the renaming. This file adds what a user's paths need: it spares the files
//! that were read, keeps the permissions of a file that it replaces, and writes to devices and
//! pipes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::environment::cores;
use super::names::path_for_page;
use super::parallel::map_in_order;
use super::staging::{CommitError, Staging};
use super::write_error::WriteError;
use super::{streams, temporary_paths};
use crate::export::FileType;
use crate::scene::Document;

/// The most pages that are encoded at once. Each takes up to 20 MB.
const MOST_ENCODERS: usize = 3;

/// Files that appear together, or not at all.
///
/// Each is first written to a hidden folder beside its path. Dropping the set without
/// [`commit`](Self::commit) removes them, and the folders made for them.
#[derive(Debug, Default)]
pub struct FileSet {
    /// The files that must be neither replaced nor removed.
    inputs: Vec<PathBuf>,
    /// The inputs by a hash of what the system knows them by. It is made when it is first needed,
    /// and spares a comparison of each output with each input.
    inputs_by_identity: OnceLock<HashMap<u64, Vec<PathBuf>>>,
    staging: Staging,
    added: Vec<AddedFile>,
    /// The files to remove when the others appear.
    stale: Vec<PathBuf>,
}

#[derive(Debug)]
struct AddedFile {
    /// The path as the caller gave it.
    path: PathBuf,
    /// Whether the file waits for the commit. A device or a pipe is written to at once.
    is_staged: bool,
}

impl FileSet {
    /// An empty set that refuses to replace any of these files.
    pub fn sparing(inputs: Vec<PathBuf>) -> Self {
        Self { inputs, ..Self::default() }
    }

    /// Adds a document. Where each page makes a file, several become `name-01`, `name-02`, ….
    pub fn add_document(
        &mut self,
        path: &Path,
        document: &Document,
        file_type: FileType,
    ) -> Result<(), WriteError> {
        let count = file_type.file_count(document);
        let has_failed = AtomicBool::new(false);
        let encode = |index: usize| {
            if has_failed.load(Relaxed) {
                return None;
            }
            Some((index, file_type.encode_file(document, index)))
        };
        let abandon = || has_failed.store(true, Relaxed);

        let threads = cores().min(MOST_ENCODERS);
        map_in_order(
            0..count,
            threads,
            encode,
            |encoded| match encoded {
                Some((index, bytes)) => self.add(&path_for_page(path, index, count), &bytes?),
                None => Ok(()),
            },
            abandon,
        )
    }

    /// Adds one file, and makes its folder if need be.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let failed = |source| WriteError::Io { path: path.to_owned(), source };
        self.staging.make_folders(path).map_err(failed)?;

        let existing = fs::metadata(path).ok().filter(fs::Metadata::is_file);
        if existing.is_some() && self.is_input(path) {
            return Err(WriteError::OverInput(path.to_owned()));
        }

        let stream = streams::open(path).map_err(failed)?;
        let is_staged = stream.is_none();
        if let Some(mut stream) = stream {
            stream.write_all(bytes).map_err(failed)?;
            stream.flush().map_err(failed)?;
        } else {
            self.stage(path, bytes, existing.map(|file| file.permissions()))?;
        }
        self.added.push(AddedFile { path: path.to_owned(), is_staged });
        Ok(())
    }

    /// Writes the staged file for a path. `permissions` are those of the file that it will replace.
    fn stage(
        &mut self,
        path: &Path,
        bytes: &[u8],
        permissions: Option<fs::Permissions>,
    ) -> Result<(), WriteError> {
        let failed = |source| WriteError::Io { path: path.to_owned(), source };

        // On Unix, a rename would replace a read-only file without complaint.
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            let refusal = io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only");
            return Err(failed(refusal));
        }

        let Some(file) = self.staging.create(path).map_err(failed)? else {
            return Err(WriteError::Twice(path.to_owned()));
        };
        if let Err(error) = write_and_sync(file, bytes, permissions) {
            self.staging.discard_last();
            return Err(failed(error));
        }
        Ok(())
    }

    /// Whether a path is one of the files that this set spares.
    pub fn is_input(&self, path: &Path) -> bool {
        let by_identity = self.inputs_by_identity.get_or_init(|| {
            let mut by_identity: HashMap<_, Vec<_>> = HashMap::new();
            for input in &self.inputs {
                if let Some(identity) = identity_of(input) {
                    by_identity.entry(identity).or_default().push(input.clone());
                }
            }
            by_identity
        });
        let candidates = identity_of(path).and_then(|identity| by_identity.get(&identity));
        let is_same = |input: &PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
        candidates.is_some_and(|inputs| inputs.iter().any(is_same))
    }

    /// The paths that have been added so far.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.added.iter().map(|file| file.path.as_path())
    }

    /// Marks a file of an earlier run, which is removed when the new files appear.
    pub fn remove(&mut self, path: &Path) -> Result<(), WriteError> {
        if self.is_input(path) {
            return Err(WriteError::OverInput(path.to_owned()));
        }
        self.stale.push(path.to_owned());
        Ok(())
    }

    /// Puts every file in its place, and returns their paths. If the system refuses one, the files
    /// that were there before are all put back.
    pub fn commit(self) -> Result<Vec<PathBuf>, WriteError> {
        if let Err(CommitError { index, source }) = self.staging.commit(&self.stale) {
            let staged = self.added.iter().filter(|file| file.is_staged).map(|file| &file.path);
            let path = staged.chain(&self.stale).nth(index).cloned().unwrap_or_default();
            return Err(WriteError::Io { path, source });
        }
        Ok(self.added.into_iter().map(|file| file.path).collect())
    }

    /// Removes what all sets of this process have written but not committed, and calls `then`
    /// before any can write more. It is for a program that ends on Ctrl-C.
    pub fn abandon_all(then: impl FnOnce()) {
        temporary_paths::remove_all(then);
    }
}

impl Document {
    /// Writes the document whole or not at all, as the type that the extension names, and returns
    /// the paths. Several pages of SVG or PNG become `name-01`, `name-02`, ….
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>, WriteError> {
        let path = path.as_ref();
        let file_type =
            FileType::of(path).ok_or_else(|| WriteError::UnknownType(path.to_owned()))?;
        let mut files = FileSet::default();
        files.add_document(path, self, file_type)?;
        files.commit()
    }
}

/// A hash that is the same for all paths of one plain file, through any links.
fn identity_of(path: &Path) -> Option<u64> {
    // Opening a named pipe would wait for its other end.
    let handle = path.is_file().then(|| same_file::Handle::from_path(path))?.ok()?;
    Some(foldhash::fast::FixedState::default().hash_one(handle))
}

fn write_and_sync(
    mut file: File,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<()> {
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }

    // Some file systems report a full disk only now.
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Whether an error only means that the file system lacks the call, as network shares on macOS lack
/// a full sync.
fn is_unsupported(error: &io::Error) -> bool {
    // Rust has no `ErrorKind` for these two codes of macOS.
    const ENOTTY: i32 = 25;
    const ENOTSUP: i32 = 45;

    let is_apple_code =
        cfg!(target_vendor = "apple") && matches!(error.raw_os_error(), Some(ENOTTY | ENOTSUP));
    is_apple_code
        || matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_synced_is_written_all_the_same() {
        use super::*;

        let (mut reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_data().is_err());
        write_and_sync(pipe, b"page", None).unwrap();
        assert_eq!(io::read_to_string(&mut reader).unwrap(), "page");
        assert!(!is_unsupported(&io::ErrorKind::StorageFull.into()));
    }
}
