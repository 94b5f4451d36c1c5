//! The designers for a light and a dark page.

use std::cell::OnceCell;
use std::sync::OnceLock;

use stepbook::{Designer, DiagramOptions, Document, Phrase, Template, ThemeName};
use wasm_bindgen::prelude::*;

static STENCILS: OnceLock<String> = OnceLock::new();

/// Must come before all else.
#[wasm_bindgen(js_name = setStencils)]
pub fn set_stencils(stencils: String) -> Result<(), JsError> {
    let designer = Designer::with_stencils(template(false), &stencils)?;
    STENCILS.get_or_init(|| stencils);
    DESIGNERS.with(|[light, _]| _ = light.set(designer));
    Ok(())
}

thread_local! {
    static DESIGNERS: [OnceCell<Designer>; 2] = const { [OnceCell::new(), OnceCell::new()] };
}

fn template(is_dark: bool) -> Template {
    let template = Template::default().with_spelling(web_shared::spelling);
    if is_dark { template.with_theme(ThemeName::Dark) } else { template }
}

pub fn with_designer<T>(is_dark: bool, work: impl FnOnce(&Designer, &DiagramOptions) -> T) -> T {
    let make = || {
        let stencils = STENCILS.get().expect("they are set first");
        Designer::with_stencils(template(is_dark), stencils).expect("they were checked then")
    };
    let mut options = DiagramOptions::default();
    options.transparent = true;
    DESIGNERS.with(|designers| work(designers[usize::from(is_dark)].get_or_init(make), &options))
}

pub fn with_words<T>(work: impl FnOnce(&Template) -> T) -> T {
    with_designer(false, |designer, _| work(designer.template()))
}

pub fn say(phrase: &Phrase) -> String {
    with_words(|words| words.say(phrase))
}

pub fn svg(diagram: &Document) -> String {
    diagram.svg(0).expect("a diagram has a page")
}
