//! The computer's own files as a [`Storage`], and the calls of the library that load from a path.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::disk_sink::DiskSink;
use super::file_set::FileSet;
use super::file_source::{FileSource, Folder};
use super::files::{files_at, files_under, open};
use super::fonts;
use super::input::Input;
use super::output::Sink;
use super::storage::Storage;
use super::write_error::WriteError;
use crate::scene::{Face, Font};
use crate::source::InputError;
use crate::template::{BadTemplate, Template};

/// The file system, with relative paths starting in the working folder.
pub(crate) struct Disk;

impl FileSource for Disk {
    fn read(&self, path: &Path) -> Option<Result<Vec<u8>, String>> {
        // A device is no plain file, and could be read for ever.
        path.is_file().then(|| fs::read(path).map_err(|error| error.to_string()))
    }

    fn links_out_of(&self, folder: &Path, path: &Path) -> bool {
        // The dot makes a folder of the empty path.
        match (folder.join(".").canonicalize(), path.canonicalize()) {
            (Ok(folder), Ok(path)) => !path.starts_with(folder),
            _ => false,
        }
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>, InputError> {
        if path == Path::new("-") {
            Ok(Box::new(std::io::stdin()))
        } else {
            Ok(Box::new(open(path)?))
        }
    }

    fn levels(&self, path: &Path) -> Option<Input> {
        path.exists().then(|| Input::Path(path.to_owned()))
    }

    fn absent_levels(&self, path: &Path) -> Option<Input> {
        Some(if path == Path::new("-") { Input::Stdin } else { Input::Path(path.to_owned()) })
    }

    fn others_like(&self, path: &Path, extension: &str) -> Vec<Input> {
        let folder = path.parent().unwrap_or(path);
        let ending = format!(".{extension}");
        // The dot makes a folder of the empty path, which is the parent of a bare file name.
        let level_files = files_at(&folder.join(".")).unwrap_or_default();

        let mut others = Vec::new();
        for file in &level_files {
            if let Some(name) = file.file_name()
                && name.to_string_lossy().ends_with(&ending)
                && Some(name) != path.file_name()
            {
                others.push(Input::Path(folder.join(name)));
            }
        }
        others
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect()
    }

    fn files_under(&self, folder: &Path, skipped: &[&Path]) -> Result<Vec<PathBuf>, InputError> {
        files_under(folder, skipped)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn family(&self, name: &str, font: Font) -> Option<Face> {
        fonts::family(name, font)
    }
}

impl Storage for Disk {
    fn sink(&self, spared: Vec<PathBuf>, force: bool) -> Box<dyn Sink> {
        Box::new(DiskSink::new(spared, force))
    }

    fn replace(&self, path: &Path, bytes: &[u8], spared: &[PathBuf]) -> Result<(), WriteError> {
        let mut files = FileSet::sparing(spared.to_vec());
        files.add(path, bytes)?;
        files.commit()?;
        Ok(())
    }
}

impl Template {
    /// Reads a user's template. The paths of its fonts and images start in its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadTemplate> {
        let path = path.as_ref();
        Self::read(&path.to_string_lossy(), open(path)?, &mut Folder::of(&Disk, path))
    }

    /// Reads a template from YAML text. Its paths start in the working folder.
    pub fn parse(yaml: &str) -> Result<Self, BadTemplate> {
        let mut folder = Folder::new(&Disk, Path::new(""));
        Self::read("<template>", Cursor::new(yaml.to_owned()), &mut folder)
    }
}
