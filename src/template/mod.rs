//! A [`Template`] decides how pages look and what they say: the paper, the type sizes, the colours,
//! the fonts and every printed word.
//!
//! A template is a stack of YAML *layers*, each of which changes only the keys that it names. The
//! built-in layers lie at the bottom and the user's on top. `overlay.rs` checks a user's file, and
//! `layers.rs` merges the stack. A `Template` holds the merged values, and also keeps the layers, so
//! that it can merge them again when one is added or changed.

mod art;
mod asset_source;
mod assets;
mod language;
mod layers;
mod look;
mod overlay;
mod play_url;
mod presses;
mod settings;
#[cfg(test)]
mod tests;
mod themes;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use crate::message::{DEFAULT_TEMPLATE, Phrase, Remedy, Said, Words};
use crate::puzzle::{Answer, Level, Notation};
use crate::scene::{Paper, Shared, Theme};
use crate::source::{InputError, Lines, Node, Problems, parse_yaml, read_yaml_text, typed};
use assets::{Assets, FontNames, ImageNames};
use layers::{Layers, Merged, PRESSES, VOCABULARY};
use settings::{AutoOr, BookSettings, CardSettings, GridSettings, PageSettings, Wording};

pub use art::Art;
pub(crate) use asset_source::AssetSource;
pub use language::Language;
pub(crate) use language::{bcp47, primary_subtag};
pub use look::CoverDesign;
pub(crate) use look::{GradeMarks, LookSettings, MoveBoxes};
pub use play_url::PlayUrl;
pub(crate) use presses::PressRules;
pub use presses::{Press, Stock};
pub(crate) use settings::{Columns, TextSizes};
pub use themes::ThemeName;

const PRESS: &str = include_str!("../../templates/press.yaml");
const TRADE: &str = include_str!("../../templates/trade.yaml");
const KIDS: &str = include_str!("../../templates/kids.yaml");
const LARGE_PRINT: &str = include_str!("../../templates/large-print.yaml");

/// How pages look and what they say.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub(crate) page: PageSettings,
    pub(crate) grid: GridSettings,
    pub(crate) text: TextSizes,
    pub(crate) look: LookSettings,
    notation: AutoOr<Notation>,
    pub(crate) book: BookSettings,
    pub(crate) cards: CardSettings,
    pub(crate) presses: BTreeMap<Press, PressRules>,
    words: Words,
    /// The theme's name. Merging has put its colours in `colours`.
    #[serde(rename = "theme")]
    pub(crate) theme_name: ThemeName,
    colours: Theme,
    /// Which sentences the words are, which is read only to check it. Merging has put them in `words`.
    #[serde(rename = "wording")]
    _wording: Wording,
    /// The name of the art, which is empty for none.
    #[serde(rename = "art")]
    art_name: String,
    /// The art that `art_name` names once it is loaded, or the one that has replaced it.
    #[serde(skip)]
    art: Option<Art>,
    fonts: FontNames,
    images: ImageNames,
    /// The fonts and images that `fonts` and `images` name, once they are loaded.
    #[serde(skip)]
    pub(crate) assets: Assets,
    /// The keys of the wordings that the template's translation leaves in English.
    #[serde(skip)]
    pub(crate) untranslated: BTreeSet<String>,
    /// The user's layers, from which the values above were merged.
    #[serde(skip)]
    layers: Layers,
    /// A paper that replaces the one that the layers name.
    #[serde(skip)]
    paper_override: Option<Paper>,
    /// Whether this is the built-in template `press`, which lies under a look wherever it is named.
    #[serde(skip)]
    is_press: bool,
    /// The address of the browser app, if puzzles are to have QR codes.
    #[serde(skip)]
    pub(crate) play_url: Option<PlayUrl>,
    /// The front end's way to name a setting, if it has one of its own.
    #[serde(skip)]
    spelling: Option<fn(&Remedy) -> String>,
}

/// All that is wrong with a template.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadTemplate {
    /// The errors, of which there is at least one.
    pub errors: Vec<InputError>,
}

impl From<InputError> for BadTemplate {
    fn from(error: InputError) -> Self {
        Self { errors: vec![error] }
    }
}

impl Default for Template {
    fn default() -> Self {
        Self::from_layers(Layers::default())
    }
}

impl Template {
    /// The built-in templates as YAML, by name: the default, the two looks, the one for print on
    /// demand, one for each theme, large print, the presses' figures, and one for each translation.
    pub fn built_in() -> Vec<(String, &'static str)> {
        let mut templates =
            vec![("default", DEFAULT_TEMPLATE), ("trade", TRADE), ("kids", KIDS), ("press", PRESS)];
        templates.extend(themes::all());
        templates.extend([("large-print", LARGE_PRINT), ("presses", PRESSES)]);
        // The first language is English, whose words are those of the default template.
        for language in &Language::ALL[1..] {
            templates.push((language.tag(), language.text()));
        }
        templates.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
    }

    /// One of the [built-in](Self::built_in) templates.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::built_in().into_iter();
        let (_, text) = all.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let template = Self::from_bytes(name, text.as_bytes(), |_| None).ok()?;
        Some(Self { is_press: text == PRESS, ..template })
    }

    /// Merges layers that are known to be valid. The result has no assets and no overrides.
    fn from_layers(layers: Layers) -> Self {
        let Merged { yaml, untranslated } = layers.merged();
        let template = serde_yaml::from_value(yaml).expect("each layer was checked");
        Self { layers, untranslated, ..template }
    }

    /// Merges the layers again after a change to them, and keeps all that does not come from them.
    fn merged_again(self) -> Self {
        let Self { mut layers, assets, art, colours, paper_override, play_url, spelling, .. } =
            self;
        layers.art = art.as_ref().map(|art| art.words.clone());
        let mut template = Self { assets, play_url, spelling, ..Self::from_layers(layers) };
        template.colours.art = art.as_ref().map(|art| art.set.clone()).unwrap_or_default();
        template.colours.fallback_art = colours.fallback_art;
        template.art = art;
        match paper_override {
            Some(paper) => template.with_paper(paper),
            None => template,
        }
    }

    /// Reads a template from the bytes of its file. `files` gives the bytes of each font and image
    /// that the template names, and `name` is what errors call the template.
    ///
    /// ```
    /// use stepbook::Template;
    ///
    /// let error = Template::from_bytes("mine.yaml", b"images: {logo: logo.png}", |_| None).unwrap_err();
    /// assert_eq!(error.to_string(), "mine.yaml:1:16: there is no file logo.png");
    /// ```
    pub fn from_bytes(
        name: &str,
        yaml: &[u8],
        mut files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadTemplate> {
        Self::read(name, io::Cursor::new(yaml.to_owned()), &mut files)
    }

    pub(crate) fn read(
        name: &str,
        bytes: impl Read + 'static,
        assets: &mut dyn AssetSource,
    ) -> Result<Self, BadTemplate> {
        let source = read_yaml_text(Lines::unicode(name, bytes))?;
        let locate = |problems: Problems| BadTemplate { errors: problems.locate(&source) };
        let documents = parse_yaml(&source).map_err(|problem| locate(problem.into()))?;
        let template = Self::from_documents(&documents, assets).map_err(locate)?;
        if template.art_name.is_empty() {
            return Ok(template);
        }

        let node = documents.iter().rev().find_map(|document| document.child("art"));
        let span = node.map_or(0..0, |node| node.span.clone());
        let error_at_name = |cause| InputError::at(&source, &span, cause);
        match Art::load(&template.art_name, assets, &error_at_name) {
            Ok(art) => Ok(template.with_art(art)),
            Err(errors) => Err(BadTemplate { errors }),
        }
    }

    /// Makes a template with one layer for each YAML document.
    fn from_documents(documents: &[Node], assets: &mut dyn AssetSource) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mut layers = Layers { vocabulary: Some(&VOCABULARY), ..Layers::default() };
        for document in documents {
            layers.user.extend(overlay::read_layer(document, &mut problems));
        }

        // A layer leaves out its faulty keys, so the rest can be checked in the same run.
        let Merged { yaml, untranslated } = layers.merged();
        let template = problems.record(typed::<Self>(yaml, documents));
        let template = problems.or(template)?.expect("without a problem there is a template");

        let assets = Assets::load(&template.fonts, &template.images, assets, documents)?;
        Ok(Self { assets, layers, untranslated, ..template })
    }

    /// Lays another template over this one. The upper one changes only what its file names. The
    /// template `press` goes under a look such as `kids`, which so keeps its paper and its colours.
    ///
    /// ```
    /// use stepbook::Template;
    ///
    /// let [press, large] = ["press", "large-print"].map(|name| Template::named(name).unwrap());
    /// let both = press.with_layer(large);
    /// ```
    #[must_use]
    pub fn with_layer(mut self, upper: Self) -> Self {
        let names_look = |layer: &Value| !layer["look"].is_null();
        if upper.is_press
            && let Some(look) = self.layers.user.iter().position(names_look)
        {
            self.layers.user.splice(look..look, upper.layers.user);
            return self.merged_again();
        }

        let upper_names_paper = upper.layers.named(&["page", "paper"]).is_some();
        if upper_names_paper || upper.paper_override.is_some() {
            self.paper_override = upper.paper_override;
        }
        self.assets = self.assets.with_layer(&self.layers, upper.assets, &upper.layers);
        if upper.art.is_some() || upper.layers.named(&["art"]).is_some() {
            self.art = upper.art;
        }
        self.layers.user.extend(upper.layers.user);
        self.layers.language = upper.layers.language.or(self.layers.language);
        self.layers.vocabulary = upper.layers.vocabulary.or(self.layers.vocabulary);
        self.play_url = upper.play_url.or(self.play_url);
        self.merged_again()
    }

    /// Replaces all colours by those of a built-in theme.
    #[must_use]
    pub fn with_theme(mut self, theme: ThemeName) -> Self {
        for layer in self.layers.user.iter_mut().filter_map(Value::as_mapping_mut) {
            layer.remove("colours");
        }
        let theme_layer = Mapping::from_iter([("theme".into(), theme.name().into())]);
        self.layers.user.push(theme_layer.into());
        self.merged_again()
    }

    /// Replaces the art.
    #[must_use]
    pub fn with_art(self, art: Art) -> Self {
        Self { art: Some(art), ..self }.merged_again()
    }

    /// Gives the template the art that draws what its own does not.
    pub(crate) fn with_fallback_art(mut self, art: Art) -> Self {
        self.colours.fallback_art = art.set;
        self
    }

    /// Replaces the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.page.paper = paper;
        self.paper_override = Some(paper);
        self
    }

    /// The size of a book's pages. Of `page.paper` and `book.trim`, the one in the higher layer
    /// counts, and a paper that replaces the template's counts above both.
    pub(crate) fn book_paper(&self) -> Paper {
        let names_size =
            |layer: &&Value| !layer["page"]["paper"].is_null() || !layer["book"]["trim"].is_null();
        let deciding_layer = self.layers.user.iter().rfind(names_size);
        let names_trim = deciding_layer.is_some_and(|layer| !layer["book"]["trim"].is_null());
        match self.book.trim.0 {
            Some(trim) if names_trim && self.paper_override.is_none() => trim,
            _ => self.page.paper,
        }
    }

    /// The notation that suits pages in this template, for a user who asks for none. Give it to
    /// [`Puzzle::in_notation`](crate::Puzzle::in_notation).
    pub fn notation(&self) -> Notation {
        // A reader would take the letters for the initials of other directions: u for the German
        // "unten", and d for the French "droite" or the Spanish "derecha".
        let letters_mislead = matches!(&*primary_subtag(self.language()), "de" | "es" | "fr");
        self.notation.0.unwrap_or(if letters_mislead {
            Notation::Arrows
        } else {
            Notation::Classic
        })
    }

    /// Gives each puzzle of a sheet, a worksheet, a book or a deck a QR code that opens it in the
    /// browser app at this address.
    #[must_use]
    pub fn with_play_url(self, address: PlayUrl) -> Self {
        Self { play_url: Some(address), ..self }
    }

    /// Takes the words from a built-in language. A layer's own words still count, unless the layer
    /// says that they are in another language.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.layers.language = Some(language);
        self.layers.vocabulary = Some(&VOCABULARY);
        self.merged_again()
    }

    /// As [`with_language`](Self::with_language), with the text of the language's
    /// [built-in](Self::built_in) template. A program that gets its words only so has none linked into it.
    /// Returns `None` if the text is damaged.
    pub fn with_translation(mut self, language: Language, text: &str) -> Option<Self> {
        self.layers.language = Some(language);
        self.layers.translation = Shared::new(serde_yaml::from_str(text).ok()?);
        Some(self.merged_again())
    }

    /// The tag of the language that the template's words are in.
    pub fn language(&self) -> &str {
        self.words.language()
    }

    /// Makes the template's words name settings as a front end does, such as by their flags.
    #[must_use]
    pub fn with_spelling(self, spelling: fn(&Remedy) -> String) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    /// A phrase in this template's words.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.words.say(phrase, self.spelling.unwrap_or(Remedy::to_string))
    }

    /// A phrase in this template's words, with the names of pieces set apart.
    pub(crate) fn say_in_parts(&self, phrase: &Phrase) -> Vec<Said> {
        self.words.say_in_parts(phrase, self.spelling.unwrap_or(Remedy::to_string))
    }

    /// Whether the user has chosen a theme or any colour.
    pub(crate) fn names_colours(&self) -> bool {
        ["theme", "colours"].iter().any(|key| self.layers.named(&[key]).is_some())
    }

    /// The theme that a book's interior needs on this paper stock, if the template's own is unfit.
    ///
    /// A stock that is printed in black needs a grey theme. On a colour stock, a grey theme is kept
    /// if the user chose it. It is replaced if it comes from a layer that also turns `book.press`
    /// on or sets a look, as `press` and `trade` do, whose black and white is only a default.
    pub(crate) fn theme_for(&self, stock: Stock) -> Option<ThemeName> {
        let is_grey = self.theme().target.is_grey();
        if !stock.has_colour() {
            return (!is_grey).then_some(ThemeName::Mono);
        }

        let names_colours =
            |layer: &&Value| !layer["theme"].is_null() || !layer["colours"].is_null();
        let deciding_layer = self.layers.user.iter().rfind(names_colours)?;
        let is_only_a_default =
            deciding_layer["book"]["press"] == true || !deciding_layer["look"].is_null();
        (is_grey && is_only_a_default).then_some(ThemeName::Colour)
    }

    /// The colours.
    pub fn theme(&self) -> &Theme {
        &self.colours
    }

    /// A level's name in this template's words, such as "Level 32".
    pub fn name_of(&self, level: &Level) -> String {
        self.say(&level.number())
    }

    /// An answer in this template's words, such as "Shortest solution: 37 moves."
    pub fn summary(&self, answer: &Answer) -> String {
        self.say(&answer.summary())
    }

    /// Sentences to follow the summary: how many solutions there are, or what may be mistyped.
    pub fn remarks(&self, answer: &Answer) -> Vec<String> {
        answer.remarks().iter().map(|remark| self.say(remark)).collect()
    }
}
