//! A font set lists all the faces that text may be set in: the template's, the built-in
//! families, the user's fallbacks and those of the system. `fallback.rs` chooses among them.

use std::sync::Arc;

use super::face::Face;
use super::family::Family;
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
    pub text: Option<FontChoice>,
    pub bold: Option<FontChoice>,
    pub italic: Option<FontChoice>,
    pub moves: Option<FontChoice>,
    pub headings: Option<FontChoice>,
}

/// What a template names for a font.
#[derive(Debug, Clone)]
pub(crate) enum FontChoice {
    /// A face from the user's file or from the system.
    Face(Face),
    /// A built-in family, whose faces are loaded only when text is set in them.
    BuiltIn(Family),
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
    load_face: fn(Family, Font) -> Face,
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
    /// What the template names for a font, if anything.
    pub(super) fn choice(&self, font: Font) -> Option<&FontChoice> {
        match font {
            Font::Sans | Font::Prose => self.text.as_ref(),
            Font::Italic | Font::ProseItalic => self.italic.as_ref(),
            Font::Mono | Font::MonoLight => self.moves.as_ref(),
            Font::Heading => self.headings.as_ref().or(self.bold.as_ref()),
            Font::Bold
            | Font::BoldItalic
            | Font::ProseBold
            | Font::ProseBoldItalic
            | Font::Badge
            | Font::TargetBadge => self.bold.as_ref(),
        }
    }
}

impl BuiltIn {
    pub const ALL: Self = Self {
        load_face: Family::face,
        hyphenate: |word, language| hypher::hyphenate(word, language).collect(),
    };

    pub(super) fn face(self, family: Family, font: Font) -> Face {
        (self.load_face)(family, font)
    }
}
