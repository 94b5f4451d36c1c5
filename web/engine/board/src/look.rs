//! The designers that draw boards for a light and for a dark page, and the words that go with them.
//!
//! This engine has no fonts. It draws text from *stencils*, which are outlines of letters that the
//! large engine makes when the app is built.

use std::cell::RefCell;
use std::rc::Rc;

use stepbook::{Art, Designer, DiagramOptions, Document, Language, Phrase, Remedy, Template};
use wasm_bindgen::prelude::*;

/// All that decides how boards look, and the designers that have been made from it.
#[derive(Default)]
struct Look {
    stencils: String,
    /// The language and the art.
    template: Option<Template>,
    /// The designer for a light page, and that for a dark one.
    designers: [Option<Rc<Designer>>; 2],
}

thread_local! {
    static LOOK: RefCell<Look> = RefCell::default();
}

impl Look {
    fn designer(&mut self, is_dark: bool) -> Result<Rc<Designer>, stepbook::InputError> {
        let kept = &mut self.designers[usize::from(is_dark)];
        if let Some(designer) = kept {
            return Ok(designer.clone());
        }

        let mut template = self.template.clone().unwrap_or_default().with_spelling(spelling);
        if is_dark {
            template = template.with_theme("dark".parse().expect("it is a theme"));
        }
        Ok(kept.insert(Rc::new(Designer::with_stencils(template, &self.stencils)?)).clone())
    }
}

/// Checks and keeps the stencils. The page must call this before anything that draws or says a
/// phrase.
#[wasm_bindgen(js_name = setStencils)]
pub fn set_stencils(stencils: String) -> Result<(), JsError> {
    LOOK.set(Look { stencils, ..Look::default() });
    LOOK.with_borrow_mut(|look| look.designer(false))?;
    Ok(())
}

/// Chooses the language and the art for all that is said and drawn from now on. `words` and `art`
/// are as the large engine has packed them.
#[wasm_bindgen(js_name = setLook)]
pub fn set_look(language: &str, words: Option<String>, art: Option<String>) -> Result<(), JsError> {
    let damaged = || JsError::new("a part of stepbook is damaged");
    let mut template = Template::default();
    if let Some(words) = words {
        let language: Language = language.parse()?;
        template = template.with_translation(language, &words).ok_or_else(damaged)?;
    }
    if let Some(art) = art {
        template = template.with_art(Art::unpack(&art).ok_or_else(damaged)?);
    }
    LOOK.with_borrow_mut(|look| {
        look.template = Some(template);
        look.designers = Default::default();
    });
    Ok(())
}

/// The options' declarations would make this engine larger, so it names an option by its flag.
fn spelling(remedy: &Remedy) -> String {
    web_shared::spell_option(remedy.setting.name(), remedy.value.as_deref())
}

/// Does some work with the designer for a colour scheme, and with the options for a board on the
/// page.
pub fn with_designer<T>(is_dark: bool, work: impl FnOnce(&Designer, &DiagramOptions) -> T) -> T {
    let designer = LOOK.with_borrow_mut(|look| look.designer(is_dark));
    let mut options = DiagramOptions::default();
    options.transparent = true;
    work(&designer.expect("the stencils were checked"), &options)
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
