//! A template, with the fonts, symbols and warnings of the one document that is being laid out.

use std::cell::RefCell;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::flow::text_row;
use crate::message::{Phrase, Warning};
use crate::puzzle::Level;
use crate::scene::{
    Artwork, DrawContext, Font, FontSet, Picture, Text, TextStyle, Theme, Typesetter,
};
use crate::template::Template;

pub(crate) struct Style {
    pub template: Arc<Template>,
    pub context: DrawContext,

    warnings: RefCell<Vec<Warning>>,
}

impl Style {
    pub fn new(template: Arc<Template>, fonts: FontSet) -> Self {
        Self {
            context: DrawContext::new(template.theme().clone(), fonts),
            template,
            warnings: RefCell::default(),
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let missing = Warning::MissingGlyphs(self.typesetter().missing());
        Warning::merged(self.warnings.borrow().iter().cloned().chain([missing]))
    }

    pub(super) fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    /// The smallest size of letters that the template counts as legible.
    pub(super) fn legible(&self) -> f64 {
        self.template.grid.smallest_label.points()
    }

    pub(super) fn check_legible(&self, id: &str, size: f64) {
        if size < self.legible() - 1e-6 {
            self.warn(Warning::SmallLabels { id: id.to_owned(), size });
        }
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.context.theme
    }

    pub(super) fn typesetter(&self) -> &Typesetter {
        &self.context.typesetter
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        self.template.say(phrase)
    }

    /// A wording without placeholders.
    pub(super) fn word(&self, key: &str) -> String {
        self.say(&Phrase::new(key))
    }

    pub(super) fn say_all(&self, sentences: &[Phrase]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn title_of(&self, level: &Level) -> String {
        level.title.clone().unwrap_or_else(|| self.say(&level.number()))
    }

    pub(super) fn line(&self, text: &str, font: TextStyle) -> Text {
        self.typesetter().line(text, font)
    }

    pub(super) fn paragraph(&self, text: &str, font: TextStyle, width: f64) -> Vec<Picture> {
        self.typesetter().wrap(text, font, width).into_iter().map(text_row).collect()
    }

    /// One line that shrinks as far as is legible, and is then cut short.
    pub(super) fn fitted(&self, text: &str, font: TextStyle, width: f64) -> Text {
        let size = self
            .typesetter()
            .shrunk(text, font, width * 0.999)
            .size
            .max(self.legible().min(font.size));
        self.typesetter().clipped(text, font.sized(size), width)
    }

    fn is_cut(&self, fitted: &Text, whole: &str, font: TextStyle) -> bool {
        fitted.line.text != self.line(whole, font).line.text
    }

    /// One line that shrinks as far as is legible, and then wraps. Only a text that would take more
    /// lines than any title needs is cut short.
    pub(super) fn title_lines(&self, text: &str, font: TextStyle, width: f64) -> Vec<Text> {
        const MOST_LINES: usize = 5;
        let line = self.fitted(text, font, width);
        if !self.is_cut(&line, text, font) {
            return vec![line];
        }
        let font = font.sized(line.size);
        let mut lines = self.typesetter().wrap(text, font, width);
        if lines.len() > MOST_LINES {
            let rest: Vec<_> =
                lines.drain(MOST_LINES - 1..).take(2).map(|line| line.line.text.clone()).collect();
            lines.push(self.typesetter().clipped(&rest.join(" "), font, width));
        }
        lines
    }

    /// As [`fitted`](Self::fitted), with a warning if it is cut, since two ids may then look alike.
    pub(super) fn id(&self, id: &str, font: TextStyle, width: f64) -> Text {
        let line = self.fitted(id, font, width);
        if self.is_cut(&line, id, font) {
            self.warn(Warning::LongId(id.to_owned()));
        }
        line
    }

    /// An image as large as fits a room, and in greys if the theme's target is grey too.
    pub(super) fn image(&self, artwork: &Artwork, room: Size) -> Picture {
        artwork.fitted(room, self.theme().paper, self.theme().target.is_grey())
    }

    pub(super) fn logo(&self, room: Size) -> Option<Picture> {
        Some(self.image(self.template.assets.logo.as_ref()?, room))
    }

    /// The page within its margins. It has no area if the margins meet.
    pub(super) fn type_area(&self) -> Rect {
        let page = &self.template.page;
        let (size, margin) = (page.paper.size(), page.margin.points());
        Rect::new(
            margin,
            margin,
            (size.width - margin).max(margin),
            (size.height - margin).max(margin),
        )
    }

    pub(super) fn body(&self) -> f64 {
        self.template.text.body.points()
    }

    pub(super) fn ink(&self, font: Font, size: f64) -> TextStyle {
        TextStyle::new(font, size, self.theme().ink)
    }

    pub(super) fn muted(&self, size: f64) -> TextStyle {
        TextStyle::new(Font::Sans, size, self.theme().muted)
    }
}
