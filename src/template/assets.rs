//! The fonts and images that a template names.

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
}

/// Where a template's fonts and images come from.
pub(crate) trait AssetSource {
    /// The bytes or why they cannot be read, or none if there is no such file.
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>>;

    /// What an error calls the file.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The face of an installed family that is nearest to regular, or to bold.
    fn family(&self, _name: &str, _is_bold: bool) -> Option<Face> {
        None
    }
}

impl<F: FnMut(&str) -> Option<Vec<u8>>> AssetSource for F {
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        self(name).map(Ok)
    }
}

struct Loader<'a> {
    source: &'a mut dyn AssetSource,
    documents: &'a [Node],
    problems: Problems,
}

impl Assets {
    pub(super) fn load(
        fonts: &FontNames,
        images: &ImageNames,
        source: &mut dyn AssetSource,
        documents: &[Node],
    ) -> Result<Self, Problems> {
        let mut loader = Loader { source, documents, problems: Problems::default() };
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
        loader.problems.or(Self { typefaces: Typefaces { text, bold, moves }, logo, cover })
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
        self.problems.record(loaded.map_err(|cause| Problem::new(&span, cause)))
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let bytes = self.source.file(name).transpose();
        bytes.map_err(|error| format!("cannot read {}: {error}", self.source.place(name)))
    }

    fn missing(&self, name: &str) -> String {
        format!("there is no file {}", self.source.place(name))
    }

    fn font(&mut self, name: &str, is_bold: bool) -> Result<Face, String> {
        let Some(bytes) = self.read(name)? else {
            let refusal = || format!("{}, and no installed font `{name}`", self.missing(name));
            return self.source.family(name, is_bold).ok_or_else(refusal);
        };
        Face::of_file(bytes)
            .ok_or_else(|| format!("{name} is not a TrueType or OpenType font with outlines"))
    }

    fn image(&mut self, name: &str) -> Result<Artwork, String> {
        Artwork::decode(&self.read(name)?.ok_or_else(|| self.missing(name))?)
            .map_err(|error| format!("{name} cannot be read as a PNG or JPEG image: {error}"))
    }
}
