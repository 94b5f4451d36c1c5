//! Choosing a face for each character: the built-in ones, then the user's, then the system's.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use super::{Face, Font};

/// The faces that a template puts in place of the built-in ones.
#[derive(Debug, Clone, Default)]
pub(crate) struct Typefaces {
    pub text: Option<Face>,
    pub bold: Option<Face>,
    pub moves: Option<Face>,
}

pub(super) struct Fonts {
    own: Typefaces,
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
    pub fn new(own: Typefaces) -> Self {
        let built_in =
            |bytes: &'static [u8]| Face::new(Arc::new(bytes), 0).expect("a built-in font");
        Self {
            own,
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
        Face::of_file(bytes).map(|face| self.others.get_mut().push(face)).is_some()
    }

    /// The template's face, if it has one, and the built-in one.
    fn usual(&self, font: Font) -> (Option<&Face>, &Face) {
        match font {
            Font::Sans => (self.own.text.as_ref(), &self.sans),
            Font::Bold => (self.own.bold.as_ref(), &self.bold),
            Font::Mono => (self.own.moves.as_ref(), &self.mono),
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
            let known = own
                .into_iter()
                .chain([built_in, &self.sans])
                .find(|face| face.has(character))
                .cloned();
            let other = || self.others.borrow().iter().find(|face| face.has(character)).cloned();
            let found = known.or_else(other).or_else(|| self.search_system(character));
            found.unwrap_or_else(|| built_in.clone())
        });
        face.clone()
    }

    fn search_system(&self, character: char) -> Option<Face> {
        let system = self.system.get_or_init(system_fonts);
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

fn system_fonts() -> fontdb::Database {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    system
}

impl Face {
    /// The first face of a font file, if it is one.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        Self::new(Arc::new(bytes), 0)
    }

    /// The face of an installed family that is nearest to regular, or to bold.
    pub fn installed(family: &str, is_bold: bool) -> Option<Self> {
        let system = system_fonts();
        let mut names = system.faces().flat_map(|face| &face.families);
        let (name, _) = names.find(|(name, _)| name.eq_ignore_ascii_case(family))?;
        let weight = if is_bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL };
        let query =
            fontdb::Query { families: &[fontdb::Family::Name(name)], weight, ..Default::default() };
        system.with_face_data(system.query(&query)?, |bytes, index| {
            Self::new(Arc::new(bytes.to_vec()), index)
        })?
    }
}
