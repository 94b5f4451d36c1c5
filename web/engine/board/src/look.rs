//! The designers that draw boards for a light and for a dark page, and the words that go with them.
//!
//! This engine has no fonts. It draws text from *stencils*, which are outlines of letters that the
//! large engine makes when the app is built.

use std::cell::OnceCell;
use std::sync::OnceLock;

use stepbook::{Designer, DiagramOptions, Document, Phrase, Remedy, Template};
use wasm_bindgen::prelude::*;

static STENCILS: OnceLock<String> = OnceLock::new();

/// Checks and keeps the stencils. The page must call this before anything that draws or says a
/// phrase.
#[wasm_bindgen(js_name = setStencils)]
pub fn set_stencils(stencils: String) -> Result<(), JsError> {
    let designer = Designer::with_stencils(template(false), &stencils)?;
    STENCILS.get_or_init(|| stencils);
    LIGHT_DESIGNER.with(|light| _ = light.set(designer));
    Ok(())
}

thread_local! {
    static LIGHT_DESIGNER: OnceCell<Designer> = const { OnceCell::new() };
    static DARK_DESIGNER: OnceCell<Designer> = const { OnceCell::new() };
}

fn template(is_dark: bool) -> Template {
    let template = Template::default().with_spelling(spelling);
    if is_dark { template.with_theme("dark".parse().expect("it is a theme")) } else { template }
}

/// The options' labels would make this engine larger, so it names an option by its key.
fn spelling(remedy: &Remedy) -> String {
    web_shared::option_in_words(remedy.setting.name(), remedy)
}

/// Does some work with the designer for a colour scheme, and with the options for a board on the
/// page.
pub fn with_designer<T>(is_dark: bool, work: impl FnOnce(&Designer, &DiagramOptions) -> T) -> T {
    let make = || {
        let stencils = STENCILS.get().expect("the stencils are set first");
        Designer::with_stencils(template(is_dark), stencils).expect("the stencils were checked")
    };
    let mut options = DiagramOptions::default();
    options.transparent = true;

    let designer = if is_dark { &DARK_DESIGNER } else { &LIGHT_DESIGNER };
    designer.with(|designer| work(designer.get_or_init(make), &options))
}

/// Does some work with the template, which puts phrases into words.
pub fn with_words<T>(work: impl FnOnce(&Template) -> T) -> T {
    with_designer(false, |designer, _| work(designer.template()))
}

pub fn say(phrase: &Phrase) -> String {
    with_words(|words| words.say(phrase))
}

pub fn svg(diagram: &Document) -> String {
    diagram.svg(0).expect("a diagram has a page")
}
