//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::environment::cores;
use super::names::path_for_page;
use super::parallel::map_in_order;
use super::streams;
use super::unfinished::{self, Staging};
use crate::export::{ExportError, FileType};
use crate::scene::Document;

/// The pages that are encoded at once. Each takes up to 20 MB.
const MOST_ENCODERS: usize = 3;

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The system refused.
    #[error("cannot write {}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The path is one of the files that were read.
    #[error("will not write {}, since it is one of the inputs", .0.display())]
    OverInput(PathBuf),
    /// Two files of one set have the same path, or paths that the file system does not tell apart.
    #[error("two levels would both be written to {}; give them different ids", .0.display())]
    Twice(PathBuf),
    /// The path's extension is not that of a [`FileType`].
    #[error("the name {} tells no file type that can be written", .0.display())]
    UnknownType(PathBuf),
    /// The pages could not be encoded.
    #[error(transparent)]
    Export(#[from] ExportError),
}

/// Files that appear together, or not at all.
///
/// Each is first written to a hidden folder beside its place. Dropping the set without
/// [`commit`](Self::commit) removes them, and the folders made for them.
#[derive(Debug, Default)]
pub struct FileSet {
    inputs: Vec<PathBuf>,
    staging: Staging,
    /// Each with whether it is staged. A device has been written to already.
    paths: Vec<(PathBuf, bool)>,
    /// The files to remove when the others appear.
    stale: Vec<PathBuf>,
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
        let encode = |index| {
            (!has_failed.load(Relaxed)).then(|| (index, file_type.encode_file(document, index)))
        };
        let add = |encoded: Option<(usize, Result<Vec<u8>, ExportError>)>| {
            encoded.map_or(Ok(()), |(index, bytes)| {
                self.add(&path_for_page(path, index, count), &bytes?)
            })
        };
        map_in_order(0..count, cores().min(MOST_ENCODERS), encode, add, || {
            has_failed.store(true, Relaxed)
        })
    }

    /// Adds one file, and makes its folder if need be.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let failed = |source| WriteError::Io { path: path.to_owned(), source };
        self.staging.make_folders(path).map_err(failed)?;
        let existing = fs::metadata(path).ok().filter(fs::Metadata::is_file);
        if existing.is_some() && self.is_input(path) {
            return Err(WriteError::OverInput(path.to_owned()));
        }
        let stream = streams::open(path).transpose().map_err(failed)?;
        let (is_staged, permissions) = (stream.is_none(), existing.map(|file| file.permissions()));
        let written = match stream {
            Some(mut stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            None if permissions.as_ref().is_some_and(fs::Permissions::readonly) => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
            }
            None => {
                let file = self.staging.create(path).map_err(failed)?;
                let file = file.ok_or_else(|| WriteError::Twice(path.to_owned()))?;
                fill(file, bytes, permissions).inspect_err(|_| self.staging.withdraw_last())
            }
        };
        written.map(|()| self.paths.push((path.to_owned(), is_staged))).map_err(failed)
    }

    /// Whether a path is one of the files that this set spares.
    pub fn is_input(&self, path: &Path) -> bool {
        self.inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false))
    }

    /// The paths that have been added so far.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(|(path, _)| path.as_path())
    }

    /// Has a file of an earlier run go when the new ones come.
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
        self.staging.commit(&self.stale).map_err(|(nth, source)| {
            let staged = self.paths.iter().filter(|(_, is_staged)| *is_staged);
            let path = staged.map(|(path, _)| path).chain(&self.stale).nth(nth);
            WriteError::Io { path: path.cloned().unwrap_or_default(), source }
        })?;
        Ok(self.paths.into_iter().map(|(path, _)| path).collect())
    }

    /// Removes what all sets of this process have written but not committed, and calls `then`
    /// before any can write more. It is for a program that ends on Ctrl-C.
    pub fn abandon_all(then: impl FnOnce()) {
        unfinished::remove_all(then);
    }
}

impl Document {
    /// Writes it whole or not at all, as the type that the extension names, and returns the paths.
    /// Several pages of SVG or PNG become `name-01`, `name-02`, ….
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>, WriteError> {
        let (path, mut files) = (path.as_ref(), FileSet::default());
        files.add_document(
            path,
            self,
            FileType::of(path).ok_or_else(|| WriteError::UnknownType(path.to_owned()))?,
        )?;
        files.commit()
    }
}

fn fill(mut file: File, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    // Some file systems report a full disk only now.
    file.sync_data().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether a file system only lacks the call, as network shares on macOS lack a full sync.
fn is_unsupported(error: &io::Error) -> bool {
    /// `ENOTTY` and `ENOTSUP` of macOS, for which Rust has no kind of error.
    const ON_MACOS: [i32; 2] = [25, 45];
    let is_of_macos = error.raw_os_error().is_some_and(|code| ON_MACOS.contains(&code));
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || (cfg!(target_vendor = "apple") && is_of_macos)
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
        fill(pipe, b"page", None).unwrap();
        assert_eq!(io::read_to_string(&mut reader).unwrap(), "page");
        assert!(!is_unsupported(&io::ErrorKind::StorageFull.into()));
    }
}
