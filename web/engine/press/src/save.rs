//! The collection and the settings as files that the command reads.

use std::collections::HashSet;

use stepbook::{Level, to_yaml};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::settings::Settings;

/// The levels of some links. If two have one id, all are numbered from 1, which the flag tells.
pub fn collection(links: &[String]) -> Result<(Vec<Level>, bool), JsError> {
    let mut levels = links.iter().map(|link| level_of(link)).collect::<Result<Vec<_>, _>>()?;
    let mut ids = HashSet::new();
    let has_twins = levels.iter().any(|level| !ids.insert(level.id.clone()));
    if has_twins {
        levels.iter_mut().zip(1_usize..).for_each(|(level, number)| level.id = number.to_string());
    }
    Ok((levels, has_twins))
}

#[wasm_bindgen(js_name = levelFile)]
pub fn level_file(links: Vec<String>) -> Result<String, JsError> {
    Ok(to_yaml(&collection(&links)?.0)?)
}

#[wasm_bindgen(js_name = bookFile)]
pub fn book_file(settings: Ts<Settings>) -> Result<String, JsError> {
    Ok(settings.to_rust()?.book_file())
}
