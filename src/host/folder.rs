//! Templates and texts whose fonts and images are files, or are installed.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::files::{open, read_bytes};
use super::fonts;
use crate::layout::CoverPicture;
use crate::prose::{BadBook, Prose};
use crate::read::ReadOptions;
use crate::scene::{Face, Font};
use crate::source::InputError;
use crate::template::{AssetSource, BadTemplate, Template};

/// Where a file lies, and so where the paths in it start.
pub(crate) struct Folder<'a> {
    path: &'a Path,
    read: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn of(file: &'a Path) -> Self {
        Self { path: file.parent().unwrap_or(file), read: Vec::new() }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The files that were read from it, and last the one that named them.
    pub fn into_files(mut self, file: &Path) -> Vec<PathBuf> {
        self.read.push(file.to_owned());
        self.read
    }
}

impl AssetSource for Folder<'_> {
    fn place(&self, name: &str) -> String {
        self.path_of(name).display().to_string()
    }

    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        // A device could be read for ever.
        let path = Some(self.path_of(name)).filter(|path| path.is_file())?;
        let bytes = fs::read(&path).map_err(|error| error.to_string());
        self.read.push(path);
        Some(bytes)
    }

    fn family(&self, name: &str, font: Font) -> Option<Face> {
        fonts::family(name, font)
    }
}

impl Template {
    /// Reads a user's template. The paths of its fonts and images start in its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadTemplate> {
        let (path, mut folder) = (path.as_ref(), Folder::of(path.as_ref()));
        let mut template = Self::read(&path.to_string_lossy(), open(path)?, &mut folder)?;
        template.files = folder.into_files(path);
        Ok(template)
    }

    /// Reads a template from YAML text. Its paths start in the working folder.
    pub fn parse(yaml: &str) -> Result<Self, BadTemplate> {
        let mut folder = Folder::of(Path::new(""));
        let mut template = Self::read("<template>", Cursor::new(yaml.to_owned()), &mut folder)?;
        template.files = folder.read;
        Ok(template)
    }
}

impl Prose {
    /// Reads a text. The paths of its pictures start in its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadBook> {
        Self::load_with(path, &ReadOptions::default())
    }

    /// The same under the [`encoding`](ReadOptions::encoding) and the [`guess`](ReadOptions::guess)
    /// of these options.
    pub fn load_with(path: impl AsRef<Path>, reading: &ReadOptions) -> Result<Self, BadBook> {
        let (path, mut folder) = (path.as_ref(), Folder::of(path.as_ref()));
        let prose = Self::read(&path.to_string_lossy(), open(path)?, &mut folder, reading)?;
        Ok(Self { files: folder.into_files(path), ..prose })
    }
}

impl CoverPicture {
    /// Reads a PNG or a JPEG file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, InputError> {
        Self::from_bytes(&path.as_ref().to_string_lossy(), &read_bytes(path.as_ref())?)
    }
}
