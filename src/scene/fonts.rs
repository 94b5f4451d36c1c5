//! Choosing a face for each character: the built-in ones, then the user's, then the system's.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use super::{Face, Font};

pub(super) struct Fonts {
    sans: Face,
    bold: Face,
    mono: Face,
    /// The user's faces, and then those of the system that have been of use.
    others: RefCell<Vec<Face>>,
    /// Listing the system's fonts is slow, so it waits until a character needs one.
    system: OnceCell<fontdb::Database>,
    chosen: RefCell<HashMap<(Font, char), Face>>,
    missing: RefCell<BTreeSet<char>>,
}

impl Fonts {
    pub fn new() -> Self {
        let built_in =
            |bytes: &'static [u8]| Face::new(Arc::new(bytes), 0).expect("a built-in font");
        Self {
            sans: built_in(dejavu::sans_condensed::regular()),
            bold: built_in(dejavu::sans_condensed::bold()),
            mono: built_in(dejavu::sans_mono::bold()),
            others: RefCell::default(),
            system: OnceCell::new(),
            chosen: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    /// Adds a font file's first face, and tells whether it has one.
    pub fn add(&mut self, bytes: Vec<u8>) -> bool {
        Face::new(Arc::new(bytes), 0).map(|face| self.others.get_mut().push(face)).is_some()
    }

    pub fn usual(&self, font: Font) -> &Face {
        match font {
            Font::Sans => &self.sans,
            Font::Bold => &self.bold,
            Font::Mono => &self.mono,
        }
    }

    /// A face that has the character. Failing that it is the usual one, which draws a box.
    pub fn face_for(&self, font: Font, character: char) -> Face {
        if character.is_ascii() {
            return self.usual(font).clone();
        }
        let mut chosen = self.chosen.borrow_mut();
        let face = chosen.entry((font, character)).or_insert_with(|| {
            let known = [self.usual(font), &self.sans]
                .into_iter()
                .find(|face| face.has(character))
                .cloned();
            let other = || self.others.borrow().iter().find(|face| face.has(character)).cloned();
            let found = known.or_else(other).or_else(|| self.search_system(character));
            found.unwrap_or_else(|| self.usual(font).clone())
        });
        face.clone()
    }

    fn search_system(&self, character: char) -> Option<Face> {
        let system = self.system.get_or_init(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        // Plain sans-serif faces first, and by name, so that the choice is the same on every run.
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_key(|face| {
            let fancy =
                (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
            (fancy, !face.post_script_name.contains("Sans"), &face.post_script_name)
        });
        let load = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            font.charmap().map(character)?;
            // Colour emoji have no outline that could be printed.
            if font.colr().is_ok() || font.sbix().is_ok() || font.cbdt().is_ok() {
                return None;
            }
            Face::new(Arc::new(bytes.to_vec()), index)
        };
        let face = faces.iter().find_map(|face| system.with_face_data(face.id, load).flatten())?;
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
