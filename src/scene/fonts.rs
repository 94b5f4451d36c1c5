//! Font fallback: the built-in faces, then the user's, then the system's.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::face::Face;
use super::font::Font;

/// The faces that a template puts in place of the built-in ones.
#[derive(Debug, Clone, Default)]
pub(crate) struct Typefaces {
    pub text: Option<Face>,
    pub bold: Option<Face>,
    pub italic: Option<Face>,
    pub moves: Option<Face>,
}

/// Fonts to search for a character that no other has.
pub(crate) trait FontSource: Send + Sync {
    fn face_with(&self, character: char, language: &str) -> Option<Face>;
}

/// The syllables of a word, by the patterns of a language.
pub(crate) type Hyphenator = for<'a> fn(&'a str, hypher::Lang) -> Vec<&'a str>;

/// The megabytes that setting text takes. Code reaches them only through these pointers, so the
/// linker leaves them out of a program that never names [`BuiltIn::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct BuiltIn {
    face: fn(Font) -> Face,
    hyphenate: Hyphenator,
}

/// All the fonts of a designer. Documents share it.
#[derive(Clone)]
pub(crate) struct FontSet {
    pub own: Typefaces,
    /// Without them, the first of the fallbacks stands in.
    pub built_in: Option<BuiltIn>,
    pub fallbacks: Vec<Face>,
    pub system: Option<Arc<dyn FontSource>>,
}

impl BuiltIn {
    pub const ALL: Self = Self {
        face: dejavu_face,
        hyphenate: |word, language| hypher::hyphenate(word, language).collect(),
    };
}

impl FontSet {
    pub fn for_labels(&self) -> Face {
        Fonts::new(self.clone(), "").face_for(Font::Bold, 'x')
    }

    pub(super) fn hyphenator(&self) -> Option<Hyphenator> {
        self.built_in.map(|built_in| built_in.hyphenate)
    }
}

impl Default for FontSet {
    fn default() -> Self {
        let (own, fallbacks) = Default::default();
        Self { own, built_in: Some(BuiltIn::ALL), fallbacks, system: None }
    }
}

fn dejavu_face(font: Font) -> Face {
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

/// Font fallback for one document.
pub(super) struct Fonts {
    own: Typefaces,
    built_in: Option<BuiltIn>,
    /// The user's faces, and then those of the system that have been of use.
    others: RefCell<Vec<Face>>,
    system: Option<Arc<dyn FontSource>>,
    /// As a BCP 47 tag.
    pub language: String,
    variants: RefCell<HashMap<(Face, u32, bool), Face>>,
    chosen: RefCell<HashMap<(Font, char), Face>>,
    missing: RefCell<BTreeSet<char>>,
}

impl Fonts {
    pub fn new(FontSet { own, built_in, fallbacks, system }: FontSet, language: &str) -> Self {
        Self {
            language: language.to_owned(),
            variants: RefCell::default(),
            own,
            built_in,
            others: fallbacks.into(),
            system,
            chosen: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    /// The template's face, if it has one.
    fn own(&self, font: Font) -> Option<&Face> {
        match font {
            Font::Sans => self.own.text.as_ref(),
            Font::Bold | Font::BoldItalic => self.own.bold.as_ref(),
            Font::Mono | Font::MonoLight => self.own.moves.as_ref(),
            Font::Italic => self.own.italic.as_ref(),
        }
    }

    fn built_in(&self, font: Font) -> Face {
        self.built_in.map_or_else(|| self.others.borrow()[0].clone(), |all| (all.face)(font))
    }

    /// A face that has the character. Failing that it is the built-in one, which draws a box.
    pub fn face_for(&self, font: Font, character: char) -> Face {
        let (own, built_in) = (self.own(font), self.built_in(font));
        if character.is_ascii() && own.is_none() {
            return built_in;
        }
        let mut chosen = self.chosen.borrow_mut();
        let face = chosen.entry((font, character)).or_insert_with(|| {
            let sans = self.built_in(Font::Sans);
            let suited = |face: &Face| {
                [self.variant(face, font), face.clone()].into_iter().find(|it| it.has(character))
            };
            let known = own.into_iter().chain([&built_in, &sans]).find_map(suited);
            let other = || self.others.borrow().iter().find_map(suited);
            let found = known.or_else(other).or_else(|| suited(&self.search_system(character)?));
            found.unwrap_or(built_in)
        });
        face.clone()
    }

    fn variant(&self, face: &Face, font: Font) -> Face {
        let mut variants = self.variants.borrow_mut();
        let key = (face.clone(), font.weight() as u32, font.is_italic());
        if let Some(known) = variants.get(&key) {
            return known.clone();
        }
        let found = face.variant(font, &self.language).unwrap_or_else(|| face.clone());
        // Where bold and plain text get the same, a file should hold it once.
        let same = variants.iter().find(|((of, ..), it)| of == face && it.name() == found.name());
        let found = same.map_or(found, |(_, known)| known.clone());
        variants.entry(key).or_insert(found).clone()
    }

    /// The names of the faces so far whose makers forbid embedding them.
    pub fn restricted(&self) -> BTreeSet<String> {
        let chosen = self.chosen.borrow();
        let faces = HashSet::<&Face>::from_iter(chosen.values()).into_iter();
        faces.filter(|face| face.file().is_restricted).map(|face| face.name()).collect()
    }

    fn search_system(&self, character: char) -> Option<Face> {
        let face = self.system.as_ref()?.face_with(character, &self.language)?;
        self.others.borrow_mut().push(face.clone());
        Some(face)
    }

    pub fn note_missing(&self, character: char) {
        self.missing.borrow_mut().insert(character);
    }

    pub fn missing(&self) -> Vec<char> {
        self.missing.borrow().iter().copied().collect()
    }
}
