//! Font fallback finds a face for each character. It takes the first of these that has it:
//!
//! 1. the template's face for the font;
//! 2. the built-in face for the font, then Fira Sans, and then DejaVu Sans, which has the most scripts;
//! 3. the user's fallback faces, and then the system's faces that have been of use already;
//! 4. any other face of the system.
//!
//! A face's *variant* is the face of the same file that suits the font and the language best:
//! another member of a collection, or another weight of a variable font. It is tried before the
//! face itself.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use foldhash::HashMap;

use super::face::Face;
use super::family::Family;
use super::font::Font;
use super::font_set::{BuiltIn, FontChoice, FontSet, FontSource, Typefaces};

/// The state of font fallback for one document.
pub(super) struct FontFallback {
    template_faces: Typefaces,
    built_in: Option<BuiltIn>,
    /// The user's faces, followed by those of the system that have been of use.
    fallbacks: RefCell<Vec<Face>>,
    system: Option<Arc<dyn FontSource>>,
    /// The document's language, as a BCP 47 tag.
    pub language: String,
    /// The variants that have been looked for so far.
    variants: RefCell<HashMap<VariantKey, Face>>,
    /// The results of all searches so far.
    chosen: RefCell<HashMap<(Font, char), Face>>,
    /// The characters that could not be drawn.
    missing: RefCell<BTreeSet<char>>,
}

/// A face, and the style in which a variant of it is wanted.
#[derive(PartialEq, Eq, Hash)]
struct VariantKey {
    base: Face,
    weight: u32,
    is_italic: bool,
}

impl FontSet {
    /// The face in which the labels of pieces are set.
    pub fn for_labels(&self) -> Face {
        FontFallback::new(self.clone(), "").face_for(Font::Bold, 'x')
    }
}

impl FontFallback {
    pub fn new(fonts: FontSet, language: &str) -> Self {
        Self {
            template_faces: fonts.own,
            built_in: fonts.built_in,
            fallbacks: RefCell::new(fonts.fallbacks),
            system: fonts.system,
            language: language.to_owned(),
            variants: RefCell::default(),
            chosen: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    /// A face that has the character. If there is none, it is the built-in face, which draws a box.
    pub fn face_for(&self, font: Font, character: char) -> Face {
        let search = || {
            let found = self.search(font, character);
            found.unwrap_or_else(|| self.built_in_face(Family::default_for(font), font))
        };
        self.chosen.borrow_mut().entry((font, character)).or_insert_with(search).clone()
    }

    fn built_in_face(&self, family: Family, font: Font) -> Face {
        match self.built_in {
            Some(built_in) => built_in.face(family, font),
            None => self.fallbacks.borrow()[0].clone(),
        }
    }

    /// Tries all faces, in the order that the top of this file gives.
    fn search(&self, font: Font, character: char) -> Option<Face> {
        let try_face = |face: &Face| {
            let candidates = [self.variant(face, font), face.clone()];
            candidates.into_iter().find(|candidate| candidate.has(character))
        };

        let try_family = |family, font| try_face(&self.built_in_face(family, font));

        let found = match self.template_faces.choice(font) {
            Some(FontChoice::Face(face)) => try_face(face),
            Some(FontChoice::BuiltIn(family)) => try_family(*family, font),
            None => None,
        };
        let found = found
            .or_else(|| try_family(Family::default_for(font), font))
            .or_else(|| try_family(Family::FiraSans, font))
            .or_else(|| try_family(Family::DejaVu, font))
            .or_else(|| try_family(Family::DejaVu, Font::Sans));
        if found.is_some() {
            return found;
        }
        if let Some(found) = self.fallbacks.borrow().iter().find_map(try_face) {
            return Some(found);
        }

        let installed = self.system.as_ref()?.face_with(character, &self.language)?;
        self.fallbacks.borrow_mut().push(installed.clone());
        try_face(&installed)
    }

    /// The variant of a face for a font, which is the face itself if its file has no better one.
    fn variant(&self, face: &Face, font: Font) -> Face {
        let mut variants = self.variants.borrow_mut();
        let key = VariantKey {
            base: face.clone(),
            weight: font.weight() as u32,
            is_italic: font.is_italic(),
        };
        if let Some(known) = variants.get(&key) {
            return known.clone();
        }

        let mut variant = face.variant(font, &self.language).unwrap_or_else(|| face.clone());
        // Two styles may lead to the same variant, which a file should embed only once. Faces are
        // compared by identity, so the earlier one is reused. All matches are clones of one face,
        // so the order of the map does not matter.
        let earlier = variants
            .iter()
            .find(|(key, known)| key.base == *face && known.name() == variant.name());
        if let Some((_, known)) = earlier {
            variant = known.clone();
        }

        variants.insert(key, variant.clone());
        variant
    }

    /// The names of the faces that have been chosen so far and whose makers forbid embedding them.
    pub fn restricted_faces(&self) -> BTreeSet<String> {
        let chosen = self.chosen.borrow();
        let faces: HashSet<&Face> = chosen.values().collect();
        faces.into_iter().filter(|face| face.file().is_restricted).map(|face| face.name()).collect()
    }

    /// Records that some characters could not be drawn.
    pub fn note_missing(&self, characters: &str) {
        self.missing.borrow_mut().extend(characters.chars());
    }

    /// The characters that could not be drawn, in the order of their code points.
    pub fn missing_characters(&self) -> Vec<char> {
        self.missing.borrow().iter().copied().collect()
    }
}
