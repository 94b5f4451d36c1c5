//! Writing files whole or not at all.

use std::collections::HashSet;
use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::names::path_for_page;
use super::unfinished;
use crate::export::{ExportError, FileType};
use crate::scene::Document;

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
    /// Two files of one set have the same path.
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
/// Each is first written beside its place under a temporary name. Dropping the set without
/// [`commit`](Self::commit) removes them, and the folders made for them.
#[derive(Debug, Default)]
pub struct FileSet {
    inputs: Vec<PathBuf>,
    staged: Vec<Staged>,
    taken: HashSet<PathBuf>,
    /// Outermost first.
    new_folders: Vec<PathBuf>,
}

#[derive(Debug)]
struct Staged {
    path: PathBuf,
    /// The temporary file and the real path behind any link. A device has neither.
    swap: Option<(TempPath, PathBuf)>,
}

impl FileSet {
    /// An empty set that refuses to replace any of these files.
    pub fn sparing(inputs: Vec<PathBuf>) -> Self {
        Self { inputs, staged: Vec::new(), taken: HashSet::new(), new_folders: Vec::new() }
    }

    /// Adds a document. Where each page makes a file, several become `name-01`, `name-02`, ….
    pub fn add_document(
        &mut self,
        path: &Path,
        document: &Document,
        file_type: FileType,
    ) -> Result<(), WriteError> {
        let count = file_type.file_count(document);
        for (index, bytes) in file_type.encode(document).enumerate() {
            self.add(&path_for_page(path, index, count), &bytes?)?;
        }
        Ok(())
    }

    /// Adds one file, and makes its folder if need be.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let existing = fs::metadata(path).ok();
        let is_input = |input: &PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
        if existing.as_ref().is_some_and(Metadata::is_file) && self.inputs.iter().any(is_input) {
            return Err(WriteError::OverInput(path.to_owned()));
        }
        if !self.taken.insert(path.to_owned()) {
            return Err(WriteError::Twice(path.to_owned()));
        }
        let swap = match existing {
            // A device or a pipe must be written to, not replaced. A folder fails here.
            Some(special) if !special.is_file() => OpenOptions::new()
                .write(true)
                .open(path)
                .and_then(|mut file| file.write_all(bytes))
                .map(|()| None),
            _ => self.stage(path, existing, bytes).map(Some),
        };
        let swap = swap.map_err(|source| WriteError::Io { path: path.to_owned(), source })?;
        self.staged.push(Staged { path: path.to_owned(), swap });
        Ok(())
    }

    fn stage(
        &mut self,
        path: &Path,
        existing: Option<Metadata>,
        bytes: &[u8],
    ) -> io::Result<(TempPath, PathBuf)> {
        let permissions = existing.map(|existing| existing.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let real = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = real.parent().unwrap_or(&real);
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        let mut unfinished = unfinished::lock();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder)?;
            self.new_folders.push(folder.to_owned());
            unfinished.insert(folder.to_owned());
        }
        // Opened by hand, since a usual temporary file is private and names itself in errors.
        let open = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let (mut file, temporary) =
            tempfile::Builder::new().prefix(".stepbook-").make_in(folder, open)?.into_parts();
        unfinished.insert(temporary.to_path_buf());
        drop(unfinished);
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        // Some file systems report a full disk only now.
        file.sync_data()?;
        Ok((temporary, real))
    }

    /// Puts every file in its place, and returns their paths.
    pub fn commit(mut self) -> Result<Vec<PathBuf>, WriteError> {
        let put_in_place =
            |Staged { path, swap }| match swap.map(|(temporary, real)| temporary.persist(real)) {
                Some(Err(failure)) => Err(WriteError::Io { path, source: failure.error }),
                Some(Ok(())) | None => Ok(path),
            };
        let _together = self.forget();
        self.staged.drain(..).map(put_in_place).collect()
    }

    /// Takes this set's files off the list of unfinished ones, and keeps that list locked.
    fn forget(&self) -> impl Drop + use<> {
        let mut unfinished = unfinished::lock();
        let temporary =
            self.staged.iter().filter_map(|staged| staged.swap.as_ref()).map(|(path, _)| &**path);
        for path in temporary.chain(self.new_folders.iter().map(PathBuf::as_path)) {
            unfinished.remove(path);
        }
        unfinished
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

impl Drop for FileSet {
    fn drop(&mut self) {
        let _together = self.forget();
        self.staged.clear();
        for folder in self.new_folders.iter().rev() {
            // This fails, as it should, for a folder that now holds a file.
            let _ = fs::remove_dir(folder);
        }
    }
}
