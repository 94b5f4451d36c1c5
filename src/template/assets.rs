//! The fonts and images that a template names.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::scene::{Artwork, Face, Typefaces};
use crate::source::{Node, Problem, Problems};

/// Each is a file or an installed family, or empty for the built-in font.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FontNames {
    text: String,
    bold: String,
    moves: String,
}

/// Each is a file, or empty for none.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ImageNames {
    logo: String,
    cover: String,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Assets {
    pub typefaces: Typefaces,
    pub logo: Option<Artwork>,
    pub cover: Option<Artwork>,
    /// All that was read.
    pub files: Vec<PathBuf>,
}

struct Loader<'a> {
    /// Where the template lies, and so where its paths start.
    folder: &'a Path,
    documents: &'a [Node],
    files: Vec<PathBuf>,
    problems: Problems,
}

impl Assets {
    pub(super) fn load(
        fonts: &FontNames,
        images: &ImageNames,
        folder: &Path,
        documents: &[Node],
    ) -> Result<Self, Problems> {
        let mut loader =
            Loader { folder, documents, files: Vec::new(), problems: Problems::default() };
        let text =
            loader.take(["fonts", "text"], &fonts.text, |loader, name| loader.font(name, false));
        let bold =
            loader.take(["fonts", "bold"], &fonts.bold, |loader, name| loader.font(name, true));
        // Headings in another typeface than the text would look like a mistake.
        let bold = bold.or_else(|| text.as_ref().and_then(|_| loader.font(&fonts.text, true).ok()));
        let moves =
            loader.take(["fonts", "moves"], &fonts.moves, |loader, name| loader.font(name, true));
        let logo = loader.take(["images", "logo"], &images.logo, Loader::image);
        let cover = loader.take(["images", "cover"], &images.cover, Loader::image);
        loader.problems.or(Self {
            typefaces: Typefaces { text, bold, moves },
            logo,
            cover,
            files: loader.files,
        })
    }
}

impl Loader<'_> {
    /// Loads what a key names, if anything, and places a failure at that key.
    fn take<T>(
        &mut self,
        [heading, key]: [&str; 2],
        name: &str,
        load: impl FnOnce(&mut Self, &str) -> Result<T, String>,
    ) -> Option<T> {
        let loaded = (!name.is_empty()).then(|| load(self, name))?;
        let node =
            self.documents.iter().rev().find_map(|document| document.child(heading)?.child(key));
        let span = node.map_or(0..0, |node| node.span.clone());
        self.problems.keep(loaded.map_err(|cause| Problem::new(&span, cause)))
    }

    fn read(&mut self, name: &str) -> Result<Vec<u8>, String> {
        let path = self.folder.join(name);
        // A device could be read for ever.
        if !path.is_file() {
            return Err(format!("there is no file {}", path.display()));
        }
        let bytes =
            fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()));
        self.files.push(path);
        bytes
    }

    fn font(&mut self, name: &str, is_bold: bool) -> Result<Face, String> {
        if !self.folder.join(name).is_file() {
            let refusal = || {
                format!(
                    "there is no file {}, and no installed font `{name}`",
                    self.folder.join(name).display()
                )
            };
            return Face::installed(name, is_bold).ok_or_else(refusal);
        }
        Face::of_file(self.read(name)?)
            .ok_or_else(|| format!("{name} is not a TrueType or OpenType font with outlines"))
    }

    fn image(&mut self, name: &str) -> Result<Artwork, String> {
        Artwork::decode(&self.read(name)?)
            .map_err(|error| format!("{name} cannot be read as a PNG or JPEG image: {error}"))
    }
}
