//! A template, with the fonts, symbols and warnings of the one document that is being laid out.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::flow::text_row;
use crate::message::{Phrase, Warning};
use crate::puzzle::Level;
use crate::scene::{
    Artwork, DrawContext, Font, FontSet, Picture, RichText, Text, TextStyle, Theme, Typesetter,
    needs_space_after,
};
use crate::template::{Template, bcp47};

pub(crate) struct Style {
    pub template: Arc<Template>,
    pub context: DrawContext,

    warnings: RefCell<Vec<Warning>>,
    /// The keys that were said in English for want of a translation.
    untranslated: RefCell<BTreeSet<String>>,
}

impl Style {
    pub fn new(template: Arc<Template>, fonts: FontSet) -> Self {
        Self {
            context: DrawContext::new(
                template.theme().clone(),
                fonts,
                &bcp47(template.language()),
                template.grid.smallest_label.points(),
            ),
            template,
            warnings: RefCell::default(),
            untranslated: RefCell::default(),
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let missing = Warning::MissingGlyphs(self.typesetter().missing());
        let untranslated =
            Warning::Untranslated(self.untranslated.borrow().iter().cloned().collect());
        let restricted = self.typesetter().restricted().map(Warning::RestrictedFont);
        let own = self.warnings.borrow().clone().into_iter();
        Warning::merged(own.chain(restricted).chain([untranslated, missing]))
    }

    /// Lays out something that may not be used. Its warnings are dropped, and it is told whether
    /// there was none.
    pub(super) fn trial<T>(&self, lay_out: impl FnOnce() -> T) -> (T, bool) {
        let before = self.warnings.borrow().len();
        let result = lay_out();
        (result, self.warnings.borrow_mut().drain(before..).len() == 0)
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    /// The smallest size of letters that the template counts as legible.
    pub(super) fn legible(&self) -> f64 {
        self.template.grid.smallest_label.points()
    }

    pub(super) fn check_legible(&self, id: &str, size: f64) {
        self.check_legible_on(id, size, false);
    }

    pub(super) fn check_legible_on(&self, id: &str, size: f64, is_on_card: bool) {
        if size < self.legible() - 1e-6 {
            self.warn(Warning::SmallLabels { id: id.to_owned(), size, is_on_card });
        }
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.context.theme
    }

    pub(super) fn typesetter(&self) -> &Typesetter {
        &self.context.typesetter
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        phrase.visit_keys(&mut |key| {
            self.untranslated.borrow_mut().extend(self.template.untranslated.get(key).cloned());
        });
        self.template.say(phrase)
    }

    /// A wording without placeholders.
    pub(super) fn word(&self, key: &str) -> String {
        self.say(&Phrase::new(key))
    }

    pub(super) fn say_all(&self, sentences: &[Phrase]) -> String {
        sentences.iter().fold(String::new(), |text, sentence| {
            let space = if needs_space_after(&text) { " " } else { "" };
            text + space + &self.say(sentence)
        })
    }

    /// A pack's title, in the template's words if it is that of a built-in one.
    pub(super) fn pack_title(&self, title: &str) -> String {
        Phrase::worded("packs", title).map_or_else(|| title.to_owned(), |pack| self.say(&pack))
    }

    pub(super) fn title_of(&self, level: &Level) -> String {
        level.title.clone().unwrap_or_else(|| self.say(&level.number()))
    }

    pub(super) fn line(&self, text: &str, font: TextStyle) -> Text {
        self.typesetter().line(text, font)
    }

    pub(super) fn paragraph(&self, text: &str, font: TextStyle, width: f64) -> Vec<Picture> {
        let lines = self.typesetter().wrap_prose(&RichText::plain(text, font.font), font, width);
        lines.into_iter().map(text_row).collect()
    }

    /// A short text, in which a word is hyphenated only if it must be.
    pub(super) fn lines(&self, text: &str, font: TextStyle, width: f64) -> Vec<Picture> {
        self.typesetter().wrap(text, font, width).into_iter().map(text_row).collect()
    }

    /// One line that shrinks as far as is legible, and is then cut short, with a warning.
    pub(super) fn fitted(&self, text: &str, font: TextStyle, width: f64) -> Text {
        self.fitted_or(text, font, width, Warning::CutText)
    }

    /// The same for an id, for which there is another remedy.
    pub(super) fn id(&self, id: &str, font: TextStyle, width: f64) -> Text {
        self.fitted_or(id, font, width, Warning::LongId)
    }

    fn fitted_or(
        &self,
        text: &str,
        font: TextStyle,
        width: f64,
        warning: fn(String) -> Warning,
    ) -> Text {
        let line = self.typesetter().shrunk(text, font, width * 0.999);
        let least = font.sized(self.legible().min(font.size));
        if line.size >= least.size {
            return line;
        }
        if self.line(text, least).width() > width.max(0.0) {
            self.warn(warning(text.to_owned()));
        }
        self.typesetter().clipped(text, least, width)
    }

    /// One line that shrinks a little, and else wraps. Only a text that would take more lines than
    /// any title needs is cut short, with a warning.
    pub(super) fn title_lines(&self, text: &str, font: TextStyle, width: f64) -> Vec<Text> {
        const MOST_LINES: usize = 5;
        let wrap = |size: f64| self.typesetter().wrap(text, font.sized(size), width);
        let (line, least) =
            (self.typesetter().shrunk(text, font, width * 0.999), self.legible().min(font.size));
        let smaller = (font.size * 0.8).max(least);
        if line.size >= smaller {
            return vec![line];
        }
        let mut lines = Some(wrap(smaller))
            .filter(|lines| lines.len() <= 3)
            .unwrap_or_else(|| wrap((font.size * 0.5).max(least)));
        if lines.len() > MOST_LINES {
            self.warn(Warning::CutText(text.to_owned()));
            let font = font.sized(lines[0].size);
            let rest: Vec<_> =
                lines.drain(MOST_LINES - 1..).take(2).map(|line| line.line.text.clone()).collect();
            lines.push(self.typesetter().clipped(&(rest.join(" ") + "…"), font, width));
        }
        lines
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

    /// For notes: a share of the body's size, but legible.
    pub(super) fn small(&self, share: f64) -> TextStyle {
        self.muted((self.body() * share).max(self.legible()))
    }

    pub(super) fn muted(&self, size: f64) -> TextStyle {
        TextStyle::new(Font::Sans, size, self.theme().muted)
    }
}
