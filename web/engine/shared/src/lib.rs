//! What both engines of the browser app need. A level goes to and from the page as its link.

mod search;

use serde::Serialize;
use stepbook::{BadLevel, Level, Remedy, Setting, Template, from_link, to_link};
use tsify::Tsify;
use wasm_bindgen::JsError;

pub use search::{Progress, report, search_options, solve, watched};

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

/// A setting as the page's controls name it.
pub fn spelling(remedy: &Remedy) -> String {
    let name = match remedy.setting.name() {
        "from" => "format",
        "impose" => "binding",
        name => name,
    };
    match remedy.value.as_deref() {
        _ if remedy.setting == Setting::Font => "“Add a font”".to_owned(),
        _ if remedy.setting == Setting::Guess => "“Guess”".to_owned(),
        None => format!("the option “{name}”"),
        Some(value) => format!("the option “{name}” set to “{value}”"),
    }
}
