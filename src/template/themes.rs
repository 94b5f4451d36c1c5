//! The built-in themes, each of which is a template with nothing but colours.
//!
//! A theme's YAML is put together from several files. The colours that all kinds share come first.
//! Each kind then adds the section of its own colours that has the theme's name.

use std::sync::LazyLock;

use crate::kinds;
use crate::source::named_enum;

named_enum! {
    /// A built-in set of colours.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum ThemeName {
        /// The toy's colours
        Colour = "colour" | "color" as "The toy's colours",
        /// Every piece white but the target
        Plain = "plain",
        /// For a black-and-white printer, and sparing with ink
        Mono = "mono" as "Black and white",
        /// The toy's colours on a dark ground, for web pages
        Dark = "dark",
        /// In an SVG for the web, colour or dark as its reader prefers
        Auto = "auto" as "Light or dark, for the web",
    }
}

/// The name and the shared YAML of each theme, in the order of [`ThemeName`].
const THEMES: [(&str, &str); 5] = [
    ("colour", include_str!("../../templates/themes/colour.yaml")),
    ("plain", include_str!("../../templates/themes/plain.yaml")),
    ("mono", include_str!("../../templates/themes/mono.yaml")),
    ("dark", include_str!("../../templates/themes/dark.yaml")),
    ("auto", include_str!("../../templates/themes/auto.yaml")),
];

/// The whole YAML of each theme, in the order of [`ThemeName`].
static TEXTS: LazyLock<[String; 5]> =
    LazyLock::new(|| THEMES.map(|(name, shared)| with_colours_of_kinds(name, shared)));

fn with_colours_of_kinds(theme: &str, shared: &str) -> String {
    let mut text = shared.to_owned();
    for kind in kinds::all() {
        let colours = section(kind.colours, theme);
        if !colours.is_empty() {
            text.push('\n');
            text.push_str(&colours);
        }
    }
    text
}

impl ThemeName {
    pub(super) fn name(self) -> &'static str {
        THEMES[self as usize].0
    }

    /// The theme's whole YAML.
    pub(super) fn text(self) -> &'static str {
        &TEXTS[self as usize]
    }
}

/// Each theme's name and YAML.
pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    THEMES.into_iter().zip(&*TEXTS).map(|((name, _), text)| (name, text.as_str()))
}

/// The indented lines under a top-level key. They are cut out as text, which keeps their comments.
fn section(yaml: &str, key: &str) -> String {
    let from_heading = yaml.lines().skip_while(|line| line.strip_suffix(':') != Some(key));
    let mut section = String::new();
    for line in from_heading.skip(1).take_while(|line| line.starts_with(' ')) {
        section.push_str(line);
        section.push('\n');
    }
    section
}
