//! The built-in themes: the shared colours, and after them those of each kind.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};

use crate::kinds;

/// A built-in set of colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThemeName {
    /// The toy's colours
    Colour,
    /// Every piece white but the target
    Plain,
    /// For a black-and-white printer, and sparing with ink
    Mono,
    /// The toy's colours on a dark ground, for web pages
    Dark,
}

/// In the order of [`ThemeName`].
const THEMES: [(&str, &str); 4] = [
    ("colour", include_str!("../../templates/themes/colour.yaml")),
    ("plain", include_str!("../../templates/themes/plain.yaml")),
    ("mono", include_str!("../../templates/themes/mono.yaml")),
    ("dark", include_str!("../../templates/themes/dark.yaml")),
];

static TEXTS: LazyLock<[String; 4]> = LazyLock::new(|| {
    THEMES.map(|(name, shared)| {
        let own =
            kinds::all().map(|kind| section(kind.colours, name)).filter(|own| !own.is_empty());
        own.fold(shared.to_owned(), |text, own| format!("{text}\n{own}"))
    })
});

impl<'de> Deserialize<'de> for ThemeName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match &*String::deserialize(deserializer)?.to_lowercase() {
            "colour" | "color" => Ok(Self::Colour),
            "plain" => Ok(Self::Plain),
            "mono" => Ok(Self::Mono),
            "dark" => Ok(Self::Dark),
            other => Err(de::Error::unknown_variant(other, &["colour", "plain", "mono", "dark"])),
        }
    }
}

impl ThemeName {
    pub(super) fn name(self) -> &'static str {
        THEMES[self as usize].0
    }

    pub(super) fn text(self) -> &'static str {
        &TEXTS[self as usize]
    }
}

/// Each theme's name and YAML.
pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    THEMES.into_iter().zip(&*TEXTS).map(|((name, _), text)| (name, text.as_str()))
}

/// The lines under a key at the margin. They are cut as text, which keeps their comments.
fn section(yaml: &str, key: &str) -> String {
    let from_key = yaml.lines().skip_while(|line| line.strip_suffix(':') != Some(key));
    from_key
        .skip(1)
        .take_while(|line| line.starts_with(' '))
        .flat_map(|line| [line, "\n"])
        .collect()
}
