//! Templates: the page, the grid, the theme and every printed word.
//!
//! A template is made of layers: the default, the `colour` theme, the chosen theme, and then the
//! user's file. Each changes only what it names.

mod assets;
mod overlay;
mod settings;
mod words;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::ValueEnum;
use serde::Deserialize;
use serde_yaml::Value;

pub(crate) use settings::{
    BookSettings, CardSettings, Columns, GridSettings, PageSettings, TextSizes,
};
pub(crate) use words::Words;

use assets::{Assets, FontNames, ImageNames};

use crate::puzzle::{Answer, Level};
use crate::scene::{Paper, Theme};
use crate::source::{InputError, Lines, Problems, Source, parse_yaml, read_yaml_text};

const DEFAULT: &str = include_str!("../../templates/default.yaml");

const PRESS: &str = include_str!("../../templates/press.yaml");

/// A built-in set of colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ThemeName {
    /// The toy's colours
    #[value(alias = "color")]
    #[serde(alias = "color")]
    Colour,
    /// Every piece white but the target
    Plain,
    /// For a black-and-white printer, and sparing with ink
    Mono,
    /// The toy's colours on a dark ground, for web pages
    Dark,
}

impl ThemeName {
    fn text(self) -> &'static str {
        match self {
            Self::Colour => include_str!("../../templates/themes/colour.yaml"),
            Self::Plain => include_str!("../../templates/themes/plain.yaml"),
            Self::Mono => include_str!("../../templates/themes/mono.yaml"),
            Self::Dark => include_str!("../../templates/themes/dark.yaml"),
        }
    }
}

/// How pages look and what they say.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub(crate) page: PageSettings,
    pub(crate) grid: GridSettings,
    pub(crate) text: TextSizes,
    pub(crate) book: BookSettings,
    pub(crate) cards: CardSettings,
    pub(crate) words: Words,
    theme: ThemeName,
    colours: Theme,
    fonts: FontNames,
    images: ImageNames,
    #[serde(skip)]
    pub(crate) assets: Assets,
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
        let themes = ThemeName::value_variants().iter();
        let named = themes.filter_map(|theme| {
            Some((theme.to_possible_value()?.get_name().to_owned(), theme.text()))
        });
        [("default".to_owned(), DEFAULT), ("press".to_owned(), PRESS)]
            .into_iter()
            .chain(named)
            .collect()
    }

    fn themed(theme: ThemeName) -> Self {
        serde_yaml::from_value(layers(theme)).expect("the built-in templates are valid")
    }

    /// Reads a user's template. The paths of its fonts and images start in its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadTemplate> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| InputError::unreadable(path, &error))?;
        let mut template =
            Self::read(&path.to_string_lossy(), file, path.parent().unwrap_or(path))?;
        template.assets.files.push(path.to_owned());
        Ok(template)
    }

    /// Reads a template from YAML text. Its paths start in the working folder.
    pub fn parse(yaml: &str) -> Result<Self, BadTemplate> {
        Self::read("<template>", io::Cursor::new(yaml.to_owned()), Path::new(""))
    }

    fn read(name: &str, bytes: impl Read + 'static, folder: &Path) -> Result<Self, BadTemplate> {
        let source = read_yaml_text(Lines::new(name, bytes))?;
        Self::from_source(&source, folder)
            .map_err(|problems| BadTemplate { errors: problems.locate(&source) })
    }

    fn from_source(source: &Source, folder: &Path) -> Result<Self, Problems> {
        let documents = parse_yaml(source)?;
        let mut template: Self = overlay::apply(layers(ThemeName::Colour), &documents)?;
        // The user's theme lies under the user's colours, so its name is needed first.
        if template.theme != ThemeName::Colour {
            template = overlay::apply(layers(template.theme), &documents)?;
        }
        template.assets = Assets::load(&template.fonts, &template.images, folder, &documents)?;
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

    /// The colours.
    pub fn theme(&self) -> &Theme {
        &self.colours
    }

    /// A level's name in this template's words, such as "Level 32".
    pub fn name_of(&self, level: &Level) -> String {
        self.words.say(&level.number())
    }

    /// An answer in this template's words, such as "Shortest solution: 37 moves."
    pub fn summary(&self, answer: &Answer) -> String {
        self.words.say(&answer.summary())
    }

    /// Sentences to follow the summary: how many solutions there are, or what may be mistyped.
    pub fn remarks(&self, answer: &Answer) -> Vec<String> {
        answer.remarks().iter().map(|remark| self.words.say(remark)).collect()
    }
}

/// The built-in layers for a theme, merged.
fn layers(theme: ThemeName) -> Value {
    let parse =
        |text| serde_yaml::from_str::<Value>(text).expect("the built-in templates are YAML");
    let mut merged = parse(DEFAULT);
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
