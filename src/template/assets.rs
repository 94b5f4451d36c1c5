//! The fonts and images that a template names.

use serde::Deserialize;

use super::layers::Layers;
use crate::scene::{Artwork, Face, Font, Typefaces};
use crate::source::{Node, Problem, Problems};

/// Each is a file or an installed family, or empty for the built-in font.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FontNames {
    text: String,
    bold: String,
    italic: String,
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

/// Where the files that a template, a text or a book names come from.
pub(crate) trait AssetSource {
    /// The bytes or why they cannot be read, or none if there is no such file.
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>>;

    /// The bytes, or why there are none.
    fn require(&mut self, name: &str) -> Result<Vec<u8>, String> {
        let bytes =
            self.file(name).ok_or_else(|| format!("there is no file {}", self.place(name)))?;
        bytes.map_err(|error| format!("cannot read {}: {error}", self.place(name)))
    }

    /// What an error calls the file.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The face of an installed family that is nearest to a weight and slant.
    fn family(&self, _name: &str, _font: Font) -> Option<Face> {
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
        let mut font = |key, name, font| {
            loader.take(["fonts", key], name, |loader, name| loader.font(name, font))
        };
        let (text, bold) =
            (font("text", &fonts.text, Font::Sans), font("bold", &fonts.bold, Font::Bold));
        let italic = font("italic", &fonts.italic, Font::Italic);
        let moves = font("moves", &fonts.moves, Font::Bold);
        // Headings in another typeface than the text would look like a mistake.
        let bold =
            bold.or_else(|| text.as_ref().and_then(|_| loader.font(&fonts.text, Font::Bold).ok()));
        let italic = italic.or_else(|| {
            text.as_ref().and_then(|_| loader.source.family(&fonts.text, Font::Italic))
        });
        let logo = loader.take(["images", "logo"], &images.logo, Loader::image);
        let cover = loader.take(["images", "cover"], &images.cover, Loader::image);
        loader.problems.or(Self { typefaces: Typefaces { text, bold, italic, moves }, logo, cover })
    }

    /// Each from the upper template if that names it. A face that only follows `text` does not
    /// replace one that was named.
    pub(super) fn under(self, upper: Self, layers: [&Layers; 2]) -> Self {
        let is_upper = |heading: &str, key: &str| {
            let [lower, upper] = layers.map(|layers| layers.named(&[heading, key]).is_some());
            let follows_text = matches!(key, "bold" | "italic") && !lower;
            upper || (follows_text && layers[1].named(&["fonts", "text"]).is_some())
        };
        let face = |key, lower, upper| if is_upper("fonts", key) { upper } else { lower };
        let image = |key, lower, upper| if is_upper("images", key) { upper } else { lower };
        let (faces, upper_faces) = (self.typefaces, upper.typefaces);
        let typefaces = Typefaces {
            text: face("text", faces.text, upper_faces.text),
            bold: face("bold", faces.bold, upper_faces.bold),
            italic: face("italic", faces.italic, upper_faces.italic),
            moves: face("moves", faces.moves, upper_faces.moves),
        };
        Self {
            typefaces,
            logo: image("logo", self.logo, upper.logo),
            cover: image("cover", self.cover, upper.cover),
        }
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

    fn font(&mut self, name: &str, font: Font) -> Result<Face, String> {
        match self.source.require(name) {
            Ok(bytes) => Face::of_file(bytes)
                .ok_or_else(|| format!("{name} is not a TrueType or OpenType font with outlines")),
            Err(cause) => self
                .source
                .family(name, font)
                .ok_or_else(|| format!("{cause}, and no installed font `{name}`")),
        }
    }

    fn image(&mut self, name: &str) -> Result<Artwork, String> {
        Artwork::named(name, &self.source.require(name)?)
    }
}
