//! The languages whose words are built in, and helpers for language tags such as `de-AT`.

use std::fmt;
use std::str::FromStr;

use crate::source::BadValue;

/// A language whose words are built in. All but the first are model-translated.
///
/// It is read from a tag such as `de` or `de-AT`, or from its English name.
///
/// ```
/// let german = stepbook::Template::default().with_language("de".parse()?);
/// assert_eq!(german.language(), "de");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `en-US`
    AmericanEnglish,
    /// `de`
    German,
    /// `es`
    Spanish,
    /// `fr`
    French,
    /// `pl`
    Polish,
    /// `zh`, in simplified characters
    Chinese,
}

/// What is built in for one language.
struct BuiltIn {
    tag: &'static str,
    /// Its name in English, by which it can be chosen too.
    english_name: &'static str,
    /// Its name as its speakers write it.
    own_name: &'static str,
}

/// The languages in the order of [`Language`].
const LANGUAGES: [BuiltIn; 7] = [
    BuiltIn { tag: "en", english_name: "english", own_name: "English" },
    BuiltIn { tag: "en-US", english_name: "american", own_name: "American English" },
    BuiltIn { tag: "de", english_name: "german", own_name: "Deutsch" },
    BuiltIn { tag: "es", english_name: "spanish", own_name: "Español" },
    BuiltIn { tag: "fr", english_name: "french", own_name: "Français" },
    BuiltIn { tag: "pl", english_name: "polish", own_name: "Polski" },
    BuiltIn { tag: "zh", english_name: "chinese", own_name: "中文" },
];

impl Language {
    /// All the languages that are built in.
    pub const ALL: &[Self] = &[
        Self::English,
        Self::AmericanEnglish,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Polish,
        Self::Chinese,
    ];

    /// The language's BCP 47 tag.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self as usize].tag
    }

    /// The language's name as its speakers write it.
    pub(crate) fn own_name(self) -> &'static str {
        LANGUAGES[self as usize].own_name
    }

    /// The YAML of a template with the language's words.
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::English => "words: {language: en}\n",
            Self::AmericanEnglish => include_str!("../../templates/languages/en-US.yaml"),
            Self::German => include_str!("../../templates/languages/de.yaml"),
            Self::Spanish => include_str!("../../templates/languages/es.yaml"),
            Self::French => include_str!("../../templates/languages/fr.yaml"),
            Self::Polish => include_str!("../../templates/languages/pl.yaml"),
            Self::Chinese => include_str!("../../templates/languages/zh.yaml"),
        }
    }
}

/// The first part of a tag, in lower case, such as the `de` of `de-AT`.
pub(crate) fn primary_subtag(tag: &str) -> String {
    tag.trim().split(['-', '_', '.']).next().unwrap_or_default().to_lowercase()
}

/// Turns a locale such as `DE_AT.UTF-8` into the BCP 47 tag `de-AT`, which shapers and file types
/// want.
pub(crate) fn bcp47(tag: &str) -> String {
    let without_encoding = tag.trim().split('.').next().unwrap_or_default();
    let mut bcp47 = primary_subtag(tag);
    for subtag in without_encoding.split(['-', '_']).skip(1) {
        bcp47.push('-');
        bcp47.push_str(subtag);
    }
    bcp47
}

impl FromStr for Language {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let lower = text.trim().to_lowercase();
        let has_subtag = |subtag: &str| lower.split(['-', '_', '.']).any(|own| own == subtag);
        let primary = primary_subtag(text);
        let named = Self::ALL.iter().find(|language| {
            let known = &LANGUAGES[**language as usize];
            primary == known.tag || primary == known.english_name
        });
        // Readers of traditional characters would not want the simplified ones.
        let is_traditional =
            primary == "zh" && ["hant", "tw", "hk", "mo"].into_iter().any(has_subtag);
        match named {
            Some(Self::English) if has_subtag("us") => Ok(Self::AmericanEnglish),
            Some(language) if !is_traditional => Ok(*language),
            _ => Err(BadValue(format!(
                "`{text}` is not a built-in language; use {}, or a template with its words",
                LANGUAGES.map(|known| known.tag).join(", ")
            ))),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
