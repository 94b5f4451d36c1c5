//! A [`FileSource`] gives the files that a job or a template names. They may come from a disk, from
//! memory, or from a caller's function.

use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::input::Input;
use crate::scene::{Face, Font};
use crate::source::InputError;
use crate::template::AssetSource;

/// Files to read. Only [`read`](Self::read) is needed, and a disk improves on the other methods.
pub(crate) trait FileSource {
    /// Reads a plain file. Returns `None` if there is no such file, and the cause as an error if it
    /// cannot be read.
    fn read(&self, path: &Path) -> Option<Result<Vec<u8>, String>>;

    /// Opens a path that the user has typed on a command line, which may be a pipe too.
    fn open(&self, path: &Path) -> Result<Box<dyn Read>, InputError> {
        let refusal = |cause: &str| InputError::whole(&path.to_string_lossy(), cause);
        match self.read(path) {
            Some(Ok(bytes)) => Ok(Box::new(Cursor::new(bytes))),
            Some(Err(cause)) => Err(refusal(&cause)),
            None => Err(refusal("there is no such file")),
        }
    }

    /// The level file or the folder of level files at a path, if there is one.
    fn levels(&self, path: &Path) -> Option<Input> {
        let bytes = self.read(path)?.ok()?;
        Some(Input::Bytes { name: path.to_string_lossy().into_owned(), bytes })
    }

    /// What a path on a command line stands for when nothing is there. On a disk, `-` is standard
    /// input, and any other path is an input that fails when its turn comes.
    fn absent_levels(&self, _path: &Path) -> Option<Input> {
        None
    }

    /// The other files in the folder of `path` whose names end in `.extension`.
    fn others_like(&self, _path: &Path, _extension: &str) -> Vec<Input> {
        Vec::new()
    }

    /// The folders within a folder.
    fn folders_in(&self, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// All files in a folder and in the folders within it, in the order of their names. It leaves
    /// out those that are hidden, and those in the `skipped` folders.
    fn files_under(&self, _folder: &Path, _skipped: &[&Path]) -> Result<Vec<PathBuf>, InputError> {
        Ok(Vec::new())
    }

    /// Whether there is a plain file at this path.
    fn is_file(&self, path: &Path) -> bool {
        self.read(path).is_some()
    }

    /// Whether there is a folder at this path.
    fn is_folder(&self, _path: &Path) -> bool {
        false
    }

    /// Whether a path within a folder leads out of it through a symbolic link.
    fn links_out_of(&self, _folder: &Path, _path: &Path) -> bool {
        false
    }

    /// The face of an installed font family that is nearest to a weight and slant.
    fn family(&self, _name: &str, _font: Font) -> Option<Face> {
        None
    }
}

/// A caller's function that gives the bytes of a file by its name.
impl<F: FnMut(&str) -> Option<Vec<u8>>> FileSource for RefCell<F> {
    fn read(&self, path: &Path) -> Option<Result<Vec<u8>, String>> {
        self.borrow_mut()(&path.to_string_lossy()).map(Ok)
    }
}

/// The folder of a template or a text, in which the paths that it names start.
pub(crate) struct Folder<'a> {
    files: &'a dyn FileSource,
    path: &'a Path,
    /// The files that have been read from it so far.
    pub read: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn new(files: &'a dyn FileSource, path: &'a Path) -> Self {
        Self { files, path, read: Vec::new() }
    }

    /// The folder that holds a file.
    pub fn of(files: &'a dyn FileSource, file: &'a Path) -> Self {
        Self::new(files, file.parent().unwrap_or(file))
    }
}

impl AssetSource for Folder<'_> {
    fn place(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        let path = self.path.join(name);
        let bytes = self.files.read(&path)?;
        self.read.push(path);
        Some(bytes)
    }

    fn links_out_of(&self, folder: &str, name: &str) -> bool {
        self.files.links_out_of(&self.path.join(folder), &self.path.join(name))
    }

    fn family(&self, name: &str, font: Font) -> Option<Face> {
        self.files.family(name, font)
    }
}
