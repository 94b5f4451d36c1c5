//! Font fallback: the built-in faces, then the user's, then the system's.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use super::face::Face;
use super::text::Font;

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
    fn face_with(&self, character: char) -> Option<Face>;
}

/// All the fonts beside the built-in ones. Documents share it.
#[derive(Clone, Default)]
pub(crate) struct FontSet {
    pub own: Typefaces,
    pub fallbacks: Vec<Face>,
    pub system: Option<Arc<dyn FontSource>>,
}

static SANS: LazyLock<Face> = LazyLock::new(|| built_in(dejavu::sans_condensed::regular()));
static BOLD: LazyLock<Face> = LazyLock::new(|| built_in(dejavu::sans_condensed::bold()));
static MONO: LazyLock<Face> = LazyLock::new(|| built_in(dejavu::sans_mono::bold()));
static MONO_LIGHT: LazyLock<Face> = LazyLock::new(|| built_in(dejavu::sans_mono::regular()));
static ITALIC: LazyLock<Face> = LazyLock::new(|| built_in(dejavu::sans_condensed::oblique()));
static BOLD_ITALIC: LazyLock<Face> =
    LazyLock::new(|| built_in(dejavu::sans_condensed::bold_oblique()));

fn built_in(bytes: &'static [u8]) -> Face {
    Face::new(Arc::new(bytes), 0).expect("a built-in font")
}

/// Font fallback for one document.
pub(super) struct Fonts {
    own: Typefaces,
    /// The user's faces, and then those of the system that have been of use.
    others: RefCell<Vec<Face>>,
    system: Option<Arc<dyn FontSource>>,
    chosen: RefCell<HashMap<(Font, char), Face>>,
    missing: RefCell<BTreeSet<char>>,
}

impl Fonts {
    pub fn new(FontSet { own, fallbacks, system }: FontSet) -> Self {
        Self {
            own,
            others: fallbacks.into(),
            system,
            chosen: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    /// The template's face, if it has one, and the built-in one.
    fn usual(&self, font: Font) -> (Option<&Face>, &Face) {
        match font {
            Font::Sans => (self.own.text.as_ref(), &SANS),
            Font::Bold => (self.own.bold.as_ref(), &BOLD),
            Font::Mono => (self.own.moves.as_ref(), &MONO),
            Font::MonoLight => (self.own.moves.as_ref(), &MONO_LIGHT),
            Font::Italic => (self.own.italic.as_ref(), &ITALIC),
            Font::BoldItalic => (self.own.bold.as_ref(), &BOLD_ITALIC),
        }
    }

    /// A face that has the character. Failing that it is the built-in one, which draws a box.
    pub fn face_for(&self, font: Font, character: char) -> Face {
        let (own, built_in) = self.usual(font);
        if character.is_ascii() && own.is_none() {
            return built_in.clone();
        }
        let mut chosen = self.chosen.borrow_mut();
        let face = chosen.entry((font, character)).or_insert_with(|| {
            let known =
                own.into_iter().chain([built_in, &SANS]).find(|face| face.has(character)).cloned();
            let other = || self.others.borrow().iter().find(|face| face.has(character)).cloned();
            let found = known.or_else(other).or_else(|| self.search_system(character));
            found.unwrap_or_else(|| built_in.clone())
        });
        face.clone()
    }

    fn search_system(&self, character: char) -> Option<Face> {
        let face = self.system.as_ref()?.face_with(character)?;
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
