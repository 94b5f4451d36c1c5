//! Levels, answers and a template to pages of scene. No layout knows a kind of puzzle.

mod flow;
mod move_string;
mod sheet;

use kurbo::Rect;

pub(crate) use sheet::lay_out_sheet;

use crate::puzzle::Phrase;
use crate::scene::{Font, Studio, TextStyle, Theme, Typesetter};
use crate::template::Template;

/// The most pages that a document may have.
pub(crate) const MOST_PAGES: usize = 5000;

/// Why pages could not be laid out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The margins and the text leave no room for a diagram.
    #[error(
        "the page has no room for a diagram; use larger paper, smaller margins or smaller text"
    )]
    NoRoom,
    /// The document would pass the limit on pages.
    #[error(
        "the document would have more than {MOST_PAGES} pages, which is the limit; choose fewer levels"
    )]
    TooManyPages,
}

/// A template with the fonts and symbols to carry it out.
pub(crate) struct Style {
    pub template: Template,
    pub studio: Studio,
}

impl Style {
    pub fn new(template: Template) -> Self {
        Self { studio: Studio::new(template.theme().clone()), template }
    }

    fn theme(&self) -> &Theme {
        &self.studio.theme
    }

    fn typesetter(&self) -> &Typesetter {
        &self.studio.typesetter
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.template.words.say(phrase)
    }

    fn say_all(&self, sentences: &[Phrase]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// The page within its margins. It has no area if the margins meet.
    fn type_area(&self) -> Rect {
        let page = &self.template.page;
        let (size, margin) = (page.paper.size(), page.margin.points());
        Rect::new(
            margin,
            margin,
            (size.width - margin).max(margin),
            (size.height - margin).max(margin),
        )
    }

    fn ink(&self, font: Font, size: f64) -> TextStyle {
        TextStyle::new(font, size, self.theme().ink)
    }

    fn muted(&self, size: f64) -> TextStyle {
        TextStyle::new(Font::Sans, size, self.theme().muted)
    }
}
