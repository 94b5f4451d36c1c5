//! Finds fonts among those that are installed on the system.
//!
//! A *family*, such as Noto Sans, has several *faces*, such as its bold one. Faces are looked up in
//! two ways: as a fallback for a character that no other font has, and by the family that a
//! template names.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, Family, Query, Style, Weight};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use crate::scene::{Face, Font, FontSource, is_foreign};

struct InstalledFonts {
    /// The list of all faces. Making it is slow, so that waits until a character needs a fallback.
    database: LazyLock<Database>,
    /// The faces that have been read, so that each is read once however many documents use it.
    loaded: Mutex<LoadedFaces>,
}

/// Faces by their ids in the database. One that could not be loaded is `None`.
type LoadedFaces = HashMap<fontdb::ID, Option<Face>>;

/// How badly a face suits as a fallback. The fields are compared in their order, and the least is
/// best, so a plain sans-serif face comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FallbackRank<'a> {
    is_slanted: bool,
    /// The distance from the normal weight.
    weight_difference: u16,
    is_monospaced: bool,
    lacks_sans_in_name: bool,
    /// The name breaks ties, so that the choice is the same on every run.
    name: &'a str,
}

impl<'a> FallbackRank<'a> {
    fn of(face: &'a FaceInfo) -> Self {
        Self {
            is_slanted: face.style != Style::Normal,
            weight_difference: face.weight.0.abs_diff(Weight::NORMAL.0),
            is_monospaced: face.monospaced,
            lacks_sans_in_name: !face.post_script_name.contains("Sans"),
            name: &face.post_script_name,
        }
    }
}

/// The installed fonts, as a source of fallbacks.
pub(crate) fn installed_fonts() -> Option<Arc<dyn FontSource>> {
    let database: LazyLock<Database> = LazyLock::new(scan_system);
    Some(Arc::new(InstalledFonts { database, loaded: Mutex::default() }))
}

fn scan_system() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    database
}

impl FontSource for InstalledFonts {
    fn face_with(&self, character: char, language: &str) -> Option<Face> {
        let mut faces: Vec<_> = self.database.faces().collect();
        faces.sort_by_key(|face| FallbackRank::of(face));

        // Chinese, Japanese and Korean share characters but draw them differently, so a face that
        // is made for another region is the last resort.
        let has_character = |font: &FontRef| can_print(font, character);
        let suits_language = |font: &FontRef| has_character(font) && !is_foreign(font, language);

        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        self.load_first(&faces, suits_language, &mut loaded)
            .or_else(|| self.load_first(&faces, has_character, &mut loaded))
    }
}

impl InstalledFonts {
    /// The first of `faces` that passes a test and can be loaded.
    fn load_first(
        &self,
        faces: &[&FaceInfo],
        is_suitable: impl Fn(&FontRef) -> bool,
        loaded: &mut LoadedFaces,
    ) -> Option<Face> {
        for info in faces {
            let found = self.database.with_face_data(info.id, |bytes, index| {
                let font = FontRef::from_index(bytes, index).ok()?;
                if !is_suitable(&font) {
                    return None;
                }
                loaded.entry(info.id).or_insert_with(|| copy_face(bytes, index)).clone()
            });
            if let Some(face) = found.flatten() {
                return Some(face);
            }
        }
        None
    }
}

/// The face of an installed family that is nearest to the weight and slant of `font`. The family's
/// name may be in any case. An upright face never stands in for an italic one.
pub(super) fn family(family: &str, font: Font) -> Option<Face> {
    let database = scan_system();
    let mut names = database.faces().flat_map(|face| &face.families);
    let (name, _language) = names.find(|(name, _)| name.eq_ignore_ascii_case(family))?;

    let query = Query {
        families: &[Family::Name(name)],
        weight: if font == Font::Bold { Weight::BOLD } else { Weight::NORMAL },
        style: if font == Font::Italic { Style::Italic } else { Style::Normal },
        ..Query::default()
    };
    let id = database.query(&query)?;
    if font == Font::Italic && database.face(id)?.style == Style::Normal {
        return None;
    }
    database.with_face_data(id, copy_face)?
}

/// Makes a face of a copy of a font file's bytes. `index` chooses among the faces in that file.
fn copy_face(bytes: &[u8], index: u32) -> Option<Face> {
    Face::new(Arc::new(bytes.to_vec()), index)
}

/// Whether a face has an outline for the character. A colour font, as for emoji, counts as having
/// none.
fn can_print(font: &FontRef, character: char) -> bool {
    let is_colour = font.colr().is_ok() || font.sbix().is_ok() || font.cbdt().is_ok();
    font.charmap().map(character).is_some() && !is_colour
}
