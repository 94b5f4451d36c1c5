//! Templates: the page, the grid, the theme and every printed word.

mod assets;
mod language;
mod layers;
mod overlay;
mod play_url;
mod presses;
mod settings;
mod themes;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::PathBuf;

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use crate::message::{DEFAULT_TEMPLATE, Phrase, Remedy, Words};
use crate::puzzle::{Answer, Level};
use crate::scene::{Paper, Theme};
use crate::source::{InputError, Lines, Problems, Source, parse_yaml, read_yaml_text, typed};
use assets::{Assets, FontNames, ImageNames};
use layers::{Layers, PRESSES};
use settings::{BookSettings, CardSettings, GridSettings, PageSettings, TextSizes};

pub(crate) use assets::AssetSource;
pub use language::Language;
pub(crate) use language::{bcp47, primary_subtag};
pub use play_url::PlayUrl;
pub(crate) use presses::PressRules;
pub use presses::{Press, Stock};
pub(crate) use settings::Columns;
pub use themes::ThemeName;

const PRESS: &str = include_str!("../../templates/press.yaml");
const LARGE_PRINT: &str = include_str!("../../templates/large-print.yaml");

/// How pages look and what they say.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub(crate) page: PageSettings,
    pub(crate) grid: GridSettings,
    pub(crate) text: TextSizes,
    pub(crate) book: BookSettings,
    pub(crate) cards: CardSettings,
    pub(crate) presses: BTreeMap<Press, PressRules>,
    words: Words,
    /// Only checked here. [`Layers`] has laid its colours.
    #[serde(rename = "theme")]
    _theme: ThemeName,
    colours: Theme,
    fonts: FontNames,
    images: ImageNames,
    #[serde(skip)]
    pub(crate) assets: Assets,
    /// The files that it was read from.
    #[serde(skip)]
    pub(crate) files: Vec<PathBuf>,
    /// The keys of the wordings that its translation leaves in English.
    #[serde(skip)]
    pub(crate) untranslated: BTreeSet<String>,
    #[serde(skip)]
    layers: Layers,
    /// In place of that of its layers.
    #[serde(skip)]
    paper: Option<Paper>,
    #[serde(skip)]
    pub(crate) play_url: Option<PlayUrl>,
    #[serde(skip)]
    spelling: Option<fn(&Remedy) -> String>,
}

/// All that is wrong with a template.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadTemplate {
    /// At least one.
    pub errors: Vec<InputError>,
}

impl From<InputError> for BadTemplate {
    fn from(error: InputError) -> Self {
        Self { errors: vec![error] }
    }
}

impl Default for Template {
    fn default() -> Self {
        Self::of(Layers::default())
    }
}

impl Template {
    /// The built-in templates as YAML, by name: the default, the one for print on demand, one for
    /// each theme, large print, the presses' figures, and one for each translation.
    pub fn built_in() -> Vec<(String, &'static str)> {
        let translations =
            Language::ALL[1..].iter().map(|language| (language.tag(), language.text()));
        let templates = [("default", DEFAULT_TEMPLATE), ("press", PRESS)]
            .into_iter()
            .chain(themes::all())
            .chain([("large-print", LARGE_PRINT), ("presses", PRESSES)])
            .chain(translations);
        templates.map(|(name, text)| (name.to_owned(), text)).collect()
    }

    /// One of the [built-in](Self::built_in) templates.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::built_in().into_iter();
        let (_, text) = all.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Self::from_bytes(name, text.as_bytes(), |_| None).ok()
    }

    fn of(layers: Layers) -> Self {
        let (merged, untranslated) = layers.merged();
        let template = serde_yaml::from_value(merged).expect("each layer was checked");
        Self { layers, untranslated, ..template }
    }

    /// The same, after a change to its layers.
    fn merged_anew(self) -> Self {
        let Self { layers, assets, files, paper, play_url, spelling, .. } = self;
        let template = Self { assets, files, play_url, spelling, ..Self::of(layers) };
        paper.into_iter().fold(template, Self::with_paper)
    }

    /// Reads a template from the bytes of its file. `files` gives those of each font and image
    /// that it names, and `name` is what errors call it.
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
        Self::from_source(&source, assets)
            .map_err(|problems| BadTemplate { errors: problems.locate(&source) })
    }

    fn from_source(source: &Source, assets: &mut dyn AssetSource) -> Result<Self, Problems> {
        let documents = parse_yaml(source)?;
        let mut problems = Problems::default();
        let own =
            documents.iter().filter_map(|document| overlay::layer_of(document, &mut problems));
        let layers = Layers { own: own.collect(), language: None };
        let (merged, untranslated) = layers.merged();
        let template = problems.record(typed::<Self>(merged, &documents));
        let template = problems.or(template)?.expect("without a problem there is a template");
        let assets = Assets::load(&template.fonts, &template.images, assets, &documents)?;
        Ok(Self { assets, layers, untranslated, ..template })
    }

    /// Lays another template over this one. It changes only what its file names.
    ///
    /// ```
    /// use stepbook::Template;
    ///
    /// let [press, large] = ["press", "large-print"].map(|name| Template::named(name).unwrap());
    /// let both = press.with_layer(large);
    /// ```
    #[must_use]
    pub fn with_layer(mut self, upper: Self) -> Self {
        let lower_paper = self.paper.filter(|_| upper.layers.named(&["page", "paper"]).is_none());
        self.paper = upper.paper.or(lower_paper);
        self.assets = self.assets.under(upper.assets, [&self.layers, &upper.layers]);
        self.layers.own.extend(upper.layers.own);
        self.layers.language = upper.layers.language.or(self.layers.language);
        self.files.extend(upper.files);
        self.play_url = upper.play_url.or(self.play_url);
        self.merged_anew()
    }

    /// Replaces all colours by those of a built-in theme.
    #[must_use]
    pub fn with_theme(mut self, theme: ThemeName) -> Self {
        for layer in self.layers.own.iter_mut().filter_map(Value::as_mapping_mut) {
            layer.remove("colours");
        }
        self.layers.own.push(Mapping::from_iter([("theme".into(), theme.name().into())]).into());
        self.merged_anew()
    }

    /// Replaces the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        (self.page.paper, self.paper) = (paper, Some(paper));
        self
    }

    /// Gives each puzzle of a sheet, a worksheet, a book or a deck a QR code that opens it in the
    /// browser app at this address.
    #[must_use]
    pub fn with_play_url(self, address: PlayUrl) -> Self {
        Self { play_url: Some(address), ..self }
    }

    /// Takes its words from a built-in language. A layer's own words still count, unless it says
    /// that they are in another language.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.layers.language = Some(language);
        self.merged_anew()
    }

    /// The tag of the language that its words are in.
    pub fn language(&self) -> &str {
        self.words.language()
    }

    /// Has its words name settings as a front end does, such as by their flags.
    #[must_use]
    pub fn with_spelling(self, spelling: fn(&Remedy) -> String) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    /// A phrase in this template's words.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.words.say(phrase, self.spelling.unwrap_or(Remedy::to_string))
    }

    /// The wording under a key of `words`, such as `check.valid`, with a text for each placeholder.
    #[doc(hidden)]
    pub fn word(&self, key: &str, texts: &[(&'static str, &str)]) -> String {
        let phrase =
            texts.iter().fold(Phrase::new(key), |phrase, (name, text)| match text.parse::<u64>() {
                Ok(count) if *name == "n" => phrase.counting(count),
                _ => phrase.with(name, *text),
            });
        self.say(&phrase)
    }

    /// Whether the user has chosen a theme or any colour.
    pub(crate) fn names_colours(&self) -> bool {
        ["theme", "colours"].iter().any(|key| self.layers.named(&[key]).is_some())
    }

    /// The theme that an interior on this stock needs in place of the template's own, if any.
    /// The `press` template's black and white is only a default, which colour stock replaces.
    pub(crate) fn theme_for(&self, stock: Stock) -> Option<ThemeName> {
        let is_grey = self.theme().target.is_grey();
        if !stock.has_colour() {
            return (!is_grey).then_some(ThemeName::Mono);
        }
        let names_colours =
            |layer: &&Value| !(layer["theme"].is_null() && layer["colours"].is_null());
        let chooser = self.layers.own.iter().rfind(names_colours)?;
        (is_grey && chooser["book"]["press"] == true).then_some(ThemeName::Colour)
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
