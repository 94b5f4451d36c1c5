//! A font set lists all the faces that text may be set in: the template's, the built-in DejaVu
//! faces, the user's fallbacks and those of the system. `fallback.rs` chooses among them.

use std::sync::{Arc, OnceLock};

use super::face::Face;
use super::font::Font;

/// All the fonts of a designer, which its documents share.
#[derive(Clone)]
pub(crate) struct FontSet {
    /// The template's own faces.
    pub own: Typefaces,
    /// The built-in faces and hyphenation patterns. If this is `None`, there must be a fallback,
    /// and the first one stands in for every built-in face.
    pub built_in: Option<BuiltIn>,
    /// The faces that the user has added for characters that the others lack.
    pub fallbacks: Vec<Face>,
    /// The installed fonts, which are searched last.
    pub system: Option<Arc<dyn FontSource>>,
}

/// The faces that a template puts in place of the built-in ones.
#[derive(Debug, Clone, Default)]
pub(crate) struct Typefaces {
    pub text: Option<Face>,
    pub bold: Option<Face>,
    pub italic: Option<Face>,
    pub moves: Option<Face>,
}

/// A store of fonts that can be searched for a character.
pub(crate) trait FontSource: Send + Sync {
    /// A face that has the character, preferably one that is made for the language (a BCP 47 tag).
    fn face_with(&self, character: char, language: &str) -> Option<Face>;
}

/// A function that splits a word into syllables by the hyphenation patterns of a language.
pub(crate) type Hyphenator = for<'a> fn(&'a str, hypher::Lang) -> Vec<&'a str>;

/// The built-in faces and hyphenation patterns, which take megabytes. Code reaches them only
/// through these pointers, so the linker leaves them out of a program that never names
/// [`BuiltIn::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct BuiltIn {
    load_face: fn(Font) -> Face,
    hyphenate: Hyphenator,
}

impl FontSet {
    pub(super) fn hyphenator(&self) -> Option<Hyphenator> {
        self.built_in.map(|built_in| built_in.hyphenate)
    }
}

impl Default for FontSet {
    fn default() -> Self {
        Self {
            own: Typefaces::default(),
            built_in: Some(BuiltIn::ALL),
            fallbacks: Vec::new(),
            system: None,
        }
    }
}

impl Typefaces {
    /// The template's face for a font, if it has one.
    pub(super) fn face(&self, font: Font) -> Option<&Face> {
        match font {
            Font::Sans => self.text.as_ref(),
            Font::Bold | Font::BoldItalic => self.bold.as_ref(),
            Font::Mono | Font::MonoLight => self.moves.as_ref(),
            Font::Italic => self.italic.as_ref(),
        }
    }
}

impl BuiltIn {
    pub const ALL: Self = Self {
        load_face: dejavu_face,
        hyphenate: |word, language| hypher::hyphenate(word, language).collect(),
    };

    pub(super) fn face(self, font: Font) -> Face {
        (self.load_face)(font)
    }
}

/// The built-in face for a font. Each is parsed once, and then shared by all documents.
fn dejavu_face(font: Font) -> Face {
    /// One cell for each variant of [`Font`].
    static FACES: [OnceLock<Face>; 6] = [const { OnceLock::new() }; 6];

    let bytes = match font {
        Font::Sans => dejavu::sans_condensed::regular(),
        Font::Bold => dejavu::sans_condensed::bold(),
        Font::Mono => dejavu::sans_mono::bold(),
        Font::MonoLight => dejavu::sans_mono::regular(),
        Font::Italic => dejavu::sans_condensed::oblique(),
        Font::BoldItalic => dejavu::sans_condensed::bold_oblique(),
    };
    let load = || Face::new(Arc::new(bytes), 0).expect("a built-in font");
    FACES[font as usize].get_or_init(load).clone()
}
