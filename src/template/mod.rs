//! Templates: the page, the grid, the theme and every printed word.
//!
//! A template is made of layers: the default, the `colour` theme, the chosen theme, and then the
//! user's file. Each changes only what it names.

mod assets;
mod overlay;
mod settings;
mod themes;

use std::io::{self, Read};
use std::path::PathBuf;

use serde::Deserialize;
use serde_yaml::Value;

use crate::message::{DEFAULT_TEMPLATE, Phrase, Remedy, Words};
use crate::puzzle::{Answer, Level};
use crate::scene::{Paper, Theme};
use crate::source::{InputError, Lines, Problems, Source, parse_yaml, read_yaml_text};
use assets::{Assets, FontNames, ImageNames};
use settings::{BookSettings, CardSettings, GridSettings, PageSettings, TextSizes};

pub(crate) use assets::AssetSource;
pub(crate) use settings::Columns;
pub use themes::ThemeName;

const PRESS: &str = include_str!("../../templates/press.yaml");

/// How pages look and what they say.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub(crate) page: PageSettings,
    pub(crate) grid: GridSettings,
    pub(crate) text: TextSizes,
    pub(crate) book: BookSettings,
    pub(crate) cards: CardSettings,
    words: Words,
    theme: ThemeName,
    colours: Theme,
    fonts: FontNames,
    images: ImageNames,
    #[serde(skip)]
    pub(crate) assets: Assets,
    /// The files that it was read from.
    #[serde(skip)]
    pub(crate) files: Vec<PathBuf>,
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
        Self::themed(ThemeName::Colour)
    }
}

impl Template {
    /// The built-in templates as YAML, by name: the default, the one for print on demand, and one
    /// for each theme.
    pub fn built_in() -> Vec<(String, &'static str)> {
        let templates =
            [("default", DEFAULT_TEMPLATE), ("press", PRESS)].into_iter().chain(themes::all());
        templates.map(|(name, text)| (name.to_owned(), text)).collect()
    }

    fn themed(theme: ThemeName) -> Self {
        serde_yaml::from_value(layers(theme)).expect("the built-in templates are valid")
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
        let source = read_yaml_text(Lines::new(name, bytes))?;
        Self::from_source(&source, assets)
            .map_err(|problems| BadTemplate { errors: problems.locate(&source) })
    }

    fn from_source(source: &Source, assets: &mut dyn AssetSource) -> Result<Self, Problems> {
        let documents = parse_yaml(source)?;
        let mut template: Self = overlay::apply(layers(ThemeName::Colour), &documents)?;
        // The user's theme lies under the user's colours, so its name is needed first.
        if template.theme != ThemeName::Colour {
            template = overlay::apply(layers(template.theme), &documents)?;
        }
        template.assets = Assets::load(&template.fonts, &template.images, assets, &documents)?;
        Ok(template)
    }

    /// Replaces all colours by those of a built-in theme.
    #[must_use]
    pub fn with_theme(self, theme: ThemeName) -> Self {
        Self { theme, colours: Self::themed(theme).colours, ..self }
    }

    /// Replaces the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.page.paper = paper;
        self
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

/// The built-in layers for a theme, merged.
fn layers(theme: ThemeName) -> Value {
    let parse =
        |text| serde_yaml::from_str::<Value>(text).expect("the built-in templates are YAML");
    let mut merged = parse(DEFAULT_TEMPLATE);
    merge(&mut merged, parse(ThemeName::Colour.text()));
    if theme != ThemeName::Colour {
        merge(&mut merged, parse(theme.text()));
    }
    merged
}

fn merge(below: &mut Value, above: Value) {
    match (below, above) {
        (Value::Mapping(below), Value::Mapping(above)) => {
            for (key, value) in above {
                merge(below.entry(key).or_insert(Value::Null), value);
            }
        }
        (below, above) => *below = above,
    }
}
