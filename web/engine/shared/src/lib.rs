//! What the small and the large engine of the browser app need. A level goes to and from the page as its link.

mod progress;

use serde::Serialize;
use stepbook::{BadLevel, Level, from_game_link, to_link};
use tsify::Tsify;
use wasm_bindgen::JsError;

pub use progress::{Progress, report, report_search, watched};

/// The bytes that a search may hold. The page runs one search at a time, so this is the budget of
/// all. It is little enough for a phone, and too little for the large tables of the 15-puzzle.
pub const MEMORY: usize = 256 << 20;

/// A level in a list.
#[derive(Serialize, Tsify)]
pub struct Entry {
    pub link: String,
    pub id: String,
    pub title: Option<String>,
    pub kind: &'static str,
    pub difficulty: Option<String>,
}

impl Entry {
    pub fn of(level: &Level) -> Result<Self, BadLevel> {
        Ok(Self {
            link: to_link(level)?,
            id: level.id.clone(),
            title: level.title.clone(),
            kind: level.puzzle.kind().name(),
            difficulty: level.difficulty.clone(),
        })
    }
}

/// The level of a link as it starts.
pub fn level_of(link: &str) -> Result<Level, JsError> {
    Ok(from_game_link(link)?.0)
}

/// How a message refers to an option. The page puts the label of its control in place of the key.
pub fn spell_option(key: &str, value: Option<&str>) -> String {
    match value {
        None => format!("`{key}`"),
        Some(value) => format!("`{key}: {value}`"),
    }
}
