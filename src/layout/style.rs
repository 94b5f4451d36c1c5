//! A [`Style`] is what every layout function is handed: the template, together with the fonts,
//! symbols and warnings of the one document that is being laid out.
//!
//! Its methods word phrases, set text, choose text styles and collect warnings. Sizes and widths
//! are in points.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Rect, Size, Vec2};

use super::boxes::{TOLERANCE, text_row};
use super::look_colours::LookColours;
use crate::message::{Phrase, Warning};
use crate::puzzle::Level;
use crate::scene::{
    Artwork, DrawContext, Font, FontSet, Picture, RichText, Text, TextStyle, Theme, Typesetter,
    needs_space_after,
};
use crate::template::{LookSettings, Template, bcp47};

/// The share of its width that a shrunk line aims for, so that rounding cannot make it too wide.
const SAFE_SHARE_OF_WIDTH: f64 = 0.999;

/// The template and the shared state for laying out one document.
pub(crate) struct Style {
    pub template: Arc<Template>,
    pub context: DrawContext,
    pub(super) colours: LookColours,

    fonts: FontSet,
    warnings: RefCell<Vec<Warning>>,
    /// The keys of the wordings that were printed in English because they have no translation.
    untranslated: RefCell<BTreeSet<String>>,
}

fn draw_context(template: &Template, theme: Theme, fonts: &FontSet) -> DrawContext {
    let smallest_label = template.grid.smallest_label.points();
    DrawContext::new(theme, fonts.clone(), &bcp47(template.language()), smallest_label)
}

impl Style {
    pub fn new(template: Arc<Template>, fonts: FontSet) -> Self {
        let context = draw_context(&template, template.theme().clone(), &fonts);
        let colours = LookColours::new(&template.look, template.theme());
        Self {
            template,
            context,
            colours,
            fonts,
            warnings: RefCell::default(),
            untranslated: RefCell::default(),
        }
    }

    /// A context for drawing boards in other colours than the template's.
    pub(super) fn context_in(&self, theme: Theme) -> DrawContext {
        draw_context(&self.template, theme, &self.fonts)
    }

    /// All warnings about the document so far, including those about fonts and translations.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.warnings.borrow().clone();
        warnings.extend(self.typesetter().restricted_faces().map(Warning::RestrictedFont));
        warnings.push(Warning::Untranslated(self.untranslated.borrow().iter().cloned().collect()));
        warnings.push(Warning::MissingGlyphs(self.typesetter().missing_characters()));
        Warning::merged(warnings)
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    /// Runs a trial layout, whose result may be thrown away, and discards the warnings that it
    /// gives. Returns the result, and `true` if there was no warning.
    pub(super) fn trial<T>(&self, lay_out: impl FnOnce() -> T) -> (T, bool) {
        let count_before = self.warnings.borrow().len();
        let result = lay_out();

        let mut warnings = self.warnings.borrow_mut();
        let gave_no_warning = warnings.len() == count_before;
        warnings.truncate(count_before);
        (result, gave_no_warning)
    }

    /// The smallest type size that the template counts as legible.
    pub(super) fn legible_size(&self) -> f64 {
        self.template.grid.smallest_label.points()
    }

    /// Warns if the level with this id is drawn with labels that are too small to read.
    pub(super) fn check_legible(&self, id: &str, size: f64) {
        self.check_legible_on(id, size, false);
    }

    /// Warns like [`check_legible`](Self::check_legible), and records in the warning whether the
    /// level is on a card.
    pub(super) fn check_legible_on(&self, id: &str, size: f64, is_on_card: bool) {
        if size < self.legible_size() - TOLERANCE {
            self.warn(Warning::SmallLabels { id: id.to_owned(), size, is_on_card });
        }
    }

    /// Whether all the text in a picture is large enough to read.
    pub(super) fn is_legible(&self, picture: &Picture) -> bool {
        let mut texts = picture.items.iter().flat_map(|item| item.texts(Vec2::ZERO));
        texts.all(|text| text.size >= self.legible_size() - TOLERANCE)
    }

    pub(super) fn look(&self) -> &LookSettings {
        &self.template.look
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.context.theme
    }

    pub(super) fn typesetter(&self) -> &Typesetter {
        &self.context.typesetter
    }

    /// Words a phrase as the template does, and notes any part that has no translation.
    pub(super) fn say(&self, phrase: &Phrase) -> String {
        self.note_untranslated(phrase);
        self.template.say(phrase)
    }

    pub(super) fn note_untranslated(&self, phrase: &Phrase) {
        phrase.visit_keys(&mut |key| {
            if self.template.untranslated.contains(key) {
                self.untranslated.borrow_mut().insert(key.to_owned());
            }
        });
    }

    /// The wording under a key that has no placeholders.
    pub(super) fn word(&self, key: &str) -> String {
        self.say(&Phrase::new(key))
    }

    /// Words sentences and joins them, with spaces where the script uses them.
    pub(super) fn say_all(&self, sentences: &[Phrase]) -> String {
        let mut text = String::new();
        for sentence in sentences {
            if needs_space_after(&text) {
                text.push(' ');
            }
            text.push_str(&self.say(sentence));
        }
        text
    }

    /// The title to print for a pack. That of a built-in pack is translated.
    pub(super) fn pack_title(&self, title: &str) -> String {
        match Phrase::worded("packs", title) {
            Some(built_in) => self.say(&built_in),
            None => title.to_owned(),
        }
    }

    /// The level's own title, or else a name such as "Level 32".
    pub(super) fn title_of(&self, level: &Level) -> String {
        level.title.clone().unwrap_or_else(|| self.say(&level.number()))
    }

    /// Sets a text on one line, however wide that is.
    pub(super) fn line(&self, text: &str, font: TextStyle) -> Text {
        self.typesetter().line(text, font)
    }

    /// Sets running text as one row for each line. It is hyphenated where a line would be short.
    pub(super) fn paragraph(&self, text: &str, font: TextStyle, width: f64) -> Vec<Picture> {
        let lines = self.typesetter().wrap_prose(&RichText::plain(text, font.font), font, width);
        lines.into_iter().map(text_row).collect()
    }

    /// Sets a short text as one row for each line. Only a word that is too long for a line by
    /// itself is hyphenated.
    pub(super) fn lines(&self, text: &str, font: TextStyle, width: f64) -> Vec<Picture> {
        self.typesetter().wrap(text, font, width).into_iter().map(text_row).collect()
    }

    /// Sets a text on one line no wider than `width`. The type shrinks as far as is legible. If
    /// that is not enough, the text is cut short, with a warning.
    pub(super) fn fitted_line(&self, text: &str, font: TextStyle, width: f64) -> Text {
        self.fit_or_warn(text, font, width, Warning::CutText)
    }

    /// Fits a level's id on one line like any other text, but with a warning of its own, since a
    /// long id has another remedy.
    pub(super) fn fitted_id(&self, id: &str, font: TextStyle, width: f64) -> Text {
        self.fit_or_warn(id, font, width, Warning::LongId)
    }

    fn fit_or_warn(
        &self,
        text: &str,
        font: TextStyle,
        width: f64,
        warning: fn(String) -> Warning,
    ) -> Text {
        let shrunk = self.typesetter().shrunk(text, font, width * SAFE_SHARE_OF_WIDTH);
        let smallest_font = font.sized(self.legible_size().min(font.size));
        if shrunk.size >= smallest_font.size {
            return shrunk;
        }

        if self.line(text, smallest_font).width() > width.max(0.0) {
            self.warn(warning(text.to_owned()));
        }
        self.typesetter().clipped(text, smallest_font, width)
    }

    /// Sets a title in the first of these ways that works, but never shrinks it below the legible
    /// size:
    ///
    /// 1. on one line, at no less than 80% of its size;
    /// 2. on up to three lines at 80%;
    /// 3. on up to five lines at 50%. A title that needs more is cut short, with a warning.
    pub(super) fn title_lines(&self, text: &str, font: TextStyle, width: f64) -> Vec<Text> {
        const MOST_LINES_AT_REDUCED_SIZE: usize = 3;
        const MOST_LINES: usize = 5;
        let typesetter = self.typesetter();
        let smallest_size = self.legible_size().min(font.size);
        let reduced_font = font.sized((font.size * 0.8).max(smallest_size));
        let halved_font = font.sized((font.size * 0.5).max(smallest_size));

        let one_line = typesetter.shrunk(text, font, width * SAFE_SHARE_OF_WIDTH);
        if one_line.size >= reduced_font.size {
            return vec![one_line];
        }

        let lines = typesetter.wrap(text, reduced_font, width);
        if lines.len() <= MOST_LINES_AT_REDUCED_SIZE {
            return lines;
        }

        let mut lines = typesetter.wrap(text, halved_font, width);
        if lines.len() > MOST_LINES {
            self.warn(Warning::CutText(text.to_owned()));
            // The last line takes as much of the line after it as fits before the ellipsis.
            let rest = lines.split_off(MOST_LINES - 1);
            let last_line = format!("{} {}…", rest[0].line.text, rest[1].line.text);
            lines.push(typesetter.clipped(&last_line, font.sized(lines[0].size), width));
        }
        lines
    }

    /// Scales an image to fit a room. It turns grey if the theme draws even the target piece grey.
    pub(super) fn image(&self, artwork: &Artwork, room: Size) -> Picture {
        artwork.fitted(room, self.theme().paper, self.theme().is_black_and_white())
    }

    /// The template's logo, if it has one, scaled to fit a room.
    pub(super) fn logo(&self, room: Size) -> Option<Picture> {
        let logo = self.template.assets.logo.as_ref()?;
        Some(self.image(logo, room))
    }

    /// The part of the page within its margins. It is empty if the margins meet.
    pub(super) fn type_area(&self) -> Rect {
        let paper = self.template.page.paper.size();
        let margin = self.template.page.margin.points();
        let right = (paper.width - margin).max(margin);
        let bottom = (paper.height - margin).max(margin);
        Rect::new(margin, margin, right, bottom)
    }

    /// The type size of body text.
    pub(super) fn body_size(&self) -> f64 {
        self.template.text.body.points()
    }

    /// A text style in the theme's main colour for text.
    pub(super) fn ink_font(&self, font: Font, size: f64) -> TextStyle {
        TextStyle::new(font, size, self.theme().ink)
    }

    /// A text style in the theme's muted colour, for what matters less.
    pub(super) fn muted_font(&self, size: f64) -> TextStyle {
        TextStyle::new(Font::Sans, size, self.theme().muted)
    }

    /// The muted text style for notes, at `share` times the size of body text, but still legible.
    pub(super) fn note_font(&self, share: f64) -> TextStyle {
        self.muted_font((self.body_size() * share).max(self.legible_size()))
    }
}
