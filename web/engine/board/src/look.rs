//! The designers that draw boards for a light and for a dark page, and the words that go with them.
//!
//! This engine has no fonts. It draws text from *stencils*, which are outlines of letters that the
//! large engine makes when the app is built.

use std::cell::RefCell;
use std::rc::Rc;

use stepbook::{Art, Designer, DiagramOptions, Document, Phrase, Remedy, Template};
use wasm_bindgen::prelude::*;

/// All that decides how boards look, and the designers that have been made from it.
#[derive(Default)]
struct Look {
    stencils: String,
    art: Option<Art>,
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

        let mut template = Template::default().with_spelling(spelling);
        if is_dark {
            template = template.with_theme("dark".parse().expect("it is a theme"));
        }
        if let Some(art) = &self.art {
            template = template.with_art(art.clone());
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

/// Chooses the art for all that is drawn from now on, as the large engine has packed it.
#[wasm_bindgen(js_name = setArt)]
pub fn set_art(packed: Option<String>) -> Result<(), JsError> {
    let unpack =
        |text: String| Art::unpack(&text).ok_or_else(|| JsError::new("the art is damaged"));
    let art = packed.map(unpack).transpose()?;
    LOOK.with_borrow_mut(|look| {
        look.art = art;
        look.designers = Default::default();
    });
    Ok(())
}

/// The options' labels would make this engine larger, so it names an option by its key.
fn spelling(remedy: &Remedy) -> String {
    web_shared::option_in_words(remedy.setting.name(), remedy)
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
