//! The collection and the settings as files that the command reads.

use std::collections::HashSet;

use stepbook::{Level, to_yaml};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::settings::Settings;

/// The levels of some links. If two have one id, all are numbered from 1.
pub fn collection(links: &[String]) -> Result<Vec<Level>, JsError> {
    let mut levels = links.iter().map(|link| level_of(link)).collect::<Result<Vec<_>, _>>()?;
    if HashSet::<_>::from_iter(levels.iter().map(|level| &level.id)).len() < levels.len() {
        levels.iter_mut().zip(1_usize..).for_each(|(level, number)| level.id = number.to_string());
    }
    Ok(levels)
}

#[wasm_bindgen(js_name = levelFile)]
pub fn level_file(links: Vec<String>) -> Result<String, JsError> {
    Ok(to_yaml(&collection(&links)?)?)
}

#[wasm_bindgen(js_name = bookFile)]
pub fn book_file(settings: Ts<Settings>) -> Result<String, JsError> {
    Ok(settings.to_rust()?.book_file())
}
