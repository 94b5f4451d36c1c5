//! What both engines of the browser app need. A level goes to and from the page as its link.

mod search;

use serde::Serialize;
use stepbook::{BadLevel, Level, Remedy, Template, from_link, to_link};
use tsify::Tsify;
use wasm_bindgen::JsError;

pub use search::{FOR_ANY, FOR_PROOF, MEMORY, Progress, report, report_search, solve, watched};

/// A level in a list.
#[derive(Serialize, Tsify)]
pub struct Entry {
    pub link: String,
    pub id: String,
    /// Its title, or else "Level" and its id.
    pub name: String,
    pub kind: &'static str,
    pub difficulty: Option<String>,
}

impl Entry {
    pub fn of(level: &Level, words: &Template) -> Result<Self, BadLevel> {
        Ok(Self {
            link: to_link(level)?,
            id: level.id.clone(),
            name: level.title.clone().unwrap_or_else(|| words.name_of(level)),
            kind: level.puzzle.kind().name(),
            difficulty: level.difficulty.clone(),
        })
    }
}

/// The level of a link, or an error that is fit to show.
pub fn level_of(link: &str) -> Result<Level, JsError> {
    from_link(link).map_err(|bad| {
        let causes: Vec<_> = bad.errors.iter().map(|error| error.cause()).collect();
        JsError::new(&format!("This link cannot be opened: {}.", causes.join("; ")))
    })
}

/// How a message refers to an option, which the page calls `name`.
pub fn option_in_words(name: &str, remedy: &Remedy) -> String {
    match (name, &remedy.value) {
        // These two are buttons, and not fields.
        ("font", _) => "“Add a font”".to_owned(),
        ("guess", _) => "“Guess”".to_owned(),
        (_, None) => format!("the option “{name}”"),
        (_, Some(value)) => format!("the option “{name}” set to “{value}”"),
    }
}
