//! Templates whose fonts and images are files, or are installed.

use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::files::unreadable;
use super::fonts;
use crate::scene::Face;
use crate::template::{AssetSource, BadTemplate, Template};

/// Where a template lies, and so where its paths start.
struct Folder<'a> {
    path: &'a Path,
    read: Vec<PathBuf>,
}

impl AssetSource for Folder<'_> {
    fn place(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        // A device could be read for ever.
        let path = Some(self.path.join(name)).filter(|path| path.is_file())?;
        let bytes = fs::read(&path).map_err(|error| error.to_string());
        self.read.push(path);
        Some(bytes)
    }

    fn family(&self, name: &str, is_bold: bool) -> Option<Face> {
        fonts::family(name, is_bold)
    }
}

impl Template {
    /// Reads a user's template. The paths of its fonts and images start in its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadTemplate> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        let mut template =
            Self::in_folder(&path.to_string_lossy(), file, path.parent().unwrap_or(path))?;
        template.files.push(path.to_owned());
        Ok(template)
    }

    /// Reads a template from YAML text. Its paths start in the working folder.
    pub fn parse(yaml: &str) -> Result<Self, BadTemplate> {
        Self::in_folder("<template>", Cursor::new(yaml.to_owned()), Path::new(""))
    }

    fn in_folder(name: &str, bytes: impl Read + 'static, path: &Path) -> Result<Self, BadTemplate> {
        let mut folder = Folder { path, read: Vec::new() };
        let mut template = Self::read(name, bytes, &mut folder)?;
        template.files = folder.read;
        Ok(template)
    }
}
