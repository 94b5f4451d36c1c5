//! Loads a template's *assets*, which are the fonts and images that it names.
//!
//! This module may not touch the disk, so the bytes come from an [`AssetSource`].

use serde::Deserialize;

use super::asset_source::AssetSource;
use super::layers::Layers;
use crate::scene::{Artwork, Face, Family, Font, FontChoice, Typefaces};
use crate::source::{Node, Problem, Problems};

/// A template's section `fonts`. Each value names a file, or a built-in or an installed
/// family. An empty one stands for the default font.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FontNames {
    text: String,
    bold: String,
    italic: String,
    moves: String,
    headings: String,
}

/// A template's section `images`. Each value names a file, or is empty for no image.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ImageNames {
    logo: String,
    cover: String,
}

/// The loaded fonts and images.
#[derive(Debug, Clone, Default)]
pub(crate) struct Assets {
    pub typefaces: Typefaces,
    pub logo: Option<Artwork>,
    pub cover: Option<Artwork>,
}

impl Assets {
    /// Loads all that a template names. `documents` is the template's YAML, in which errors are
    /// placed.
    pub(super) fn load(
        fonts: &FontNames,
        images: &ImageNames,
        source: &mut dyn AssetSource,
        documents: &[Node],
    ) -> Result<Self, Problems> {
        let mut loader = Loader { source, documents, problems: Problems::default() };
        let typefaces = loader.typefaces(fonts);
        let logo = loader.image("logo", &images.logo);
        let cover = loader.image("cover", &images.cover);
        loader.problems.or(Self { typefaces, logo, cover })
    }

    /// Lays the assets of an upper template over these. Each comes from the upper template if that
    /// names it, even as empty.
    ///
    /// A `text` font brings its own bold and italic faces along, but those do not replace one that
    /// the lower template has named.
    pub(super) fn with_layer(
        mut self,
        layers: &Layers,
        upper: Self,
        upper_layers: &Layers,
    ) -> Self {
        let upper_names = |section: &str, key: &str| upper_layers.named(&[section, key]).is_some();
        let follows_upper_text =
            |key: &str| upper_names("fonts", "text") && layers.named(&["fonts", key]).is_none();

        if upper_names("fonts", "text") {
            self.typefaces.text = upper.typefaces.text;
        }
        if upper_names("fonts", "bold") || follows_upper_text("bold") {
            self.typefaces.bold = upper.typefaces.bold;
        }
        if upper_names("fonts", "italic") || follows_upper_text("italic") {
            self.typefaces.italic = upper.typefaces.italic;
        }
        if upper_names("fonts", "moves") {
            self.typefaces.moves = upper.typefaces.moves;
        }
        if upper_names("fonts", "headings") {
            self.typefaces.headings = upper.typefaces.headings;
        }
        if upper_names("images", "logo") {
            self.logo = upper.logo;
        }
        if upper_names("images", "cover") {
            self.cover = upper.cover;
        }
        self
    }
}

/// Loads one asset after another, and collects the problems, so that one run reports them all.
struct Loader<'a> {
    source: &'a mut dyn AssetSource,
    documents: &'a [Node],
    problems: Problems,
}

impl Loader<'_> {
    fn typefaces(&mut self, names: &FontNames) -> Typefaces {
        let text = self.font("text", &names.text, Font::Sans);
        let mut bold = self.font("bold", &names.bold, Font::Bold);
        let mut italic = self.font("italic", &names.italic, Font::Italic);
        let moves = self.font("moves", &names.moves, Font::Bold);
        let headings = self.font("headings", &names.headings, Font::Bold);

        // Headings in another typeface than the text would look like a mistake. So the text's own
        // file serves as bold too, but as italic only a true italic of a family will do.
        if text.is_some() && bold.is_none() {
            bold = self.find_face(&names.text, Font::Bold).ok();
        }
        if text.is_some() && italic.is_none() {
            italic = self.find_family(&names.text, Font::Italic);
        }
        Typefaces { text, bold, italic, moves, headings }
    }

    /// Loads the font that is named under a key of `fonts`, if any is.
    fn font(&mut self, key: &str, name: &str, font: Font) -> Option<FontChoice> {
        if name.is_empty() {
            return None;
        }
        let face = self.find_face(name, font);
        self.record("fonts", key, face)
    }

    /// Loads the image that is named under a key of `images`, if any is.
    fn image(&mut self, key: &str, name: &str) -> Option<Artwork> {
        if name.is_empty() {
            return None;
        }
        let image = self.source.require(name).and_then(|bytes| Artwork::named(name, &bytes));
        self.record("images", key, image)
    }

    /// Reads the font file of this name, or else looks for a family of this name.
    fn find_face(&mut self, name: &str, font: Font) -> Result<FontChoice, String> {
        match self.source.require(name) {
            Ok(bytes) => Face::of_file(bytes)
                .map(FontChoice::Face)
                .ok_or_else(|| format!("{name} is not a TrueType or OpenType font with outlines")),
            Err(cause) => {
                let family = self.find_family(name, font);
                family.ok_or_else(|| format!("{cause}, and no installed font `{name}`"))
            }
        }
    }

    /// Looks among the built-in families first, so that pages are the same on every machine.
    fn find_family(&self, name: &str, font: Font) -> Option<FontChoice> {
        match Family::named(name) {
            Some(family) => Some(FontChoice::BuiltIn(family)),
            None => self.source.family(name, font).map(FontChoice::Face),
        }
    }

    /// Returns what was loaded for a key, or else records the failure at that key's value. Of
    /// several documents that have the key, the last one counts.
    fn record<T>(&mut self, section: &str, key: &str, loaded: Result<T, String>) -> Option<T> {
        let mut last_first = self.documents.iter().rev();
        let node = last_first.find_map(|document| document.child(section)?.child(key));
        let span = node.map_or(0..0, |node| node.span.clone());
        self.problems.record(loaded.map_err(|cause| Problem::new(&span, cause)))
    }
}
