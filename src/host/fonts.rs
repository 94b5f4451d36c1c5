//! The fonts that are installed on the system.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use crate::scene::{Face, Font, FontSource, is_foreign};

struct InstalledFonts {
    /// Listing them is slow, so it waits until a character needs one.
    database: LazyLock<fontdb::Database>,
    /// Each face is read once, however many documents use it.
    loaded: Mutex<HashMap<fontdb::ID, Option<Face>>>,
}

pub(crate) fn installed_fonts() -> Option<Arc<dyn FontSource>> {
    Some(Arc::new(InstalledFonts { database: LazyLock::new(list), loaded: Mutex::default() }))
}

fn list() -> fontdb::Database {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    database
}

impl FontSource for InstalledFonts {
    fn face_with(&self, character: char, language: &str) -> Option<Face> {
        // Plain sans-serif faces first, and by name, so that the choice is the same on every run.
        let mut faces: Vec<_> = self.database.faces().collect();
        faces.sort_by_key(|face| {
            let fancy =
                (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
            (fancy, !face.post_script_name.contains("Sans"), &face.post_script_name)
        });
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let mut first = |takes_foreign: bool| {
            faces.iter().find_map(|info| {
                self.database.with_face_data(info.id, |bytes, index| {
                    let font = FontRef::from_index(bytes, index).ok()?;
                    (prints(&font, character) && (takes_foreign || !is_foreign(&font, language)))
                        .then_some(())?;
                    let load = || Face::new(Arc::new(bytes.to_vec()), index);
                    loaded.entry(info.id).or_insert_with(load).clone()
                })?
            })
        };
        first(false).or_else(|| first(true))
    }
}

/// The face of an installed family that is nearest to a weight, and has the slant if any is wanted.
pub(super) fn family(family: &str, font: Font) -> Option<Face> {
    let database = list();
    let mut names = database.faces().flat_map(|face| &face.families);
    let (name, _) = names.find(|(name, _)| name.eq_ignore_ascii_case(family))?;
    let weight = if font == Font::Bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL };
    let style = if font == Font::Italic { fontdb::Style::Italic } else { fontdb::Style::Normal };
    let families = &[fontdb::Family::Name(name)];
    let id = database.query(&fontdb::Query { families, weight, style, ..Default::default() })?;
    (font != Font::Italic || database.face(id)?.style != fontdb::Style::Normal).then_some(())?;
    database.with_face_data(id, |bytes, index| Face::new(Arc::new(bytes.to_vec()), index))?
}

/// Whether a face has an outline for the character. Colour emoji have none.
fn prints(font: &FontRef, character: char) -> bool {
    let is_colour = font.colr().is_ok() || font.sbix().is_ok() || font.cbdt().is_ok();
    font.charmap().map(character).is_some() && !is_colour
}
